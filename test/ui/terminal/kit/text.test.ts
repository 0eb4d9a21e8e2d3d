import fc from 'fast-check';
import { textWidth } from '../../../../src/util/text-width.ts';
import { hintsLine } from '../../../../ui/terminal/kit/key-hints.ts';
import { fit, painter, ellipsizeStyled } from '../../../../ui/terminal/kit/text.ts';

const paint = painter(true);

test('styles and accents take no cells, and Chinese and emoji take two', () => {
  expect([paint('ab', { fg: 200, bold: true }), 'e\u0301', '洞', '🎈', '▀'].map(textWidth)).toEqual([
    2, 1, 2, 2, 1,
  ]);
});

test('truncating splits no wide character, and closes an open style', () => {
  expect(ellipsizeStyled('洞窟探検', 6)).toBe('洞窟…');
  expect(ellipsizeStyled(paint('lantern', { bold: true }), 4)).toBe(paint('lan…', { bold: true }));
  expect(ellipsizeStyled('lantern', 7)).toBe('lantern');
});

test('a fitted line has exactly the width asked for', () => {
  const piece = fc.constantFrom('a', ' ', '洞', '🎈', '↓', '🇫🇷', '𠮷', 'e\u0301', paint('red', { fg: 1 }));
  const align = fc.constantFrom('left', 'centre', 'right');
  fc.assert(
    fc.property(fc.array(piece), fc.nat(20), align, (pieces, width, side) => {
      expect(textWidth(fit(pieces.join(''), width, side))).toBe(width);
    }),
  );
});

test.each([
  [22, 's step  n new  q quit'],
  [20, 's step  q quit'],
  [13, 'q quit'],
  [5, ''],
])('in %d cells the hints are "%s"', (width, line) => {
  const hints = [
    { key: 's', does: 'step' },
    { key: 'n', does: 'new' },
    { key: 'q', does: 'quit', vital: true },
  ];
  expect(hintsLine(hints, width, (text) => text)).toBe(line);
});
