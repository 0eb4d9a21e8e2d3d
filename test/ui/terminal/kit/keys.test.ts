import fc from 'fast-check';
import { decodeKeys, LONGEST_PASTE } from '../../../../ui/terminal/kit/keys.ts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function decode(...chunks) {
  const heard = [];
  const decoder = decodeKeys(
    (key) => heard.push(key.name),
    (paste) => heard.push(paste),
  );
  for (const chunk of chunks) decoder.feed(Buffer.from(chunk));
  return heard;
}
const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

test.each([
  ['aA? é🎈~', ['a', 'A', '?', 'space', 'é', '🎈', '~']],
  ['\r\n\n\r\r', ['enter', 'enter', 'enter', 'enter']],
  ['\x1b[A\x1bOB\x1b[5~\x1b[3~\x1bOP', ['up', 'down', 'pageup', 'delete', 'f1']],
  ['\x01\x1bb\x1b[Z\x1b[1;5D\x7f\t', ['ctrl-a', 'alt-b', 'shift-tab', 'ctrl-left', 'backspace', 'tab']],
  ['\x1b[I\u009b\x1b[201~x', ['x']],
])('%j is decoded', (bytes, names) => {
  expect(decode(bytes)).toEqual(names);
});

test('a paste is one event of printable lines, however the bytes are split', () => {
  const bytes = Buffer.from(`a${pasted('go\r\n洞\x03\x1b[2J\rq\x1b')}\x1b[Ab`);
  const anyCuts = fc.uniqueArray(fc.integer({ min: 1, max: bytes.length - 1 }));
  fc.assert(
    fc.property(anyCuts, (cuts) => {
      const starts = [0, ...cuts.sort((a, b) => a - b)];
      const chunks = starts.map((start, at) => bytes.subarray(start, starts[at + 1]));
      expect(decode(...chunks)).toEqual(['a', { text: 'go\n洞[2J\nq', cut: false }, 'up', 'b']);
    }),
  );
});

test('a megabyte of paste is cut short, and none of it arrives as keys', () => {
  const heard = decode(...`${pasted('q'.repeat(2 ** 20))}x`.match(/[^]{1,4096}/g));
  expect(heard).toEqual([{ text: 'q'.repeat(LONGEST_PASTE), cut: true }, 'x']);
});

test('a paste that never ends gives the keyboard back', () => {
  const heard = decode('\x1b[200~look');
  jest.runAllTimers();
  expect(heard).toEqual([{ text: 'look', cut: false }]);
});
