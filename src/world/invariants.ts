import { itemAt } from './chunked.ts';
import { valuesOf, type WorldState } from './state.ts';
import { isMovable, placeNumbered, type Movable, type Place, type World } from './world.ts';

/** Recounts what each person holds, in place. */
export function countLoads(world: World, values: number[]): void {
  for (const { load } of [world.player, ...world.people]) values[load.number] = 0;
  for (const { at, flags } of world.things) {
    const holder = placeNumbered(world, values[at.number] ?? 0);
    if (holder.kind !== 'person' || (flags.worn && values[flags.worn.number])) continue;
    values[holder.load.number] = (values[holder.load.number] ?? 0) + 1;
  }
}

/** What is wrong with where things are, if anything. No play should ever lead to such values. */
export function misplacement(world: World, values: readonly number[]): string | undefined {
  const placeOf = ({ at }: Movable): Place => placeNumbered(world, values[at.number] ?? 0);
  if (placeOf(world.player).kind !== 'room') return 'the player is in no room';
  for (const person of world.people) if (isMovable(placeOf(person))) return `${person.id} is in no room`;
  const grounded = new Set<Place>();
  for (const thing of world.things) {
    const holder = placeOf(thing);
    if (holder.kind === 'thing' && !holder.traits.container && !holder.traits.supporter)
      return `${holder.id} cannot hold ${thing.id}`;
    if (thing.flags.worn && values[thing.flags.worn.number] && holder.kind !== 'person')
      return `nobody wears ${thing.id}`;
    const chain = new Set<Place>();
    for (let place: Place = thing; isMovable(place) && !grounded.has(place); place = placeOf(place)) {
      if (chain.has(place)) return `${thing.id} is inside itself`;
      chain.add(place);
    }
    for (const place of chain) grounded.add(place);
  }
  return undefined;
}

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
