import fc from 'fast-check';
import { flow, textWidth } from '../../../../src/util/text-width.ts';
import { wrap } from '../../../../ui/terminal/kit/wrap.ts';

test.each([
  ['a cold wind blows from the east', ['a cold wind blows', 'from the east']],
  ['1 - the programming project', ['1 - the programming', '    project']],
  ['undo   take back the last turn', ['undo   take back the', '       last turn']],
  ['x'.repeat(25), ['x'.repeat(20), 'xxxxx']],
  ['語'.repeat(12), ['語'.repeat(10), '語語']],
  ['', ['']],
])('"%s" wraps between words, under its list number or first column', (text, lines) => {
  expect(wrap(text, 20)).toEqual(lines);
});

test('wrapping loses only spaces, and no line is too wide', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'word', ' ', '  ', '語', '😀', '- '),
    maxLength: 80,
    size: 'max',
  });
  fc.assert(
    fc.property(text, fc.integer({ min: 3, max: 40 }), (text, width) => {
      const lines = wrap(text, width);
      expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
      expect(Math.max(...lines.map(textWidth))).toBeLessThanOrEqual(width);
    }),
  );
});

test('items flow into lines whole', () => {
  expect(flow(['tin lantern,', 'key,', 'brass lantern'], 20)).toEqual(['tin lantern, key,', 'brass lantern']);
});
