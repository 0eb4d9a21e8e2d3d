// One state's box in a large chart: its heading, then its cards in columns, then the level of its children.
import { GAP, PADDING, type Contents, type TransitionCard } from './cards.ts';
import { shifted, type Box, type Layout, type PlacedCard, type Shows } from './placed.ts';

/** Around the level inside a state. */
const MARGIN = 10;
const FOLD_BUTTON = 32;
const MOST_HEADROOM = 24;
/** Cards go into a further column rather than make one taller than this, or than the square of their area. */
const TALL = 260;

/** A state's children and their arrows. */
export interface Level extends Layout {
  readonly start?: Box;
}

/** Fills one column after another, each down to `height`. */
function inColumns(cards: readonly TransitionCard[], height: number): PlacedCard[] {
  const columns: PlacedCard[][] = [];
  let y = Infinity;
  for (const card of cards) {
    if (y + card.height > height) {
      columns.push([]);
      y = 0;
    }
    columns.at(-1)?.push({ ...card, x: 0, y });
    y += card.height + GAP;
  }
  let right = 0;
  return columns.flatMap((column) => {
    const [x, width] = [right, Math.max(...column.map((card) => card.width))];
    right += width + GAP;
    return column.map((card) => ({ ...card, x, width }));
  });
}

const rightOf = (boxes: readonly Box[]): number => Math.max(0, ...boxes.map(({ x, width }) => x + width));
const bottomOf = (boxes: readonly Box[]): number => Math.max(0, ...boxes.map(({ y, height }) => y + height));

/** The lowest block of these cards that is no wider than `width`, unless that would be a tower. */
function packed(cards: readonly TransitionCard[], width: number): PlacedCard[] {
  const area = cards.reduce((sum, card) => sum + card.width * (card.height + GAP), 0);
  const tallest = Math.max(TALL, Math.sqrt(area));
  for (let height = 2 * GAP; height < tallest; height *= 1.15) {
    const block = inColumns(cards, height);
    if (rightOf(block) <= width) return block;
  }
  return inColumns(cards, tallest);
}

/** How far a level can move up, because only its start dot is at its top, and that is clear of what is written. */
function headroom(
  { start, states, arrows }: Level,
  left: number,
  width: number,
  written: readonly Box[],
): number {
  if (!start) return 0;
  const x = left + start.x;
  if (x < rightOf(written) || x + start.width > width - FOLD_BUTTON) return 0;
  const others = arrows.flatMap(({ transition, points, label }) =>
    transition === undefined ? [] : [...points, ...(label ? [label] : [])],
  );
  return [...states, ...others].reduce((least, { y }) => Math.min(least, y), MOST_HEADROOM);
}

/** A state with all that is in it, its corner at the origin. */
export function framed(state: number, shows: Shows, contents: Contents, level?: Level): Layout {
  const { heading } = contents;
  const [side, inner] = level ? [MARGIN, level.width] : [PADDING.x, 0];
  const block = packed(contents.cards, Math.max(inner, heading.width - 2 * side));
  const cards = block.map((card) => ({ ...card, x: card.x + side, y: card.y + heading.height + GAP / 2 }));
  const width = Math.max(heading.width, Math.max(rightOf(block), inner) + 2 * side);
  const below = cards.length > 0 ? bottomOf(cards) + GAP : heading.height;
  const own = { state, shows, contents, cards, headingX: 0, x: 0, y: 0, width };
  if (!level) return { width, height: below, states: [{ ...own, height: below }], arrows: [] };

  const left = Math.round((width - inner) / 2);
  const written = [{ x: 0, y: 0, ...heading, width: heading.width - FOLD_BUTTON / 2 }, ...cards];
  const top = below - headroom(level, left, width, written);
  const height = top + level.height + MARGIN;
  const { states, arrows } = shifted(level, left, top);
  const start = level.start && { ...level.start, x: level.start.x + left, y: level.start.y + top };
  return { width, height, states: [{ ...own, height, start }, ...states], arrows };
}
