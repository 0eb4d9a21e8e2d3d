import type { RandomState } from '../util/random.ts';
import { chunked, itemAt, type Chunked } from './chunked.ts';
import type { Progress } from './progress.ts';
import { isMovable, type Ending, type World } from './world.ts';

/** The whole of a game at one moment: plain, immutable, and sharing what is unchanged with the moment before. */
export interface WorldState {
  /** By variable number. Rules read nothing else. */
  readonly values: Chunked<number>;
  /** By place number, the numbers of what is directly there, ascending. Derived from `values`. */
  readonly contents: Chunked<readonly number[]>;
  readonly random: RandomState;
  readonly progress: Progress;
}

export type Status = 'playing' | 'won' | 'lost';

export function stateFrom(
  world: World,
  values: readonly number[],
  random: RandomState,
  progress: Progress,
): WorldState {
  const contents = world.places.map((): number[] => []);
  for (const place of world.places) {
    // Nothing asks what is nowhere, and in a large world that list would be long.
    if (isMovable(place) && values[place.at.number])
      contents[values[place.at.number] ?? 0]?.push(place.number);
  }
  return { values: chunked(values), contents: chunked(contents), random, progress };
}

export function valuesOf(world: World, state: WorldState): number[] {
  return world.variables.map(({ number }) => itemAt(state.values, number));
}

export function endingOf(world: World, state: WorldState): Ending | undefined {
  const number = itemAt(state.values, world.ending.number);
  return number === 0 ? undefined : world.endings[number - 1];
}

export function statusOf(world: World, state: WorldState): Status {
  return endingOf(world, state)?.outcome ?? 'playing';
}
