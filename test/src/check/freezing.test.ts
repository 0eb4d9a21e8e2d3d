import { startTurnCycle } from '../../../machines/turn-cycle.ts';
import { check } from '../../../src/check/check.ts';
import { findingsJson } from '../../../ui/cli/check/json.ts';
import { budgetForcing, FREEZING } from '../../oracle/forced.ts';
import { worldOf } from '../../support/world-of.ts';

/** Any coin pays the fare, so to spoil the game the gull must take all three out to sea. */
const harbour = (beat) =>
  worldOf(`
player: { in: quay }
rooms: { quay: { exits: { south: { to: sea, oneWay: true, if: { actorIs: gull } } } }, sea: {} }
things: { penny: { in: quay, kind: coin }, groat: { in: quay, kind: coin }, florin: { in: quay, kind: coin } }
people: { gull: { in: quay, behaviour: wander, rooms: [${beat}] } }
puzzles: [{ id: fare, on: { did.wave: { guard: { anyAt: { kind: coin, in: player } }, actions: { end: win } } } }]
`);
const reportOn = (world, forced) => findingsJson(check(world, startTurnCycle, budgetForcing(forced)), 0);

test('people are called frozen only where the verdict rests on that', () => {
  expect(reportOn(harbour('quay'), [])).toMatchObject({
    deadEnd: false,
    people: 'followed',
    restsOnFreezing: false,
  });
  expect(reportOn(harbour('quay'), FREEZING)).toMatchObject({
    deadEnd: false,
    people: 'frozen',
    restsOnFreezing: true,
  });
});

test('freezing does not hide a thief who must take three things to spoil the game', () => {
  expect(reportOn(harbour('quay, sea'), FREEZING)).toMatchObject({ deadEnd: true, people: 'followed' });
});
