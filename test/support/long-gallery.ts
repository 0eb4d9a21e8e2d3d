import * as v from '../../src/puzzle/vocabulary.ts';
import { worldFrom } from '../../src/world/define.ts';

const upTo = (count) => [...Array(count).keys()];

/** Rooms in a row, most of them dark, with prizes to bring back by a lamp that runs out. The first prize can be eaten. */
export function longGallery(length, prizes, oil) {
  const ids = upTo(prizes).map((i) => `prize${i}`);
  const room = (i) => ({ dark: i >= length / 6, ...(i + 1 < length && { exits: { north: `bay${i + 1}` } }) });
  const burning = [
    {
      guard: v.all(v.lit('lamp'), v.counter({ name: 'oil', atMost: 1 })),
      actions: [v.count({ name: 'oil', to: 0 }), v.set({ thing: 'lamp', lit: false })],
    },
    { guard: v.lit('lamp'), actions: v.count({ name: 'oil', by: -1 }) },
  ];
  return worldFrom({
    id: 'gallery',
    title: 'The Long Gallery',
    carryLimit: 6,
    player: { in: 'bay0' },
    rooms: Object.fromEntries(upTo(length).map((i) => [`bay${i}`, room(i)])),
    counters: { oil: { max: oil, start: oil } },
    things: {
      lamp: { in: 'bay0', lightable: true },
      ...Object.fromEntries(
        ids.map((id, i) => [id, { in: `bay${2 * i + 1}`, ...(i === 0 && { bites: 1 }) }]),
      ),
    },
    endings: { home: { outcome: 'won', text: 'All home.' } },
    puzzles: [
      {
        id: 'prizes',
        always: { guard: v.all(...ids.map((id) => v.at(id, 'bay0'))), actions: v.end('home') },
      },
      { id: 'lamp', on: { tick: burning } },
    ],
  });
}
