// The wording of faults of shape.
import { listed } from '../prose/nouns.ts';
import { DIRECTIONS } from '../schema/direction.ts';
import { nearest } from '../text/nearest.ts';
import { adviceOn } from './advice.ts';
import { withCommas, WORLD_LIMITS } from './limits.ts';
import { quote } from './report.ts';
import type { Shape, ShapeOf } from './shape.ts';
import { spelledAs } from './spelling.ts';
import type { Position, SourceNode } from './tree.ts';

const an = (word: string): string => `${/^[aeiou]/.test(word) ? 'an' : 'a'} ${word}`;

const IDS: Readonly<Record<string, string>> = {
  noun: 'thing or person',
  movable: 'thing or person',
  door: 'hidden exit',
};

function expected(shape: Shape): string {
  if (shape.called === 'text') return 'text';
  switch (shape.kind) {
    case 'word':
      return shape.refers ? `the id of ${an(IDS[shape.refers] ?? shape.refers)}` : 'a word or phrase';
    case 'number':
      if (shape.least === shape.most) return String(shape.least);
      return `a whole number from ${withCommas(shape.least)} to ${withCommas(shape.most)}`;
    case 'flag':
      return 'true or false';
    case 'oneOf':
      return listed(shape.values, 'or');
    case 'list':
      return `a list, each item ${expected(shape.item)}`;
    case 'table':
      return 'lines of the form "name: value"';
    case 'either':
      return shape.options
        .filter(({ kind }) => kind !== 'list')
        .map(expected)
        .join(', or ');
    case 'fields':
      return `keys such as ${listed([...shape.fields.keys()].slice(0, 3).map(quote))}`;
    case 'entry':
      return shape.called === 'guard'
        ? 'a guard, such as { carrying: lamp }'
        : 'an effect, such as { say: Hello. }';
  }
}

/** What the author would call the value at a spot. */
export function titleAt({ parent, key }: Position): string {
  if (!parent) return 'The world';
  return typeof key === 'string'
    ? quote(key)
    : `Item ${key + 1} of ${titleAt(parent).replace(/^[TI]/, (c) => c.toLowerCase())}`;
}

export function misfit(node: SourceNode, shape: Shape): string {
  if (node.kind === 'code')
    return `${titleAt(node)} is code, and a world runs none. It should be ${expected(shape)}.`;
  const start = `${titleAt(node)} should be ${expected(shape)}`;
  if (node.kind === 'list')
    return `${start}, not a list.${shape.kind === 'table' || shape.kind === 'fields' ? ' Remove the dashes.' : ''}`;
  if (node.kind === 'keys') {
    const wantsWords = shape.kind === 'word' && !shape.refers;
    return `${start}, not keys and values.${wantsWords ? ' If it is text with a colon or braces, put it in quotes.' : ''}`;
  }
  if (node.kind !== 'word' || node.text === '') return `${start}, but it is empty.`;
  const [first] = shape.kind === 'fields' ? shape.fields : [];
  if (first?.[1].shape.kind === 'word' && first[1].shape.refers && /^\S{1,40}$/.test(node.text))
    return `${start}, not ${quote(node.text)}. Begin it { ${first[0]}: ${node.text} }.`;
  if (shape.kind !== 'oneOf') return `${start}, not ${quote(node.text)}.`;
  return (
    adviceOn(node.text, String(node.key)) ??
    `${start}, not ${quote(node.text)}.${guessing(guessAt(node.text, shape.values))}`
  );
}

export function guessAt(word: string, known: Iterable<string>): string | undefined {
  return word.length > WORLD_LIMITS.idLetters ? undefined : nearest(word, known);
}

const guessing = (guess: string | undefined): string => (guess ? ` Did you mean "${guess}"?` : '');

/** Where a key belongs, if it is one level too high. */
function homeOf(word: string, { called, fields }: ShapeOf<'fields' | 'entry'>): string | undefined {
  if (called === 'room' && spelledAs(word, DIRECTIONS)) return 'exits';
  if (fields.has('on') && /^(try\.|did\.|tick$)/.test(word)) return 'on';
  return ['actions', 'guard', 'meta'].find((key) => {
    const shape = fields.get(key)?.shape;
    const inner = shape?.kind === 'either' ? shape.options[0] : shape;
    return (inner?.kind === 'entry' || inner?.kind === 'fields') && inner.fields.has(word);
  });
}

/** The message, and the key that was probably meant. */
export function unknownKey(
  word: string,
  node: SourceNode,
  shape: ShapeOf<'fields' | 'entry'>,
): { message: string; guess?: string | undefined } {
  const { called = '', fields, kind } = shape;
  const advice = adviceOn(word, called);
  if (advice) return { message: advice };
  const home = homeOf(word, shape);
  if (home) return { message: `${quote(word)} belongs under "${home}".` };
  const owner = called ? an(called).replace(/^a/, 'A') : titleAt(node.parent ?? node);
  const start =
    kind === 'entry' ? `There is no ${called} ${quote(word)}.` : `${owner} has no key ${quote(word)}.`;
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
  return { message: `${start} The ${kind === 'entry' ? called : 'key'}s are ${listed([...fields.keys()])}.` };
}
