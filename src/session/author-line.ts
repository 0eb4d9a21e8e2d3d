// Lines that begin with a slash and one of the author's commands. For a player they do nothing.
import type { Command } from '../world/action.ts';
import { say, type AuthorLine, type Outcome, type Session } from './session.ts';
import { LIMITS } from './state/limits.ts';

const AUTHOR_LINE = /^\s*\/\s*(go|get|state|count|show|reach)(?:\s+(.*?))?[\s.]*$/is;

export function authorLineIn(line: string, played: readonly Command[] | undefined): AuthorLine | undefined {
  const [, name, argument = ''] = (line.length <= LIMITS.lineLength && AUTHOR_LINE.exec(line)) || [];
  if (name === undefined) return undefined;
  return {
    text: line.trim(),
    name: name.toLowerCase() as AuthorLine['name'],
    argument: argument.normalize('NFC'),
    played,
  };
}

export function hearAuthorLine(session: Session, line: AuthorLine): Outcome {
  session.pending = session.mistake = undefined;
  if (session.author) return session.author.hear(session, line);
  // A replay has the author's commands, and would obey it.
  session.recorder.skipLine();
  say(session, 'note', `"/${line.name}" is one of the author's commands, which are off in this game.`);
  return 'unknown-verb';
}
