import { stepPuzzle } from '../../library/index.ts';
import { statesOf } from '../../src/prose/describe.ts';
import { guardWords } from '../../src/puzzle/guard.ts';
import { transitionsOf } from '../../src/statechart/statechart.ts';

const nameOf = ({ source, event, index }) => `${source.join('.')}: ${event} #${index + 1}`;

/** The simple guards inside one, in order. */
function partsOf(guard) {
  if (guard.type === 'not') return partsOf(guard.params);
  return guard.type === 'all' || guard.type === 'any' ? guard.params.flatMap(partsOf) : [guardWords(guard)];
}

const answersIn = (trace) => (trace.parts.length > 0 ? trace.parts.flatMap(answersIn) : [trace]);

/**
 * `step` is `stepPuzzle` for one puzzle. `untested()` lists the transitions that no step has taken, and each
 * answer, true or false, that a part of a guard has never given.
 */
export function puzzleUnderTest(world, id) {
  const transitions = statesOf(world.puzzles.find((puzzle) => puzzle.id === id)).flatMap(transitionsOf);
  const untested = new Set(
    transitions.flatMap((transition) => [
      `${nameOf(transition)} is never taken`,
      ...(transition.config.guard ? partsOf(transition.config.guard) : []).flatMap((words) =>
        [true, false].map((result) => `${nameOf(transition)}: "${words}" is never ${result}`),
      ),
    ]),
  );
  return {
    step(given) {
      const step = stepPuzzle(world, id, given);
      for (const transition of step.considered) {
        if (transition.taken) untested.delete(`${nameOf(transition)} is never taken`);
        for (const { words, result } of transition.guard ? answersIn(transition.guard) : [])
          untested.delete(`${nameOf(transition)}: "${words}" is never ${result}`);
      }
      return step;
    },
    untested: () => [...untested],
  };
}

/** What a step gives when the puzzle lets an event go by. */
export const ignoredIn = (state) => ({ state, verdict: 'pass', text: '', points: 0, ending: null });
