// Warnings for rules that are valid but can have no effect, such as a guard about Y on a verb that has no Y.
import { leavesOf, namedBy, soFarAsKnown } from '../../puzzle/conditions.ts';
import { guardEntry } from '../../puzzle/guard.ts';
import { changesOf, verdictOf } from '../../puzzle/vocabulary.ts';
import type { Condition } from '../../schema/common.ts';
import type { ThingDefinition, WorldDefinition } from '../../schema/world.ts';
import { stateAt } from '../../statechart/statechart.ts';
import { quote } from '../../text/english.ts';
import { phrasesOf, topicKey } from '../../text/words.ts';
import { asList, entryOf, memoized } from '../../util/lists.ts';
import { ACTION_SLOTS, slotSetsOf } from '../../verbs/grammar.ts';
import type { PuzzleChart, PuzzleTransition } from '../../world/puzzle-chart.ts';
import type { Verb } from '../../world/verb.ts';
import type { Diagnostics } from '../reading/diagnostics.ts';
import { doorsIn, type RuleContext } from './names.ts';
import { slotsInWords, type Verbs } from './words.ts';

/** Reading grammar is slow beside the rest, and a large world hears each verb many times. */
export const slotsFilled = memoized((verb: Verb) =>
  slotSetsOf(verb.grammar).flatMap((set) => set.split(' ')),
);

export function warnOfEmptySlots(guard: Condition, verb: Verb, diagnostics: Diagnostics): void {
  const lacked = (leaf: Condition): string | undefined =>
    ACTION_SLOTS.find(
      (slot) =>
        guardEntry(leaf).needsAction &&
        guardEntry(leaf).reads.includes(slot) &&
        !slotsFilled(verb).includes(slot),
    );
  const part = leavesOf(guard).find(lacked);
  // One guard may serve several verbs, with a part for each.
  if (!part || soFarAsKnown(guard, (one) => (lacked(one) ? false : undefined)) !== false) return;
  const help = verb.id === 'go' ? ' Use "directionIs" or "headingTo".' : '';
  diagnostics.warn(
    diagnostics.at(part),
    `"${part.type}" never holds here: the verb ${quote(verb.id)} has no ${slotsInWords(lacked(part) ?? '')}.${help}`,
  );
}

/** Warns where the player would read the author's text of success, and then the verb's standard refusal. */
export function warnOfContradiction(
  chart: PuzzleChart,
  { config, targets }: PuzzleTransition,
  verb: Verb,
  diagnostics: Diagnostics,
): void {
  const effects = asList(config.actions);
  const said = effects.find(({ type }) => type === 'say');
  const all = [...effects, ...targets.flatMap((state) => asList(stateAt(chart, state).config.entry))];
  const mayStop =
    verdictOf(all) !== 'pass' || changesOf(all).some(({ kind }) => kind === 'end' || kind === 'move');
  if (verb.always === 'refused' && said && !mayStop)
    diagnostics.warn(
      diagnostics.at(said),
      `"say" lets the action go on, and ${quote(verb.id)} is then refused. Use "instead" to make it work, or "refuse".`,
    );
}

export function warnOfReplies(
  { things = {}, people = {} }: WorldDefinition,
  verbs: Verbs,
  diagnostics: Diagnostics,
): void {
  for (const table of [things, people]) {
    for (const [id, traits] of Object.entries<ThingDefinition>(table)) {
      const { replies = {} } = traits;
      for (const verb of Object.keys(replies).flatMap((name) => verbs.get(name) ?? [])) {
        const hasObject = slotsFilled(verb).some((slot) => slot === 'thing' || slot === 'second');
        if (hasObject && verb.givesReply(traits, table === people)) continue;
        const why = hasObject ? `has its own rule for ${quote(id)}` : 'takes no object';
        const advice = verb.insteadOfReply ? `${verb.insteadOfReply}, or use` : 'Use';
        diagnostics.warn(
          diagnostics.atKey(replies, verb.id),
          `This reply is never given: "${verb.id}" ${why}. ${advice} a puzzle that hears "try.${verb.id}".`,
        );
      }
    }
  }
}

/** A person's topic goes by its first phrase, so a guard that names only later ones misses the rest. */
export function warnOfTopics({ people }: WorldDefinition, guard: Condition, diagnostics: Diagnostics): void {
  if (namedBy(guard, 'topic').length === 0 || !diagnostics.mayCompare(1)) return;
  const asked = namedBy(guard, 'thing');
  const topics = (asked.length > 0 ? asked : Object.keys(people ?? {})).flatMap((id) =>
    Object.keys(entryOf(people, id)?.topics ?? {}),
  );
  for (const part of leavesOf(guard)) {
    const named = namedBy(part, 'topic');
    if (named.length === 0 || !diagnostics.mayCompare(topics.length)) continue;
    const joined = named.find((topic) => topic.includes(','));
    const meant = topics
      .map(phrasesOf)
      .filter((phrases) => named.every((one) => phrases.map(topicKey).includes(topicKey(one))));
    const [[first] = []] = meant;
    const where = diagnostics.at(part, 'params');
    if (joined)
      diagnostics.warn(where, `${quote(joined)} is read as one phrase. Several go in brackets: [one, two].`);
    else if (first && !meant.some(([name = '']) => named.map(topicKey).includes(topicKey(name))))
      diagnostics.warn(
        where,
        `This misses the other words for that topic. To hear them all, name its first: ${quote(first)}.`,
      );
  }
}

export function warnOfAbsentees({ world, changes, diagnostics }: RuleContext): void {
  const placed = new Set(
    changes.flatMap((change) => (change.kind === 'move' && change.to !== 'nowhere' ? change.thing : [])),
  );
  for (const { door } of doorsIn(world)) if (door) placed.add(door);
  for (const table of [world.things ?? {}, world.people ?? {}])
    for (const [id, noun] of Object.entries<{ in?: string | undefined }>(table))
      if (noun.in === undefined && !placed.has(id))
        diagnostics.warn(
          diagnostics.atKey(table, id),
          `${quote(id)} never comes into play: it has no "in", and no "place" effect brings it.`,
        );
}
