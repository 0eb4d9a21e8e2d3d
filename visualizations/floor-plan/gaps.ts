// How wide the gaps between a text map's columns and rows must be.
//
// Each gap starts at the least that the scale allows, and is raised to fit every mark that has to stand in it. In a
// tight map `Hall─Den` needs one column, but a one-way door, `Hall─→─Den`, makes that gap three wide in every row.
import { type Bearing, isBearing } from '../../src/schema/direction.ts';
import { textWidth } from '../../src/util/text-width.ts';
import { cellKey, STEP } from './grid.ts';
import type { DoorLine, Layout, LooseEnd, PlacedRoom } from './layout.ts';
import { crossingMark, doorMark, stubOf, stubsAboveAndBelow } from './marks.ts';

export interface Scale {
  readonly walls: boolean;
  /** Whether names stay on one line, with a space on either side. */
  readonly roomy: boolean;
  /** Whether rooms stand only as far apart as the marks between them need. */
  readonly tight: boolean;
  /** Whether boxes touch at the sides too, and a loose end may stand where a room could have. */
  readonly touching?: boolean;
}

const GAP = 3;

export function raise(sizes: number[], index: number, size: number): void {
  sizes[index] = Math.max(sizes[index] ?? 0, size);
}

/** Whether two names with one column between them could be read as one. */
function mayRunTogether(one: PlacedRoom, other: PlacedRoom): boolean {
  return !one.lines.some(joins(other)) || (one.room.name.includes(' ') && other.room.name.includes(' '));
}

const joins =
  (room: PlacedRoom) =>
  ({ from, to }: DoorLine): boolean =>
    from === room || to === room;

/** The gaps around `count` columns or rows. The two outermost start empty. */
const leastGaps = (count: number, size: number): number[] =>
  Array.from({ length: count + 1 }, (_, gap) => (gap === 0 || gap === count ? 0 : size));

/** Gap N lies before column or row N, and the last one after them all. */
export class Gaps {
  readonly widths: number[];
  readonly heights: number[];
  /** The widest stub so far at each place in a gap. Two rooms may each put one there. */
  private readonly widestStubs = new Map<number, number>();

  constructor(
    private readonly layout: Layout,
    private readonly scale: Scale,
    private readonly rowHeights: readonly number[],
  ) {
    this.widths = leastGaps(layout.columns, scale.touching ? 0 : scale.tight ? 1 : GAP);
    this.heights = leastGaps(layout.rows, scale.tight && scale.walls ? 0 : 1);
    for (const placed of layout.rooms) {
      this.separateNames(placed);
      for (const line of placed.lines) if (line.from === placed) this.fitLine(line);
      for (const end of placed.ends) this.fitLooseEnd(placed, end);
    }
  }

  private separateNames(placed: PlacedRoom): void {
    if (this.scale.walls || this.widths[placed.column + 1] !== 1) return;
    const next = this.layout.at(placed.column + 1, placed.row);
    if (next && mayRunTogether(placed, next)) raise(this.widths, next.column, 2);
  }

  private fitLine(line: DoorLine): void {
    const { widths, heights } = this;
    const { column, row } = STEP[line.bearing];
    const gapColumn = line.from.column + Math.max(0, column);
    if (column !== 0 && row !== 0) raise(widths, gapColumn, Math.max(GAP, crossingMark(line).length));
    // Any other line fits a gap of the usual size.
    if (!this.scale.tight) return;
    if (row !== 0) {
      if (crossingMark(line) !== '│') raise(heights, Math.min(line.from.row, line.to.row) + 1, 1);
    } else if (line.oneWay) raise(widths, gapColumn, GAP);
    else if (doorMark(line)) raise(widths, gapColumn, 2);
    else if (line.narrow) raise(widths, gapColumn, 1);
  }

  private fitLooseEnd(placed: PlacedRoom, end: LooseEnd): void {
    const bearing = end.exit.direction;
    if (!isBearing(bearing)) return;
    const { column, row } = STEP[bearing];
    if (row !== 0) raise(this.heights, placed.row + Math.max(0, row), this.stubHeight(placed, bearing));
    if (column !== 0) this.fitStubWidth(placed, bearing, textWidth(stubOf(end, bearing)));
  }

  /** The rows that a stub needs above or below its room. With a room beyond the gap, a second row shows whose it is. */
  private stubHeight(placed: PlacedRoom, bearing: Bearing): number {
    const { layout, scale } = this;
    const { column, row } = STEP[bearing];
    const over = layout.at(placed.column, placed.row + row);
    if (column !== 0) return (over ?? layout.at(placed.column + column, placed.row + row)) ? 2 : 1;
    if (over) return !scale.walls || stubsAboveAndBelow(over).length > 0 ? 2 : 1;
    // Where boxes touch, the stub stands in the empty cell instead.
    return scale.touching && this.rowHeights[placed.row + row] ? 0 : 1;
  }

  private fitStubWidth(placed: PlacedRoom, bearing: Bearing, width: number): void {
    const { column, row } = STEP[bearing];
    const gapColumn = placed.column + Math.max(0, column);
    // At double scale, so that rows and the gaps between them each have a key.
    const slot = cellKey(gapColumn, 2 * placed.row + 1 + row);
    const rival = this.widestStubs.get(slot);
    this.widestStubs.set(slot, Math.max(width, rival ?? 0));

    const beside = this.layout.at(placed.column + column, placed.row);
    const over = this.layout.at(placed.column, placed.row + row);
    // Two other rooms may have a diagonal line through this corner, which keeps the middle of the gap.
    if (row !== 0 && over && beside?.lines.some(joins(over))) raise(this.widths, gapColumn, 2 * width + 5);
    else if (rival) raise(this.widths, gapColumn, width + rival + 1);
    else raise(this.widths, gapColumn, width + (beside ? 1 : 0));
  }
}
