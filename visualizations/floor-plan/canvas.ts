import { characterWidth } from '../text-width.ts';

export type MapRole =
  | 'blank'
  | 'wall'
  | 'name'
  | 'here-wall'
  | 'here-name'
  | 'player'
  | 'person'
  | 'door'
  | 'obstacle'
  | 'loose-end';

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
}

export function createCanvas({ left, top, width, height }: Area): Canvas {
  // The second column of a wide character holds an empty string.
  const rows = Array.from({ length: height }, () => ({ texts: [] as string[], roles: [] as MapRole[] }));
  return {
    write(x, y, text, role) {
      const row = rows[y - top];
      if (!row) return;
      let at = x - left;
      let last = -1;
      for (const character of text) {
        const size = characterWidth(character);
        if (size === 0) {
          if (last >= 0) row.texts[last] += character;
          continue;
        }
        last = at >= 0 && at + size <= width ? at : -1;
        if (last >= 0) for (const cell of [at, at + size]) splitAt(row.texts, cell);
        for (let part = 0; last >= 0 && part < size; part++) {
          while (row.texts.length < at + part) row.texts.push(' ');
          row.texts[at + part] = part === 0 ? character : '';
          row.roles[at + part] = role;
        }
        at += size;
      }
    },
    spans: () =>
      rows.map(({ texts, roles }) => {
        const spans: { text: string; role: MapRole }[] = [];
        texts.forEach((text, at) => {
          const [role, last] = [roles[at] ?? 'blank', spans.at(-1)];
          if (last?.role === role) last.text += text;
          else spans.push({ text, role });
        });
        return spans;
      }),
  };
}

/** Blanks a wide character that lies across the start of this cell, since half of one cannot be shown. */
function splitAt(texts: string[], cell: number): void {
  if (texts[cell] === '') texts.fill(' ', cell - 1, cell + 1);
}
