// Redirects that could never be followed, and rings of them that a puzzle's own text shows. A ring that depends on the
// state of the game is cut off as it is played.
import { holds, soFarAsKnown, standingIn } from '../../puzzle/conditions.ts';
import { guardEntry } from '../../puzzle/guard.ts';
import { changeAnything, decidingEffect, redirectionOf } from '../../puzzle/vocabulary.ts';
import type { Condition, Effect, Redirection } from '../../schema/common.ts';
import type { WorldDefinition } from '../../schema/world.ts';
import { hears, inAskingOrder } from '../../statechart/order.ts';
import { stateAt, transitionsOf } from '../../statechart/statechart.ts';
import { listed, quote } from '../../text/english.ts';
import { topicKey } from '../../text/words.ts';
import { slotsTakenOver } from '../../turn/redirect.ts';
import { asList, entryOf } from '../../util/lists.ts';
import { ACTION_SLOTS, formsOfVerb } from '../../verbs/grammar.ts';
import type { Situation, Slot } from '../../world/action.ts';
import type { PuzzleChart, PuzzleTransition } from '../../world/puzzle-chart.ts';
import type { Diagnostics } from '../reading/diagnostics.ts';
import { positionOf } from './events.ts';
import { findLoops } from './flow.ts';
import { slotsFilled } from './idle.ts';
import type { Verbs } from './words.ts';

const keysWords = (slots: readonly Slot[]): string => listed(slots.map(quote)) || 'nothing more';

/** Why the new action cannot be made from what is written and what is being tried. */
function faultInSlots(redirection: Redirection, event: string, verbs: Verbs): string | undefined {
  const [verb, tried] = [verbs.get(redirection.verb), verbs.get(event.slice('try.'.length))];
  if (!verb || verb.grammar.length === 0) return undefined;
  const takenOver = slotsTakenOver(verb, redirection);
  if (!takenOver) {
    const written = ACTION_SLOTS.filter((slot) => redirection[slot] !== undefined);
    const forms = formsOfVerb(verb).map(keysWords).join('; or ');
    return `The verb ${quote(verb.id)} cannot be given ${keysWords(written)}. It takes ${forms}.`;
  }
  const lacking = tried ? takenOver.filter((slot) => !slotsFilled(tried).includes(slot)) : [];
  if (lacking.length === 0) return undefined;
  return `The verb ${quote(verb.id)} needs ${keysWords(lacking)}, which ${quote(event)} does not have. Add it to the redirect.`;
}

/** `event` is that of the transition which has these effects, if one does. */
function checkEffects(
  effects: readonly Effect[],
  event: string,
  verbs: Verbs,
  diagnostics: Diagnostics,
): void {
  const deciding = decidingEffect(effects);
  for (const effect of effects) {
    const redirection = redirectionOf(effect);
    const where = diagnostics.at(effect);
    if (!redirection || !diagnostics.isValid(where)) continue;
    const fault = event.startsWith('try.')
      ? faultInSlots(redirection, event, verbs)
      : `"redirect" replaces an action that is being tried, so it belongs in the "actions" of a "try." event, and not in ${quote(event)}.`;
    if (fault) diagnostics.error(where, fault);
    else if (effect !== deciding)
      diagnostics.warn(
        where,
        `This "redirect" is never followed: the "${deciding?.type}" before it ends the action.`,
      );
  }
}

/** A guard's answer for the action that a redirect makes, as far as what is written settles it. */
function answerFor(
  world: WorldDefinition,
  guard: Condition,
  redirection: Redirection,
  unknown: string[],
): boolean | undefined {
  const { verb, thing, second, direction, topic } = redirection;
  const noun = (id: string | undefined): object | undefined =>
    id === undefined ? id : { id, traits: entryOf(world.things, id) ?? {} };
  const action = {
    verb: { id: verb },
    thing: noun(thing),
    second: noun(second),
    direction,
    topic: topic && topicKey(topic),
  };
  const known = ['verb', ...ACTION_SLOTS].filter((part) => !unknown.includes(part));
  const isKnown = (leaf: Condition): boolean =>
    standingIn(leaf).length === 0 && guardEntry(leaf).reads.every((input) => known.includes(input));
  return soFarAsKnown(guard, (leaf) => (isKnown(leaf) ? holds(leaf, { action } as Situation) : undefined));
}

/** The redirect of a transition that leaves all as it was, so that the same transitions are asked again. */
function bareRedirectOf({ config, targets }: PuzzleTransition): Redirection | undefined {
  const effects = asList(config.actions);
  const deciding = decidingEffect(effects);
  const isBare = targets.length === 0 && !changeAnything(effects.filter((one) => one !== deciding));
  return isBare ? redirectionOf(deciding) : undefined;
}

/** The transition of the same state that is sure to take the action which this one redirects to. */
function nextAfter(
  world: WorldDefinition,
  chart: PuzzleChart,
  from: PuzzleTransition,
  verbs: Verbs,
): PuzzleTransition | undefined {
  const redirection = bareRedirectOf(from);
  const verb = redirection && verbs.get(redirection.verb);
  // A substate would be asked first, and a verb that stands for another may not be heard by its own name.
  if (!verb || verb.standsFor || stateAt(chart, from.source).children.length > 0) return undefined;
  const unknown = [
    ...(slotsTakenOver(verb, redirection) ?? []),
    ...ACTION_SLOTS.filter((slot) => redirection[slot] === 'X' || redirection[slot] === 'Y'),
  ];
  for (const next of inAskingOrder(
    transitionsOf(chart, from.source).filter((one) => hears(one, verb.tryEvent)),
  )) {
    const answer = !next.config.guard || answerFor(world, next.config.guard, redirection, unknown);
    if (answer !== false) return answer ? next : undefined;
  }
  return undefined;
}

export function checkRedirects(
  world: WorldDefinition,
  chart: PuzzleChart,
  verbs: Verbs,
  diagnostics: Diagnostics,
): void {
  for (const { config } of chart.states)
    for (const when of ['entry', 'exit'] as const)
      checkEffects(asList(config[when]), when, verbs, diagnostics);
  for (const { config, address } of chart.transitions)
    checkEffects(asList(config.actions), address.event, verbs, diagnostics);

  const valid = chart.transitions.filter(
    (one) => bareRedirectOf(one) && diagnostics.isValid(positionOf(one, diagnostics)),
  );
  findLoops(
    valid,
    (from) => asList(nextAfter(world, chart, from, verbs)).filter((next) => valid.includes(next)),
    (ring) => {
      const events = [...ring.slice(0, 6), ...ring.slice(0, 1)].map(({ event }) => quote(event));
      if (ring[0])
        diagnostics.warn(
          positionOf(ring[0], diagnostics),
          `This "redirect" goes round in a ring: ${events.join(' to ')}. Give it a guard that the new action does not meet.`,
        );
    },
  );
}
