// The commands that change the world as no player could. None takes a turn, and no puzzle hears one as an action. The
// puzzles settle afterwards, as they do after any effect.
import { The, the } from '../prose/nouns.ts';
import { jump, settle } from '../puzzle/hear.ts';
import { say, type Outcome, type Session } from '../session/session.ts';
import { counting } from '../session/state/undo-history.ts';
import { quote } from '../text/english.ts';
import { narrate } from '../turn/narrate.ts';
import { UserError } from '../util/errors.ts';
import { LiveBoard } from '../world/live-board.ts';
import { mayBeCarried } from '../world/loose.ts';
import { handsAreFull, relocate } from '../world/move.ts';
import { isHeldBy, playerRoom } from '../world/reach.ts';
import { beginCounts } from '../world/timers.ts';
import { subjectCalled } from './subjects.ts';

/** Makes the change, and says what it was. It throws to refuse. */
type Cheat = (board: LiveBoard, argument: string) => string;

function go(board: LiveBoard, argument: string): string {
  const room = subjectCalled(board.world, ['room'], argument);
  if (room === playerRoom(board)) throw new UserError(`You are already in ${quote(room.id)}.`);
  relocate(board, board.world.player, room);
  return `You are moved to ${quote(room.id)}.`;
}

function get(board: LiveBoard, argument: string): string {
  const { world } = board;
  const thing = subjectCalled(world, ['thing'], argument);
  if (isHeldBy(board, thing, world.player)) throw new UserError(`You already have ${the(thing)}.`);
  if (!mayBeCarried(thing))
    throw new UserError(`${The(thing)} cannot be carried, and no rule hands it over.`);
  if (handsAreFull(board, world.player)) throw new UserError('Your hands are full. Drop something first.');
  relocate(board, thing, world.player);
  return `You now have ${the(thing)}.`;
}

function state(board: LiveBoard, argument: string): string {
  const { id, puzzle, state: target } = subjectCalled(board.world, ['state'], argument);
  if (puzzle.isIn(board.read(puzzle.variable), target.path.join('.')))
    throw new UserError(`${quote(id)} is already active.`);
  jump(board, puzzle, target.index);
  return `The puzzle enters ${quote(id)}.`;
}

function count(board: LiveBoard, argument: string): string {
  const [, name = argument, digits] = /^(.*?)\s+(?:(?:to|=)\s+)?(\S+)$/.exec(argument) ?? [];
  const { id, variable } = subjectCalled(board.world, ['counter'], name);
  const value = /^\d+$/.test(digits ?? '') ? Number(digits) : Infinity;
  if (value >= variable.size)
    throw new UserError(
      `Give a number from 0 to ${variable.size - 1}, as in "/count ${id} ${variable.size - 1}".`,
    );
  board.write(variable, value);
  return `The counter ${quote(id)} is set to ${value}.`;
}

const played =
  (cheat: Cheat) =>
  (session: Session, argument: string): Outcome => {
    const { world, history, settings } = session;
    const before = history.state;
    const board = new LiveBoard(world, before);
    say(session, 'note', cheat(board, argument));
    settle(board);
    beginCounts(board);
    session.kinds.push('cheat');
    history.alter(board.state);
    const options = {
      relative: settings.directions === 'relative',
      brief: false,
      tally: counting(history.shown),
    };
    session.lines.push(...narrate(world, before, board.happenings, board.state, options));
    return 'meta';
  };

export const CHEATS = { go: played(go), get: played(get), state: played(state), count: played(count) };
