import {
  isEnterable,
  isMovable,
  isPortable,
  placeNumbered,
  type Movable,
  type Place,
  type World,
} from './world.ts';

/** Recounts what each person and vessel holds, in place. */
export function countLoads(world: World, values: number[]): void {
  for (const { load } of [world.player, ...world.people, ...world.things]) if (load) values[load.number] = 0;
  for (const { at, flags } of world.things) {
    const holder = placeNumbered(world, values[at.number] ?? 0);
    if (!isMovable(holder) || !holder.load || (flags.worn && values[flags.worn.number])) continue;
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
  const seat = placeNumbered(world, values[world.seat?.number ?? -1] ?? 0);
  if (seat.kind === 'nowhere') return undefined;
  let under: Place = seat;
  while (under.kind === 'thing' && (isEnterable(under.traits) || !isPortable(under))) under = placeOf(under);
  const isSeated = seat.kind === 'thing' && isEnterable(seat.traits) && under === placeOf(world.player);
  return isSeated ? undefined : `the player cannot be on ${seat.id}`;
}
