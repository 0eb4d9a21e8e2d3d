// Evaluates a description: each modifier narrows the scope, and the name is then looked for in what is left.
import { numberFrom, ordinalFrom } from '../../text/spellings.ts';
import { withoutArticles, type Words } from '../../text/words.ts';
import { has } from '../../world/reach.ts';
import type { Noun } from '../../world/world.ts';
import { directionFrom, isDirection } from '../grammar/directions.ts';
import { LINKS, NEAR, WITHIN } from '../grammar/word-classes.ts';
import { descriptionsOf, isStateWord, type Description, type Modifier } from './description.ts';
import { allCalled, named, originalOf } from './names.ts';
import { antecedentsOf, POSSESSIVES, pronounFrom, PRONOUNS } from './pronouns.ts';
import type { NounContext, Scope } from './search.ts';
import { belongingsOf, GROUND, HANDS, locatedAt, mayBePart, possessorsFor } from './whereabouts.ts';

/** "the key in the tin on the shelf in the hall" is as deep as places go. */
const DEEPEST = 2;

/** These stand in for a name that the modifiers make needless: "the one in the tin". */
const ANY_NAME = new Set(['one', 'ones', 'thing', 'things']);
const PLAYER = new Set(['i', 'im', 'me', 'you', 'youre']);
const OBJECT_FORMS = new Map(Object.entries({ he: 'him', she: 'her', they: 'them' }));

const SMALL_WORDS = new Set(['other', 'another', 'own', 'of', 'top', 'number', 'the', 'a', 'an']);
const DESCRIBING = [PRONOUNS, POSSESSIVES, WITHIN, NEAR, LINKS, GROUND, HANDS, ANY_NAME, SMALL_WORDS];

/** Whether a word can be in a description without being a part of any name. */
export function isDescribing(word: string): boolean {
  const isNumber = (numberFrom(word) ?? ordinalFrom(word, 1)) !== undefined;
  return isNumber || isStateWord(word) || isDirection([word]) || DESCRIBING.some((words) => words.has(word));
}

/** Spelt out, because a spread that adds a key is slow. */
function narrowed({ context, others, isAnswer, depth }: Scope, among: readonly Noun[]): Scope {
  return { context, among, others, isAnswer, depth };
}

/** What some words name among all that is in reach. */
export function inReachBy(context: NounContext, words: Words, depth = 0): readonly Noun[] {
  const pronoun = pronounFrom(words);
  return pronoun
    ? antecedentsOf(context, pronoun)
    : described({ context, among: context.nouns(), depth }, words);
}

/** The subject of a clause such as "that she is holding". */
function subjectOf({ context, others: [addressed] = [], depth = 0 }: Scope, words: Words): readonly Noun[] {
  const word = words.join(' ');
  if (PLAYER.has(word)) return [context.scene.board.world.player];
  const pronoun = OBJECT_FORMS.get(word);
  if (pronoun && addressed?.kind === 'person') return [addressed];
  return inReachBy(context, pronoun ? [pronoun] : words, depth + 1);
}

type Filter = Exclude<Modifier, { kind: 'serial' | 'ordinal' | 'other' | 'one' }>;

/** The parts of the scope that a modifier could mean, the likeliest first. */
function groupsFor(scope: Scope, modifier: Filter): (readonly Noun[])[] {
  const { context, among, depth = 0 } = scope;
  const { board, room, facing } = context.scene;
  switch (modifier.kind) {
    case 'place': {
      const { preposition, place } = modifier;
      return [locatedAt(scope, preposition, place, inReachBy(context, place, depth + 1)) ?? []];
    }
    case 'state':
      return [
        among.filter(
          (noun) => noun.flags[modifier.flag] && has(board, noun, modifier.flag) === modifier.value,
        ),
      ];
    case 'direction': {
      const exit = room.exits.find(({ direction }) => direction === directionFrom([modifier.word], facing));
      return [among.filter((noun) => noun === exit?.feature || noun === exit?.barrier)];
    }
    case 'possessive':
      // Players say "my" and "her" loosely, so in the end the word is passed over.
      return [...possessorsFor(scope, modifier.word).flatMap((owners) => belongingsOf(scope, owners)), among];
    case 'owner':
      return belongingsOf(scope, named(context.nouns(), modifier.owner));
    case 'holder': {
      const eligible = modifier.isWorn ? among.filter((noun) => has(board, noun, 'worn')) : among;
      return belongingsOf(narrowed(scope, eligible), subjectOf(scope, modifier.holder));
    }
  }
}

function byName({ among, isAnswer }: Scope, name: Words, isModified: boolean): readonly Noun[] {
  const nouns = named(among, name, isAnswer);
  // Names are matched without their articles, and "my" is one. Unless the name has it, it is left to be a modifier.
  if (name[0] === 'my' && !nouns.some((noun) => noun.name.toLowerCase().startsWith('my '))) return [];
  if (nouns.length > 0 || !isModified) return nouns;
  const plain = withoutArticles(name).join(' ');
  if (isAnswer) return ANY_NAME.has(plain) || plain === '' || plain === 'the' ? among : [];
  return ANY_NAME.has(plain) ? among.filter((noun) => !mayBePart(noun)) : [];
}

/** The nouns that one parse fits, with the modifiers before `index` already applied. */
function evaluate(scope: Scope, description: Description, index = 0): readonly Noun[] {
  const { context, among } = scope;
  const { name, modifiers } = description;
  const modifier = modifiers[index];
  if (!modifier) return byName(scope, name, index > 0);
  const within = (group: readonly Noun[]): readonly Noun[] =>
    group.length > 0 ? evaluate(narrowed(scope, group), description, index + 1) : [];

  switch (modifier.kind) {
    case 'one':
      return named(among, name, true);
    case 'serial': {
      const noun = allCalled(context.scene.board.world, name)[modifier.number - 1];
      return noun && among.includes(originalOf(noun))
        ? [noun]
        : named(among, [...name, `${modifier.number}`]);
    }
    case 'ordinal': {
      const row = within(among);
      const place = ordinalFrom(modifier.word, row.length) ?? 0;
      return row.slice(place - 1, place);
    }
    case 'other': {
      const row = within(among);
      return row.length > 1 ? row.filter((noun) => !antecedentsOf(context, 'it').includes(noun)) : row;
    }
    default:
      for (const group of groupsFor(scope, modifier)) {
        const nouns = within(group);
        if (nouns.length > 0) return nouns;
      }
      return [];
  }
}

/** The nouns that the words fit best. Several means that they do not say which. */
export function described(scope: Scope, words: Words): readonly Noun[] {
  const { context, isAnswer, depth = 0 } = scope;
  // One word can only be a name, unless it is an answer. Most phrases are one word.
  if ((words.length < 2 && !isAnswer) || depth > DEEPEST) return byName(scope, words, false);
  const isName = (some: Words): boolean => named(context.nouns(), some).length > 0;
  for (const description of descriptionsOf(words, isName)) {
    const nouns = description.name.length > 0 || isAnswer ? evaluate(scope, description) : [];
    if (nouns.length > 0) return nouns;
  }
  return [];
}
