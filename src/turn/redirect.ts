// The action that a `redirect` effect stands for. A slot that it leaves out is taken over from the action being tried
// only if the new verb cannot do without it: `tell Ann about rain` with `{ verb: ask }` is `ask Ann about rain`, and
// `climb rope` with `{ verb: go, direction: down }` is `go down`.
import type { Redirection } from '../schema/common.ts';
import { topicKey } from '../text/words.ts';
import { assume } from '../util/errors.ts';
import { ACTION_SLOTS, fitsVerb, formsOfVerb } from '../verbs/grammar.ts';
import type { Action, Slot } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { whereIs } from '../world/reach.ts';
import { idMeant } from '../world/stand-ins.ts';
import type { Verb } from '../world/verb.ts';
import type { Noun } from '../world/world.ts';

/** The slots to take over from the action being tried. Nothing if the verb has no form with those that are written. */
export function slotsTakenOver(verb: Verb, redirection: Redirection): Slot[] | undefined {
  const written = ACTION_SLOTS.filter((slot) => redirection[slot] !== undefined);
  return formsOfVerb(verb)
    .find((form) => written.every((slot) => form.includes(slot)))
    ?.filter((slot) => !written.includes(slot));
}

/** Nothing if the actor is gone, or the action being tried lacks a slot that the new one needs. */
export function redirected(board: Board, action: Action, redirection: Redirection): Action | undefined {
  const { verbs, nouns } = board.world;
  const { actor } = action;
  const verb = assume(verbs.get(redirection.verb), redirection.verb);
  const room = whereIs(board, actor);
  if (!room) return undefined;
  const kept: Partial<Action> = Object.fromEntries(
    (slotsTakenOver(verb, redirection) ?? []).map((slot) => [slot, action[slot]]),
  );
  const nounFor = (word: string | undefined): Noun | undefined =>
    word === undefined ? undefined : nouns.get(idMeant(word, { board, actor, room, action }) ?? '');
  const other: Action = {
    verb,
    actor,
    room,
    thing: nounFor(redirection.thing),
    second: nounFor(redirection.second),
    direction: redirection.direction,
    topic: redirection.topic && topicKey(redirection.topic),
    ...kept,
  };
  return fitsVerb(verb, other) ? other : undefined;
}
