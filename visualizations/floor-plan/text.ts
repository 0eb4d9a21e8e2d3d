import { tidy } from '../../src/text/printable.ts';
import { flow } from '../../src/util/text-width.ts';
import type { FloorPlan } from '../../src/world/floor-plan.ts';
import type { Canvas, MapRole, MapSpan } from './canvas.ts';
import type { Cell } from './grid.ts';
import { haveSameShape, type Layout, layOut } from './layout.ts';
import { DOOR_MARK, type Feature, featuresOf, playerMark } from './marks.ts';
import { paint } from './paint.ts';
import type { Scale } from './gaps.ts';
import { type Axis, measure, type Measures, type Sheet, sheetOf } from './sheet.ts';

export type { MapRole, MapSpan };

export interface LegendEntry {
  readonly mark: string;
  readonly role: MapRole;
  readonly meaning: string;
}

/** In characters, to the right and down from where the window would be if it followed the player. */
export interface Pan {
  readonly x: number;
  readonly y: number;
}

export interface MapWindow {
  readonly rows: MapSpan[][];
  /** The sides on which the map goes on. */
  readonly more: Readonly<Record<'left' | 'right' | 'above' | 'below', boolean>>;
  /** The pan asked for, stopped at the map's edges. */
  readonly pan: Pan;
}

export interface ScaledMap {
  /** The rows that all of it takes. */
  readonly height: number;
  readonly hasBoxes: boolean;
  /** All of it, or else the part around the player. Each name shows whole or not at all. */
  window(width: number, height: number, pan?: Pan): MapWindow;
}

export interface TextMap {
  readonly legend: readonly LegendEntry[];
  /** At the scale that suits this much room, which is the same wherever the player stands. */
  scaledFor(width: number, height: number): ScaledMap;
  /** A window at the scale that suits it. */
  window: ScaledMap['window'];
}

export type MapMaker = (plan: FloorPlan) => TextMap;

const ROOMY: Scale = { walls: true, roomy: true, tight: false };
const WALLED: Scale = { ...ROOMY, roomy: false };
const PACKED: Scale = { ...WALLED, tight: true };
const TOUCHING: Scale = { ...PACKED, touching: true };
const BARE: Scale = { ...WALLED, walls: false };
const SMALL: Scale = { ...BARE, tight: true };

/** A map that scrolls keeps its walls if the window is at least this large. */
const LARGE = { width: 60, height: 16 };
const PAGE_WIDTH = 79;
const MOST_NAMED = 2;
/** A chain of diagonal doors covers a sheet that grows with the square of its rooms. */
const LARGEST_PRINT = { width: 2000, characters: 2_000_000 };

const LEGEND: readonly (readonly [Feature, string, MapRole, string])[] = [
  ['player', '@', 'player', 'you'],
  ['facing', '@', 'player', 'you, and your facing'],
  ['person', '&', 'person', 'someone'],
  ['unexplored', '?', 'loose-end', 'unexplored'],
  ['open', DOOR_MARK.open, 'door', 'open door'],
  ['closed', DOOR_MARK.closed, 'obstacle', 'closed door'],
  ['locked', DOOR_MARK.locked, 'obstacle', 'locked'],
  ['narrow', '═', 'obstacle', 'narrow'],
  ['one-way', '→', 'door', 'one way'],
  ['stairs', '┊', 'door', 'up and down'],
  ['up', '▲', 'loose-end', 'up'],
  ['down', '▼', 'loose-end', 'down'],
  ['numbered', '1', 'loose-end', 'leads to the same number'],
  ['arrival', '»', 'loose-end', 'way in only'],
  ['back-here', '↺', 'loose-end', 'leads back here'],
];

/** Lays a plan out once. Each window on it then costs only what it shows. */
export function textMap(plan: FloorPlan): TextMap {
  return mapOn(survey(plan), plan);
}

/** Makes the maps of one game, and lays out again only when its rooms or doors have changed. */
export function mapMaker(): MapMaker {
  let last: Survey | undefined;
  return (plan) => {
    if (!last || !haveSameShape(last.plan, plan)) last = survey(plan);
    return mapOn(last, plan);
  };
}

function mapOn(surveyed: Survey, plan: FloorPlan): TextMap {
  const sheets = new Map<Scale, Sheet>();
  const here = surveyed.layout.rooms.find(({ room }) => room.id === plan.here);
  function scaledFor(width: number, height: number): ScaledMap {
    const scale = scaleFor(surveyed, width, height);
    const sheet = sheets.get(scale) ?? sheetOf(surveyed.measuresAt(scale), plan);
    sheets.set(scale, sheet);
    return {
      height: sheet.down.length,
      hasBoxes: scale.walls,
      window(width, height, pan = { x: 0, y: 0 }) {
        const { canvas, ...position } = windowOn(sheet, here, width, height, pan);
        return { rows: canvas.spans(), ...position };
      },
    };
  }
  return {
    legend: legendOf(plan, surveyed.layout),
    scaledFor,
    window: (width, height, pan) => scaledFor(width, height).window(width, height, pan),
  };
}

/** The largest scale at which the whole map fits. A map that must scroll keeps its walls if there are rows enough. */
function scaleFor({ layout, measuresAt }: Survey, width: number, height: number): Scale {
  // Without walls, the player's mark may take one more row.
  const fitsDown = (scale: Scale): boolean => measuresAt(scale).down.length + (scale.walls ? 0 : 1) <= height;
  const fits = (scale: Scale): boolean => measuresAt(scale).across.length <= width && fitsDown(scale);
  // These two quick tests save measuring a large map at every scale.
  const [mayFitAcross, mayFitDown] = [3 * layout.columns <= width, layout.rows <= height];
  const whole =
    mayFitAcross && mayFitDown ? [ROOMY, WALLED, PACKED, TOUCHING, BARE, SMALL].find(fits) : undefined;
  if (whole) return whole;
  if (width >= LARGE.width && height >= LARGE.height) return WALLED;
  return mayFitDown && fitsDown(PACKED) ? PACKED : SMALL;
}

/** The map as plain text, with its legend. */
export function drawMap(plan: FloorPlan): string {
  const { layout, measuresAt } = survey(plan);
  const isSmall = 3 * layout.columns <= PAGE_WIDTH && measuresAt(ROOMY).across.length <= PAGE_WIDTH;
  const sheet = sheetOf(measuresAt(isSmall ? ROOMY : WALLED), plan);
  const here = layout.rooms.find(({ room }) => room.id === plan.here);
  const width = Math.min(sheet.across.length, LARGEST_PRINT.width);
  const height = Math.min(sheet.down.length, Math.floor(LARGEST_PRINT.characters / Math.max(1, width)));
  const { canvas, more } = windowOn(sheet, here, width, height, { x: 0, y: 0 });
  const entries = legendOf(plan, layout).map(({ mark, meaning }) => `${mark} ${meaning}`);
  return [
    canvas.lines(),
    Object.values(more).includes(true)
      ? ['The map is too large to draw whole. This is the part around you.']
      : [],
    flow(entries, PAGE_WIDTH, '   '),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

/** What holds of a plan wherever the player and the people are. */
interface Survey {
  readonly plan: FloorPlan;
  readonly layout: Layout;
  readonly measuresAt: (scale: Scale) => Measures;
}

function survey(plan: FloorPlan): Survey {
  const layout = layOut(plan);
  const known = new Map<Scale, Measures>();
  return {
    plan,
    layout,
    measuresAt(scale) {
      const measures = known.get(scale) ?? measure(layout, scale);
      known.set(scale, measures);
      return measures;
    },
  };
}

function legendOf(plan: FloorPlan, layout: Layout): LegendEntry[] {
  const features = featuresOf(plan, layout);
  const people = plan.rooms.flatMap((room) => room.people);
  return LEGEND.filter(([feature]) => features.has(feature)).map(([feature, mark, role, meaning]) => ({
    mark: feature === 'facing' ? playerMark(plan) : mark,
    role,
    meaning: feature === 'person' && people.length <= MOST_NAMED ? people.map(tidy).join(', ') : meaning,
  }));
}

function windowOn(
  sheet: Sheet,
  here: Cell | undefined,
  width: number,
  height: number,
  pan: Pan,
): Omit<MapWindow, 'rows'> & { canvas: Canvas } {
  const [left, x] = follow(sheet.across, width, here?.column ?? 0, pan.x);
  const [top, y] = follow(sheet.down, height, here?.row ?? 0, pan.y);
  return {
    canvas: paint(sheet, { left, top, width, height }),
    more: {
      left: left > 0,
      right: left + width < sheet.across.length,
      above: top > 0,
      below: top + height < sheet.down.length,
    },
    pan: { x, y },
  };
}

/** Where a window starts on one axis, and how much of the pan that took. A short map is centred. */
function follow(axis: Axis, size: number, focus: number, pan: number): [number, number] {
  if (axis.length <= size) return [-((size - axis.length) >> 1), 0];
  const within = (start: number): number => Math.max(0, Math.min(axis.length - size, start));
  const [from, to] = wholeStretch(axis, size, focus);
  const home = within(from - ((size - (to - from)) >> 1));
  return [within(home + pan), within(home + pan) - home];
}

/** The player's column or row with its doors, and as many whole ones around it as fit, the nearest first. */
function wholeStretch({ starts, sizes, gaps }: Axis, size: number, focus: number): [number, number] {
  const startOf = (index: number): number => starts[index] ?? -Infinity;
  const endOf = (index: number): number => (starts[index] ?? Infinity) + (sizes[index] ?? 0);
  let [from, to] = [startOf(focus) - (gaps[focus] ?? 0), endOf(focus) + (gaps[focus + 1] ?? 0)];
  if (to - from > size) return [startOf(focus), endOf(focus)];
  for (let step = 1; step <= size; step++) {
    if (endOf(focus + step) - from <= size) to = endOf(focus + step);
    if (to - startOf(focus - step) <= size) from = startOf(focus - step);
  }
  return [from, to];
}
