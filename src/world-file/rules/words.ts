// What the player has to type: names, grammar and synonyms.
import { DIRECTION_WORDS } from '../../parser/grammar/directions.ts';
import { META_GRAMMAR } from '../../parser/grammar/meta-grammar.ts';
import type { WorldDefinition } from '../../schema/world.ts';
import { listed, quote } from '../../text/english.ts';
import { phrasesOf, wordsOf } from '../../text/words.ts';
import { isSlot, patternsOf, slotSetsOf } from '../../verbs/grammar.ts';
import { BUILT_IN_VERBS, verbsOf } from '../../verbs/verbs.ts';
import type { Verb } from '../../world/verb.ts';
import { WORLD_LIMITS } from '../reading/limits.ts';
import type { Report } from '../reading/report.ts';
import { checkId, doorsIn } from './names.ts';

export type Verbs = ReadonlyMap<string, Verb>;

const isTypeable = (name: string): boolean => /[a-z0-9]/i.test(name) || wordsOf(name).length > 0;

function checkPhrases(table: object | undefined, what: string, report: Report): void {
  const seen = new Set<string>();
  if (!table) return;
  for (const key of Object.keys(table).filter((key) => key !== '')) {
    const [first = ''] = phrasesOf(key);
    const name = wordsOf(first).join(' ');
    const where = report.atKey(table, key);
    if (name === '')
      report.error(where, `The ${what} ${quote(key)} does not begin with a word that a player could type.`);
    else if (seen.has(name))
      report.error(where, `Another ${what} here also begins with ${quote(first)}. Merge the two.`);
    seen.add(name);
  }
}

export function checkNames(world: WorldDefinition, report: Report): void {
  const { things = {}, people = {} } = world;
  const doors = doorsIn(world).map((door) => [door.id, door] as const);
  for (const [id, noun] of [...Object.entries(things), ...Object.entries(people), ...doors]) {
    const name = typeof noun.name === 'string' ? noun.name : id;
    if (name && ![name, ...(noun.aliases ?? [])].some(isTypeable))
      report.error(
        report.at(noun, 'name'),
        `The name ${quote(name)} has no word that a player could type. Add one, or some "aliases".`,
      );
  }
  for (const { details } of [world, ...Object.values(world.rooms)]) checkPhrases(details, 'detail', report);
  for (const { topics } of Object.values(people)) checkPhrases(topics, 'topic', report);
}

const SLOT_NAMES = { thing: 'X', second: 'Y', direction: 'DIRECTION', topic: 'TOPIC', source: 'SOURCE' };

/** `thing second` as "X and Y". */
export function slotsInWords(set: string): string {
  const slots = Object.entries(SLOT_NAMES).filter(([slot]) => set.split(' ').includes(slot));
  return listed(slots.map(([, name]) => name)) || 'nothing';
}

function flawOf(line: string, id: string): string | undefined {
  const items = line.split(/[\s[\]]+/).filter((item) => item !== '');
  if (items.length > WORLD_LIMITS.grammarWords || line.length > 1000)
    return `It is too long. The limit is ${WORLD_LIMITS.grammarWords} words.`;
  if (line.replace(/[^[~]/g, '').length > WORLD_LIMITS.optionalParts)
    return `It has more than ${WORLD_LIMITS.optionalParts} optional parts and particles. Write it as several lines.`;
  if (/[[\]]/.test(line.replace(/\[[^[\]]*\]/g, '')))
    return 'Its brackets must be in pairs, and not inside each other.';
  if (/[,;]/.test(line)) return 'Each way of saying it is a line of its own, in a list.';
  if (/\S~|~(?!\S+\s+[XY](\s|$))/.test(line))
    return 'A "~" marks a word just before X or Y, as in "pick ~up X".';
  for (const item of items) {
    if (['X', 'Y', 'DIRECTION', 'TOPIC'].includes(item) || (item === 'SOURCE' && id === 'take')) continue;
    const words = item.replace('~', '').split('/');
    if (
      words.some((word) => /^[A-Z]+$/.test(word) && word !== 'I') ||
      /[{<]/.test(item) ||
      (item !== items[0] && /^[xy]$/.test(item))
    )
      return `${quote(item)} is neither a word in lower case nor a slot. The slots are X, Y, DIRECTION and TOPIC.`;
    if (!words.every(isTypeable)) return `${quote(item)} is not a word that a player could type.`;
  }
  for (const pattern of patternsOf(line)) {
    const slots = pattern.filter(isSlot);
    if (pattern.length === 0 || isSlot(pattern[0])) return 'It must begin with a word that is not optional.';
    if (new Set(slots).size < slots.length)
      return 'It uses a slot twice. The first object is X, and the second is Y.';
  }
  const builtIn = BUILT_IN_VERBS.find((verb) => verb.id === id);
  if (!builtIn || builtIn.always) return undefined;
  const allowed = slotSetsOf(builtIn.grammar);
  const stray = slotSetsOf([line]).find((set) => !allowed.includes(set));
  if (stray === undefined) return undefined;
  return `The built-in verb "${id}" takes ${allowed.map(slotsInWords).join(', or ')}, but this gives it ${slotsInWords(stray)}. Make it a verb of your own.`;
}

/** Returns all the world's verbs, with only the grammar that is well formed. */
export function checkVerbs({ verbs = {}, things }: WorldDefinition, report: Report): Verbs {
  const valid = Object.entries(verbs).map(([id, verb]) => {
    checkId(id, '.* ', report.atKey(verbs, id), report);
    const grammar = report.each<string>(verb, 'grammar', verb.grammar).flatMap(([line, where]) => {
      const flaw = line === '' ? undefined : flawOf(line, id);
      if (flaw) report.error(where, `The grammar ${quote(line)} cannot be used. ${flaw}`);
      return flaw || line === '' ? [] : [line];
    });
    const hasRules = BUILT_IN_VERBS.some((other) => other.id === id && !other.always);
    if (hasRules && verb.reply !== undefined)
      report.warn(
        report.atKey(verb, 'reply'),
        `The built-in verb "${id}" has its own answers, so this one is never given. Use a puzzle, or a thing's "replies".`,
      );
    return [id, { ...verb, grammar }] as const;
  });
  return verbsOf({ things, verbs: Object.fromEntries(valid) });
}

export function checkSynonyms(world: WorldDefinition, verbs: Verbs, report: Report): void {
  const { synonyms } = world;
  if (!synonyms) return;
  const lines = [...[...verbs.values()].map(({ grammar }) => grammar), ...Object.values(META_GRAMMAR)].flat();
  const openings = lines.flatMap(patternsOf).flatMap(([first = []]) => (isSlot(first) ? [] : first));
  const known = new Set([...openings, ...DIRECTION_WORDS.flatMap((words) => words.split(' ', 1))]);
  const areVerbsValid = !world.verbs || report.isValid(report.at(world, 'verbs'));
  for (const [word, meaning] of Object.entries(synonyms)) {
    if (word !== '' && wordsOf(word).length !== 1)
      report.error(
        report.atKey(synonyms, word),
        `A synonym is one word, and ${quote(word)} is not. For a phrase, add "grammar" to the verb under "verbs".`,
      );
    const [first = ''] = wordsOf(meaning);
    if (meaning !== '' && !known.has(first) && areVerbsValid)
      report.error(
        report.at(synonyms, word),
        `No command begins with ${quote(first || meaning)}, so ${quote(word)} would mean nothing.${report.guess(first, known)}`,
      );
  }
}

export function checkTools({ things = {} }: WorldDefinition, verbs: Verbs, report: Report): void {
  for (const thing of Object.values(things)) {
    const verb = verbs.get(thing.toolFor ?? '');
    if (!verb || verb.grammar.length === 0) continue;
    const where = report.at(thing, 'toolFor');
    if (verb.id === 'use')
      report.error(where, '"toolFor" names the verb that "use" stands for, so it cannot be "use" itself.');
    else if (!slotSetsOf(verb.grammar).some((set) => set === 'second' || set === 'thing second'))
      report.error(
        where,
        `The verb ${quote(verb.id)} takes no tool: none of its grammar has a Y, as in "dig X with Y".`,
      );
  }
}
