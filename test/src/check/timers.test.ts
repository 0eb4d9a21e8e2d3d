import { startTurnCycle } from '../../../machines/turn-cycle.ts';
import { check } from '../../../src/check/check.ts';
import { Budget } from '../../../src/check/common/budget.ts';
import { worldOf } from '../../support/world-of.ts';

const FORMS = {
  after: (turns) => `{ after: { ${turns}: shut } }`,
  counter: (turns) => `
        entry: { count: { name: left, to: ${turns + 1} } }
        on: { tick: { actions: { count: { name: left, by: -1 } } } }
        always: { guard: { counter: { name: left, is: 0 } }, target: shut }`,
};

/** A gate that shuts behind the player, who may have left the coin on the other side. */
function checked(form, turns) {
  const world = worldOf(`
player: { in: yard }
rooms: { yard: { exits: { east: lane } }, lane: { exits: { east: { to: town, if: { inState: gate.open }, oneWay: true } } }, town: }
things: { coin: { in: yard }, lever: { in: yard, fixed: true } }
counters: ${form === 'counter' ? `{ left: { max: ${turns + 1} } }` : '{}'}
puzzles:
  - id: gate
    initial: shut
    states:
      shut: { on: { did.pull: { guard: { thingIs: lever }, target: open } } }
      open: ${FORMS[form](turns)}
  - { id: toll, always: { guard: { inRoom: town, carrying: coin }, actions: { end: win } } }`);
  const budget = new Budget();
  const { winnable, deadEnd, states, walkthrough } = check(world, startTurnCycle, budget);
  return { verdicts: { winnable, deadEnd, states, lines: walkthrough?.lines }, work: budget.work };
}

test.each([1, 2, 10, 100])(
  '"after: %i" has the verdicts of the counter that it replaces, for no more work',
  (turns) => {
    const [timed, counted] = [checked('after', turns), checked('counter', turns)];
    expect(timed.verdicts).toEqual(counted.verdicts);
    expect(timed.verdicts.winnable).toBe(turns >= 2);
    expect(timed.work).toBeLessThanOrEqual(counted.work);
  },
);
