import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cave, parseWorld } from '../../../../library/index.ts';
import { jsonLines, questchart, scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';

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

slowTest('the starter can be won, and has no dead end', () => {
  run('new', 'a.yaml');
  expect(JSON.parse(run('check', 'a.yaml', '--json').stdout)).toMatchObject({
    winnable: true,
    deadEnd: false,
  });
});

slowTest('the starter takes what a command needs, and its cauldron only ingredients', () => {
  run('new', 'a.yaml');
  const input = 'put book in cauldron\neast\ntake eye\nwest\ndrop eye\nput eye in cauldron\n';
  const turns = jsonLines(questchart(['play', 'a.yaml', '--json'], { cwd, input }).stdout);
  expect([turns[1].text, turns.at(-1).text]).toEqual([
    'The cauldron is not made to hold the book.',
    "(first taking the newt's eye)\nYou put the newt's eye in the cauldron.",
  ]);
});

// Those files were written by the first release, and are never rewritten.
test.each(['its own', "today's"])(
  "the first starter's save and transcript open in %s world file",
  (whose) => {
    const kept = (name) => join(process.cwd(), 'test/fixtures/starter', name);
    const world = whose === 'its own' ? kept('starter.yaml') : 'starter.yaml';
    if (whose !== 'its own') run('new', world);
    expect(run('test', world, kept('starter.test.txt'))).toMatchObject({ status: 0, stderr: '' });
    const input = 'take wing\ndown\ncast spell\n';
    const { stdout, stderr } = questchart(['play', world, '--plain', '--restore', kept('half.json')], {
      cwd,
      input,
    });
    expect([stderr, stdout]).toEqual(['', expect.stringContaining('10 of 10 points, in 9 turns')]);
  },
);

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
