// What the parser is given, and what it gives back.
import type { Words } from '../text/words.ts';
import type { SlotName } from '../verbs/grammar.ts';
import type { Command } from '../world/action.ts';
import type { Message } from '../world/message.ts';
import type { Verb } from '../world/verb.ts';
import type { Noun } from '../world/world.ts';
import type { Lexicon, Reading } from './grammar/lexicon.ts';
import type { MetaCommandId } from './grammar/meta-grammar.ts';
import type { Failure, NounContext, Several } from './nouns/search.ts';

export interface ParserContext extends NounContext {
  readonly lexicon: Lexicon;
}

/** What the player has said that some words in a slot mean, by `answerKey`. */
export type Answers = ReadonlyMap<string, readonly Noun[]>;

export const answerKey = (slot: SlotName, words: Words): string => `${slot} ${words.join(' ')}`;

export interface Question {
  readonly kind: 'question';
  readonly wording: Message;
  /** One of each kind, and what the list calls it. */
  readonly choices: readonly Noun[];
  readonly labels: readonly string[];
  /** The choices, and any that are like them. */
  readonly fitting: readonly Noun[];
  readonly verb: Verb;
  readonly slot: SlotName;
  /** The words that fit several nouns. Absent where the player named nothing. */
  readonly about: Words | undefined;
  /** What to interpret again, once the answer is added to the earlier ones. */
  readonly reading: Reading<Verb>;
  readonly answers: Answers;
}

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
  /** The words that the topic was found in. */
  readonly topicWords?: Words | undefined;
}

export interface MetaRequest {
  readonly kind: 'meta';
  readonly id: MetaCommandId;
  readonly words: Words;
}

export type ParseResult = Commands | MetaRequest | Question | Failure;
