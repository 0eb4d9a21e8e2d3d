// Of many plain things the checker reads only a few. A rule about two of them must still be seen.
import { startTurnCycle } from '../../../machines/turn-cycle.ts';
import { Adviser } from '../../../src/check/adviser.ts';
import { check } from '../../../src/check/check.ts';
import { Budget } from '../../../src/check/common/budget.ts';
import { THRESHOLDS } from '../../../src/check/common/thresholds.ts';
import { dependenciesOf } from '../../../src/check/order/dependencies.ts';
import { Solver } from '../../../src/check/search/solver.ts';
import { beginGame } from '../../../src/turn/phases.ts';
import { valuesOf } from '../../../src/world/state.ts';
import { worldOf } from '../../support/world-of.ts';

const NAMES = 'acorn bead cork dime eraser feather grape hinge inkpot jar knob lace marble'.split(' ');

const shed = (puzzles, traits = '') =>
  worldOf(`
player: { in: shed }
rooms: { shed: { exits: { east: lane } }, lane: {}, cellar: {} }
things: { ${NAMES.map((name) => `${name}: { in: shed, ${traits} }`).join(', ')} }
puzzles: [${puzzles}]
`);
const checked = (world) => check(world, startTurnCycle, new Budget());

const TWO = '{ carrying: X, at: { thing: Y, in: shed }, not: { secondIs: player } }';
const LEAVING = '{ id: leaving, always: { guard: { inRoom: lane }, actions: { end: win } } }';
const throwing = (guard, actions) =>
  `{ id: throwing, on: { try.throw: { guard: ${guard}, actions: ${actions} } } }`;
const FALL = '{ instead: Crash., place: { thing: player, in: cellar } }';

test('props that bear on nothing are left out, but for two', () => {
  expect(NAMES.length).toBeGreaterThan(THRESHOLDS.mostProps);
  expect(new Solver(shed(LEAVING), new Budget()).rules.ignored.size).toBe(NAMES.length - 2);
});

test('a dead end that takes two props is found', () => {
  const { deadEnds } = checked(shed(`${throwing(TWO, FALL)}, ${LEAVING}`));
  expect(deadEnds.map(({ path }) => path.lines)).toEqual([['take acorn', 'throw acorn at bead']]);
});

test('a win that takes two props is found, by the check and by a hint', () => {
  const world = shed(throwing(TWO, '{ end: win }'));
  expect(checked(world)).toMatchObject({ winnable: true });
  const advice = new Adviser(world, new Budget()).advise([valuesOf(world, beginGame(world, '').state)]);
  expect(advice).toMatchObject({ kind: 'plan', commands: [{ verb: 'take' }, { verb: 'throw' }] });
});

test('the chart draws no arrow from what two props can stand in for', () => {
  const needsOfTheWin = (puzzles) =>
    dependenciesOf(shed(puzzles), new Budget())
      .filter(({ milestones }) => milestones.some(({ kind }) => kind === 'win'))
      .flatMap((win) => [win, ...win.needs])
      .flatMap(({ milestones }) => milestones.map(({ words }) => words));
  const bell = `{ id: bell, initial: still, states: { still: { on: { did.sing: rung } }, rung: { on: { did.jump: { actions: { end: win } } } } } }`;
  expect(needsOfTheWin(bell)).toContain('bell: rung');
  expect(needsOfTheWin(`${bell}, ${throwing(TWO, '{ end: win }')}`)).toEqual(['win: win']);
});

const APART = '{ not: { any: [{ thingIs: [Y, player] }, { secondIs: player }] }, secondIs: Y }';

test('a dead end that takes two pieces of scenery is found', () => {
  expect(checked(shed(`${throwing(APART, FALL)}, ${LEAVING}`, 'scenery: true')).deadEnd).toBe(true);
});

test('a dead end that takes two details is found', () => {
  const world = worldOf(`
player: { in: shed }
rooms: { shed: { exits: { east: lane }, details: { roof: Tin., rafters: Oak. } }, lane: {}, cellar: {} }
puzzles: [${throwing(APART, FALL)}, ${LEAVING}]
`);
  expect(checked(world).deadEnd).toBe(true);
});

test('a proof that leaves props out calls no state unreachable that a tick enters, and claims no survey', () => {
  const clock = '{ id: clock, initial: day, states: { day: { on: { tick: night } }, night: {} } }';
  expect(checked(shed(`${clock}, ${LEAVING}`))).toMatchObject({
    deadEnd: false,
    states: null,
    unreachable: { states: [] },
    isSurveyed: false,
  });
});
