// Whether the author has an answer for an action. The parser asks, where words could mean more than one thing.
// Only the states that puzzles are in count, so a rule that is still to come changes nothing.
import type { Condition } from '../schema/common.ts';
import type { Direction } from '../schema/direction.ts';
import { asList, entryOf } from '../util/lists.ts';
import type { Action, Situation } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import type { PuzzleTransition } from '../world/puzzle-chart.ts';
import type { Verb } from '../world/verb.ts';
import type { Noun } from '../world/world.ts';
import { fromActionAlone, holds, namedBy, reads, soFarAsKnown } from './conditions.ts';
import { redirectionOf } from './vocabulary.ts';

/** The transitions that would be asked about an event now. A rule for all verbs alike says nothing of this one. */
function activeRules(board: Board, verb: Verb, event: string): PuzzleTransition[] {
  return board.world
    .listeners(event)
    .flatMap((puzzle) => puzzle.candidates(board.read(puzzle.variable), event))
    .filter(
      ({ event: written, config: { guard } }) =>
        written === event || namedBy(guard, 'verb').includes(verb.id) || namedBy(guard, 'topic').length > 0,
    );
}

const rulesFor = (board: Board, verb: Verb): PuzzleTransition[] => [
  ...activeRules(board, verb, verb.tryEvent),
  ...activeRules(board, verb, verb.didEvent),
];

const names = ({ world }: Board, guard: Condition | undefined, noun: Noun | undefined): boolean =>
  noun !== undefined && namedBy(guard, 'thing', world.definition).includes(noun.id);

const hasReply = (verb: Verb, noun: Noun | undefined): boolean =>
  entryOf(noun?.traits.replies, verb.id) !== undefined;

/** A `chance` guard is not evaluated, since that would reveal its outcome early. */
const asItStands = (guard: Condition, situation: Situation): boolean | undefined =>
  soFarAsKnown(guard, (leaf) => (reads(leaf, 'luck') ? undefined : holds(leaf, situation)));

/** Whether any puzzle would be offered the verb now, by whatever rule. */
export function isHeardNow(board: Board, { tryEvent, didEvent }: Verb): boolean {
  return [tryEvent, didEvent].some((event) =>
    board.world
      .listeners(event)
      .some((puzzle) => puzzle.candidates(board.read(puzzle.variable), event).length > 0),
  );
}

/** Whether a reply or a rule is about doing this to that very noun. */
export function isNamedByRule(board: Board, verb: Verb, noun: Noun): boolean {
  return hasReply(verb, noun) || rulesFor(board, verb).some(({ config }) => names(board, config.guard, noun));
}

/** Whether a reply or a rule is about this action's object, or a rule could be taken for the action as things stand. */
export function isAwaited(board: Board, action: Action): boolean {
  const { verb, actor, room, thing } = action;
  if (hasReply(verb, thing)) return true;
  const situation = { board, actor, room, action };
  return rulesFor(board, verb).some(({ config: { guard } }) => {
    if (!guard) return true;
    const answer = names(board, guard, thing)
      ? fromActionAlone(guard, situation)
      : asItStands(guard, situation);
    return answer !== false;
  });
}

/** The directions of the goings that active rules might put in place of this action. */
export function directionsRedirectedTo(board: Board, action: Action): Direction[] {
  const { verb, actor, room } = action;
  return activeRules(board, verb, verb.tryEvent)
    .filter(({ config: { guard } }) => !guard || asItStands(guard, { board, actor, room, action }) !== false)
    .flatMap(({ config }) => asList(config.actions).map(redirectionOf))
    .flatMap((to) => (to?.verb === 'go' && to.direction) || []);
}
