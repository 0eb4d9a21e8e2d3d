import fc from 'fast-check';
import { textWidth } from '../../../src/util/text-width.ts';
import { EDITS, LONGEST_LINE, visiblePart } from '../../../ui/common/input-line.ts';
import { NEW_EDITOR, pressKey, submit, typeText } from '../../../ui/common/line-editor.ts';

const KNOWN = ['take', 'take brass lantern', 'take book', 'take bell', 'talk'];
const complete = (start) =>
  KNOWN.filter((line) => line.startsWith(start) && line.includes(' ') === start.includes(' '));

const press = (editor, keys) =>
  keys.split(' ').reduce((state, name) => pressKey(state, { name, text: '' }, complete), editor);
const typed = (text, editor = NEW_EDITOR) => typeText(editor, text);
const shown = ({ line }) => `${line.before}|${line.after}`;

test.each([
  ['left left', 'take the k|ey'],
  ['home right', 't|ake the key'],
  ['ctrl-a ctrl-e', 'take the key|'],
  ['ctrl-left ctrl-left', 'take |the key'],
  ['home alt-f alt-f', 'take the| key'],
  ['backspace', 'take the ke|'],
  ['home delete', '|ake the key'],
  ['ctrl-w ctrl-w', 'take |'],
  ['ctrl-left ctrl-u', '|key'],
  ['ctrl-left ctrl-k', 'take the |'],
  ['home alt-d', '| the key'],
  ['home left backspace end right delete', 'take the key|'],
  ['escape', '|'],
])('%s leaves %s', (keys, line) => {
  expect(shown(press(typed('take the key'), keys))).toBe(line);
});

test('a letter with its accent, or an emoji, is one character', () => {
  expect(shown(press(typed('ae\u0301😀'), 'left backspace'))).toBe('a|😀');
});

test('history skips blank lines and repeats, and gives the draft back', () => {
  const editor = ['look', '', 'east', 'east'].reduce((state, line) => submit(typed(line, state)), NEW_EDITOR);
  const draft = typed('ta', editor);
  expect(
    ['up', 'up up', 'up up up', 'up up down down', 'down'].map((keys) => shown(press(draft, keys))),
  ).toEqual(['east|', 'look|', 'look|', 'ta|', 'ta|']);
});

test.each([
  ['tak', 'tab', 'take |'],
  ['t', 'tab', 'ta|'],
  ['take br', 'tab', 'take brass lantern |'],
  ['take ', 'tab', 'take b|'],
  ['take ', 'tab tab tab', 'take book|'],
  ['take ', 'tab shift-tab', 'take bell|'],
  ['take ', 'tab tab tab tab tab', 'take brass lantern|'],
  ['xyz', 'tab', 'xyz|'],
  ['tak key', 'home alt-f tab', 'take| key'],
])('after "%s", %s gives %s', (start, keys, line) => {
  expect(shown(press(typed(start), keys))).toBe(line);
});

test('a line stops growing at its limit', () => {
  expect(typed('x'.repeat(2 * LONGEST_LINE)).line.before).toHaveLength(LONGEST_LINE);
});

test('whatever is typed and pressed, the cursor shows, just after the text before it', () => {
  const step = fc.oneof(
    fc.constantFrom(...EDITS.keys()).map((name) => ({ name, text: '' })),
    fc.constantFrom('a', ' ', '語', '😀', 'long words ').map((text) => ({ name: text, text })),
  );
  fc.assert(
    fc.property(
      fc.array(step, { maxLength: 60, size: 'max' }),
      fc.integer({ min: 8, max: 30 }),
      (keys, width) => {
        const { line } = keys.reduce((editor, key) => pressKey(editor, key, complete), NEW_EDITOR);
        const { text, cursor } = visiblePart(line, width);
        expect(textWidth(text)).toBeLessThanOrEqual(width);
        expect(cursor).toBeLessThan(width);
        const behind = [...text]
          .filter((_, at, all) => textWidth(all.slice(0, at + 1).join('')) <= cursor)
          .join('');
        expect(line.before.endsWith(behind.replace(/^…/, ''))).toBe(true);
        expect(line.after.startsWith(text.slice(behind.length))).toBe(true);
      },
    ),
  );
});
