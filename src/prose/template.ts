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

const FORMS = ['a', 'bare', 'it', 'spelt', 'or', 'commas', 'semicolons'] as const;
type Form = (typeof FORMS)[number];

/** The space before it, its form, its name, and its verb or its choice of words. */
const SLOT = new RegExp(
  String.raw`( ?)\{(?:(${FORMS.join('|')}) )?([A-Z]+)(?: ([a-z]+s)|: ([^{}/]*/[^{}]*))?\}`,
  'g',
);

/** The names of the slots that a template uses. */
export const slotsIn = (template: string): string[] => [
  ...new Set([...template.matchAll(SLOT)].map(([, , , name = '']) => name)),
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

function nounWords(noun: Noun, form: Form | undefined): string {
  if (form === 'a') return a(noun);
  if (form === 'it') return isPlayer(noun) ? 'you' : noun.pronoun;
  return form === 'bare' ? label(noun) : the(noun);
}

function listWords(items: readonly (string | Phrase)[], form: Form | undefined): string {
  const texts = items.map((item) => (typeof item === 'string' ? item : item.text));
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
  const subject = isPlayer(value) && !opens ? 'you' : wordsFor(value, form, opens);
  return `${subject} ${isPlural(value) ? pluralVerb(verb) : verb}`.trimStart();
}

function agreeing(value: SlotValue, choices: string): string {
  const [singular = '', plural = '', forPlayer = plural] = choices.split('/');
  if (isPlayer(value)) return forPlayer;
  return isPlural(value) ? plural : singular;
}

/** Nothing for a slot that stands for nothing here, which is then shown as it was written. */
export type SlotLookup = (name: string) => SlotValue | undefined;

/** `opens` says whether the template begins a sentence. A slot that comes out empty takes the space before it along. */
export function fill(template: string, lookUp: SlotLookup, opens: boolean): string {
  if (!template.includes('{')) return template;
  let [filled, end] = ['', 0];
  for (const {
    0: whole,
    1: space = '',
    2: written,
    3: name = '',
    4: verb,
    5: choices,
    index,
  } of template.matchAll(SLOT)) {
    const value = lookUp(name);
    if (value === undefined) continue;
    const form = written as Form | undefined;
    const isFirst = space ? '.!?'.includes(template[index - 1] ?? ' ') : opens && index === 0;
    let words: string;
    if (choices !== undefined) words = agreeing(value, choices);
    else words = verb ? withVerb(value, form, isFirst, verb) : wordsFor(value, form, isFirst);
    filled += template.slice(end, index) + (words && space + words);
    end = index + whole.length;
  }
  return filled + template.slice(end);
}
