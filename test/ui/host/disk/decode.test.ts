import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from '../../../../ui/host/disk/decode.ts';
import { jsonLines, questchart, scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';

const WORLD = 'format: 1\nid: w\ntitle: W\nplayer: { in: hall }\nrooms: { hall: { description: Bare. } }\n';

const stray = (before, after = '') =>
  Buffer.concat([Buffer.from(before), Buffer.of(0x92), Buffer.from(after)]);
const warning = (place) =>
  `${place}: warning: This is not UTF-8, so it was read as Windows-1252. Some letters may be wrong. Save it as UTF-8.\n`;

function folderWith(name, contents) {
  const cwd = scratch();
  writeFileSync(join(cwd, name), contents);
  return cwd;
}

test.each([
  ['UTF-8', Buffer.from('\ufeffCafé \ufffd'), 'Café \ufffd', []],
  ['marked UTF-16', Buffer.from('\ufeffCafé', 'utf16le').swap16(), 'Café', []],
  ['unmarked UTF-16', Buffer.from('Café', 'utf16le'), 'Café', [['UTF-16', 1]]],
  ['a stray byte', stray('Café\r\n\rit', 's\n'), 'CafÃ©\r\n\rit’s\n', [['Windows-1252', 3]]],
])('%s is read, and any guess is told with its line', (_, bytes, text, guesses) => {
  const onGuess = jest.fn();
  expect(decode(bytes, onGuess)).toBe(text);
  expect(onGuess.mock.calls).toEqual(guesses);
});

test.each([
  'play w.yaml --json',
  'check w.yaml --json',
  'export w.yaml',
  'test w.yaml t.txt --update',
  'new copy.yaml --from w.yaml',
])('%s warns of a stray byte in the world', (command) => {
  const cwd = folderWith('w.yaml', stray('# Café\n# it', `s\n${WORLD}`));
  writeFileSync(join(cwd, 't.txt'), '> look\n');
  const { status, stdout, stderr } = questchart(command.split(' '), { cwd });
  expect([status, stderr]).toEqual([0, warning('w.yaml:2')]);
  expect(stdout).not.toContain('UTF-8');
});

test('a transcript and piped lines are warned of', () => {
  const cwd = folderWith('t.txt', stray('> look\n\n> x it', 's\n'));
  expect(questchart(['test', 'cave', 't.txt'], { cwd }).stderr).toBe(warning('t.txt:3'));
  const input = Buffer.from('look\nx café\nx café\n', 'latin1');
  const { stdout, stderr } = questchart(['play', 'cave', '--json'], { input });
  expect(stderr).toBe(warning('stdin:2'));
  expect(jsonLines(stdout).map((reply) => reply.input)).toEqual([null, 'look', 'x café', 'x café']);
});

slowTest('a save is warned of, by flag and by command', () => {
  const cwd = scratch();
  questchart(['play', 'cave', '--seed', 'café'], { cwd, input: 'save s.json\n' });
  const save = readFileSync(join(cwd, 's.json'), 'utf8');
  writeFileSync(join(cwd, 's.json'), save, 'latin1');
  const expected = warning(`s.json:${save.split('é')[0].split('\n').length}`);
  expect(questchart(['play', 'cave', '--restore', 's.json'], { cwd }).stderr).toBe(expected);
  expect(questchart(['play', 'cave'], { cwd, input: 'restore s.json\n' }).stderr).toBe(expected);
});
