// The messages for a value of the wrong type, and for a key that the format does not have.
import { fieldsOf } from '../../puzzle/vocabulary.ts';
import { DIRECTIONS } from '../../schema/direction.ts';
import type { Schema, SchemaOf } from '../../schema/schema.ts';
import { listed, quote } from '../../text/english.ts';
import { nearest } from '../../text/nearest.ts';
import { adviceOn } from './advice.ts';
import { withCommas, WORLD_LIMITS } from './limits.ts';
import { spelledAs } from './spelling.ts';
import type { Position, SourceNode } from './tree.ts';

const an = (word: string): string => `${/^[aeiou]/.test(word) ? 'an' : 'a'} ${word}`;

const IDS: Readonly<Record<string, string>> = {
  noun: 'thing or person',
  movable: 'thing or person',
  door: 'hidden exit',
  thingOrKind: 'thing or kind',
};

function expected(schema: Schema): string {
  if (schema.called === 'text') return 'text';
  switch (schema.kind) {
    case 'word':
      return schema.refers ? `the id of ${an(IDS[schema.refers] ?? schema.refers)}` : 'a word or phrase';
    case 'number':
      if (schema.least === schema.most) return String(schema.least);
      return `a whole number from ${withCommas(schema.least)} to ${withCommas(schema.most)}`;
    case 'flag':
      return 'true or false';
    case 'oneOf':
      return listed(schema.values, 'or');
    case 'list':
      return `a list, each item ${expected(schema.item)}`;
    case 'table':
      return 'lines of the form "name: value"';
    case 'either':
      return schema.options
        .filter(({ kind }) => kind !== 'list')
        .map(expected)
        .join(', or ');
    case 'fields':
      return `keys such as ${listed([...schema.fields.keys()].slice(0, 3).map(quote))}`;
    case 'entry':
      return schema.called === 'guard'
        ? 'a guard, such as { carrying: lamp }'
        : 'an effect, such as { say: Hello. }';
  }
}

/** What the author would call the value at a position. */
export function titleAt({ parent, key }: Position): string {
  if (!parent) return 'The world';
  return typeof key === 'string'
    ? quote(key)
    : `Item ${key + 1} of ${titleAt(parent).replace(/^[TI]/, (c) => c.toLowerCase())}`;
}

export function wrongType(node: SourceNode, schema: Schema): string {
  if (node.kind === 'code')
    return `${titleAt(node)} is code, and a world runs none. It should be ${expected(schema)}.`;
  const start = `${titleAt(node)} should be ${expected(schema)}`;
  if (node.kind === 'list')
    return `${start}, not a list.${schema.kind === 'table' || schema.kind === 'fields' ? ' Remove the dashes.' : ''}`;
  if (node.kind === 'keys') {
    if (node.key === 'name' && node.children.some(({ key }) => key === 'if'))
      return `${start}. Only the name of a thing or a room can change.`;
    const wantsWords = schema.kind === 'word' && !schema.refers;
    return `${start}, not keys and values.${wantsWords ? ' If it is text with a colon or braces, put it in quotes.' : ''}`;
  }
  if (node.kind !== 'word' || node.text === '') return `${start}, but it is empty.`;
  return wrongWord(node, schema, start);
}

/** `start` says what the value should be. */
function wrongWord(node: SourceNode & { kind: 'word' }, schema: Schema, start: string): string {
  const [first] = schema.kind === 'fields' ? schema.fields : [];
  if (first?.[1].schema.kind === 'word' && first[1].schema.refers && /^\S{1,40}$/.test(node.text))
    return `${start}, not ${quote(node.text)}. Begin it { ${first[0]}: ${node.text} }.`;
  if (schema.kind !== 'oneOf') return `${start}, not ${quote(node.text)}.`;
  return (
    adviceOn(node.text, String(node.key)) ??
    `${start}, not ${quote(node.text)}.${guessing(guessAt(node.text, schema.values))}`
  );
}

export function guessAt(word: string, known: Iterable<string>): string | undefined {
  return word.length > WORLD_LIMITS.idLetters ? undefined : nearest(word, known);
}

/** The one key that begins the word, or that the word begins: `desc` for `description`, `fixedInPlace` for `fixed`. */
function sharingStem(word: string, keys: readonly string[]): string | undefined {
  const written = word.toLowerCase();
  const begins = (long: string, short: string): boolean => short.length >= 4 && long.startsWith(short);
  const akin = keys.filter((key) => begins(key.toLowerCase(), written) || begins(written, key.toLowerCase()));
  return akin.length === 1 && !/\s/.test(word) ? akin[0] : undefined;
}

const guessing = (guess: string | undefined): string => (guess ? ` Did you mean "${guess}"?` : '');

/** Where a key belongs, if it is one level too high. */
function homeOf(word: string, owner: SchemaOf<'fields' | 'entry'>): string | undefined {
  const [{ called }, fields] = [owner, fieldsOf(owner)];
  if (called === 'room' && spelledAs(word, DIRECTIONS)) return 'exits';
  if (fields.has('on') && /^(try\.|did\.|tick$)/.test(word)) return 'on';
  return ['actions', 'guard', 'meta'].find((key) => {
    const schema = fields.get(key)?.schema;
    const inner = schema?.kind === 'either' ? schema.options[0] : schema;
    return (inner?.kind === 'entry' || inner?.kind === 'fields') && fieldsOf(inner).has(word);
  });
}

/** More keys than this are left to the manual. */
const MOST_LISTED = 8;

/** Ids are long, so one may be meant though it is further off than a slip. */
function whereMessagesAre(word: string, ids: readonly string[]): string {
  const [written = ''] = word.split('.');
  const subjects = ids.map((id) => id.split('.')[0] ?? '');
  const subject = guessAt(written, subjects);
  const kin = ids.filter((_, i) => subjects[i] === subject);
  return kin.length > 0
    ? `Those of "${subject}" are ${listed(kin)}.`
    : 'They are listed in docs/messages.md.';
}

function whereListed(word: string, schema: SchemaOf<'fields' | 'entry'>): string {
  const keys = [...fieldsOf(schema).keys()];
  const { called = '', kind } = schema;
  if (called === 'messages') return whereMessagesAre(word, keys);
  // This is less sure than a slip, so the reader does not go on as if that key had been written.
  const akin = sharingStem(word, keys);
  if (akin) return guessing(akin).trim();
  const what = kind === 'entry' ? `${called}s` : 'keys';
  if (keys.length <= MOST_LISTED) return `The ${what} are ${listed(keys)}.`;
  const heading = kind === 'entry' ? what : called;
  return `The ${what} are listed in docs/world-format.md${heading && `#${heading}`}.`;
}

/** The message, and the key that was probably meant. */
export function unknownKey(
  word: string,
  node: SourceNode,
  schema: SchemaOf<'fields' | 'entry'>,
): { message: string; guess?: string | undefined } {
  const [{ called = '', kind }, fields] = [schema, fieldsOf(schema)];
  const advice = adviceOn(word, called);
  if (advice) return { message: advice };
  const home = homeOf(word, schema);
  if (home) return { message: `${quote(word)} belongs under "${home}".` };
  const owner = called ? an(called).replace(/^a/, 'A') : titleAt(node.parent ?? node);
  const isNamed = kind === 'entry' || called === 'messages';
  const start = isNamed
    ? `There is no ${called.replace(/s$/, '')} ${quote(word)}.`
    : `${owner} has no key ${quote(word)}.`;
  const guess = guessAt(word, fields.keys());
  if (guess) return { message: start + guessing(guess), guess };
  if (called === 'effect' && word.includes(' '))
    return { message: `${start} To show text, write { say: … }.` };
  if (called === 'puzzle' && node.parent?.key === 'puzzles')
    return {
      message: `${start} Puzzles are a list: begin each with a dash, as in "- id: ${word.slice(0, 40)}".`,
    };
  if (called === 'choice')
    return {
      message: `${start} If this is part of a text, put the whole text in quotes: a colon can split it.`,
    };
  return { message: `${start} ${whereListed(word, schema)}` };
}
