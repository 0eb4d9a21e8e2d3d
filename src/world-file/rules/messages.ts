// Whether the slots in a world's texts stand for something: those of its `messages`, and {X}, {Y} and {TOPIC} elsewhere.
import { isMessageId, MESSAGES, type MessageId } from '../../messages/catalogue.ts';
import { slotsIn } from '../../prose/template.ts';
import { listed } from '../../text/english.ts';
import { BUILT_IN_VERBS } from '../../verbs/verbs.ts';
import type { Verb } from '../../world/verb.ts';
import type { Diagnostics } from '../reading/diagnostics.ts';
import type { Uses } from '../reading/reader.ts';
import { spelledAs } from '../reading/spelling.ts';
import { pathOf, type Position } from '../reading/tree.ts';
import { slotsFilled } from './idle.ts';
import type { Verbs } from './words.ts';

const OF_AN_ACTION = { X: 'thing', Y: 'second', TOPIC: 'topic' } as const;

/** The slots that a message is given, though neither its standard text nor its verb shows it. */
const UNUSED_SLOTS: Readonly<Partial<Record<MessageId, readonly string[]>>> = {
  'note.lit': ['THING'],
  'note.worn': ['THING'],
  'note.switchedOn': ['THING'],
  'note.open': ['THING'],
  'note.closed': ['THING'],
  'state.bites': ['THING'],
  'door.noNeed': ['X'],
  'door.giveDirection': ['X'],
  'key.wrong': ['X'],
  'key.missing': ['X'],
  'talk.shrug': ['TOPIC'],
};

function slotsOfVerb(verb: Verb | undefined): string[] {
  const filled = verb ? slotsFilled(verb) : [];
  return Object.entries(OF_AN_ACTION).flatMap(([name, slot]) => (filled.includes(slot) ? name : []));
}

/** The slots that a replacement may use. */
export function slotsOfMessage(id: MessageId): string[] {
  const [subject, occasion] = id.split('.');
  const hasNoObject = occasion === 'alone' || occasion === 'noWay';
  const ofVerb = hasNoObject ? [] : slotsOfVerb(BUILT_IN_VERBS.find((verb) => verb.id === subject));
  return [...new Set([...ofVerb, ...slotsIn(MESSAGES[id]), ...(UNUSED_SLOTS[id] ?? [])])];
}

/** What looks like a slot, whether or not it is one. */
const marksIn = (text: string): string[] => text.match(/\{[\p{L}_][\p{L}\p{N}_.:/' -]{0,79}\}/gu) ?? [];

function checkMessage(id: MessageId, text: string, where: Position, diagnostics: Diagnostics): void {
  const slots = slotsOfMessage(id);
  const has = slots.length > 0 ? `It has ${listed(slots.map((name) => `{${name}}`))}.` : 'It has no slots.';
  const lacking = slotsIn(text).find((name) => !slots.includes(name));
  if (lacking) return diagnostics.error(where, `The message "${id}" has no {${lacking}}. ${has}`);
  const malformed = marksIn(text).find((mark) => slotsIn(mark).length === 0);
  if (malformed)
    diagnostics.warn(where, `${malformed} is no slot of "${id}", and will be shown as it is. ${has}`);
}

type Path = readonly (string | number)[];

/** The id of the verb that a text answers, `*` if it may be any, and nothing if it answers no action. */
function verbAnswered(path: Path): string | undefined {
  const [section, id, key, inner] = path.map(String);
  if (section === 'puzzles') {
    if (path.includes('tick') || path.includes('always') || path.includes('after')) return undefined;
    return /^(?:try|did)\.(.+)/.exec(String(path[path.lastIndexOf('on') + 1]))?.[1] ?? '*';
  }
  if (section === 'verbs') return id;
  if (key === 'replies') return inner;
  if (section !== 'people') return undefined;
  if (key === 'greeting') return 'greet';
  return key === 'topics' || key === 'shrug' ? 'ask' : undefined;
}

/** Why a mark outside `messages` is not filled in, if it is not. */
function whyUnfilled(mark: string, verbId: string | undefined, verbs: Verbs): string | undefined {
  const [name = ''] = slotsIn(mark);
  if (!Object.hasOwn(OF_AN_ACTION, name))
    return 'Only {X}, {Y} and {TOPIC} are filled in. To show a counter, make the text a list with { counter: NAME } in it.';
  if (verbId === undefined)
    return `There is no action here for it to be ${name === 'TOPIC' ? 'the topic' : 'an object'} of.`;
  const verb = verbs.get(verbId);
  const lacksTopic = name === 'TOPIC' && verb && verb.grammar.length > 0 && !slotsOfVerb(verb).includes(name);
  return lacksTopic ? `The verb "${verbId}" has no TOPIC in its grammar.` : undefined;
}

export function checkSlots({ braced }: Uses, verbs: Verbs, diagnostics: Diagnostics): void {
  for (const { text, where } of braced) {
    const path = pathOf(where);
    if (spelledAs(String(path[0]), ['messages'])) {
      const id = spelledAs(String(path[1]), Object.keys(MESSAGES)) ?? '';
      if (isMessageId(id)) checkMessage(id, text, where, diagnostics);
      continue;
    }
    const verbId = verbAnswered(path);
    const [fault] = marksIn(text).flatMap((mark) => {
      const why = whyUnfilled(mark, verbId, verbs);
      return why ? `${mark} stands for nothing. ${why}` : [];
    });
    if (fault) diagnostics.warn(where, fault);
  }
}
