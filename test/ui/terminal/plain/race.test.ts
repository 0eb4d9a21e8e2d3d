import { readFileSync } from 'node:fs';
import { announcement, letterOf } from '../../../../machines/race-words.ts';
import { jsonLines, questchart } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';

const race = (...flags) => questchart(['race', ...flags]);

test('--json prints the start, each step and the result', () => {
  const { status, stdout } = race('--json', '--seed', '7');
  const lines = jsonLines(stdout);
  expect(status).toBe(0);
  expect(lines.pop()).toEqual({ result: 'win', winners: [3], steps: 26, seed: '7' });
  expect(lines.map(({ step }) => step)).toEqual([...Array(27).keys()]);
  expect(stdout).toMatch(
    /^{"step":0,"finish":1450,"balloons":\[{"color":"#ff00ff","target":635,"x":40,"y":0,"phase":"rising"},/,
  );
});

slowTest('a thousand balloons fly in a thousand colours, by the units and the rule asked for', () => {
  const lines = jsonLines(
    race(...'--json --seed 1 --balloons 1000 --units CELLS --altitude at-least'.split(' ')).stdout,
  );
  const { finish, balloons } = lines.at(-2);
  expect(finish).toBe(150);
  expect(new Set(balloons.map(({ color }) => color)).size).toBe(1000);
  expect(balloons.some(({ y, target }) => y > target)).toBe(true);
});

test('several crossings in one step are a tie', () => {
  const lines = jsonLines(race('--json', '--seed', '4').stdout);
  const crossed = lines.at(-2).balloons.flatMap(({ x }, index) => (x >= 1450 ? [index] : []));
  expect(lines.at(-1)).toMatchObject({ result: 'tie', winners: crossed });
});

test('without a terminal it prints plain lines, with a drawn seed that gives the same race again', () => {
  const { stdout } = race();
  expect(stdout).toMatch(/^Seed \d+\..*\n(Step \d+: .{1,70}\n)+The race is over\.\n$/);
  expect(race('--plain', '--seed', /\d+/.exec(stdout)[0]).stdout).toBe(stdout);
});

slowTest("the manual's examples are what the commands print", () => {
  const examples = [...readFileSync('docs/race.md', 'utf8').matchAll(/\$ questchart race (.*)\n([^`]*)```/g)];
  expect(examples).toHaveLength(2);
  for (const [, flags, shown] of examples) {
    const [first, last] = shown.split('…\n');
    const { stdout } = race(...flags.split(' '));
    expect([stdout.slice(0, first.length), stdout.slice(-last.length)]).toEqual([first, last]);
  }
});

test.each([
  ...['0', '1001', '-3', '2.5', '1e2', 'six', ''].map((count) => [['--balloons', count], /from 1 to 1000/]),
  [['--units', 'pixel'], /pixels, cells\. Did you mean "pixels"/],
  [['--altitude', 'high'], /exact, at-least/],
  [['--seed', ''], /1 to 200/],
  [['--baloons', '3'], /Did you mean --balloons/],
  [['now'], /too many arguments/],
])('%j is refused with status 2', (flags, message) => {
  expect(race(...flags)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test.each([
  [[1], 'The winner is navy.'],
  [[0, 2], 'It is a tie between red and gold.'],
  [[0, 1, 2], 'It is a tie between red, navy and gold.'],
  [[0, 1, 2, 3], 'It is a tie between red, navy and 2 others.'],
])('with room for few names, the winners %j are announced as "%s"', (winners, words) => {
  const sightings = ['red', 'navy', 'gold', 'teal'].map((name) => ({ colour: { name } }));
  expect(announcement({ winners, sightings }, { most: 2 })).toBe(words);
});

test('letters go on past Z', () => {
  expect([0, 25, 26, 701, 702, 999].map(letterOf)).toEqual(['A', 'Z', 'AA', 'ZZ', 'AAA', 'ALL']);
});
