// Worlds of any size that are winnable by construction: what opens a door lies in a room made before it.
import * as v from '../../src/puzzle/vocabulary.ts';
import { OPPOSITE } from '../../src/schema/direction.ts';
import { worldFrom } from '../../src/world/define.ts';
import { diceFor } from './dice.ts';

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const COLOURS = 'red blue green black white grey amber pink violet brown'.split(' ');
const STUFFS = 'iron brass bone glass tin oak jade silver horn clay'.split(' ');
const beside = ({ x, y }, direction) => `${x + STEPS[direction][0]} ${y + STEPS[direction][1]}`;

/** A tree on a grid. Each room branches off a recent one, or now and then off any. */
function growMap({ pick, chance }, size) {
  const cells = [{ id: 'room-1', x: 0, y: 0, exits: {} }];
  const grid = new Map([['0 0', cells[0]]]);
  while (cells.length < size) {
    const parent = pick(chance(70) ? cells.slice(-4) : cells);
    const direction = pick(Object.keys(STEPS));
    const spot = beside(parent, direction);
    if (grid.has(spot)) continue;
    const [x, y] = spot.split(' ').map(Number);
    const id = `room-${cells.length + 1}`;
    const cell = { id, x, y, exits: {}, parent, door: (parent.exits[direction] = { to: id }) };
    cells.push(cell);
    grid.set(spot, cell);
  }
  return { cells, grid };
}

/** Joins neighbours that lie behind the same doors, so that no loop goes round a lock. */
function addLoops({ chance }, { cells, grid }) {
  const zoneOf = (cell) => (!cell.parent || cell.isBarred ? cell : zoneOf(cell.parent));
  for (const cell of cells) {
    for (const direction of ['east', 'south']) {
      const other = grid.get(beside(cell, direction));
      if (!other || cell.exits[direction] || other.exits[OPPOSITE[direction]]) continue;
      if (zoneOf(cell) === zoneOf(other) && chance(35)) cell.exits[direction] = { to: other.id };
    }
  }
}

const once = (id, event, guard, actions) => ({
  id,
  initial: 'waiting',
  states: { waiting: { on: { [event]: { guard, target: 'solved', actions } } }, solved: {} },
});

/** Each bars a door, with so many things. `add` makes one, somewhere on the near side unless told where. */
const BARRIERS = {
  key: { things: 1, bar: ({ door }, add) => void (door.key = add('key')) },
  chest: {
    things: 3,
    bar({ door }, add) {
      const chest = add('chest', { fixed: true, container: true, locked: true, key: add('key') });
      door.key = add('key', { in: chest });
    },
  },
  lever: {
    things: 1,
    bar({ id, door }, add) {
      Object.assign(door, { id: `way-to-${id}`, hidden: true });
      const lever = add('lever', { fixed: true });
      return once(`${lever}-works`, 'did.pull', v.thingIs(lever), v.reveal(door.id));
    },
  },
  troll: {
    things: 2,
    bar({ door, parent }, add) {
      const [coin, troll] = [add('coin'), add('troll', { in: parent.id, fixed: true, alive: true })];
      Object.assign(door, { if: v.inState(`${troll}-toll.solved`), message: 'A troll wants its coin.' });
      const pays = v.all(v.thingIs(coin), v.secondIs(troll), v.carrying(coin));
      return once(`${troll}-toll`, 'try.give', pays, [v.instead('It stands aside.'), v.remove(coin)]);
    },
  },
};

/** `thingCount` includes the chests, levers and trolls, and the treasure, which lies behind the last barrier. */
export function lockAndKey(seed, roomCount, thingCount) {
  const dice = diceFor(`lock and key ${seed}`);
  const map = growMap(dice, roomCount);
  const { cells } = map;
  const barriers = [];
  for (let left = thingCount - 1; left > 0 && barriers.length < roomCount - 1;) {
    const barrier = BARRIERS[dice.pick(['key', 'key', 'key', 'key', 'key', 'chest', 'lever', 'troll'])];
    if (barrier.things > left) continue;
    barriers.push(barrier);
    left -= barrier.things;
  }

  const things = {};
  const puzzles = [];
  const barred = dice.shuffled(cells.slice(1)).slice(0, barriers.length);
  let last = cells.at(-1);
  for (const [at, cell] of cells.entries()) {
    if (!barred.includes(cell)) continue;
    const add = (noun, traits = {}) => {
      const n = Object.keys(things).length;
      const id = `${COLOURS[n % 10]}-${STUFFS[Math.floor(n / 10) % 10]}-${noun}${n >= 100 ? n : ''}`;
      // Mostly behind the previous barrier, so that the barriers make a chain.
      const near = cells.slice(dice.chance(60) && last.isBarred ? cells.indexOf(last) : 0, at);
      things[id] = { in: dice.pick(near).id, ...traits };
      return id;
    };
    puzzles.push(...[barriers.pop().bar(cell, add) ?? []].flat());
    cell.isBarred = true;
    last = cell;
  }
  addLoops(dice, map);
  things.treasure = { in: last.id };
  const goal = dice.pick(cells.filter((cell) => cell !== last)).id;
  const home = { guard: v.at('treasure', goal), target: 'home', actions: v.end('rich') };
  puzzles.push({ id: 'quest', initial: 'seeking', states: { seeking: { always: home }, home: {} } });

  return worldFrom({
    id: 'lock-and-key',
    title: `Lock and key ${seed}`,
    player: { in: 'room-1' },
    rooms: Object.fromEntries(cells.map(({ id, exits }) => [id, { description: 'Bare walls.', exits }])),
    things,
    endings: { rich: { outcome: 'won', text: 'The treasure is where it belongs.' } },
    puzzles,
  });
}
