// Measures a layout in characters: each column and row is as large as its own rooms need.
import { tidy } from '../../src/text/printable.ts';
import { flow, textWidth } from '../../src/util/text-width.ts';
import type { FloorPlan } from '../../src/world/floor-plan.ts';
import { Gaps, raise, type Scale } from './gaps.ts';
import type { Layout, PlacedRoom } from './layout.ts';
import { insideMarks, peopleMark, playerMark, stubsAboveAndBelow } from './marks.ts';
import { twoLineWidth, wrapName, wrapsWhole } from './names.ts';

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

const NAME_LINES = 3;
/** In columns. A name wider than `usual`, or `roomy` at that scale, is wrapped. One that needs more than `most` is cut. */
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

/** Wrapping is slow, so it is done only for the few names that need more than two lines. */
function linesOf(name: string, width: number): number {
  if (textWidth(name) <= width) return 1;
  return twoLineWidth(name) <= width ? 2 : wrapName(name, width, NAME_LINES).length;
}

/** Most rooms of a large map have none, and so skip the measuring of marks. */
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
  const gaps = new Gaps(layout, scale, heights);
  return { layout, scale, across: axis(widths, gaps.widths), down: axis(heights, gaps.heights) };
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

function axis(sizes: readonly number[], gaps: readonly number[]): Axis {
  let length = gaps[0] ?? 0;
  const starts = sizes.map((size, index) => {
    const start = length;
    length += size + (gaps[index + 1] ?? 0);
    return start;
  });
  return { starts, sizes, gaps, length };
}
