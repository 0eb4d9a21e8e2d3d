// Each test here runs a machine's own test file afresh, and watches what it leaves untried.
import * as fastCheck from 'fast-check';
import * as xstate from 'xstate';
import * as library from '../../library/index.ts';
import * as balloon from '../../machines/balloon.ts';
import * as race from '../../machines/race.ts';
import * as turnCycle from '../../machines/turn-cycle.ts';
import { actorCoverage } from '../support/actor-coverage.ts';
import { firstFailure } from '../support/first-failure.ts';
import * as puzzles from '../support/puzzle-coverage.ts';

test.each(library.cave.puzzles.map(({ id }) => id))(
  'the tests of %s take every transition, and try each part of each guard both ways',
  (id) => {
    const watched = puzzles.puzzleUnderTest(library.cave, id);
    const failure = firstFailure(`../machines/puzzles/${id}.test.ts`, {
      '../../library/index.ts': library,
      './puzzle-coverage.ts': { ...puzzles, puzzleUnderTest: () => watched },
    });
    expect(failure).toBeUndefined();
    expect(watched.untested()).toEqual([]);
  },
);

test.each([
  ['balloon', balloon, balloon.balloon],
  ['race', race, race.race],
  ['turn-cycle', turnCycle, turnCycle.turnCycle],
])('the tests of %s take every transition', (id, exports, machine) => {
  const { inspect, untaken } = actorCoverage(machine);
  const createActor = (logic, options) => xstate.createActor(logic, { ...options, inspect });
  const failure = firstFailure(`../machines/${id}.test.ts`, {
    xstate: { ...xstate, createActor },
    'fast-check': fastCheck,
    [`../../machines/${id}.ts`]: exports,
  });
  expect(failure).toBeUndefined();
  expect(untaken()).toEqual([]);
});
