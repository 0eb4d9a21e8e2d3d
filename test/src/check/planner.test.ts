// Each world here needs one of the planner's strategies or heuristics.
import { startTurnCycle } from '../../../machines/turn-cycle.ts';
import { cave } from '../../../machines/worlds/cave.ts';
import { check } from '../../../src/check/check.ts';
import { Budget } from '../../../src/check/common/budget.ts';
import { countedEndings } from '../../../src/check/common/findings.ts';
import { finish } from '../../../src/check/common/schedule.ts';
import { admits } from '../../../src/check/rules/access.ts';
import { bestFirst } from '../../../src/check/search/best-first.ts';
import { openingOf } from '../../../src/check/search/opening.ts';
import { endingIs, Solver } from '../../../src/check/search/solver.ts';
import { standingAt } from '../../../src/check/search/stepper.ts';
import { widthSearch } from '../../../src/check/search/width.ts';
import { compileWorld } from '../../../src/turn/compile.ts';
import { slowTest } from '../../support/full.ts';
import { newGame } from '../../support/game.ts';
import { rowOfRooms } from '../../support/hard-worlds.ts';
import { worldOf } from '../../support/world-of.ts';

const many = (count, each) => Array.from({ length: count }, (_, i) => each(i)).join(', ');

/** Stops the check as soon as it has a win, and types that into a game. */
function winIn(yaml) {
  const world = worldOf(yaml);
  let isWon = false;
  const onFindings = ({ walkthrough }) => (isWon ||= walkthrough !== null);
  const budget = new Budget(undefined, () => (isWon ? 'enough' : undefined));
  const { lines, seed } = check(world, startTurnCycle, budget, { onFindings }).walkthrough;
  const game = newGame(world.definition, { seed: seed ?? '1' });
  for (const line of lines) game.send(line);
  expect(game.view().status).toBe('won');
  return lines;
}

/** Whether one search wins before it has stored so many states. */
function winsWithin(search, most, world) {
  const solver = new Solver(world, new Budget());
  const [won, from] = [endingIs(world, countedEndings(world)), standingAt(openingOf(solver.rules).start)];
  const problem = solver.problem(from, (state) => admits([won], state));
  return typeof finish(search(problem, solver.guide, [won], from, { most }), solver.budget) === 'object';
}

describe('luck is ordinary', () => {
  test('six strokes that each land one time in five', () => {
    const lines = winIn(`
player: { in: yard }
rooms: { yard: {} }
things: { stump: { in: yard, fixed: true } }
counters: { cuts: { max: 6 } }
puzzles:
  - id: chopping
    on: { try.push: { guard: { thingIs: stump, chance: 20 }, actions: { instead: Crack., count: { name: cuts } } } }
    always: { guard: { counter: { name: cuts, is: 6 } }, actions: { end: win } }
`);
    expect(new Set(lines)).toEqual(new Set(['push stump']));
  });

  test('a ferry that calls one turn in thirty', () => {
    const lines = winIn(`
player: { in: r0 }
rooms: { ${rowOfRooms(3)} }
puzzles:
  - id: ferry
    initial: away
    states:
      away: { on: { tick: { guard: { inRoom: r2, chance: 3 }, target: moored } } }
      moored: { on: { did.jump: { guard: { inRoom: r2 }, actions: { end: win } } } }
`);
    expect(lines.at(-1)).toBe('jump');
  });
});

test('a walkthrough that must let time pass is still shortened, and waits instead of wandering', () => {
  const lines = winIn(`
player: { in: r0 }
rooms: { ${rowOfRooms(4)} }
things: { kettle: { in: r0, fixed: true, switchable: true }, ${many(3, (i) => `cup${i}: { in: r${i} }`)} }
counters: { heat: { max: 6 } }
puzzles:
  - id: tea
    on:
      tick: { guard: { switchedOn: kettle }, actions: { count: { name: heat } } }
      try.touch: { guard: { thingIs: kettle, counter: { name: heat, is: 6 } }, actions: { instead: Hot., end: win } }
`);
  expect([lines.length, lines.filter((line) => line.includes('cup'))]).toEqual([7, []]);
});

test('a tool is fetched before a trap that the relaxed game does not see', () => {
  const pit = `
player: { in: r0 }
rooms: { ${rowOfRooms(8).replace('east: r1', 'east: r1, down: { to: pit, oneWay: true }')}, pit: {} }
things: { rope: { in: r7 }, idol: { in: pit }, ${many(4, (i) => `coin${i}: { in: r0, kind: coin }`)} }
puzzles:
  - id: p
    on:
      try.jump: { guard: { inRoom: pit, carrying: rope }, actions: { instead: Up., place: { thing: player, in: r0 } } }
      did.sing: { guard: [{ inRoom: r0 }, { carrying: idol }, { allAt: { kind: coin, in: player } }], actions: { end: win } }
`;
  expect(winsWithin(bestFirst, 600, worldOf(pit))).toBe(true);
});

test('more than can be carried is gathered where it is needed', () => {
  const cairn = `
carryLimit: 2
player: { in: r0 }
rooms: { ${rowOfRooms(6)} }
things: { ${many(5, (i) => `stone${i}: { in: r${i} }`)} }
puzzles: [{ id: p, on: { did.sing: { guard: [{ inRoom: r5 }, ${many(5, (i) => `{ present: stone${i} }`)}], actions: { end: win } } } }]
`;
  expect(winsWithin(bestFirst, 600, worldOf(cairn))).toBe(true);
});

slowTest('the width search gets out of the cave sooner for minding which tasks can be walked to', () => {
  expect(winsWithin(widthSearch, 24_000, compileWorld(cave))).toBe(true);
});

test('to the relaxed game, a spark that lasts only to the end of its turn stays in its room', () => {
  const quarry = (room) => {
    const solver = new Solver(
      worldOf(`
player: { in: hut }
rooms: { hut: { exits: { east: quarry } }, quarry: {} }
things: { fuse: { in: ${room}, fixed: true } }
puzzles:
  - id: p
    initial: cold
    states:
      cold: { on: { try.burn: { guard: { thingIs: fuse }, target: lit, actions: { instead: Fizz. } } } }
      lit: { on: { tick: [{ guard: { inRoom: quarry }, actions: { end: win } }, { target: cold }] } }
`),
      new Budget(),
    );
    return solver.plainlyLost(openingOf(solver.rules).start, [endingIs(solver.world, solver.world.endings)]);
  };
  expect([quarry('hut'), quarry('quarry')]).toEqual([expect.anything(), undefined]);
});
