// Packs boxes that no arrow joins, in their order, by shelf packing. A low box may go under the one before it.
import type { Size } from './cards.ts';
import type { Box } from './placed.ts';

const GAP = 14;

export interface Packing extends Size {
  readonly places: readonly Box[];
}

function onShelves(sizes: readonly Size[], most: number): Packing {
  const places: Box[] = [];
  let shelf = { top: 0, bottom: 0, right: -GAP };
  for (const { width, height } of sizes) {
    const last = places.at(-1);
    const under = last && { x: last.x, y: last.y + last.height + GAP };
    let corner = { x: shelf.right + GAP, y: shelf.top };
    if (under && under.y + height <= shelf.bottom && under.x + width <= most) corner = under;
    else if (last && corner.x + width > most) {
      corner = { x: 0, y: shelf.bottom + GAP };
      shelf = { top: corner.y, bottom: corner.y, right: 0 };
    }
    places.push({ ...corner, width, height });
    shelf.bottom = Math.max(shelf.bottom, corner.y + height);
    shelf.right = Math.max(shelf.right, corner.x + width);
  }
  return { places, width: Math.max(...places.map(({ x, width }) => x + width)), height: shelf.bottom };
}

/** From one column to one row. */
export function packingsOf(sizes: readonly Size[]): Packing[] {
  const row = sizes.reduce((sum, { width }) => sum + width + GAP, 0);
  const packings = [onShelves(sizes, row)];
  for (let most = Math.max(...sizes.map(({ width }) => width)); most < row; most *= 1.1)
    packings.push(onShelves(sizes, most));
  return packings;
}

/** The one that can be drawn largest in a frame of this shape, given as width over height. Of equals, the smallest. */
export function bestFor<Candidate extends Size>(shape: number, candidates: readonly Candidate[]): Candidate {
  const cost = ({ width, height }: Size): number =>
    Math.max(width, height * shape) + (width + height * shape) / 20;
  return candidates.reduce((best, candidate) => (cost(candidate) < cost(best) ? candidate : best));
}
