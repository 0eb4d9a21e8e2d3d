import { startTurnCycle } from '../../../machines/turn-cycle.ts';
import { check } from '../../../src/check/check.ts';
import { Budget } from '../../../src/check/common/budget.ts';
import { compileWorld } from '../../../src/turn/compile.ts';
import { checkDefinition } from '../../../src/world-file/check.ts';
import { newGame, play } from '../../support/game.ts';
import { lockAndKey } from '../../support/lock-and-key.ts';

const checked = (definition, budget = new Budget()) =>
  check(compileWorld(definition), startTurnCycle, budget);

test.each([1, 2, 3, 4, 5])('lock-and-key world %i is valid, winnable and free of dead ends', (seed) => {
  const definition = lockAndKey(seed, 12, 6);
  expect(checkDefinition(definition).faults).toEqual([]);
  expect([definition.rooms, definition.things].map((all) => Object.keys(all).length)).toEqual([12, 6]);
  const findings = checked(definition);
  expect(findings).toMatchObject({ winnable: true, deadEnd: false, stopped: null });
  expect(play(newGame(definition), ...findings.walkthrough.lines).status).toBe('won');
});

test('a check that is stopped after its walkthrough keeps it, and leaves dead ends undecided', () => {
  const budget = new Budget(undefined, ({ stage }) =>
    stage === 'finding every state' ? 'enough' : undefined,
  );
  expect(checked(lockAndKey(1, 30, 10), budget)).toMatchObject({
    winnable: true,
    walkthrough: { lines: expect.arrayContaining(['take treasure']) },
    deadEnd: null,
    states: null,
    stopped: 'enough',
  });
});
