import { stepPuzzle } from '../../library/index.ts';
import { leavesOf } from '../../src/puzzle/conditions.ts';
import { chartOf } from '../../src/world/puzzle-chart.ts';

const nameOf = ({ source, event, index }) => `${source.join('.')}: ${event} #${index + 1}`;

const answersIn = (trace) => (trace.parts.length > 0 ? trace.parts.flatMap(answersIn) : [trace]);

/**
 * `step` is `stepPuzzle` for one puzzle. `untested()` lists the transitions that no step has taken, and each
 * answer, true or false, that a part of a guard has never given.
 */
export function puzzleUnderTest(world, id) {
  const { transitions } = chartOf(world.puzzles.find((puzzle) => puzzle.id === id));
  const untested = new Set(
    transitions.flatMap(({ address, config }) => [
      `${nameOf(address)} is never taken`,
      ...leavesOf(config.guard).flatMap((_, place) =>
        [true, false].map((result) => `${nameOf(address)}: part ${place + 1} is never ${result}`),
      ),
    ]),
  );
  return {
    step(given) {
      const step = stepPuzzle(world, id, given);
      for (const transition of step.considered) {
        if (transition.taken) untested.delete(`${nameOf(transition)} is never taken`);
        for (const [place, { result }] of (transition.guard ? answersIn(transition.guard) : []).entries())
          untested.delete(`${nameOf(transition)}: part ${place + 1} is never ${result}`);
      }
      return step;
    },
    untested: () => [...untested],
  };
}

/** What a step gives when the puzzle lets an event go by. */
export const ignoredIn = (state) => ({ state, verdict: 'pass', text: '', points: 0, ending: null });
