// All that a puzzle may do, whatever the world is like.
import { soFarAsKnown } from '../../../src/puzzle/conditions.ts';
import { verdictOf } from '../../../src/puzzle/vocabulary.ts';
import { hears } from '../../../src/statechart/order.ts';
import { addTo } from '../../../src/util/lists.ts';
import type { Command } from '../../../src/world/action.ts';
import type { LiveBoard } from '../../../src/world/live-board.ts';
import type { Puzzle, Reaction } from '../../../src/world/puzzle.ts';
import { SETTLE } from '../../../src/world/puzzle-chart.ts';
import type { World } from '../../../src/world/world.ts';
import { answerFor, type Need } from './needs.ts';

/** Of reactions to one event, and of states that a proof goes through. */
const MOST = 200;

export interface Possibility {
  readonly answers: readonly Need[];
  readonly reaction: Reaction;
}

/** One for each way in which the guards may answer, up to `MOST`. */
export function possibilities(puzzle: Puzzle, state: number, event: string): Possibility[] {
  const found: Possibility[] = [];
  const open: Need[][] = [[]];
  for (const answers of open) {
    if (found.length === MOST) break;
    const reaction = puzzle.step(state, event, (guard) => {
      const known = answers.find((answer) => answer.guard === guard);
      if (known) return known.isTrue;
      open.push([...answers, { guard, isTrue: true }]);
      answers.push({ guard, isTrue: false });
      return false;
    });
    found.push({ answers, reaction });
  }
  return found;
}

/** The events that a state hears, wildcards spelt out. Those of one group are heard by the same transitions. */
export function eventGroups({ verbs }: World, puzzle: Puzzle, state: number): [string, ...string[]][] {
  const groups = new Map<string, string[]>();
  const actions = [...verbs.values()].flatMap(({ tryEvent, didEvent }) => [tryEvent, didEvent]);
  for (const event of [...actions, 'tick', SETTLE])
    addTo(
      groups,
      puzzle.chart.transitions
        .filter((one) => hears(one, event))
        .map(({ index }) => index)
        .join(),
      event,
    );
  return ([...groups.values()] as [string, ...string[]][]).filter(
    ([event]) => puzzle.candidates(state, event).length > 0,
  );
}

export const endsTheGame = ({ effects }: Reaction): boolean => effects.some(({ type }) => type === 'end');

export const letsThrough = ({ reaction }: Possibility): boolean => verdictOf(reaction.effects) !== 'refuse';

/** True only if every state that the puzzle could come to, whatever its guards said, refuses this in any world. */
export function isHopeless(board: LiveBoard, puzzle: Puzzle, command: Command): boolean {
  const fits = ({ guard, isTrue }: Need): boolean =>
    soFarAsKnown(guard, (leaf) => answerFor(board, leaf, command)) !== !isTrue;
  const states = new Set([board.read(puzzle.variable)]);
  for (const state of states) {
    const own = possibilities(puzzle, state, `try.${command.verb}`);
    if (states.size > MOST || own.some((each) => letsThrough(each) && each.answers.every(fits))) return false;
    for (const [event] of eventGroups(board.world, puzzle, state)) {
      const all = possibilities(puzzle, state, event);
      if (all.length === MOST) return false;
      for (const { reaction } of all) if (!endsTheGame(reaction)) states.add(reaction.to);
    }
  }
  return true;
}
