// The dead ends that an author means. A doom excuses a fatal move only if that move makes its guard hold.
import { holds } from '../../puzzle/conditions.ts';
import { admits, variablesIn, type Access } from './access.ts';
import { situationOn, type Doom } from './relations.ts';
import { SetBoard, type Source } from './set-board.ts';

export function doomsOf(source: Source): Doom[] {
  const board = new SetBoard(source);
  return Object.entries(source.world.definition.dooms ?? {}).map(([name, guard]) => {
    const cases: Access[][] = [];
    board.explore([], () => {
      if (holds(guard, situationOn(board)) && !board.isVoid) cases.push([...board.accesses.values()]);
    });
    return { name, cases };
  });
}

export const variablesOf = (dooms: readonly Doom[]): number[] =>
  dooms.flatMap(({ cases }) => cases.flat().flatMap((one) => [...variablesIn(one)]));

const holdsIn = ({ cases }: Doom, state: ArrayLike<number>): boolean =>
  cases.some((constraints) => admits(constraints, state));

/** The name of a doom that the move from one state to the other brings about. */
export const doomOf = (
  dooms: readonly Doom[],
  state: ArrayLike<number>,
  before: ArrayLike<number>,
): string | undefined => dooms.find((doom) => holdsIn(doom, state) && !holdsIn(doom, before))?.name;
