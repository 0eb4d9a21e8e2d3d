// What the player has to type: names, grammar and synonyms.
import { DIRECTION_WORDS } from '../../parser/grammar/directions.ts';
import { META_GRAMMAR } from '../../parser/grammar/meta-grammar.ts';
import type { WorldDefinition } from '../../schema/world.ts';
import { listed, quote } from '../../text/english.ts';
import { phrasesOf, wordsOf } from '../../text/words.ts';
import { isSlot, patternsOf, slotSetsOf } from '../../verbs/grammar.ts';
import { BUILT_IN_VERBS, verbsOf } from '../../verbs/verbs.ts';
import type { Verb } from '../../world/verb.ts';
import type { Diagnostics } from '../reading/diagnostics.ts';
import { WORLD_LIMITS } from '../reading/limits.ts';
import { checkId, doorsIn } from './names.ts';

export type Verbs = ReadonlyMap<string, Verb>;

const isTypeable = (name: string): boolean => /[a-z0-9]/i.test(name) || wordsOf(name).length > 0;

function checkPhrases(table: object | undefined, what: string, diagnostics: Diagnostics): void {
  const seen = new Set<string>();
  if (!table) return;
  for (const key of Object.keys(table).filter((key) => key !== '')) {
    const [first = ''] = phrasesOf(key);
    const name = wordsOf(first).join(' ');
    const where = diagnostics.atKey(table, key);
    if (name === '')
      diagnostics.error(
        where,
        `The ${what} ${quote(key)} does not begin with a word that a player could type.`,
      );
    else if (seen.has(name))
      diagnostics.error(where, `Another ${what} here also begins with ${quote(first)}. Merge the two.`);
    seen.add(name);
  }
}

export function checkNames(world: WorldDefinition, diagnostics: Diagnostics): void {
  const { things = {}, people = {} } = world;
  const doors = doorsIn(world).map((door) => [door.id, door] as const);
  for (const [id, noun] of [...Object.entries(things), ...Object.entries(people), ...doors]) {
    const name = typeof noun.name === 'string' ? noun.name : id;
    if (name && ![name, ...(noun.aliases ?? [])].some(isTypeable))
      diagnostics.error(
        diagnostics.at(noun, 'name'),
        `The name ${quote(name)} has no word that a player could type. Add one, or some "aliases".`,
      );
  }
  for (const { details } of [world, ...Object.values(world.rooms)])
    checkPhrases(details, 'detail', diagnostics);
  for (const { topics } of Object.values(people)) checkPhrases(topics, 'topic', diagnostics);
}

const SLOT_NAMES = { thing: 'X', second: 'Y', direction: 'DIRECTION', topic: 'TOPIC', source: 'SOURCE' };

/** `thing second` as "X and Y". */
export function slotsInWords(set: string): string {
  const slots = Object.entries(SLOT_NAMES).filter(([slot]) => set.split(' ').includes(slot));
  return listed(slots.map(([, name]) => name)) || 'nothing';
}

function flawInSyntax(line: string, items: readonly string[]): string | undefined {
  if (items.length > WORLD_LIMITS.grammarWords || line.length > 1000)
    return `It is too long. The limit is ${WORLD_LIMITS.grammarWords} words.`;
  if (line.replace(/[^[~]/g, '').length > WORLD_LIMITS.optionalParts)
    return `It has more than ${WORLD_LIMITS.optionalParts} optional parts and particles. Write it as several lines.`;
  if (/[[\]]/.test(line.replace(/\[[^[\]]*\]/g, '')))
    return 'Its brackets must be in pairs, and not inside each other.';
  if (/[,;]/.test(line)) return 'Each way of saying it is a line of its own, in a list.';
  if (/\S~|~(?!\S+\s+[XY](\s|$))/.test(line))
    return 'A "~" marks a word just before X or Y, as in "pick ~up X".';
  return undefined;
}

function flawInWords(items: readonly string[], id: string): string | undefined {
  for (const item of items) {
    if (['X', 'Y', 'DIRECTION', 'TOPIC'].includes(item) || (item === 'SOURCE' && id === 'take')) continue;
    const words = item.replace('~', '').split('/');
    const looksLikeSlot =
      words.some((word) => /^[A-Z]+$/.test(word) && word !== 'I') ||
      /[{<]/.test(item) ||
      (item !== items[0] && /^[xy]$/.test(item));
    if (looksLikeSlot)
      return `${quote(item)} is neither a word in lower case nor a slot. The slots are X, Y, DIRECTION and TOPIC.`;
    if (!words.every(isTypeable)) return `${quote(item)} is not a word that a player could type.`;
  }
  return undefined;
}

function flawInPatterns(line: string): string | undefined {
  for (const pattern of patternsOf(line)) {
    const slots = pattern.filter(isSlot);
    if (pattern.length === 0 || isSlot(pattern[0])) return 'It must begin with a word that is not optional.';
    if (new Set(slots).size < slots.length)
      return 'It uses a slot twice. The first object is X, and the second is Y.';
  }
  return undefined;
}

/** A built-in verb's rules rely on the slots that its own grammar fills. */
function flawForBuiltIn(line: string, id: string): string | undefined {
  const builtIn = BUILT_IN_VERBS.find((verb) => verb.id === id);
  if (!builtIn || builtIn.always) return undefined;
  const allowed = slotSetsOf(builtIn.grammar);
  const stray = slotSetsOf([line]).find((set) => !allowed.includes(set));
  if (stray === undefined) return undefined;
  return `The built-in verb "${id}" takes ${allowed.map(slotsInWords).join(', or ')}, but this gives it ${slotsInWords(stray)}. Make it a verb of your own.`;
}

/** Why a line of the verb `id`'s grammar cannot be used, if it cannot. Each check relies on those before it. */
function flawOf(line: string, id: string): string | undefined {
  const items = line.split(/[\s[\]]+/).filter((item) => item !== '');
  return (
    flawInSyntax(line, items) ?? flawInWords(items, id) ?? flawInPatterns(line) ?? flawForBuiltIn(line, id)
  );
}

/** Returns all the world's verbs, with only the grammar that is well formed. */
export function checkVerbs({ verbs = {}, things }: WorldDefinition, diagnostics: Diagnostics): Verbs {
  const valid = Object.entries(verbs).map(([id, verb]) => {
    checkId(id, '.* ', diagnostics.atKey(verbs, id), diagnostics);
    const grammar = diagnostics.each<string>(verb, 'grammar', verb.grammar).flatMap(([line, where]) => {
      const flaw = line === '' ? undefined : flawOf(line, id);
      if (flaw) diagnostics.error(where, `The grammar ${quote(line)} cannot be used. ${flaw}`);
      return flaw || line === '' ? [] : [line];
    });
    const hasRules = BUILT_IN_VERBS.some((other) => other.id === id && !other.always);
    if (hasRules && verb.reply !== undefined)
      diagnostics.warn(
        diagnostics.atKey(verb, 'reply'),
        `The built-in verb "${id}" has its own answers, so this one is never given. Use a puzzle, or a thing's "replies".`,
      );
    return [id, { ...verb, grammar }] as const;
  });
  return verbsOf({ things, verbs: Object.fromEntries(valid) });
}

export function checkSynonyms(world: WorldDefinition, verbs: Verbs, diagnostics: Diagnostics): void {
  const { synonyms } = world;
  if (!synonyms) return;
  const lines = [...[...verbs.values()].map(({ grammar }) => grammar), ...Object.values(META_GRAMMAR)].flat();
  const openings = lines.flatMap(patternsOf).flatMap(([first = []]) => (isSlot(first) ? [] : first));
  const known = new Set([...openings, ...DIRECTION_WORDS.flatMap((words) => words.split(' ', 1))]);
  const areVerbsValid = !world.verbs || diagnostics.isValid(diagnostics.at(world, 'verbs'));
  for (const [word, meaning] of Object.entries(synonyms)) {
    if (word !== '' && wordsOf(word).length !== 1)
      diagnostics.error(
        diagnostics.atKey(synonyms, word),
        `A synonym is one word, and ${quote(word)} is not. For a phrase, add "grammar" to the verb under "verbs".`,
      );
    const [first = ''] = wordsOf(meaning);
    if (meaning !== '' && !known.has(first) && areVerbsValid)
      diagnostics.error(
        diagnostics.at(synonyms, word),
        `No command begins with ${quote(first || meaning)}, so ${quote(word)} would mean nothing.${diagnostics.guess(first, known)}`,
      );
  }
}

export function checkTools({ things = {} }: WorldDefinition, verbs: Verbs, diagnostics: Diagnostics): void {
  for (const thing of Object.values(things)) {
    const verb = verbs.get(thing.toolFor ?? '');
    if (!verb || verb.grammar.length === 0) continue;
    const where = diagnostics.at(thing, 'toolFor');
    if (verb.id === 'use')
      diagnostics.error(
        where,
        '"toolFor" names the verb that "use" stands for, so it cannot be "use" itself.',
      );
    else if (!slotSetsOf(verb.grammar).some((set) => set === 'second' || set === 'thing second'))
      diagnostics.error(
        where,
        `The verb ${quote(verb.id)} takes no tool: none of its grammar has a Y, as in "dig X with Y".`,
      );
  }
}
