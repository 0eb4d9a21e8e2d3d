import { readFileSync } from 'node:fs';
import { questchart } from '../../support/cli.ts';

const help = questchart(['--help']).stdout;
const commands = [
  ...help
    .split('Commands:')[1]
    .split('\n\n')[0]
    .matchAll(/^ {2}(?!help)(\w+)/gm),
].map(([, name]) => name);
const examplesIn = (text) => text.split('\nExamples:\n')[1].split('\n\n')[0].trimEnd().split('\n');

test("--version prints the package's version and nothing else", () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(questchart(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test("the program's help has an example of every command", () => {
  expect(commands).toEqual([
    'play',
    'race',
    'inspect',
    'export',
    'new',
    'test',
    'check',
    'publish',
    'coverage',
  ]);
  for (const name of commands) expect(examplesIn(help).join('\n')).toContain(`questchart ${name}`);
});

test.each(commands)('the help of %s fits 80 columns, and its examples use flags that it has', (name) => {
  const { status, stdout } = questchart([name, '--help']);
  expect(status).toBe(0);
  expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
  for (const example of examplesIn(stdout)) {
    expect(example).toContain(`questchart ${name}`);
    for (const flag of example.match(/--[\w-]+/g) ?? []) expect(stdout).toContain(`\n  ${flag} `);
  }
  if (/Usage: .*[<[]world/.test(stdout)) expect(stdout).toMatch(/house,\s+cave,\s+lighthouse/);
});

test('a mistyped command is refused with the nearest one', () => {
  const { status, stderr } = questchart(['paly', 'cave']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Did you mean play?')]);
});
