// Keeps a transcript replayable when one of its lines is not. A replay cannot repeat a hint, so the line `hint` is left
// out. But `take lamp. hint` also changed the game, so it is written with a save after it (`@resume`), from which a
// replay goes on. Comparing checkpoints from before and after the line tells the two cases apart.
import { saveText } from './saves/save.ts';
import type { Session } from './session.ts';
import { LIMITS } from './state/limits.ts';

/** All that a line can change and a later reply can depend on. */
interface Checkpoint {
  readonly marks: readonly unknown[];
  readonly mistake: Session['mistake'];
}

/** A replay quits without asking, so that question does not count. */
const questionOf = ({ pending }: Session): unknown => (pending?.kind === 'quit' ? undefined : pending);

export function checkpointOf(session: Session): Checkpoint {
  const { history, settings, memory, mistake } = session;
  // A world's messages may vary, even where no turn is taken.
  let showings = 0;
  if (session.world.definition.messages) for (const count of history.shown.values()) showings += count;
  return {
    marks: [showings, history.state, history.past.length, settings.brief, memory.again, questionOf(session)],
    mistake,
  };
}

/** Whether a question is pending, or a typo that `oops` could correct. A save holds neither. */
export function isMidSentence(session: Session): boolean {
  return questionOf(session) !== undefined || session.mistake !== undefined;
}

/** Whether the line would be read back from a transcript as it was typed. */
export function survivesWriting(line: string): boolean {
  return line.length <= LIMITS.lineLength && !/(?!\t)[\p{Cc}\p{Cs}]/u.test(line);
}

/** A save to go on from, if a line that is being skipped changed the game. Otherwise it leaves no trace. */
export function resumeAfterSkipping(session: Session, before: Checkpoint): string | undefined {
  const { marks, mistake = before.mistake } = checkpointOf(session);
  if (mistake !== before.mistake || marks.some((mark, i) => mark !== before.marks[i]))
    return saveText(session);
  session.mistake = mistake;
  return undefined;
}
