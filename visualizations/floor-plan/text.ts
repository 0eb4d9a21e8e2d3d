import type { FloorPlan } from '../../src/world/floor-plan.ts';
import { flow } from '../text-width.ts';
import type { Canvas, MapRole, MapSpan } from './canvas.ts';
import { type Layout, layOut } from './layout.ts';
import { type Feature, featuresOf, playerMark } from './marks.ts';
import { tidy, twoLineWidth } from './names.ts';
import { boxOf, paint } from './paint.ts';
import { measure, type Scale, type Sheet } from './sheet.ts';
import { mapInWords } from './words.ts';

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

export interface TextMap {
  readonly legend: readonly LegendEntry[];
  /** The whole map at the largest scale that fits, or else the part around the player. */
  window(width: number, height: number, pan?: Pan): MapWindow;
}

const ROOMY: Scale = { walls: true, roomy: true, widestName: 18 };
const WALLED: Scale = { walls: true, roomy: false, widestName: 12 };
const BARE: Scale = { walls: false, roomy: false, widestName: 12 };
const SMALL: Scale = { ...BARE, widestName: 10 };
const TINY: Scale = { ...BARE, widestName: 7 };

const PAGE_WIDTH = 79;
const MOST_NAMED = 2;
/** A chain of diagonal doors covers a sheet that grows with the square of its rooms. */
const LARGEST_PRINT = { width: 2000, characters: 2_000_000 };

const LEGEND: readonly (readonly [Feature, string, MapRole, string])[] = [
  ['player', '@', 'player', 'you'],
  ['facing', '@', 'player', 'you, and your facing'],
  ['person', '&', 'person', 'someone'],
  ['unexplored', '?', 'loose-end', 'unexplored'],
  ['locked', '#', 'obstacle', 'locked'],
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
  const { layout, legend, sheetAt } = survey(plan);
  return {
    legend,
    window(width, height, pan = { x: 0, y: 0 }) {
      const fits = (scale: Scale): boolean =>
        sheetAt(scale).across.length <= width && sheetAt(scale).down.length <= height;
      const fallback = width >= 60 && height >= 16 ? WALLED : SMALL;
      // Spares a large map from being measured at every scale.
      const isSmall = 3 * layout.columns <= width && layout.rows <= height;
      const scales = isSmall
        ? [ROOMY, WALLED, BARE, SMALL, ...(sparesMostNames(plan, TINY) ? [TINY] : [])]
        : [];
      const { canvas, ...position } = windowOn(sheetAt(scales.find(fits) ?? fallback), width, height, pan);
      return { rows: canvas.spans(), ...position };
    },
  };
}

/** A map that scrolls reads better than one whose names are all cut short. */
function sparesMostNames({ rooms }: FloorPlan, { widestName }: Scale): boolean {
  return rooms.filter(({ name }) => twoLineWidth(tidy(name)) > widestName).length <= rooms.length / 4;
}

/** The map as plain text, with its legend, and then in words. */
export function drawMap(plan: FloorPlan): string {
  const { layout, legend, sheetAt } = survey(plan);
  const isSmall = 3 * layout.columns <= PAGE_WIDTH && sheetAt(ROOMY).across.length <= PAGE_WIDTH;
  const sheet = sheetAt(isSmall ? ROOMY : WALLED);
  const width = Math.min(sheet.across.length, LARGEST_PRINT.width);
  const height = Math.min(sheet.down.length, Math.floor(LARGEST_PRINT.characters / Math.max(1, width)));
  const { canvas, more } = windowOn(sheet, width, height, { x: 0, y: 0 });
  const entries = legend.map(({ mark, meaning }) => `${mark} ${meaning}`);
  return [
    canvas.lines(),
    Object.values(more).includes(true)
      ? ['The map is too large to draw whole. This is the part around you.']
      : [],
    flow(entries, PAGE_WIDTH, '   '),
    mapInWords(plan),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function survey(plan: FloorPlan): {
  layout: Layout;
  legend: LegendEntry[];
  sheetAt: (scale: Scale) => Sheet;
} {
  const layout = layOut(plan);
  const features = featuresOf(plan, layout);
  const people = plan.rooms.flatMap((room) => room.people);
  const sheets = new Map<Scale, Sheet>();
  return {
    layout,
    legend: LEGEND.filter(([feature]) => features.has(feature)).map(([feature, mark, role, meaning]) => ({
      mark: feature === 'facing' ? playerMark(plan) : mark,
      role,
      meaning: feature === 'person' && people.length <= MOST_NAMED ? people.map(tidy).join(', ') : meaning,
    })),
    sheetAt(scale) {
      const sheet = sheets.get(scale) ?? measure(plan, layout, scale);
      sheets.set(scale, sheet);
      return sheet;
    },
  };
}

function windowOn(
  sheet: Sheet,
  width: number,
  height: number,
  pan: Pan,
): Omit<MapWindow, 'rows'> & { canvas: Canvas } {
  const here = boxOf(sheet, sheet.layout.here ?? { column: 0, row: 0 });
  const [left, x] = follow(sheet.across.length, width, here.x, pan.x);
  const [top, y] = follow(sheet.down.length, height, (here.top + here.bottom + 1) >> 1, pan.y);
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
function follow(length: number, size: number, focus: number, pan: number): [number, number] {
  if (length <= size) return [-((size - length) >> 1), 0];
  const within = (start: number): number => Math.max(0, Math.min(length - size, start));
  const home = within(focus - (size >> 1));
  return [within(home + pan), within(home + pan) - home];
}
