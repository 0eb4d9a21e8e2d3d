// The dead ends that an author means. A doom excuses a fatal move only if that move makes its guard hold.
import { holds } from '../../puzzle/conditions.ts';
import type { World } from '../../world/world.ts';
import { situationOn } from './relations.ts';
import { admits, SetBoard, type Constraint, type Domains } from './set-board.ts';

export interface Doom {
  readonly name: string;
  /** Its guard holds where all the constraints of any one case do. */
  readonly cases: readonly (readonly Constraint[])[];
}

export function doomsOf(world: World, values: Domains): Doom[] {
  const board = new SetBoard(world, values);
  return Object.entries(world.definition.dooms ?? {}).map(([name, guard]) => {
    const cases: Constraint[][] = [];
    board.explore([], () => {
      if (holds(guard, situationOn(board))) cases.push([...board.accesses.values()]);
    });
    return { name, cases };
  });
}

export const variablesOf = (dooms: readonly Doom[]): number[] =>
  dooms.flatMap(({ cases }) => cases.flat().map(({ variable }) => variable));

export const holdsIn = ({ cases }: Doom, state: ArrayLike<number>): boolean =>
  cases.some((constraints) => admits(constraints, state));
