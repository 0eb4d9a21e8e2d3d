import { startTurnCycle } from '../../../machines/turn-cycle.ts';
import { check } from '../../../src/check/check.ts';
import { Budget } from '../../../src/check/common/budget.ts';
import { Solver } from '../../../src/check/search/solver.ts';
import { drippingTunnel, luggage, offices } from '../../support/hard-worlds.ts';
import { worldOf } from '../../support/world-of.ts';

const gems = (count, traits) => Array.from({ length: count }, (_, i) => `gem${i}: { ${traits} }`).join(', ');

/** Counted in the budget's own steps, which do not depend on the machine. */
function workToRead(world) {
  const budget = new Budget();
  const spend = jest.spyOn(budget, 'spend');
  new Solver(world, budget);
  return spend.mock.calls.length;
}

test('a wanderer who is shut in the dark does not double the work for each thing', () => {
  const cellar = (count) =>
    worldOf(`
player: { in: hall }
rooms: { hall: { exits: { down: { to: cellar, oneWay: true } } }, cellar: { dark: true } }
things: { lamp: { in: hall, lightable: true }, ${gems(count, 'in: hall, kind: gem')} }
people: { thief: { in: cellar, behaviour: wander } }
puzzles: [{ id: rules, on: { did.wave: { guard: { anyAt: { kind: gem, in: thief } }, actions: { end: win } } } }]
`);
  expect(workToRead(cellar(12))).toBeLessThan(8 * workToRead(cellar(6)));
});

test('the order in which a guard is written costs nothing', () => {
  const [first, last] = [true, false].map((isLuckFirst) => worldOf(drippingTunnel(20, isLuckFirst)));
  expect(workToRead(first)).toBe(workToRead(last));
  expect(check(first, startTurnCycle, new Budget())).toMatchObject({ winnable: true, provedDepth: 'all' });
});

test.each([
  ['bags that take anything', luggage(2), luggage(4)],
  ['doors on the way of an errand', offices(3), offices(4)],
])('twice as many %s are not vastly more to read', (_, few, many) => {
  expect(workToRead(worldOf(many))).toBeLessThan(16 * workToRead(worldOf(few)));
});

test('a rule that hands over more than can be carried calls for no second reading', () => {
  const shop = (limit) =>
    worldOf(`
carryLimit: ${limit}
player: { in: hut }
rooms: { hut: {} }
things: { ${gems(8, 'in: hut')}, change: {} }
puzzles: [{ id: till, on: { did.wave: { actions: { place: { thing: change, in: player } } } } }]
`);
  expect(workToRead(shop(2))).toBeLessThan(1.5 * workToRead(shop(8)));
});

const hoard = (count) =>
  worldOf(`
player: { in: hall }
rooms: { hall: { exits: { down: vault } }, vault: {} }
things: { ${gems(count, 'in: hall, kind: gem')} }
puzzles: [{ id: rules, always: { guard: { allAt: { kind: gem, in: vault } }, actions: { end: win } } }]
`);

test('an "always" that watches many things is asked only after a move that could make it due', () => {
  const { relations } = new Solver(hoard(5), new Budget()).rules;
  const asksOfOthers = ({ accesses }) => accesses.length > 5;
  const doing = (verb) => relations.filter(({ command }) => command.verb === verb);
  expect(
    new Set(
      doing('drop')
        .filter(asksOfOthers)
        .map(({ room }) => room),
    ),
  ).toEqual(new Set([2]));
  expect(doing('take').filter(asksOfOthers)).toEqual([]);
  expect(check(hoard(5), startTurnCycle, new Budget())).toMatchObject({ winnable: true, deadEnd: false });
});

test('a game that ends in a passing state is counted, though no turn begins in it', () => {
  const world = worldOf(`
player: { in: hut }
rooms: { hut: {} }
puzzles:
  - id: time
    initial: awake
    states: { awake: { on: { did.jump: asleep } }, asleep: { entry: { end: win }, always: awake } }
`);
  expect(check(world, startTurnCycle, new Budget())).toMatchObject({
    winnable: true,
    deadEnd: false,
    states: '2',
    unreachable: { states: [] },
  });
});

test('a check that gets no further than reading names what there was most of', () => {
  const steals = Array.from({ length: 16 }, (_, i) => i).map(
    (i) =>
      `{ id: thief${i}, on: { did.jump: { guard: { carrying: gem${i} }, actions: { remove: gem${i} } } } }`,
  );
  const world = worldOf(`
player: { in: hut }
rooms: { hut: {} }
things: { ${gems(16, 'in: hut')} }
puzzles: [${steals.join(', ')}, { id: rules, on: { did.wave: { actions: { end: win } } } }]
`);
  const budget = new Budget(undefined, ({ stage }) => (stage === 'reading the rules' ? undefined : 'enough'));
  expect(check(world, startTurnCycle, budget).stage).toBe(
    'reading the rules, of which most were for the verb "jump"',
  );
});
