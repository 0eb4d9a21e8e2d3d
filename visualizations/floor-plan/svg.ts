import { mapInWords } from '../../src/prose/map.ts';
import { isBearing } from '../../src/schema/direction.ts';
import { tidy } from '../../src/text/printable.ts';
import { assume } from '../../src/util/errors.ts';
import { flow, ellipsize } from '../../src/util/text-width.ts';
import type { FloorPlan, PlanRoom } from '../../src/world/floor-plan.ts';
import { lookOf } from './doors.ts';
import { type Cell, STEP } from './grid.ts';
import { type Layout, layOutStraight, numberEnds, type PlacedRoom } from './layout.ts';
import { ARROW, endMark, type Feature, featuresOf, insideMarks } from './marks.ts';
import { wrapName } from './names.ts';
import { PITCH, type Route, routeDoors } from './routes.ts';
import { legend, legendEntries, type LegendEntry } from './svg-legend.ts';
import { door, escapeLine, label, loop, type Point, tag } from './svg-shapes.ts';
import { FLOOR_PLAN_CSS } from './svg-style.ts';

export { FLOOR_PLAN_CSS };

const ROOM_WIDTH = 148;
const LINE = 16;
const PADDING = 12;
const MARGIN = 24;
/** The length of a door that ends in a tag. */
const STUB = 22;
/** In columns of text. */
const NAME_WIDTH = 16;
const ITEM_WIDTH = 19;
const LONGEST_LIST = 6;

type Entry = readonly [className: string, text: string];

/** The rooms and doors, and what a legend must explain of them. */
interface Drawing {
  readonly shapes: readonly string[];
  readonly shown: ReadonlySet<Feature | 'thing'>;
  readonly width: number;
  readonly height: number;
}

function framed(plan: FloorPlan, { shapes, width, height }: Drawing, style: readonly string[] = []): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="floor-plan" role="img" aria-label="Floor plan" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<desc>${escapeLine(mapInWords(plan).join(' '))}</desc>`,
    ...style,
    `<rect class="fp-paper" width="${width}" height="${height}" rx="10"/>`,
    ...shapes,
    '</svg>\n',
  ].join('\n');
}

/** The plan as a standalone SVG file. Each room is a group with `data-room`, and the player's has the class `fp-here`. */
export function floorPlanSvg(plan: FloorPlan): string {
  const drawing = draw(plan);
  const width = Math.max(260, drawing.width);
  const key = legend(drawing.shown, { x: MARGIN, y: drawing.height }, width - 2 * MARGIN);
  const [shapes, height] = [[...drawing.shapes, ...key.markup], drawing.height + key.height + MARGIN / 2];
  return framed(plan, { ...drawing, shapes, width, height }, [`<style>${FLOOR_PLAN_CSS}</style>`]);
}

/** The same for a page, which serves `FLOOR_PLAN_CSS` itself and keeps the legend in sight while the plan moves. */
export function inlineFloorPlan(plan: FloorPlan): { svg: string; legend: LegendEntry[] } {
  const drawing = draw(plan);
  return { svg: framed(plan, drawing), legend: legendEntries(drawing.shown) };
}

function draw(plan: FloorPlan): Drawing {
  const { layout, unlined } = layOutStraight(plan);
  const routes = routeDoors(layout, unlined);
  const routed = new Set(routes.map((route) => route.door));
  numberEnds(
    layout,
    unlined.filter((one) => !routed.has(one)),
  );
  const entries = layout.rooms.map((placed) => entriesOf(plan, placed));
  const hasStubs = layout.rooms.some(({ ends }) => ends.some(({ exit }) => isBearing(exit.direction)));
  const crowded = layout.rooms.some((placed) => stubFacesRoom(placed, layout.at));
  // A tag must also keep clear of the lane in the middle of its gap.
  const gap = crowded || (hasStubs && routes.length > 0) ? 2 * (STUB + 24) : routes.length > 0 ? 72 : 48;
  const lane = gap / PITCH;
  const margin = MARGIN + Math.max(hasStubs ? STUB + 12 : 0, lane * lanesOutside(routes, layout));

  const heights = new Array<number>(layout.rows).fill(0);
  layout.rooms.forEach(({ row }, place) => {
    heights[row] = Math.max(heights[row] ?? 0, 2 * PADDING + LINE * Math.max(2, entries[place]?.length ?? 0));
  });
  let bottom = margin - gap;
  const tops = heights.map((height) => (bottom += gap + height) - height);

  /** The point on a room's walls in the direction of `step`, or `beyond` them. */
  const edge = ({ column, row }: Cell, step: Cell, beyond = 0): Point => {
    const height = heights[row] ?? 0;
    // Corners are rounded, so a diagonal door starts a little inside.
    const out = step.column !== 0 && step.row !== 0 ? beyond * 0.8 - 2 : beyond;
    return {
      x: margin + column * (ROOM_WIDTH + gap) + ROOM_WIDTH / 2 + step.column * (ROOM_WIDTH / 2 + out),
      y: (tops[row] ?? 0) + height / 2 + step.row * (height / 2 + out),
    };
  };

  const lefts = Array.from({ length: layout.columns }, (_, column) => margin + column * (ROOM_WIDTH + gap));
  const widths = lefts.map(() => ROOM_WIDTH);
  const passages = routes.map(({ door: passage, from, to, points }) => {
    const [start, end] = [edge(from.room, STEP[from.side]), edge(to.room, STEP[to.side])];
    const way = points.map(({ column, row }) => ({
      x: onLattice(column, lefts, widths, lane),
      y: onLattice(row, tops, heights, lane),
    }));
    return door(start, end, lookOf(passage), bendsAmong([start, ...way, end]));
  });

  const doors = layout.rooms.flatMap((placed) => [
    ...placed.lines
      .filter(({ from }) => from === placed)
      .map((line) => {
        const step = STEP[line.bearing];
        return door(edge(placed, step), edge(line.to, { column: -step.column, row: -step.row }), line);
      }),
    ...placed.ends.flatMap(({ exit, leads }) => {
      if (!isBearing(exit.direction)) return [];
      const step = STEP[exit.direction];
      const mark = endMark({ exit: { ...exit, locked: false, door: undefined, narrow: false }, leads });
      const look = { locked: exit.locked, door: exit.door, narrow: exit.narrow };
      if (leads === 'back-here') return loop(edge(placed, step), edge(placed, step, STUB + 16), look);
      return (
        door(edge(placed, step), edge(placed, step, STUB + 2), look) + tag(edge(placed, step, STUB + 9), mark)
      );
    }),
  ]);

  const rooms = layout.rooms.map((placed, place) => {
    const { x, y } = edge(placed, STEP.north);
    const [height, lines] = [heights[placed.row] ?? 0, entries[place] ?? []];
    const first = y + (height - LINE * lines.length) / 2 + 12;
    const { id, name, people, things } = roomOf(plan, placed);
    return [
      `<g class="fp-room${id === plan.here ? ' fp-here' : ''}" data-room="${escapeLine(id)}">`,
      `<title>${escapeLine([name, ...people, ...things].join(', '))}</title>`,
      `<rect class="fp-walls" x="${x - ROOM_WIDTH / 2}" y="${y}" width="${ROOM_WIDTH}" height="${height}" rx="8"/>`,
      ...lines.map(([className, text], index) => label({ x, y: first + LINE * index }, className, text)),
      '</g>',
    ].join('');
  });

  const width = 2 * margin + layout.columns * (ROOM_WIDTH + gap) - gap;
  const shown = new Set<Feature | 'thing'>(featuresOf(plan, layout));
  if (plan.rooms.some(({ things }) => things.length > 0)) shown.add('thing');
  if (routes.some(({ door: { back } }) => !back)) shown.add('one-way');
  if (!layout.rooms.some((placed) => insideMarks(placed).join().includes('↺'))) shown.delete('back-here');
  return { shapes: [...doors, ...passages, ...rooms], shown, width, height: bottom + margin };
}

/** Where a line of the lattice lies, among columns or rows that start and measure so. */
function onLattice(index: number, starts: readonly number[], sizes: readonly number[], lane: number): number {
  const [cell, part] = [Math.floor(index / PITCH), index % PITCH];
  const start = starts[cell];
  if (start === undefined) return (starts.at(-1) ?? 0) + (sizes.at(-1) ?? 0) + lane * (part + 1);
  return part === PITCH - 1 ? start + (sizes[cell] ?? 0) / 2 : start - lane * (PITCH - 1 - part);
}

/** How many lanes beyond the outermost rooms the routes use. */
function lanesOutside(routes: readonly Route[], { columns, rows }: Layout): number {
  const beyond = (index: number, count: number): number =>
    Math.max(PITCH - 1 - index, index + 1 - PITCH * count);
  return routes
    .flatMap(({ points }) => points)
    .reduce((most, { column, row }) => Math.max(most, beyond(column, columns), beyond(row, rows)), 0);
}

function bendsAmong(points: readonly Point[]): Point[] {
  return points.filter((_, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    return before && after && before.x !== after.x && before.y !== after.y;
  });
}

function stubFacesRoom(
  { column, row, ends }: PlacedRoom,
  at: (column: number, row: number) => unknown,
): boolean {
  return ends.some(({ exit: { direction } }) => {
    if (!isBearing(direction)) return false;
    const step = STEP[direction];
    return (step.column !== 0 && step.row !== 0) || at(column + step.column, row + step.row) !== undefined;
  });
}

const roomOf = ({ rooms }: FloorPlan, { place, room }: PlacedRoom): PlanRoom => assume(rooms[place], room.id);

function entriesOf(plan: FloorPlan, placed: PlacedRoom): Entry[] {
  const { here, facing } = plan;
  const { id, name, people, things } = roomOf(plan, placed);
  const list = (className: string, items: readonly string[]): Entry[] => {
    const kept = items.length > LONGEST_LIST ? items.slice(0, LONGEST_LIST - 1) : items;
    const rest = kept === items ? [] : [`and ${items.length - kept.length} more`];
    return [...kept, ...rest].map((item) => [className, ellipsize(tidy(item), ITEM_WIDTH)]);
  };
  return [
    ...wrapName(tidy(name), NAME_WIDTH, 3).map((line): Entry => ['fp-name', line]),
    ...list('fp-player', id === here ? [facing ? `@ you ${ARROW[facing]}` : '@ you'] : []),
    ...list(
      'fp-person',
      people.map((person) => `● ${person}`),
    ),
    ...list('fp-thing', things),
    ...flow(insideMarks(placed), NAME_WIDTH).map((line): Entry => ['fp-end', line]),
  ];
}
