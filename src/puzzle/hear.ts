// Offers events to puzzles, in the order that authors can rely on: each puzzle in turn as declared, with its effects
// applied before the next is asked. Then the puzzles settle: their `always` transitions are taken until none applies.
import type { Action, Situation } from '../world/action.ts';
import { is, type Board } from '../world/board.ts';
import { SETTLE } from '../world/puzzle-chart.ts';
import type { DueEffect, Puzzle, Reaction } from '../world/puzzle.ts';
import { playerRoom, whereIs } from '../world/reach.ts';
import { beginCounts, type Timer } from '../world/timers.ts';
import { fromActionAlone, holds } from './conditions.ts';
import { considered, stepOf } from './explain.ts';
import { decidingEffect, effectEntry, verdictOf } from './vocabulary.ts';

/** The effect that stops an action being tried, and the puzzle that has it. */
export interface Ruling {
  readonly puzzle: string;
  readonly effect: DueEffect;
}

export const MOST_SETTLING_ROUNDS = 100;

export function isOver(board: Board): boolean {
  return !is(board, board.world.ending, 0);
}

function situationOf(board: Board, action: Action | undefined): Situation {
  if (!action) return { board, actor: board.world.player, room: playerRoom(board), action };
  return { board, actor: action.actor, room: whereIs(board, action.actor) ?? action.room, action };
}

function apply({ id: puzzle }: Puzzle, effects: readonly DueEffect[], situation: Situation): void {
  for (const effect of effects)
    effectEntry(effect).apply(effect.params, situation, { puzzle, site: effect.site });
}

function take(puzzle: Puzzle, from: number, step: Reaction, situation: Situation): void {
  const { board } = situation;
  board.write(puzzle.variable, step.to);
  for (const [timer, value] of step.timers) board.write(timer, value);
  if (step.entered.length > 0) board.tell({ kind: 'entered', puzzle, from, states: step.entered });
  apply(puzzle, step.effects, situation);
}

/** Puts a puzzle in a state, with the exit and entry effects that a transition there would run. */
export function jump(board: Board, puzzle: Puzzle, target: number): void {
  const situation = situationOf(board, undefined);
  const from = board.read(puzzle.variable);
  take(
    puzzle,
    from,
    puzzle.jump(from, target, (guard) => holds(guard, situation)),
    situation,
  );
}

/** Offers an event to one puzzle. Returns its step, if it took a transition. */
export function offer(board: Board, puzzle: Puzzle, event: string, action?: Action): Reaction | undefined {
  if (action && action.actor !== board.world.player && puzzle.config.meta?.hears !== 'everyone')
    return undefined;
  const situation = situationOf(board, action);
  // Most events are plainly about something else. Seeing that first spares the checker a look at the state.
  const concerned = board.test(puzzle.variable, (state) =>
    puzzle
      .candidates(state, event)
      .some(
        ({ config: { guard } }) => !guard || board.explaining || fromActionAlone(guard, situation) !== false,
      ),
  );
  if (!concerned) return undefined;

  const from = board.read(puzzle.variable);
  const step = puzzle.step(
    from,
    event,
    (guard) => board.holds?.(guard, situation) ?? holds(guard, situation),
  );
  if (board.explaining) {
    const transitions = considered(puzzle, from, event, step, situation);
    board.tell({
      kind: 'stepped',
      step: stepOf(puzzle, from, event, step, action, transitions, verdictOf(step.effects)),
    });
  }
  if (step.taken.length === 0) return undefined;
  take(puzzle, from, step, situation);
  if (board.explaining) board.tell({ kind: 'applied', puzzle: puzzle.id, taken: step.taken });
  return step;
}

/** Asks every active `always` transition, over and over until none is taken. */
export function settle(board: Board): void {
  const puzzles = board.world.listeners(SETTLE);
  if (puzzles.length === 0) return;
  for (let round = 0; round < MOST_SETTLING_ROUNDS; round++) {
    let lastMoved: Puzzle | undefined;
    for (const puzzle of puzzles) {
      if (!board.isStillSettled?.(puzzle) && !isOver(board) && offer(board, puzzle, SETTLE))
        lastMoved = puzzle;
    }
    if (!lastMoved) return;
    if (round === MOST_SETTLING_ROUNDS - 1) board.tell({ kind: 'unsettled', puzzle: lastMoved.id });
  }
}

/**
 * Offers an event to each puzzle in turn. The first `refuse`, `instead` or `redirect` stops a `try` event, and is
 * returned. The end of the game stops any event.
 */
export function hear(
  board: Board,
  event: string,
  action?: Action,
  listeners = board.world.listeners(event),
): Ruling | undefined {
  let ruling: Ruling | undefined;
  let mayHaveChanged =
    action !== undefined && event === action.verb.didEvent && action.verb.change !== undefined;
  for (const puzzle of listeners) {
    const step = offer(board, puzzle, event, action);
    if (!step) continue;
    mayHaveChanged = true;
    const effect = event === action?.verb.tryEvent ? decidingEffect(step.effects) : undefined;
    ruling = effect && { puzzle: puzzle.id, effect };
    if (ruling || isOver(board)) break;
  }
  if (mayHaveChanged) settle(board);
  return ruling;
}

/** Asks the `after` transitions of one state, if they are due in this turn. */
export function hearTimer(board: Board, puzzle: Puzzle, { variable, delays }: Timer): void {
  const due = isOver(board) ? undefined : delays.find(({ dueAt }) => is(board, variable, dueAt));
  if (due && offer(board, puzzle, due.event)) settle(board);
}

/** Runs the entry effects of states that puzzles start in, and settles. In a new game, those are all the initial ones. */
export function wakePuzzles(
  board: Board,
  effectsOf = (puzzle: Puzzle): readonly DueEffect[] => puzzle.opening.effects,
): void {
  for (const puzzle of board.world.puzzles) {
    for (const effect of effectsOf(puzzle)) apply(puzzle, [effect], situationOf(board, undefined));
  }
  settle(board);
  beginCounts(board);
}
