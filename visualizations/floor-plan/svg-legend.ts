import type { Feature } from './marks.ts';
import { door, type DoorLook, label, type Point, tag } from './svg-shapes.ts';

type Sample = (at: Point) => string;

const line =
  (look: DoorLook): Sample =>
  ({ x, y }) =>
    door({ x: x - 15, y }, { x: x + 15, y }, look);
const word =
  (className: string, text: string): Sample =>
  ({ x, y }) =>
    label({ x, y: y + 4 }, className, text);

const ENTRIES: readonly (readonly [Feature | 'thing', Sample, string])[] = [
  ['player', word('fp-player', '@'), 'player'],
  ['facing', word('fp-player', '@'), 'player'],
  ['person', word('fp-person', '●'), 'person'],
  ['thing', word('fp-thing', 'abc'), 'thing'],
  ['open', line({ door: 'open' }), 'open door'],
  ['closed', line({ door: 'closed' }), 'closed door'],
  ['locked', line({ locked: true }), 'locked'],
  ['narrow', line({ narrow: true }), 'narrow'],
  ['one-way', line({ oneWay: true }), 'one way'],
  ['stairs', line({ stairs: true }), 'up and down'],
  ['up', word('fp-end', '▲'), 'up'],
  ['down', word('fp-end', '▼'), 'down'],
  ['unexplored', (at) => tag(at, '?'), 'leads off the map'],
  ['numbered', (at) => tag(at, '1'), 'leads to the same number'],
  ['arrival', word('fp-end', '»'), 'way in only'],
  ['back-here', (at) => tag(at, '↺'), 'leads back here'],
];

export interface LegendEntry {
  readonly meaning: string;
  /** Whether it is written in a room, under the name. */
  readonly isInRoom: boolean;
  /** SVG shapes around the origin, at most 32 wide and 22 high. */
  readonly sample: string;
}

export const legendEntries = (shown: ReadonlySet<Feature | 'thing'>): LegendEntry[] =>
  ENTRIES.filter(([feature]) => shown.has(feature)).map(([feature, sample, meaning]) => ({
    meaning,
    isInRoom: ['player', 'facing', 'person', 'thing'].includes(feature),
    sample: sample({ x: 0, y: 0 }),
  }));

const ROW = 28;

/** The legend in rows from `corner`, no wider than `width`. */
export function legend(
  shown: ReadonlySet<Feature | 'thing'>,
  corner: Point,
  width: number,
): { markup: string[]; height: number } {
  let [x, y] = [0, 0];
  const markup = ENTRIES.filter(([feature]) => shown.has(feature)).map(([, sample, meaning]) => {
    const size = 52 + 6.6 * meaning.length;
    if (x > 0 && x + size > width) [x, y] = [0, y + ROW];
    const at = { x: corner.x + x + 15, y: corner.y + y + ROW / 2 };
    x += size;
    return sample(at) + label({ x: at.x + 21, y: at.y + 4 }, 'fp-legend', meaning);
  });
  return { markup, height: y + ROW };
}
