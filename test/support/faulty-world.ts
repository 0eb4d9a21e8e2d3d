import { renameSync, writeFileSync } from 'node:fs';

/** Three dead ends: a door with no way back, a rule that destroys the coin, and a bun that the troll wanted. */
export const FAULTY = `format: 1
id: toll
title: Toll
player: { in: hall }
rooms:
  hall: { exits: { east: bridge, south: { to: pit, oneWay: true } } }
  bridge: { description: Windy. }
  pit: {}
things:
  coin: { in: hall }
  bun: { in: hall, bites: 1 }
  troll: { in: bridge, fixed: true }
endings:
  across: { outcome: won, text: Across. }
puzzles:
  - id: river
    initial: flowing
    states:
      flowing:
        on:
          try.drop:
            guard: { thingIs: coin, inRoom: bridge }
            actions: { instead: Splash., remove: coin }
  - id: troll
    initial: hungry
    states:
      hungry:
        on:
          did.drop: { guard: { thingIs: bun, inRoom: bridge }, target: fed, actions: { remove: bun } }
      fed:
        on:
          try.wait: { guard: { carrying: coin, inRoom: bridge }, target: paid }
      paid: { type: final, entry: { end: across } }
`;

/** The same, but the bun cannot be eaten. */
export const MENDED = FAULTY.replace(
  '      hungry:\n        on:\n',
  '$&          try.eat: { actions: { refuse: It is <b>stale</b>. } }\n',
);

export const BROKEN = FAULTY.replace('east: bridge', 'east: brigde');

/** As many editors save. */
export function saveByRenaming(file, text) {
  writeFileSync(`${file}.new`, text);
  renameSync(`${file}.new`, file);
}
