// Follows the tutorial and the page on testing as a reader would, block by block.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonLines, questchart, scratch } from '../support/cli.ts';
import { startInspected } from '../support/running.ts';
import { exchangesIn, expectAsShown, snippetsOf } from '../support/snippets.ts';

const WORLD = 'my-world.yaml';

/** The block's first line says where the rest goes. */
function edit(cwd, text) {
  const [, file = WORLD, where, anchor, addition] =
    /^# (?:in (\S+), )?(below|above|at the end)(?: "(.*)")?\n([^]*)/.exec(text);
  const path = join(cwd, file);
  const lines = readFileSync(path, 'utf8').split(/(?<=\n)/);
  const at = anchor ? lines.findIndex((line) => line.trim() === anchor) : lines.length;
  expect(at).toBeGreaterThan(0);
  writeFileSync(path, lines.toSpliced(at + Number(where === 'below'), 0, addition).join(''));
}

function play(cwd, text) {
  const exchanges = exchangesIn(text);
  const input = exchanges.map(([command]) => command).join('\n');
  const turns = jsonLines(questchart(['play', WORLD, '--json'], { cwd, input }).stdout).slice(1);
  exchanges.forEach(([, shown], i) => expectAsShown(turns[i].text, shown));
}

async function runCommands(cwd, text) {
  for (const session of text.split(/^\$ questchart /m).slice(1)) {
    const [, command, shown] = /(.*)\n([^]*)/.exec(session);
    const args = command.split(' ');
    if (args[0] === 'inspect') {
      const running = await startInspected(['inspect', join(cwd, args[1]), '--no-open'], {
        QUESTCHART_HOME: cwd,
      });
      await running.stop();
      continue;
    }
    const { status, stdout, stderr } = questchart(args, { cwd });
    expect(stderr).toBe('');
    if (shown === '') expect(status).toBe(0);
    else expectAsShown(stdout, shown);
  }
}

test.each(['tutorial.md', 'testing.md'])('every block of docs/%s does as it says', async (page) => {
  const cwd = scratch();
  const snippets = snippetsOf(page);
  expect(snippets.length).toBeGreaterThan(4);
  for (const { language, text } of snippets) {
    if (language === 'console') await runCommands(cwd, text);
    else if (language === 'yaml' || text.startsWith('# in ')) edit(cwd, text);
    else if (text.startsWith('> ')) play(cwd, text);
    else writeFileSync(join(cwd, /^# (\S+)\n/.exec(text)[1]), text);
  }
  if (page !== 'tutorial.md') return;
  expect(readFileSync(join(cwd, 'game.html'), 'utf8')).toContain('<title>My World</title>');
  expect(questchart(['test', WORLD, '.'], { cwd }).stdout).toContain('2 passed.');
});
