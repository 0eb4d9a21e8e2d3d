import { itemAt } from '../../src/world/chunked.ts';
import { countLoads, misplacement } from '../../src/world/invariants.ts';
import { valuesOf, type WorldState } from '../../src/world/state.ts';
import { isMovable, type World } from '../../src/world/world.ts';

/** The first invariant of the world that a state breaks, if any. */
export function brokenInvariant(world: World, state: WorldState): string | undefined {
  const values = valuesOf(world, state);
  const stray = world.variables.find(
    ({ number, size }) => !((values[number] ?? -1) >= 0 && (values[number] ?? 0) < size),
  );
  if (stray) return `${stray.owner}.${stray.field} is out of range`;
  const misplaced = misplacement(world, values);
  if (misplaced) return misplaced;

  const counted = [...values];
  countLoads(world, counted);
  for (const { id, load } of [world.player, ...world.people]) {
    if (counted[load.number] !== values[load.number]) return `the load of ${id} is miscounted`;
    if ((values[load.number] ?? 0) > (world.definition.carryLimit ?? Infinity))
      return `${id} carries too much`;
  }
  const listed = world.places.flatMap(({ number }) =>
    itemAt(state.contents, number).map((item) => `${item} in ${number}`),
  );
  const placed = world.places
    .filter(isMovable)
    .flatMap(({ number, at }) => (values[at.number] ? `${number} in ${values[at.number]}` : []));
  return listed.sort().join() === placed.sort().join() ? undefined : 'the index of contents is wrong';
}
