// What a noun phrase is evaluated against, and what comes of it.
import type { Words } from '../../text/words.ts';
import type { Wording } from '../../world/message.ts';
import type { Scene } from '../../world/scene.ts';
import type { SlotRules, Verb } from '../../world/verb.ts';
import type { Noun, Pronoun } from '../../world/world.ts';

export interface NounContext {
  readonly scene: Scene;
  /** The ids that each pronoun stands for. */
  readonly pronouns: Readonly<Partial<Record<Pronoun, readonly string[]>>>;
  /** The nouns in reach. The parser knows of no others, so it can give nothing away. */
  readonly nouns: () => readonly Noun[];
}

/** Where to look for what a description fits. */
export interface Scope {
  readonly context: NounContext;
  readonly among: readonly Noun[];
  /** What the rest of the sentence names. In "ask ann for her hat", Ann is the likeliest "her". */
  readonly others?: readonly Noun[] | undefined;
  /** In answer to a question, the noun may be left out: "blue", "mine", "in the tin". */
  readonly isAnswer?: boolean | undefined;
  /** How many descriptions this one is within. */
  readonly depth?: number | undefined;
}

/** `source` is the holder in "take X from SOURCE". */
export type NounSlot = 'thing' | 'second' | 'source';

/** A scope, and the slot that is to be filled from it. */
export interface Search extends Scope {
  readonly verb: Verb;
  readonly slot: NounSlot;
  readonly rules: SlotRules;
  /** Whether `among` is only what is in a place that the player named. */
  readonly isLocated?: boolean | undefined;
  /** The nouns that these words are known to mean without a search, as a number on a list does. They may be none. */
  readonly lookUp?: ((words: Words) => readonly Noun[] | undefined) | undefined;
}

export interface Failure {
  readonly kind: 'failure';
  readonly outcome: 'unknown-verb' | 'unknown-thing' | 'unclear';
  readonly wording: Wording;
  /** The word that `oops` would replace. */
  readonly slip?: string | undefined;
  /** The words that named nothing in reach. */
  readonly sought?: Words | undefined;
}

export function failure(
  outcome: Failure['outcome'],
  wording: Wording,
  slip?: string,
  sought?: Words,
): Failure {
  return { kind: 'failure', outcome, wording, slip, sought };
}

/** How the player named more than one thing, if they did. Each result then needs its thing's name. */
export type Several = 'list' | 'all' | false;

export interface Nouns {
  readonly kind: 'nouns';
  readonly nouns: readonly Noun[];
  readonly several: Several;
}

/** The words fit several nouns equally well, so the player must say which. */
export interface Ambiguity {
  readonly kind: 'ambiguity';
  readonly words: Words;
  readonly nouns: readonly Noun[];
}

export type Found = Nouns | Ambiguity | Failure;

export function found(nouns: readonly Noun[], several: Several = nouns.length > 1 && 'list'): Nouns {
  return { kind: 'nouns', nouns, several };
}

/** Those that pass, or all if none does. */
export function preferring(nouns: readonly Noun[], test: (noun: Noun) => boolean): readonly Noun[] {
  const passing = nouns.filter(test);
  return passing.length > 0 ? passing : nouns;
}
