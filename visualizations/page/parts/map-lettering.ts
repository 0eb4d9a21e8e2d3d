// Fits a floor plan's texts to their rooms, by measuring them in the reader's own font.
import type { Size } from '../../chart/cards.ts';
import { wrapName } from '../../floor-plan/names.ts';
import { FLOOR_PLAN_FONT } from '../../floor-plan/svg-style.ts';
import { escapeXml, tag } from '../../markup.ts';

/** In the plan's units: the lettering for a map that is seen from afar. Two lines of it fit the lowest room. */
const LARGE = { size: 23, line: 24, columns: 11 };
/** What a text leaves clear at each wall. */
const CLEAR = 5;

export function boxOf(element: Element | null): Size & { x: number; y: number } {
  const [x = 0, y = 0, width = 0, height = 0] = ['x', 'y', 'width', 'height'].map((name) =>
    Number(element?.getAttribute(name) ?? 0),
  );
  return { x, y, width, height };
}

let ruler: CanvasRenderingContext2D | null | undefined;

/** The attributes that narrow a text, if in this font it would be wider than `most`. */
function squeezed(text: string, font: string, most: number): Record<string, string> {
  ruler ??= document.createElement('canvas').getContext('2d');
  if (!ruler) return {};
  ruler.font = `${font} ${FLOOR_PLAN_FONT}`;
  return ruler.measureText(text).width > most
    ? { textLength: `${most}`, lengthAdjust: 'spacingAndGlyphs' }
    : {};
}

const FONTS: Readonly<Record<string, string>> = {
  'fp-name': '600 13px',
  'fp-thing': 'italic 12px',
  'fp-person': '12px',
};

/** The name, and under the room the marks of its stairs and other ways that have no line. */
function largeTexts(room: Element): string[] {
  const { x, y, width, height } = boxOf(room.querySelector('.fp-walls'));
  const [name = '', marks = ''] = ['.fp-name', '.fp-end'].map((kind) =>
    [...room.querySelectorAll(kind)].map(({ textContent }) => textContent).join(' '),
  );
  const large = (text: string, place: Record<string, string | number>, most: number, weight = ''): string =>
    tag(
      'text',
      {
        class: 'large',
        display: 'none',
        'font-size': LARGE.size,
        ...place,
        ...squeezed(text, `${weight} ${LARGE.size}px`, most),
      },
      escapeXml(text),
    );
  const longestWord = Math.max(...name.split(' ').map(({ length }) => length));
  const lines = wrapName(name, Math.min(14, Math.max(LARGE.columns, longestWord)), 2);
  const firstBaseline = y + (height - LARGE.line * (lines.length - 1)) / 2 + 0.34 * LARGE.size;
  const texts = lines.map((line, place) =>
    large(line, { x: x + width / 2, y: firstBaseline + place * LARGE.line }, width - 2 * CLEAR),
  );
  // Clear of a door in the middle of the wall.
  const beside = { class: 'large fp-end', x: x + width / 2 + 10, y: y + height + LARGE.size };
  return marks ? [...texts, large(marks, beside, width - 30, '600')] : texts;
}

/** Keeps a room's texts within its walls, and adds those that stand for them from afar. */
export function letter(room: Element): void {
  const most = boxOf(room.querySelector('.fp-walls')).width - 2 * CLEAR;
  for (const text of room.querySelectorAll('text')) {
    const font = FONTS[text.getAttribute('class') ?? ''] ?? '600 12px';
    for (const [name, value] of Object.entries(squeezed(text.textContent, font, most)))
      text.setAttribute(name, value);
  }
  room.insertAdjacentHTML('beforeend', largeTexts(room).join(''));
}
