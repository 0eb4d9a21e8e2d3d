// The one score by which interpretations of a reading are compared. It is a sum of terms, and the lowest wins.
//
// "go up the ramp", in a room with a ramp for scenery and a way up:
//
//   climb ramp   as typed                                  0    or -8, while a rule would answer it
//   go up        a fallback +1, which suits the room -4   -3
import { isAwaited } from '../puzzle/interest.ts';
import { entryOf } from '../util/lists.ts';
import { rulesFor } from '../verbs/slots.ts';
import { actionOf, type Action } from '../world/action.ts';
import { exitFrom } from '../world/reach.ts';
import type { Scene } from '../world/scene.ts';
import type { ParseResult } from './result.ts';

/** A rewrite adds its own cost to these: see `verbs/rewrites.ts`. */
const COST = {
  /** An object is not here, or cannot be told. */
  failure: 100,
  /** An object is of a kind that the verb is never for: a fixed thing, for `drop`. */
  wrongKind: 16,
  /** The verb could work on its objects now. */
  suited: -4,
  /** It is what was typed, and the author has an answer for it. */
  awaited: -8,
};

function isOfWrongKind({ verb, thing }: Action): boolean {
  return thing !== undefined && rulesFor(verb, 'thing').admits?.(thing) === false;
}

function isSuited({ board }: Scene, { verb, room, thing, direction }: Action): boolean {
  if (verb.takesExit && direction) return exitFrom(board, room, direction) !== undefined;
  return thing !== undefined && rulesFor(verb, 'thing').suits?.(board, thing) === true;
}

/** An author who has written a verb's grammar wants it taken at its word. */
function isWanted({ board }: Scene, action: Action): boolean {
  return entryOf(board.world.definition.verbs, action.verb.id) !== undefined || isAwaited(board, action);
}

export function costOf(scene: Scene, result: ParseResult, isAsTyped: boolean): number {
  if (result.kind === 'failure') return COST.failure;
  // It gets the benefit of the doubt, and is scored again once it is answered.
  if (result.kind === 'question') return COST.suited;
  if (result.kind === 'meta') return 0;
  const actions = result.commands.flatMap((command) => actionOf(scene.board, command) ?? []);
  if (actions.length === 0) return 0;
  return (
    (actions.every(isOfWrongKind) ? COST.wrongKind : 0) +
    (actions.every((action) => isSuited(scene, action)) ? COST.suited : 0) +
    (isAsTyped && actions.some((action) => isWanted(scene, action)) ? COST.awaited : 0)
  );
}
