import { graphemesOf, SIMPLE, textWidth } from '../../src/util/text-width.ts';

const ROLES = [
  'blank',
  'wall',
  'name',
  'here-wall',
  'here-name',
  'player',
  'person',
  'door',
  'obstacle',
  'loose-end',
] as const;

export type MapRole = (typeof ROLES)[number];

export interface MapSpan {
  readonly text: string;
  readonly role: MapRole;
}

/** A part of a sheet, in characters. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Canvas {
  /** In the sheet's coordinates. What falls outside the area is dropped. */
  write(x: number, y: number, text: string, role: MapRole): void;
  /** One list for each row, without its trailing blanks. */
  spans(): MapSpan[][];
  /** The same rows as plain text. */
  lines(): string[];
}

const UNWRITTEN = 0;
/** The second column of a wide character. */
const CONTINUED = 1;
const SPACE = 0x20;

/** Cells are numbers in flat arrays, since a whole map has a million, and a string each would be slow to collect. */
export function createCanvas({ left, top, width, height }: Area): Canvas {
  const points = new Uint32Array(Math.max(0, width) * Math.max(0, height));
  const roles = new Uint8Array(points.length);
  /** What follows a cell's first code point: accents, or the rest of a flag or of a joined emoji. */
  const tails = new Map<number, string>();

  function put(cell: number, point: number): void {
    points[cell] = point;
    if (tails.size > 0) tails.delete(cell);
  }

  /** Blanks a wide character that lies across the start of this cell, since half of one cannot be shown. */
  function splitAt(cell: number): void {
    if (points[cell] !== CONTINUED) return;
    put(cell - 1, SPACE);
    put(cell, SPACE);
  }

  function textBetween(start: number, end: number): string {
    const shown: number[] = [];
    let text = '';
    for (let cell = start; cell < end; cell++) {
      if (points[cell] !== CONTINUED) shown.push(points[cell] || SPACE);
      const marks = tails.size > 0 && tails.get(cell);
      if (marks) text += String.fromCodePoint(...shown.splice(0)) + marks;
    }
    return text + String.fromCodePoint(...shown);
  }

  function eachRow<Row>(read: (start: number, end: number) => Row): Row[] {
    return Array.from({ length: height }, (_, row) => {
      let end = (row + 1) * width;
      while (end > row * width && points[end - 1] === UNWRITTEN) end--;
      return read(row * width, end);
    });
  }

  return {
    write(x, y, text, role) {
      if (y < top || y >= top + height) return;
      const rowStart = (y - top) * width;
      const roleNumber = ROLES.indexOf(role);
      let at = x - left;
      const isSimple = SIMPLE.test(text);
      for (const character of isSimple ? text : graphemesOf(text)) {
        const size = isSimple ? 1 : textWidth(character);
        const cell = size > 0 && at >= 0 && at + size <= width ? rowStart + at : -1;
        at += size;
        if (cell < 0) continue;
        splitAt(cell);
        splitAt(cell + size);
        for (let part = 0; part < size; part++) {
          put(cell + part, part === 0 ? (character.codePointAt(0) ?? SPACE) : CONTINUED);
          roles[cell + part] = roleNumber;
        }
        if (character.length > 1) tails.set(cell, [...character].slice(1).join(''));
      }
    },
    lines: () => eachRow(textBetween),
    spans: () =>
      eachRow((start, end) => {
        const spans: MapSpan[] = [];
        for (let from = start, to = start + 1; to <= end; to++) {
          if (to < end && roles[to] === roles[from]) continue;
          spans.push({ text: textBetween(from, to), role: ROLES[roles[from] ?? 0] ?? 'blank' });
          from = to;
        }
        return spans;
      }),
  };
}
