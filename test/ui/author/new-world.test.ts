import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cave, parseWorld } from '../../../library/index.ts';
import { questchart, scratch } from '../../support/cli.ts';

let cwd;
beforeEach(() => (cwd = scratch()));
const run = (...args) => questchart(args, { cwd });
const read = (name) => readFileSync(join(cwd, name), 'utf8');

test.each([
  ['my-world.yaml', 'my-world.test.txt', 'my-world'],
  ['tales/Château d’If.YML', 'tales/Château d’If.test.txt', 'château-d-if'],
  ['101.Json', '101.test.txt', '101'],
  ['null.yaml', 'null.test.txt', 'null'],
])('%s is won by its transcript, which reaches all of it with no warning', (file, transcript, id) => {
  expect(run('new', file)).toMatchObject({ status: 0, stdout: expect.stringContaining('questchart play') });
  expect(parseWorld(read(file), file).id).toBe(id);
  expect(read(transcript)).toMatch(/The bat's wing is missing[^]*You have won/);
  const { status, stdout, stderr } = run('test', file, transcript, '--coverage');
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).not.toContain('Not reached');
});

test('the starter can be won, and has no dead end', () => {
  run('new', 'a.yaml');
  expect(JSON.parse(run('check', 'a.yaml', '--json').stdout)).toMatchObject({
    winnable: true,
    deadEnd: false,
  });
});

test.each(['a.yaml', 'a.json'])('%s points editors to a schema that is on this disk', (file) => {
  run('new', file);
  expect(existsSync(fileURLToPath(/file:[^"\n]+/.exec(read(file))[0]))).toBe(true);
});

test.each(['mine.yaml', 'mine.json'])('--from copies a world into %s, under an id of its own', (file) => {
  run('new', file, '--from', 'cave');
  const { id, rooms, puzzles } = parseWorld(read(file), file);
  expect([id, Object.keys(rooms), puzzles.length]).toEqual(['mine', Object.keys(cave.rooms), 7]);
  expect(run('test', file, 'mine.test.txt').status).toBe(0);
});

test.each(['a.yaml', 'a.test.txt'])('if %s is there, nothing is written', (name) => {
  writeFileSync(join(cwd, name), 'precious');
  expect(run('new', 'a.yaml')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${name} is already there`),
  });
  expect([readdirSync(cwd), read(name)]).toEqual([[name], 'precious']);
});

test.each([
  [['story'], 'Try: questchart new story.yaml'],
  [['story.yaml', '--from', 'cvae'], 'Did you mean "cave"?'],
])('new %j is refused with advice', (args, advice) => {
  expect(run('new', ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
  expect(readdirSync(cwd)).toEqual([]);
});
