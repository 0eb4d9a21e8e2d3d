import type { Change } from '../../puzzle/effect.ts';
import { changesOf } from '../../puzzle/vocabulary.ts';
import { memoized } from '../../util/lists.ts';
import { effectsIn } from '../../world/puzzle-chart.ts';
import type { Person, World } from '../../world/world.ts';

/** All that any effect of the world may do. */
export const changesIn = (world: World): Change[] =>
  changesOf(world.puzzles.flatMap(({ chart }) => effectsIn(chart)));

/** Those who wander from the start, or whom some puzzle sets wandering. */
export const wanderersOf = memoized((world: World): readonly Person[] => {
  const told = changesIn(world).flatMap((change) =>
    change.kind === 'behave' && change.as === 'wander' ? change.person : [],
  );
  return world.people.filter(
    ({ id, habits }) => habits.behaviour === 'wander' || [id, 'X', 'Y'].some((one) => told.includes(one)),
  );
});

/** Whether any of them picks things up. */
export const hasThieves = (world: World): boolean =>
  wanderersOf(world).some(({ habits }) => !habits.handsOff);
