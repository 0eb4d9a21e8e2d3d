import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from '../../../src/puzzle/vocabulary.ts';
import { questchart, scratch } from '../../support/cli.ts';
import { slowTest } from '../../support/full.ts';
import { longGallery } from '../../support/long-gallery.ts';
import { checkJson, fileOf, PIT, replies } from './checking.ts';

const edible = { ...PIT, things: { ...PIT.things, gem: { in: 'hall', bites: 1 } } };
const causesOf = ({ deadEnds }) => deadEnds.map(({ cause }) => cause).sort();
const [EATEN, LEFT] = ['the gem is eaten', 'the player enters the Pit while the gem is left in the Hall'];

test('each cause is listed once', () => {
  expect(causesOf(checkJson(fileOf(edible)))).toEqual([EATEN, LEFT]);
});

test('a doom is passed over and the rest still show; with none left, the check passes', () => {
  const dooms = { eaten: v.at('gem', 'nowhere') };
  const one = checkJson(fileOf({ ...edible, dooms }));
  expect([one.status, one.intended, causesOf(one)]).toEqual([1, ['eaten'], [LEFT]]);
  const left = v.all(v.inRoom('pit'), v.at('gem', 'hall'));
  expect(checkJson(fileOf({ ...edible, dooms: { ...dooms, left } }))).toMatchObject({
    status: 0,
    deadEnds: [],
  });
});

test('a light that runs out is found, with the three things that it takes, at a depth that would not show it', () => {
  const gallery = longGallery(6, 2, 40);
  const dry = {
    id: 'dry',
    on: { 'try.light': { guard: v.counter({ name: 'oil', is: 0 }), actions: v.refuse('Dry.') } },
  };
  const { deadEnds } = checkJson(
    fileOf({ ...gallery, puzzles: [...gallery.puzzles, dry] }),
    '--depth',
    '0',
    '--max-states',
    '2000',
  );
  expect(deadEnds.map(({ things }) => things.toSorted())).toContainEqual([
    'lamp',
    'oil',
    expect.stringMatching(/^prize/),
  ]);
});

test('two thousand pieces of scenery change no verdict', () => {
  const scenery = [...Array(2000).keys()].map((i) => [`stone${i}`, { in: 'hall', scenery: true }]);
  const report = checkJson(fileOf({ ...PIT, things: { ...PIT.things, ...Object.fromEntries(scenery) } }));
  expect([report.stopped, causesOf(report)]).toEqual([null, [LEFT]]);
});

describe('--walkthrough', () => {
  function checkWith(...lines) {
    const file = join(scratch(), 'win.txt');
    writeFileSync(
      file,
      `transcript: 1\nworld: pit\nseed: 1\n\n${lines.map((line) => `> ${line}\n\n`).join('')}`,
    );
    return questchart(['check', fileOf(PIT), '--json', '--walkthrough', file]);
  }

  test("the author's way is the one given, less what was undone", () => {
    const { stdout } = checkWith('down', 'undo', 'take gem', 'drop gem', 'take gem', 'down', 'drop gem');
    expect(JSON.parse(stdout).walkthrough).toEqual(['take gem', 'drop gem', 'take gem', 'down', 'drop gem']);
  });

  test('one that does not win is refused, with its line', () => {
    const { status, stderr } = checkWith('down', 'take gem');
    expect(status).toBe(2);
    expect(stderr).toMatch(/win\.txt:7:1: This walkthrough does not win/);
  });
});

slowTest(
  'in a world of a classic size, a win and three causes are found unaided',
  () => {
    const abbey = 'test/fixtures/worlds/abbey.yaml';
    const report = checkJson(abbey, '--depth', '1', '--timeout', '280');
    expect(replies(abbey, report.walkthrough, '--seed', report.seed).at(-1).status).toBe('won');
    expect(causesOf(report)).toEqual(
      expect.arrayContaining(
        [/ferret is gone/, /torch is left/, /"oil" has run down/].map(expect.stringMatching),
      ),
    );
  },
  300_000,
);
