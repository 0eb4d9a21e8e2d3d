import { REPLAY_HOST } from '../../../library/replay-host.ts';
import { cave } from '../../../machines/worlds/cave.ts';
import { mismatchesOf } from '../../../src/transcript/compare.ts';
import { readTranscript, TRANSCRIPT_LIMITS } from '../../../src/transcript/read.ts';
import { replay } from '../../../src/transcript/replay.ts';
import { rewritten } from '../../../src/transcript/rewrite.ts';
import { compileWorld } from '../../../src/turn/compile.ts';

const world = compileWorld(cave);
const played = (text) => replay(REPLAY_HOST, world, readTranscript(text));
const updated = (text) => rewritten(readTranscript(text), played(text));
const CLEAN = updated(
  'seed: 7\ndirections: relative\n> take lantern\n> about\n> map\n>\n> save\n> right\n> restore',
);

test.each([
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['trailing spaces', (text) => text.replaceAll('\n', ' \t\n')],
  ['no-break spaces', (text) => text.replace(/^| /gm, '\u00a0')],
  ['indentation', (text) => text.replace(/^/gm, '  ')],
  ['no blank lines', (text) => text.replace(/\n+/g, '\n').trim()],
  ['a blank line after every line', (text) => text.replaceAll('\n', '\n\n')],
  ['a comment after every line', (text) => text.replaceAll('\n', '\n# seed: 8\n')],
  ['a heading in capitals', (text) => text.replace(/^[^]*?\n\n/, (heading) => heading.toUpperCase())],
  ['no space after ">"', (text) => text.replaceAll('\n> ', '\n>')],
  ['no version, world or input', (text) => text.replace(/^(transcript|world|input):.*\n/gm, '')],
  ['no opening', (text) => text.replace(/\n\n[^>]*/, '\n')],
])('a transcript with %s still passes, and is still checked', (_, resave) => {
  expect(mismatchesOf(played(resave(CLEAN)))).toEqual([]);
  expect(mismatchesOf(played(resave(CLEAN.replace('Taken.', 'Got it.'))))).toHaveLength(1);
});

const shapeOf = (diff) => diff.map(({ kind, lines }) => `${kind} ${lines.length}`);

test('a mismatch says where the texts part, and which lines agree', () => {
  const text = updated('> look').replace(/(> look\n.*\n)Ferns hang/, '$1Ferns wave');
  const [{ line, column, diff }] = mismatchesOf(played(text));
  expect(text.split('\n')[line - 1].slice(column - 1)).toMatch(/^wave/);
  expect(shapeOf(diff)).toEqual(['same 1', 'removed 1', 'added 1', 'same 2']);
});

test('lines that agree between two differences are not shown as changed', () => {
  const text = updated('> look').replace('> look\nCave Mouth', '> look\nCave Door') + '  One more.\n';
  const [{ diff }] = mismatchesOf(played(text));
  expect(shapeOf(diff)).toEqual(['removed 1', 'added 1', 'same 3', 'removed 1']);
  expect(diff.at(-1).lines).toEqual(['  One more.']);
});

test('an answer that differs in thousands of lines is shown as replaced whole', () => {
  const [{ diff }] = mismatchesOf(played(`> take lantern\n${'Wrong.\n'.repeat(5000)}Taken.`));
  expect(shapeOf(diff)).toEqual(['removed 5001', 'added 1']);
});

test('a command with no answer written down does not pass', () => {
  expect(mismatchesOf(played('> take lantern'))).toMatchObject([
    { line: 1, diff: [{ kind: 'added', lines: ['Taken.'] }] },
  ]);
});

test('an update keeps every comment by its command, and a second changes nothing', () => {
  const text = updated(
    '# top\nseed: 7\n# first\n> take lantern\n# inside\nWrong.\n# second\n> drop it\n# end',
  );
  expect(text).toMatch(/^# top\ntranscript: 1\nworld: cave\nseed: 7\n/);
  expect(text).toMatch(
    /\n# first\n> take lantern\n# inside\nTaken.\n\n# second\n> drop it\nDropped.\n\n# end\n$/,
  );
  expect(updated(text)).toBe(text);
});

test.each([
  ['', 1, 'nothing to replay'],
  ['# only a note\nseed: 7', 1, 'nothing to replay'],
  ['\nDear diary,\n> look', 2, 'not a transcript'],
  ['transcript: 2\nfuture: yes\n@new\n> look', 1, 'newer questchart'],
  ['transcript: one\n> look', 1, 'not a version'],
  ['transcript: 1\nsede: 7\n> look', 2, 'Did you mean "seed"?'],
  ['input: mneu\n> look', 1, 'Did you mean "menu"?'],
  ['seed: "7\n> look', 1, 'quotation'],
  ['seed: 7\nworld: house\n> look', 2, 'of "house", not of "cave"'],
  ['> restore\n@save {"format":', 2, 'cut short'],
  ['> restore\n@svae {}', 2, 'Did you mean "@save"?'],
  ['@save {}\n> look', 1, 'not a questchart save'],
  ['> quit\nGoodbye.\n> look', 3, 'after "quit"'],
])('%j is refused at line %d: %s', (text, line, cause) => {
  expect(() => played(text)).toThrow(
    expect.objectContaining({ line, message: expect.stringContaining(cause) }),
  );
});

test('too many commands are refused before any is played', () => {
  expect(() => readTranscript('> z\n'.repeat(TRANSCRIPT_LIMITS.commands + 1))).toThrow('can hold 100000');
});
