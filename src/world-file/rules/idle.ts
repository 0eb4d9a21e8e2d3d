// What reads as if it would work, and silently does not.
import { asList } from '../../lists.ts';
import { partsOf, soFarAsKnown } from '../../puzzle/guards.ts';
import type { Condition, Effect } from '../../schema/vocabulary.ts';
import type { ThingDefinition, WorldDefinition } from '../../schema/world.ts';
import { phrasesOf, wordsOf } from '../../text/words.ts';
import { slotSetsOf } from '../../verbs/grammar.ts';
import type { Verb } from '../../verbs/verb.ts';
import { flagsOf } from '../../world/compile-nouns.ts';
import type { Flag } from '../../world/world.ts';
import { quote, type Report } from '../report.ts';
import type { Transition } from './statechart.ts';
import { entryOf } from './things.ts';
import { slotsInWords } from './words.ts';

const SLOT_ASKED: Partial<Record<Condition['type'], string>> = {
  thingIs: 'thing',
  secondIs: 'second',
  topicIs: 'topic',
  directionIs: 'direction',
  headingTo: 'direction',
  noExit: 'direction',
};

/** Reading grammar is slow beside the rest, and a large world hears each verb many times. */
const slotsFilled = new WeakMap<Verb, string[]>();

export function warnOfEmptySlots(guard: Condition, verb: Verb, report: Report): void {
  const filled = slotsFilled.get(verb) ?? slotSetsOf(verb.grammar).flatMap((set) => set.split(' '));
  slotsFilled.set(verb, filled);
  const lacked = ({ type }: Condition): string | undefined =>
    filled.includes(SLOT_ASKED[type] ?? '') ? undefined : SLOT_ASKED[type];
  const part = partsOf(guard).find(lacked);
  // One guard may serve several verbs, with a part for each.
  if (!part || soFarAsKnown(guard, (one) => (lacked(one) ? false : undefined)) !== false) return;
  const help = verb.id === 'go' ? ' Use "directionIs" or "headingTo".' : '';
  report.warn(
    report.at(part),
    `"${part.type}" never holds here: the verb ${quote(verb.id)} has no ${slotsInWords(lacked(part) ?? '')}.${help}`,
  );
}

/** The author's success, followed by the verb's stock refusal. */
export function warnOfContradiction({ config, targets }: Transition, verb: Verb, report: Report): void {
  const effects = asList(config.actions);
  const said = effects.find(({ type }) => type === 'say');
  const all = [...effects, ...targets.flatMap((state) => asList(state.config.entry))];
  const mayStop = all.some(({ type }) => ['refuse', 'instead', 'end', 'place', 'remove'].includes(type));
  if (verb.always === 'refused' && said && !mayStop)
    report.warn(
      report.at(said),
      `"say" lets the action go on, and ${quote(verb.id)} is then refused. Use "instead" to make it work, or "refuse".`,
    );
}

const isAble = (flag: Flag) => (thing: ThingDefinition) => Boolean(flagsOf(thing)[flag]);
const whatever = (): boolean => true;

/** By verb, whether its own rule does all the answering for a thing. Other verbs ask `replies` first. */
const IS_ANSWERED_BY_RULE = new Map<string, (thing: ThingDefinition) => boolean>([
  ...['go', 'leave', 'look', 'inventory', 'wait', 'examine', 'drop', 'takeOff'].map(
    (id) => [id, whatever] as const,
  ),
  ['take', ({ fixed, scenery }) => !fixed && !scenery],
  ['eat', ({ bites }) => bites !== undefined],
  ['read', ({ text }) => text !== undefined],
  ['putIn', ({ container }) => container === true],
  ['putOn', ({ supporter }) => supporter === true],
  ['wear', isAble('worn')],
  ['open', isAble('open')],
  ['close', isAble('open')],
  ['lock', isAble('locked')],
  ['unlock', isAble('locked')],
  ['light', isAble('lit')],
  ['extinguish', isAble('lit')],
  ['switchOn', isAble('switchedOn')],
  ['switchOff', isAble('switchedOn')],
]);

const INSTEAD_OF_A_REPLY = new Map([
  ['take', 'Give it "fixed: true", or use a puzzle'],
  ['examine', 'Use "description", or a puzzle'],
]);

function warnOfReplies({ things = {}, people = {} }: WorldDefinition, report: Report): void {
  const warn = (id: string, replies: object, verb: string): void =>
    report.warn(
      report.atKey(replies, verb),
      `This reply is never given: "${verb}" has its own rule for ${quote(id)}. ${INSTEAD_OF_A_REPLY.get(verb) ?? 'Use a puzzle'} that hears "try.${verb}".`,
    );
  for (const [id, thing] of Object.entries(things)) {
    const { replies = {} } = thing;
    for (const verb of Object.keys(replies))
      if (IS_ANSWERED_BY_RULE.get(verb)?.(thing)) warn(id, replies, verb);
  }
  for (const [id, { replies = {} }] of Object.entries(people))
    for (const verb of Object.keys(replies))
      if (['greet', 'ask', 'tell', 'give'].includes(verb) || IS_ANSWERED_BY_RULE.get(verb) === whatever)
        warn(id, replies, verb);
}

const plain = (phrase: string): string => wordsOf(phrase).join(' ');

/** A person's topic goes by its first phrase, so a guard that names only later ones misses the rest. */
export function warnOfTopics({ people }: WorldDefinition, guard: Condition, report: Report): void {
  const parts = partsOf(guard);
  if (!parts.some(({ type }) => type === 'topicIs') || !report.mayCompare(1)) return;
  const asked = parts.flatMap(({ type, params }) => (type === 'thingIs' ? asList(params) : []));
  const topics = (asked.length > 0 ? asked : Object.keys(people ?? {})).flatMap((id) =>
    Object.keys(entryOf(people, id)?.topics ?? {}),
  );
  for (const part of parts) {
    if (part.type !== 'topicIs' || !report.mayCompare(topics.length)) continue;
    const named = asList(part.params);
    const joined = named.find((topic) => topic.includes(','));
    const meant = topics
      .map(phrasesOf)
      .filter((phrases) => named.every((one) => phrases.map(plain).includes(plain(one))));
    const [[first] = []] = meant;
    const spot = report.at(part, 'params');
    if (joined)
      report.warn(spot, `${quote(joined)} is read as one phrase. Several go in brackets: [one, two].`);
    else if (first && !meant.some(([name = '']) => named.map(plain).includes(plain(name))))
      report.warn(
        spot,
        `This misses the other words for that topic. To hear them all, name its first: ${quote(first)}.`,
      );
  }
}

function warnOfAbsentees(world: WorldDefinition, effects: readonly Effect[], report: Report): void {
  const placed = new Set(effects.flatMap(({ type, params }) => (type === 'place' ? [params.thing] : [])));
  for (const table of [world.things ?? {}, world.people ?? {}])
    for (const [id, noun] of Object.entries<{ in?: string | undefined }>(table))
      if (noun.in === undefined && !placed.has(id))
        report.warn(
          report.atKey(table, id),
          `${quote(id)} never comes into play: it has no "in", and no "place" effect brings it.`,
        );
}

export function warnOfIdleNouns(world: WorldDefinition, effects: readonly Effect[], report: Report): void {
  if (report.hasErrors) return;
  warnOfReplies(world, report);
  warnOfAbsentees(world, effects, report);
}
