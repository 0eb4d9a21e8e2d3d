import { readdirSync, readFileSync } from 'node:fs';
import { questchart } from '../support/cli.ts';

// Each folder here is named after the built-in world that its transcripts play.
const worlds = readdirSync('test/transcripts', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

test.each(worlds)('the transcripts of %s pass, and reach every transition and message', (world) => {
  const { status, stdout, stderr } = questchart(['test', world, `test/transcripts/${world}`, '--coverage']);
  expect(stderr + stdout).not.toMatch(/FAIL|Not reached|:\d+:\d+:/);
  expect(stdout).toMatch(/^Transitions: (\d+) of \1 reached\.\nMessages: (\d+) of \2 reached\.$/m);
  expect(status).toBe(0);
});

// `npm run transcripts` accepts whatever the game says, so this holds each transcript to its purpose.
test.each([
  ['cave/won-by-the-sword', /slain[^]*You have won.*\nYour score is 100 of 100/],
  ['cave/won-by-kindness', /friend[^]*You have won.*\nYour score is 100 of 100/],
  ['cave/lost-to-the-goblins', /last warning[^]*You have lost: Eaten/],
  ['cave/lost-stepping-onto-the-bridge', /> east\nBridge\n[^>]*You have lost/],
  ['cave/lost-in-mid-bridge', /> take key\n[^>]*You have lost/],
  ['house/by-menu', /> 1\nStudy\n/],
  ['house/by-relative-directions', /> right\nConservatory\n/],
  ['house/through-both-doors', /is locked[^]*\nStudy\n[^]*too narrow[^]*\nPantry\n/],
])('%s does what its name says', (name, story) => {
  expect(readFileSync(`test/transcripts/${name}.txt`, 'utf8')).toMatch(story);
});
