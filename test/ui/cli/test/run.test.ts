import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { questchart, scratch } from '../../../support/cli.ts';

let cwd;
beforeEach(() => (cwd = scratch()));
const write = (name, text) => writeFileSync(join(cwd, name), text);
const read = (name) => readFileSync(join(cwd, name), 'utf8');
const run = (...args) => questchart(['test', 'cave', ...args], { cwd });

test('a version 1 transcript stays readable', () => {
  const { stdout, status } = questchart(['test', 'shed.yaml', 'version-1.txt'], {
    cwd: 'test/fixtures/transcripts',
  });
  expect([stdout, status]).toEqual(['ok       version-1.txt (7 commands)\n1 passed.\n', 0]);
});

test('what script writes passes, and its replay reads and writes no save', () => {
  questchart(['play', 'cave'], {
    cwd,
    input: 'east\nsave here.json\nscript walk.txt\nwest\nrestore here.json\nmap\n',
  });
  const elsewhere = scratch();
  const env = { QUESTCHART_HOME: elsewhere };
  expect(questchart(['test', 'cave', join(cwd, 'walk.txt')], { cwd: elsewhere, env }).status).toBe(0);
  expect(readdirSync(elsewhere)).toEqual([]);
});

test('a mismatch is shown with its place, gives status 1, and leaves the file alone', () => {
  write('a.txt', '> take lantern\nTaken!\u001b[2J\n');
  expect(run('a.txt')).toEqual({
    status: 1,
    stderr: '',
    stdout: expect.stringContaining(
      'a.txt:2:6: the answer to "take lantern" differs (- transcript, + game)\n  - Taken![2J\n  + Taken.\n',
    ),
  });
  expect(read('a.txt')).toContain('Taken!');
});

test('a long run of lines that agree is cut to those next to the differences', () => {
  write('a.txt', '> help\n');
  run('a.txt', '--update');
  write('a.txt', read('a.txt').replace('Say what', 'Tell what').replace('For the author', 'For you'));
  const shown = run('a.txt').stdout.split('\n').slice(2, 11);
  expect(shown.map((line) => line.slice(0, 8))).toEqual([
    '  - Tell',
    '  + Say ',
    '    Movi',
    '    Look',
    '    …',
    '    Shor',
    '    The ',
    '  - For ',
    '  + For ',
  ]);
});

test('of many mismatches, the first few are shown and the rest counted', () => {
  write('a.txt', '> wait\n'.repeat(10));
  const { stdout } = run('a.txt');
  expect(stdout.match(/^a\.txt:/gm)).toHaveLength(3);
  expect(stdout).toContain('7 more differences');
});

test('--update fills in bare commands, keeps CRLF, and does not touch a file that passes', () => {
  write('a.txt', '> take lantern\r\n> script b.txt\r\n');
  expect(run('a.txt', '--update').status).toBe(0);
  expect(read('a.txt')).toContain('> take lantern\r\nTaken.\r\n');
  expect(readdirSync(cwd)).toEqual(['a.txt']);
  const { ino } = statSync(join(cwd, 'a.txt'));
  expect(run('a.txt', '--update').stdout).toContain('1 passed.');
  expect(statSync(join(cwd, 'a.txt')).ino).toBe(ino);
});

test('--coverage lists what was not reached, and the status stays 0', () => {
  write('a.txt', '> take lantern\nTaken.');
  const { status, stdout } = run('a.txt', '--coverage');
  expect(stdout).toContain('  dragon.dozing: did.go #1 [in lair] → guarding\n');
  expect(stdout).toContain('  things.sword.description: ');
  expect(status).toBe(0);
});

test('bad files give status 2 and are never rewritten, and the good ones are still run', () => {
  write('good.txt', Buffer.from('\ufeff> take lantern\r\nTaken.', 'utf16le'));
  write('newer.txt', 'transcript: 2\n> look');
  write('notes.txt', 'My notes\n> a quotation');
  const { status, stdout, stderr } = run('.', 'missing.txt', '--update');
  expect(stderr).toMatch(
    /^Cannot read missing.txt: .*\nnewer.txt:1:1: A newer .*\nnotes.txt:1:1: This is not a .*\n$/,
  );
  expect(stdout).toContain('1 passed, 3 could not be replayed.');
  expect([status, read('notes.txt'), existsSync(join(cwd, 'missing.txt'))]).toEqual([
    2,
    'My notes\n> a quotation',
    false,
  ]);
});

test('a folder with no transcripts is an error, not a pass', () => {
  expect(run('.')).toMatchObject({ status: 2, stderr: 'There are no .txt files in ".".\n' });
});

test('--misses reads what script wrote, and leaves the status alone', () => {
  questchart(['play', 'cave'], { cwd, input: 'polka\n* too \u001b[2Jquiet\nscript a.txt\nx urn\nx sword\n' });
  const { stdout, status } = run('a.txt', '--misses');
  expect(status).toBe(0);
  expect(stdout.replace(/:\d+/g, ':N')).toContain(`Lines not understood:
   1  polka  (a.txt:N, in Cave Mouth)
Nouns not known:
   1  urn  (a.txt:N, in Cave Mouth)
Remarks:
   1  too  [2Jquiet
        a.txt:N, in Cave Mouth, after "polka"
`);
});

test('--misses lists from a file whose save no longer fits, but not from one of another world', () => {
  write('a.txt', '> hint\n@resume {}\n> polka\n');
  write('b.txt', 'world: house\n> tango\n');
  const { stdout, status } = run('a.txt', 'b.txt', '--misses');
  expect(stdout).toContain(
    'understood:\n   1  polka  (a.txt:3, perhaps in Cave Mouth)\nNouns not known: none.',
  );
  expect(status).toBe(2);
});
