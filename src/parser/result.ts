import type { SlotName } from '../verbs/grammar.ts';
import type { Command } from '../world/action.ts';
import type { Scene } from '../world/scene.ts';
import type { Noun, Pronoun } from '../world/world.ts';
import type { Lexicon, Reading } from './lexicon.ts';
import type { MetaCommandId } from './meta-grammar.ts';

/** What the parser has to go on. */
export interface ParserContext {
  readonly scene: Scene;
  readonly lexicon: Lexicon;
  /** The ids that each pronoun stands for. */
  readonly pronouns: Readonly<Partial<Record<Pronoun, readonly string[]>>>;
  /** The nouns in reach. The parser knows of no others, so it can give nothing away. */
  readonly nouns: () => readonly Noun[];
}

export interface Failure {
  readonly kind: 'failure';
  readonly outcome: 'unknown-verb' | 'unknown-thing' | 'unclear';
  readonly text: string;
  /** The word that `oops` would replace. */
  readonly slip?: string | undefined;
  /** The words that named nothing in reach. */
  readonly sought?: readonly string[] | undefined;
}

/** The answers given so far, by `answerKey`. */
export type Answers = ReadonlyMap<string, readonly Noun[]>;

export const answerKey = (slot: SlotName, words: readonly string[]): string => `${slot} ${words.join(' ')}`;

export interface Question {
  readonly kind: 'question';
  readonly text: string;
  /** One of each kind, and what the list calls it. */
  readonly choices: readonly Noun[];
  readonly labels: readonly string[];
  /** The choices, and any that are like them. */
  readonly fitting: readonly Noun[];
  readonly slot: SlotName;
  /** The words that fit several nouns. Empty where the player named nothing. */
  readonly about: readonly string[];
  readonly reading: Reading;
  readonly answers: Answers;
}

/** How the player named more than one thing, if they did. Each result then needs its thing's name. */
export type Several = 'list' | 'all' | false;

export interface Commands {
  readonly kind: 'commands';
  readonly commands: readonly Command[];
  readonly several: Several;
  /** Set where it is the second object that they named several of. */
  readonly varying?: 'second' | undefined;
  /** What the player said, where the commands are the steps of that. Pronouns follow it. */
  readonly said?: readonly Command[];
  /** What the player left out, and only one noun fitted. */
  readonly assumed: readonly Noun[];
  /** Where "all" came to nothing: the verb as typed, such as "pick up". */
  readonly wanted?: string;
}

export interface MetaRequest {
  readonly kind: 'meta';
  readonly id: MetaCommandId;
  readonly words: readonly string[];
}

export type ParseResult = Commands | MetaRequest | Question | Failure;

export function failure(
  outcome: Failure['outcome'],
  text: string,
  slip?: string,
  sought?: readonly string[],
): Failure {
  return { kind: 'failure', outcome, text, slip, sought };
}
