// Fills the slots of a template, for standard messages and authors' texts alike.
//
//   {X}             the lamp            a slot; a noun or a list takes a capital where it opens a sentence
//   {a X}           a lamp              a form, of those in `FORMS`
//   {X leaves}      the twins leave     the slot, and a verb that agrees with it
//   {X: it/them}    them                only a word that agrees: singular, plural and, if given, for the player
//
// It is one pass, so braces in what a slot stands for stay as they are.
import { listed, numberWord } from '../text/english.ts';
import { pluralVerb } from '../text/inflect.ts';
import type { Phrase, SlotValue } from '../world/message.ts';
import type { Noun } from '../world/world.ts';
import { a, capitalized, label, the, The } from './nouns.ts';

const FORMS = ['a', 'bare', 'it', 'they', 'spelt', 'or', 'commas', 'semicolons'] as const;
type Form = (typeof FORMS)[number];

/** The space before it, its form, its name, and its verb or its choice of words. */
const SLOT = new RegExp(
  String.raw`( ?)\{(?:(${FORMS.join('|')}) )?([A-Z]+)(?: ([a-z]+s)|: ([^{}/]*/[^{}]*))?\}`,
  'g',
);

interface Slot {
  /** The text between the slot before and this one, less the space. */
  readonly before: string;
  readonly written: string;
  readonly space: string;
  readonly form: Form | undefined;
  readonly name: string;
  readonly verb: string | undefined;
  readonly choices: string | undefined;
  /** Whether it opens the template, or a later sentence of it. */
  readonly place: 'first' | 'opening' | 'within';
}

interface Template {
  readonly slots: readonly Slot[];
  readonly end: string;
}

export function parseTemplate(text: string): Template {
  const slots: Slot[] = [];
  let at = 0;
  for (const match of text.matchAll(SLOT)) {
    const [written, space = '', form, name = '', verb, choices] = match;
    const { index } = match;
    const followsStop = space !== '' && /[.!?]/.test(text.charAt(index - 1));
    const place = index === 0 ? 'first' : followsStop ? 'opening' : 'within';
    slots.push({
      before: text.slice(at, index),
      written,
      space,
      form: form as Form | undefined,
      name,
      verb,
      choices,
      place,
    });
    at = index + written.length;
  }
  return { slots, end: text.slice(at) };
}

/** The names of the slots that a template uses. */
export const slotsIn = (text: string): string[] => [
  ...new Set(parseTemplate(text).slots.map(({ name }) => name)),
];

const isList = (value: SlotValue): value is readonly (string | Phrase)[] => Array.isArray(value);
const isPlayer = (value: SlotValue): boolean =>
  typeof value === 'object' && 'id' in value && value.id === 'player';

function isPlural(value: SlotValue): boolean {
  if (typeof value === 'string') return false;
  if (typeof value === 'number') return value !== 1;
  if (isList(value)) return value.length !== 1 || value.some(isPlural);
  return value.plural || isPlayer(value);
}

const SUBJECTS = { it: 'it', him: 'he', her: 'she', them: 'they' } as const;

function nounWords(noun: Noun, form: Form | undefined): string {
  if (form === 'a') return a(noun);
  if (form === 'it') return isPlayer(noun) ? 'you' : noun.pronoun;
  if (form === 'they') return isPlayer(noun) ? 'you' : SUBJECTS[noun.pronoun];
  return form === 'bare' ? label(noun) : the(noun);
}

function listWords(items: readonly (string | Phrase)[], form: Form | undefined): string {
  // A loop, since V8's `map` changes its kind of array once it is optimised, which deoptimises the callers.
  const texts: string[] = [];
  for (const item of items) texts.push(typeof item === 'string' ? item : item.text);
  if (form === 'commas') return texts.join(', ');
  return form === 'semicolons' ? texts.join('; ') : listed(texts, form === 'or' ? 'or' : 'and');
}

function wordsFor(value: SlotValue, form: Form | undefined, opens: boolean): string {
  if (typeof value === 'string') return value;
  let words: string;
  if (typeof value === 'number') words = form === 'spelt' ? numberWord(value) : String(value);
  else if (isList(value)) words = listWords(value, form);
  else if (!('id' in value)) words = value.text;
  else if (opens && !form) return The(value);
  else words = nounWords(value, form);
  return opens && form !== 'bare' ? capitalized(words) : words;
}

function withVerb(value: SlotValue, form: Form | undefined, opens: boolean, verb: string): string {
  // Before a verb, a pronoun is its subject.
  const isPronoun = form === 'it' || form === 'they';
  const subject = isPlayer(value) && !opens ? 'you' : wordsFor(value, isPronoun ? 'they' : form, opens);
  const isThey = isPronoun && typeof value === 'object' && 'pronoun' in value && value.pronoun === 'them';
  const agreed = isPlural(value) || isThey ? pluralVerb(verb) : verb;
  return subject === '' ? agreed : `${subject} ${agreed}`;
}

function agreeing(value: SlotValue, choices: string): string {
  const [singular = '', plural = '', forPlayer = plural] = choices.split('/');
  if (isPlayer(value)) return forPlayer;
  return isPlural(value) ? plural : singular;
}

function slotWords({ space, form, verb, choices, place }: Slot, value: SlotValue, opens: boolean): string {
  const isFirst = place === 'opening' || (place === 'first' && opens);
  let words: string;
  if (choices !== undefined) words = agreeing(value, choices);
  else words = verb ? withVerb(value, form, isFirst, verb) : wordsFor(value, form, isFirst);
  return words && space + words;
}

/** Nothing for a slot that stands for nothing here, which is then shown as it was written. */
export type SlotLookup = (name: string) => SlotValue | undefined;

/** `opens` says whether the template begins a sentence. A slot that comes out empty takes the space before it along. */
export function fillIn({ slots, end }: Template, lookUp: SlotLookup, opens: boolean): string {
  let filled = '';
  for (const slot of slots) {
    const value = lookUp(slot.name);
    filled += slot.before + (value === undefined ? slot.written : slotWords(slot, value, opens));
  }
  return filled + end;
}

export const fill = (text: string, lookUp: SlotLookup, opens: boolean): string =>
  text.includes('{') ? fillIn(parseTemplate(text), lookUp, opens) : text;
