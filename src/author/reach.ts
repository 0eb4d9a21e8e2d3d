// `/reach`: plays real commands to a target, so that the author lands in a state that a player can be in. The planner
// finds them. A replay is handed the commands that were played before, and asks the planner only if those no longer do.
import { lineIn } from '../parser/command-line.ts';
import type { Paragraph } from '../prose/paragraph.ts';
import { isOver } from '../puzzle/hear.ts';
import { playOne } from '../session/play.ts';
import { say, sceneNow, type AuthorLine, type Outcome, type Session } from '../session/session.ts';
import { counted, quote } from '../text/english.ts';
import { playTurn } from '../turn/phases.ts';
import { UserError } from '../util/errors.ts';
import type { RandomState } from '../util/random.ts';
import { fitsVerb } from '../verbs/grammar.ts';
import type { Command } from '../world/action.ts';
import { LiveBoard } from '../world/live-board.ts';
import { valuesOf } from '../world/state.ts';
import type { Variable } from '../world/variables.ts';
import type { World } from '../world/world.ts';
import { subjectCalled, type SubjectOf } from './subjects.ts';

/** All of a game that bears on what happens next, and the values that one variable should come to have. */
export interface Errand {
  readonly values: readonly number[];
  readonly random: RandomState;
  readonly seed: string;
  readonly turn: number;
  readonly goal: { readonly variable: number; readonly from: readonly number[] };
}

/** `impossible` is proved. `unknown` is not. */
export type WayFound = readonly Command[] | 'impossible' | 'unknown';

/** A host with a screen to keep alive can answer later. */
export type FindWay = (errand: Errand) => WayFound | Promise<WayFound>;

interface Target {
  readonly id: string;
  readonly variable: Variable;
  readonly values: readonly number[];
  /** Finishes "leaves …". */
  readonly words: string;
}

const KINDS = ['room', 'thing', 'state', 'ending'] as const;

function targetOf({ player, ending }: World, subject: SubjectOf<(typeof KINDS)[number]>): Target {
  const { id } = subject;
  switch (subject.kind) {
    case 'room':
      return { id, variable: player.at, values: [subject.number], words: `you in ${quote(id)}` };
    case 'thing':
      return { id, variable: subject.at, values: [player.number], words: `${quote(id)} in your hands` };
    case 'ending':
      return {
        id,
        variable: ending,
        values: [subject.ending.number],
        words: `the game ended by ${quote(id)}`,
      };
    case 'state': {
      const { puzzle, state } = subject;
      const values = [...puzzle.configurations.keys()].filter((one) =>
        puzzle.isIn(one, state.path.join('.')),
      );
      return { id, variable: puzzle.variable, values, words: `${quote(id)} active` };
    }
  }
}

const isMet = (board: LiveBoard, { variable, values }: Target): boolean =>
  values.includes(board.read(variable));

/** The commands up to the one that meets the target, if this game allows each of them and one does. */
function asFarAsNeeded(
  { world, history }: Session,
  commands: readonly Command[],
  target: Target,
): Command[] | undefined {
  const board = new LiveBoard(world, history.state);
  for (const [i, command] of commands.entries()) {
    const verb = world.verbs.get(command.verb);
    if (!verb || !fitsVerb(verb, command) || isOver(board)) return undefined;
    if (playTurn(board, command) === 'outOfReach') return undefined;
    if (isMet(board, target)) return commands.slice(0, i + 1);
  }
  return undefined;
}

/** Lists the commands, and gives the reply to the last. */
function play(session: Session, commands: readonly Command[], target: Target): Outcome {
  const typed: string[] = [];
  let lastReply: Paragraph[] = [];
  session.history.asOneStep(() => {
    for (const command of commands) {
      typed.push(lineIn(sceneNow(session), command));
      playOne(session, command);
      lastReply = session.lines.splice(0);
    }
  });
  session.played = commands;
  const room = sceneNow(session).room.id;
  const where = room === target.id ? '' : `, ending in ${quote(room)}`;
  say(
    session,
    'note',
    `Reached ${quote(target.id)} in ${counted(typed.length, 'command')}${where}: ${typed.join('. ')}.`,
  );
  session.lines.push(...lastReply);
  return 'done';
}

function whyNot(found: WayFound, { id, words }: Target): string {
  return found === 'impossible'
    ? `${quote(id)} cannot be reached: no play from here leaves ${words} at the end of a turn.`
    : `The search found no way to ${quote(id)} from here in the time that it had. There may still be one.`;
}

/** Gives the line again with its commands, so that all who follow the game see it played like any other. */
function playLater(session: Session, line: AuthorLine, target: Target, finding: Promise<WayFound>): Outcome {
  const asked = session.history.state;
  const tell = (text: string): void => session.announce([{ text, style: 'refusal' }]);
  void finding.then((found) => {
    if (session.hasQuit) return;
    if (session.history.state !== asked)
      return tell(`The game has moved on, so "${line.text}" is called off.`);
    const commands = typeof found === 'object' && asFarAsNeeded(session, found, target);
    return commands ? session.send(line.text, commands) : tell(whyNot(found, target));
  });
  say(session, 'note', `Looking for a way to ${quote(target.id)}…`);
  return 'meta';
}

export function reach(session: Session, line: AuthorLine, findWay: FindWay): Outcome {
  const { world, history } = session;
  const target = targetOf(world, subjectCalled(world, KINDS, line.argument));
  if (isMet(sceneNow(session).board, target)) {
    say(session, 'note', `Nothing needs doing: the game already has ${target.words}.`);
    return 'meta';
  }
  const recalled = line.played && asFarAsNeeded(session, line.played, target);
  if (recalled) return play(session, recalled, target);

  const { random, progress } = history.state;
  const goal = { variable: target.variable.number, from: target.values };
  const errand = {
    values: valuesOf(world, history.state),
    random,
    seed: progress.seed,
    turn: progress.turn,
    goal,
  };
  const found = findWay(errand);
  const commands = Array.isArray(found) && asFarAsNeeded(session, found, target);
  if (commands) return play(session, commands, target);
  // A search that fails takes long, and changes nothing, so no transcript repeats it.
  session.kinds.push('search');
  session.recorder.skipLine();
  if (found instanceof Promise) return playLater(session, line, target, found);
  throw new UserError(whyNot(found, target));
}
