// What a hint needs to know of chance, without giving away what the seed has in store.
import { holdsLuckLast } from '../puzzle/conditions.ts';
import { LiveBoard } from '../world/live-board.ts';
import type { WorldState } from '../world/state.ts';
import type { World } from '../world/world.ts';

/** The board after `play`, for each way that its draws can go. Wanderers stand still. Draws beyond `mostDraws` hold. */
export function outcomesOf(
  world: World,
  state: WorldState,
  play: (board: LiveBoard) => void,
  mostDraws = Infinity,
): LiveBoard[] {
  function given(answers: ReadonlyMap<string, boolean>): LiveBoard[] {
    const board = new LiveBoard(world, state, 'frozen');
    Object.assign(board, { holds: holdsLuckLast });
    let open: string | undefined;
    board.draw = (key, percent) => {
      if (percent <= 0 || percent >= 100) return percent > 0;
      if (!answers.has(key)) open ??= key;
      return answers.get(key) ?? true;
    };
    play(board);
    const key = open;
    if (key === undefined || answers.size >= mostDraws) return [board];
    return [true, false].flatMap((answer) => given(new Map(answers).set(key, answer)));
  }
  return given(new Map());
}
