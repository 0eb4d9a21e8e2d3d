// Measures a layout in characters: each column and row is as large as its own rooms need.
import { type Bearing, isBearing } from '../../src/schema/direction.ts';
import { tidy } from '../../src/text/printable.ts';
import { flow, textWidth } from '../../src/util/text-width.ts';
import type { FloorPlan } from '../../src/world/floor-plan.ts';
import { cellKey, STEP } from './grid.ts';
import type { DoorLine, Layout, LooseEnd, PlacedRoom } from './layout.ts';
import { crossingMark, doorMark, endMark, insideMarks, peopleMark, playerMark, stroke } from './marks.ts';
import { twoLineWidth, wrapName, wrapsWhole } from './names.ts';

export interface Scale {
  readonly walls: boolean;
  /** Whether names stay on one line, with a space on either side. */
  readonly roomy: boolean;
  /** Whether rooms stand only as far apart as the marks between them need. */
  readonly tight: boolean;
  /** Whether boxes touch at the sides too, and a loose end may stand where a room could have. */
  readonly touching?: boolean;
}

/** Where each column or row starts, and its size. The gaps between them hold the doors. */
export interface Axis {
  readonly starts: readonly number[];
  readonly sizes: readonly number[];
  readonly gaps: readonly number[];
  readonly length: number;
}

/** The sizes of the rooms with nobody in them, which last as long as the layout does. */
export interface Measures {
  readonly layout: Layout;
  readonly scale: Scale;
  readonly across: Axis;
  readonly down: Axis;
}

export interface Sheet extends Measures {
  readonly plan: FloorPlan;
}

export interface Label {
  readonly name: readonly string[];
  readonly marks: readonly string[];
  /** The marks of the player and of people, where they stand before a line of the name. */
  readonly prefix?: { readonly text: string; readonly line: number };
}

const GAP = 3;
const NAME_LINES = 3;
/** In columns. Past the first two a name takes another line if it can, and past the last it is shortened. */
const NAME_WIDTH = { usual: 12, roomy: 18, most: 30 };
/** A wall carries the player's mark, a door and the people's mark. */
const NARROWEST_WALLED = 5;

const frame = ({ walls, roomy }: Scale): number => (walls ? 2 : 0) + (roomy ? 2 : 0);

/** The width that a name asks for, with no word cut or left out. */
function widthOf(name: string, { roomy }: Scale): number {
  const natural = roomy ? textWidth(name) : twoLineWidth(name);
  let width = Math.min(natural, roomy ? NAME_WIDTH.roomy : NAME_WIDTH.usual);
  while (width < Math.min(natural, NAME_WIDTH.most) && !wrapsWhole(name, width, NAME_LINES)) width++;
  return width;
}

/** Wrapping is slow, and few names need more than two. */
function linesOf(name: string, width: number): number {
  if (textWidth(name) <= width) return 1;
  return twoLineWidth(name) <= width ? 2 : wrapName(name, width, NAME_LINES).length;
}

/** Most rooms of a large map have none. */
const hasLooseEnds = ({ ends, arrival }: PlacedRoom): boolean => ends.length > 0 || arrival !== undefined;

/** The lines inside a room whose column is `columnWidth` wide. */
export function labelOf(plan: FloorPlan, scale: Scale, placed: PlacedRoom, columnWidth: number): Label {
  const width = columnWidth - frame(scale);
  const name = wrapName(tidy(placed.room.name), width, NAME_LINES);
  const company = (placed.room.id === plan.here ? playerMark(plan) : '') + peopleMark(plan, placed);
  if (scale.walls || company === '') return { name, marks: flow(insideMarks(placed), width) };
  // Beside the name they take no row, so the map keeps still as people walk about.
  const text = /^[@&]+$/.test(company) ? company : `${company} `;
  const line = name.findIndex((part) => textWidth(text + part) <= width);
  return line < 0
    ? { name, marks: flow([company, ...insideMarks(placed)], width) }
    : { name, marks: flow(insideMarks(placed), width), prefix: { text, line } };
}

/** A loose end as it stands outside the wall, read from left to right. */
export function stubOf(end: LooseEnd, bearing: Bearing): string {
  const { column, row } = STEP[bearing];
  if (column === 0) return endMark(end);
  const line = row === 0 && end.exit.narrow ? '' : stroke(bearing);
  return column > 0 ? line + endMark(end) : endMark(end).replace(/^(═?)([#□■]?)(.*)/, '$3$2$1') + line;
}

export function measure(layout: Layout, scale: Scale): Measures {
  const widths = new Array<number>(layout.columns).fill(0);
  const heights = new Array<number>(layout.rows).fill(0);
  for (const placed of layout.rooms) {
    let inner = widthOf(tidy(placed.room.name), scale);
    if (hasLooseEnds(placed))
      inner = Math.max(inner, ...[...insideMarks(placed), ...stubsAboveAndBelow(placed)].map(textWidth));
    raise(widths, placed.column, Math.max(inner, scale.walls ? NARROWEST_WALLED : 4) + frame(scale));
  }
  for (const placed of layout.rooms) {
    const width = (widths[placed.column] ?? 0) - frame(scale);
    const nameLines = linesOf(tidy(placed.room.name), width);
    const markLines = hasLooseEnds(placed) ? flow(insideMarks(placed), width).length : 0;
    raise(heights, placed.row, nameLines + markLines + (scale.walls ? 2 : 0));
  }
  const [gapWidths, gapHeights] = measureGaps(layout, scale, heights);
  return { layout, scale, across: axis(widths, gapWidths), down: axis(heights, gapHeights) };
}

/** Walls carry the marks of the player and of people. Without walls, those may need a line under the name. */
export function sheetOf(measures: Measures, plan: FloorPlan): Sheet {
  const { layout, scale, across, down } = measures;
  if (scale.walls) return { ...measures, plan };
  const heights = [...down.sizes];
  plan.rooms.forEach(({ id, people }, place) => {
    const placed = layout.rooms[place];
    if (!placed || (id !== plan.here && people.length === 0)) return;
    const { name, marks } = labelOf(plan, scale, placed, across.sizes[placed.column] ?? 0);
    raise(heights, placed.row, name.length + marks.length);
  });
  return { ...measures, plan, down: axis(heights, down.gaps) };
}

function stubsAboveAndBelow({ ends }: PlacedRoom): string[] {
  return ends.filter(({ exit }) => exit.direction === 'north' || exit.direction === 'south').map(endMark);
}

/** Gap N lies before column or row N, and the last one after them all. */
function measureGaps(layout: Layout, scale: Scale, rowHeights: readonly number[]): [number[], number[]] {
  const inner = (count: number, size: number): number[] =>
    Array.from({ length: count + 1 }, (_, gap) => (gap === 0 || gap === count ? 0 : size));
  const [widths, heights] = [
    inner(layout.columns, scale.touching ? 0 : scale.tight ? 1 : GAP),
    inner(layout.rows, scale.tight && scale.walls ? 0 : 1),
  ];
  const widestStubs = new Map<number, number>();

  for (const placed of layout.rooms) {
    const next = !scale.walls && widths[placed.column + 1] === 1 && layout.at(placed.column + 1, placed.row);
    if (next && mayRunTogether(placed, next)) raise(widths, next.column, 2);
    for (const line of placed.lines) {
      const { column, row } = STEP[line.bearing];
      if (line.from !== placed) continue;
      const [gapColumn, gapRow] = [
        placed.column + Math.max(0, column),
        Math.min(placed.row, line.to.row) + 1,
      ];
      if (column !== 0 && row !== 0) raise(widths, gapColumn, Math.max(GAP, crossingMark(line).length));
      if (!scale.tight) continue;
      if (row !== 0 && crossingMark(line) !== '│') raise(heights, gapRow, 1);
      if (row === 0 && (line.oneWay || doorMark(line))) raise(widths, gapColumn, line.oneWay ? GAP : 2);
      if (row === 0 && line.narrow) raise(widths, gapColumn, 1);
    }
    for (const end of placed.ends) {
      const bearing = end.exit.direction;
      if (!isBearing(bearing)) continue;
      const { column, row } = STEP[bearing];
      const [gapColumn, gapRow] = [placed.column + Math.max(0, column), placed.row + Math.max(0, row)];
      const opposite = layout.at(placed.column + column, placed.row + row);
      const [beside, over] = [
        layout.at(placed.column + column, placed.row),
        layout.at(placed.column, placed.row + row),
      ];
      if (scale.touching && column === 0 && !over && rowHeights[placed.row + row]) continue;
      // With a room on the far side of the gap, a second row shows whose mark it is.
      const facesRoom = over && (column !== 0 || !scale.walls || stubsAboveAndBelow(over).length > 0);
      if (row !== 0) raise(heights, gapRow, facesRoom || (column !== 0 && opposite) ? 2 : 1);
      if (column === 0) continue;

      const slot = cellKey(gapColumn, row === 0 ? 2 * placed.row + 1 : 2 * gapRow);
      const width = textWidth(stubOf(end, bearing));
      const rival = widestStubs.get(slot);
      widestStubs.set(slot, Math.max(width, rival ?? 0));
      // Two other rooms may have a line through this corner, which keeps its middle.
      const sharedWithLine = row !== 0 && beside && over && beside.lines.some(joins(over));
      const needed = sharedWithLine ? 2 * width + 5 : rival ? width + rival + 1 : width + (beside ? 1 : 0);
      raise(widths, gapColumn, needed);
    }
  }
  return [widths, heights];
}

/** Whether two names with one column between them could be read as one. */
function mayRunTogether(one: PlacedRoom, other: PlacedRoom): boolean {
  return !one.lines.some(joins(other)) || (one.room.name.includes(' ') && other.room.name.includes(' '));
}

const joins =
  (room: PlacedRoom) =>
  ({ from, to }: DoorLine): boolean =>
    from === room || to === room;

function raise(sizes: number[], index: number, size: number): void {
  sizes[index] = Math.max(sizes[index] ?? 0, size);
}

function axis(sizes: readonly number[], gaps: readonly number[]): Axis {
  let length = gaps[0] ?? 0;
  const starts = sizes.map((size, index) => {
    const start = length;
    length += size + (gaps[index + 1] ?? 0);
    return start;
  });
  return { starts, sizes, gaps, length };
}
