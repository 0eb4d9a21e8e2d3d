// What the parts of a session share.
import { lexiconOf } from '../parser/grammar/lexicon.ts';
import type { MetaCommandId } from '../parser/grammar/meta-grammar.ts';
import type { ParserContext, Question } from '../parser/result.ts';
import type { Paragraph } from '../prose/paragraph.ts';
import { paragraphsOf } from '../prose/wording.ts';
import type { Command } from '../world/action.ts';
import type { Wording } from '../world/message.ts';
import { sceneOf, type Scene } from '../world/scene.ts';
import { nounsInReach } from '../world/sight.ts';
import type { Noun, World } from '../world/world.ts';
import type { Host } from './host.ts';
import type { MenuList } from './letter-menu.ts';
import type { Recorder } from './recorder.ts';
import type { Memory, Settings } from './state/settings.ts';
import { counting, type UndoHistory } from './state/undo-history.ts';

export type Outcome = 'done' | 'refused' | 'asked' | 'meta' | 'unknown-verb' | 'unknown-thing' | 'unclear';

/**
 * What one sentence of a line was taken for: a command about the game, a remark, or anything else. Of the author's
 * commands, a `cheat` has changed the world as no player could, and a `search` is a `/reach` that played nothing.
 */
export type ReplyKind = MetaCommandId | 'remark' | 'cheat' | 'search' | 'show' | 'other';

/** One of the author's commands. */
export interface AuthorLine {
  readonly text: string;
  readonly name: 'go' | 'get' | 'state' | 'count' | 'show' | 'reach';
  readonly argument: string;
  /** In a replay, the commands that this line played before. */
  readonly played: readonly Command[] | undefined;
}

/** `src/author` has the one implementation. */
export interface Author {
  hear(session: Session, line: AuthorLine): Outcome;
  /** What `help` adds. */
  readonly help: readonly Paragraph[];
}

/** Why a line failed: a sentence that was not understood, or a name that matches nothing in reach. */
export interface Miss {
  readonly kind: 'sentence' | 'name';
  readonly words: readonly string[];
}

export interface Session {
  readonly world: World;
  readonly history: UndoHistory;
  readonly host: Host;
  /** Absent for a player. */
  readonly author: Author | undefined;
  readonly recorder: Recorder;
  readonly settings: Settings;
  /** Sends the player lines that answer no input. */
  readonly announce: (lines: readonly Paragraph[]) => void;
  /** Gives the game a `/reach` line of its own accord, with the commands for it. */
  readonly send: (line: string, played: readonly Command[]) => void;
  memory: Memory;
  pending?: Question | MenuList | { readonly kind: 'quit' } | undefined;
  /** The latest sentence that failed, for `oops`. */
  mistake?: { readonly words: readonly string[]; readonly slip: string } | undefined;
  /** What the latest hint led towards, and how many have been given on it. */
  hinted?: { readonly goal: string; readonly times: number } | 'thinking' | undefined;
  /** The line being answered and, if it answers a question, the one before. */
  typed?: readonly string[];
  hasQuit: boolean;
  /** The reply being written. */
  lines: Paragraph[];
  kinds: ReplyKind[];
  miss?: Miss | undefined;
  played?: readonly Command[] | undefined;
}

/** Adds a paragraph to the reply. A string is the program's own words, and is shown as it is. */
export function say(session: Session, style: Paragraph['style'], wording: Wording): void {
  if (typeof wording === 'string') session.lines.push({ text: wording, style });
  else session.lines.push(...paragraphsOf(sceneToTell(session), style, wording));
}

/** The scene now, in which each showing of a varying text is counted. */
export function sceneToTell({ world, history, settings }: Session): Scene {
  return sceneOf(world, history.state, settings.directions === 'relative', counting(history.shown));
}

export function sceneNow({ world, history, settings }: Session): Scene {
  return sceneOf(world, history.state, settings.directions === 'relative');
}

export function parserContextNow(session: Session): ParserContext {
  const scene = sceneNow(session);
  let nouns: Noun[] | undefined;
  return {
    scene,
    lexicon: lexiconOf(session.world),
    pronouns: session.memory.pronouns,
    nouns: () => (nouns ??= nounsInReach(scene.board, scene.room)),
  };
}
