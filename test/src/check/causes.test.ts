// A cause says what is lost and by what, once.
import { startTurnCycle } from '../../../machines/turn-cycle.ts';
import { check } from '../../../src/check/check.ts';
import { Budget } from '../../../src/check/common/budget.ts';
import { worldOf } from '../../support/world-of.ts';

const causesIn = (yaml) =>
  check(worldOf(yaml), startTurnCycle, new Budget()).deadEnds.map(({ cause }) => cause);

test('one timer is one entry, wherever the player stands when it runs out', () => {
  expect(
    causesIn(`
player: { in: yard }
rooms: { yard: { exits: { east: lane } }, lane: { exits: { east: fete } }, fete: {} }
things: { sorbet: { in: yard } }
counters: { thaw: { max: 4 } }
puzzles:
  - id: sun
    on:
      tick: { guard: { not: { at: { thing: sorbet, in: nowhere } } }, actions: { count: { name: thaw } } }
    always:
      - { guard: { inRoom: fete, carrying: sorbet }, actions: { end: win } }
      - { guard: { counter: { name: thaw, is: 4 }, not: { at: { thing: sorbet, in: nowhere } } }, actions: { remove: sorbet } }
`),
  ).toEqual([expect.stringMatching(/sorbet.*"thaw"|"thaw".*sorbet/)]);
});

test('one rule that can destroy any of several things is one entry', () => {
  const pages = Array.from({ length: 4 }, (_, i) => `page${i}: { in: study, kind: page }`);
  expect(
    causesIn(`
player: { in: study }
rooms: { study: {} }
things: { ${pages} }
puzzles:
  - id: fire
    on: { try.burn: { guard: { carrying: X }, actions: { instead: Ash., remove: X } } }
    always: { guard: { allAt: { kind: page, in: player } }, actions: { end: win } }
`),
  ).toEqual([expect.stringContaining('"fire: try.burn #1"')]);
});

test('a thing that is locked in is named, as well as the key', () => {
  expect(
    causesIn(`
player: { in: yard }
rooms: { yard: { exits: { in: { to: shed, door: hatch } } }, shed: {} }
things: { hatch: { key: tag, open: true }, tag: { in: player }, spade: { in: player } }
people: { magpie: { in: yard, keeps: tag } }
puzzles: [{ id: p, on: { did.wave: { guard: { thingIs: spade, inRoom: yard }, actions: { end: win } } } }]
`),
  ).toContainEqual(expect.stringMatching(/gets the tag.*the spade out of reach/));
});

test('to leave a thing behind is one entry, wherever it is and whoever has it', () => {
  expect(
    causesIn(`
player: { in: dock }
rooms: { dock: { exits: { east: { to: ship, oneWay: true } } }, ship: {} }
things: { ticket: { in: dock }, trunk: { in: dock, container: true } }
people: { porter: { in: dock } }
puzzles: [{ id: p, always: { guard: { inRoom: ship, carrying: ticket }, actions: { end: win } } }]
`),
  ).toEqual(['the player enters the Ship while the ticket is left in the Dock']);
});
