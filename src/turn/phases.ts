// The three phases of a turn. The turn-cycle machine calls them from its states; the checker calls the same three.
import { hear, hearTimer, isOver, wakePuzzles } from '../puzzle/hear.ts';
import { seedRandom } from '../util/random.ts';
import { actionOf, type Command } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { LiveBoard } from '../world/live-board.ts';
import { newProgress } from '../world/progress.ts';
import { stateFrom } from '../world/state.ts';
import { countDown } from '../world/timers.ts';
import type { Person, World } from '../world/world.ts';
import { chooseAction } from './people.ts';
import { isWithinReach, perform, type Result } from './perform.ts';

/** A command that names something out of reach takes no turn. */
export type TurnResult = Result | 'outOfReach';

export function playerActs(board: Board, command: Command): TurnResult {
  const action = actionOf(board, command);
  if (!action || !isWithinReach(board, action)) return 'outOfReach';
  board.tell({ kind: 'turnBegan' });
  return perform(board, action);
}

export function personActs(board: Board, person: Person): void {
  const action = isOver(board) ? undefined : chooseAction(board, person);
  if (action) perform(board, action);
}

export function othersAct(board: Board): void {
  for (const person of board.world.people) personActs(board, person);
}

/** The very last of a turn, so that a state counts alike in whichever part of the turn it was entered. */
export function endTurn(board: Board): void {
  if (board.world.timers.length > 0 && !isOver(board)) countDown(board);
}

export function puzzlesTick(board: Board): void {
  hear(board, 'tick');
  for (const { puzzle, timer } of board.world.timers) hearTimer(board, puzzle, timer);
  endTurn(board);
}

/** What follows the player's action. */
function finishTurn(board: Board): void {
  othersAct(board);
  if (!isOver(board)) puzzlesTick(board);
}

/** A whole turn without the turn-cycle machine or narration, for looking ahead. */
export function playTurn(board: Board, command: Command): TurnResult {
  const result = playerActs(board, command);
  if (result !== 'outOfReach') finishTurn(board);
  return result;
}

/** A board at turn 0, after the entry effects of the puzzles' initial states. */
export function beginGame(world: World, seed: string, mode?: 'explaining'): LiveBoard {
  const values = world.variables.map(({ start }) => start);
  const state = stateFrom(world, values, seedRandom(seed), newProgress(world, seed));
  const board = new LiveBoard(world, state, mode);
  wakePuzzles(board);
  return board;
}
