import {
  isEnterable,
  isMovable,
  isPortable,
  placeNumbered,
  type Movable,
  type Place,
  type Thing,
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

type PlaceOf = (movable: Movable) => Place;

function wrongHolder(thing: Thing, holder: Place, values: readonly number[]): string | undefined {
  if (holder.kind === 'thing' && !holder.traits.container && !holder.traits.supporter)
    return `${holder.id} cannot hold ${thing.id}`;
  const isWorn = thing.flags.worn && values[thing.flags.worn.number];
  return isWorn && holder.kind !== 'person' ? `nobody wears ${thing.id}` : undefined;
}

/** Whether following its holders outwards goes round in a cycle. `acyclic` gathers those known not to. */
function leadsToCycle(thing: Thing, placeOf: PlaceOf, acyclic: Set<Place>): boolean {
  const chain = new Set<Place>();
  for (let place: Place = thing; isMovable(place) && !acyclic.has(place); place = placeOf(place)) {
    if (chain.has(place)) return true;
    chain.add(place);
  }
  for (const place of chain) acyclic.add(place);
  return false;
}

/** A seat must be enterable, and stand in the player's room on nothing but other seats and fixed things. */
function canBeSeat(world: World, seat: Place, placeOf: PlaceOf): boolean {
  if (seat.kind !== 'thing' || !isEnterable(seat.traits)) return false;
  let under: Place = seat;
  while (under.kind === 'thing' && (isEnterable(under.traits) || !isPortable(under))) under = placeOf(under);
  return under === placeOf(world.player);
}

/** What is wrong with where things are, if anything. No play should ever lead to such values. */
export function misplacement(world: World, values: readonly number[]): string | undefined {
  const placeOf: PlaceOf = ({ at }) => placeNumbered(world, values[at.number] ?? 0);
  if (placeOf(world.player).kind !== 'room') return 'the player is in no room';
  for (const person of world.people) if (isMovable(placeOf(person))) return `${person.id} is in no room`;
  const acyclic = new Set<Place>();
  for (const thing of world.things) {
    const fault = wrongHolder(thing, placeOf(thing), values);
    if (fault) return fault;
    if (leadsToCycle(thing, placeOf, acyclic)) return `${thing.id} is inside itself`;
  }
  const seat = placeNumbered(world, values[world.seat?.number ?? -1] ?? 0);
  if (seat.kind === 'nowhere' || canBeSeat(world, seat, placeOf)) return undefined;
  return `the player cannot be on ${seat.id}`;
}
