import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE } from '../../../src/world-file/sample.ts';
import { jsonLines, questchart, scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';

function folder() {
  const cwd = scratch();
  const env = { QUESTCHART_HOME: scratch() };
  return { cwd, run: (args, input = '') => questchart(args, { cwd, env, input }) };
}

slowTest('--restore prefers a named save to a folder or a file of that name, and else takes the file', () => {
  const { cwd, run } = folder();
  run(['play', 'cave'], 'z\nsave docs\nsave notes\nz\nsave ./local\n');
  mkdirSync(join(cwd, 'docs'));
  writeFileSync(join(cwd, 'notes'), 'Buy milk.');
  const turnOf = (name) => jsonLines(run(['play', 'cave', '--json', '--restore', name]).stdout)[0].turn;
  expect(['docs', 'notes', 'local'].map(turnOf)).toEqual([1, 1, 2]);
});

test('the saves in a transcript do not say where the world file is, and still replay', () => {
  const { cwd, run } = folder();
  writeFileSync(join(cwd, 'world.yaml'), SAMPLE);
  run(['play', 'world.yaml'], 'script walk.txt\nsave\nnorth\nrestore\nsaves. north\nlook\n');
  const transcript = readFileSync(join(cwd, 'walk.txt'), 'utf8');
  expect(transcript).toMatch(/^@save [^]*^@resume /m);
  expect(transcript).not.toContain('worldFile');
  expect(run(['test', 'world.yaml', 'walk.txt']).status).toBe(0);
});

slowTest('a script says so when it cannot start from the opening', () => {
  const { run } = folder();
  const after = (lines) => run(['play', 'cave'], `${'score\n'.repeat(lines)}script\n`).stdout;
  expect([10, 2000].map((lines) => after(lines).includes('It starts from this turn'))).toEqual([false, true]);
});
