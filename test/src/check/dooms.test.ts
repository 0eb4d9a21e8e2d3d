import { startTurnCycle } from '../../../machines/turn-cycle.ts';
import { check } from '../../../src/check/check.ts';
import { Budget } from '../../../src/check/common/budget.ts';
import { worldOf } from '../../support/world-of.ts';

const checked = (yaml) => check(worldOf(yaml), startTurnCycle, new Budget());
const lastLines = ({ deadEnds }) => deadEnds.map(({ path }) => path.lines.at(-1));

/** The fare can be eaten, which is meant. Paying it uses it up too. */
const ferry = (exitsOfDeck) => `
player: { in: pier }
rooms:
  pier: { exits: { east: { to: deck, if: { inState: ferry.paid } } } }
  deck: { exits: { east: isle, ${exitsOfDeck} } }
  isle: {}
  hold: {}
things: { herring: { in: pier, bites: 1 } }
dooms: { eaten: { at: { thing: herring, in: nowhere } } }
puzzles:
  - id: ferry
    initial: waiting
    states:
      waiting: { on: { did.wave: { guard: { carrying: herring }, target: paid, actions: { remove: herring } } } }
      paid: { always: { guard: { inRoom: isle }, actions: { end: win } } }
`;

test('a doom excuses the fatal move that brings it about', () => {
  expect(checked(ferry(''))).toMatchObject({ deadEnd: false, intended: ['eaten'] });
});

test('a doom that the solution makes hold excuses nothing after that', () => {
  const findings = checked(ferry('down: { to: hold, oneWay: true }'));
  expect([findings.deadEnd, lastLines(findings), findings.intended]).toEqual([true, ['down'], ['eaten']]);
});

test('a state that one move reaches as meant, and another not, is a fault by way of the other', () => {
  const findings = checked(`
player: { in: pier }
rooms:
  pier: { exits: { down: { to: sea, oneWay: true }, east: beach } }
  beach: { exits: { east: { to: sea, oneWay: true } } }
  sea: {}
dooms: { leapt: { not: { inRoom: pier } } }
puzzles: [{ id: rules, on: { did.sing: { guard: { inRoom: pier }, actions: { end: win } } } }]
`);
  expect(findings.deadEnds.map(({ path }) => path.lines)).toEqual([['east', 'east']]);
});

test('a doom may count what the player carries, though no rule does', () => {
  expect(
    checked(`
player: { in: pier }
rooms: { pier: {} }
things: { idol: { in: pier } }
dooms: { greedy: { carryingMoreThan: 0 } }
puzzles:
  - id: curse
    initial: clean
    states: { clean: { on: { did.take: cursed, did.sing: { actions: { end: win } } } }, cursed: {} }
`),
  ).toMatchObject({ deadEnd: false, intended: ['greedy'] });
});
