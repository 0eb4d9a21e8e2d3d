import type { Size } from './story/scrollback.ts';

export interface ScreenLayout {
  readonly story: Size;
  /** Beside the story, its rule and the input line. */
  readonly side: Size | undefined;
  /** Whether there is room for the status line, the rule under the story and the key hints. */
  readonly trimmings: boolean;
}

const SMALLEST_WITH_SIDE = { columns: 80, rows: 16 };
const LOWEST_WITH_TRIMMINGS = 7;
const NARROWEST_SIDE = 38;
/** Longer lines are hard to read, so further room goes to the map. */
const WIDEST_STORY = 84;
/** A space on either side of the story. */
const MARGINS = 2;

/** `reserved` rows are kept free above the key hints. */
export function layOutScreen(columns: number, rows: number, reserved = 0): ScreenLayout {
  const trimmings = rows - reserved >= LOWEST_WITH_TRIMMINGS;
  const height = Math.max(0, rows - reserved - (trimmings ? 4 : 1));
  if (columns < SMALLEST_WITH_SIDE.columns || rows - reserved < SMALLEST_WITH_SIDE.rows)
    return { story: { width: Math.max(1, columns - MARGINS), height }, side: undefined, trimmings };

  const share = NARROWEST_SIDE + Math.round((columns - SMALLEST_WITH_SIDE.columns) / 2);
  const width = Math.min(WIDEST_STORY, columns - share - MARGINS);
  return {
    story: { width, height },
    side: { width: columns - width - MARGINS, height: height + 2 },
    trimmings,
  };
}
