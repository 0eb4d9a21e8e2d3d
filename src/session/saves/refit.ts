// Repairs a saved state so that it is valid in a world that has been edited since, with the least change. If the box that
// held the key is no longer a container, the key now lies where the box does. In an unedited world it changes nothing.
import { misplacement } from '../../world/invariants.ts';
import type { Variable } from '../../world/variables.ts';
import {
  isHolder,
  isMovable,
  placeNumbered,
  type Movable,
  type Person,
  type Place,
  type Thing,
  type World,
} from '../../world/world.ts';

/** Changes `values` in place, and returns what the player had to put down. */
export function refit(world: World, values: number[], isSaved: (variable: Variable) => boolean): Thing[] {
  const placeOf = ({ at }: Movable): Place => placeNumbered(world, values[at.number] ?? 0);
  const isSet = (variable: Variable | undefined): boolean => Boolean(variable && values[variable.number]);
  function set(variable: Variable | undefined, value: number): void {
    if (variable) values[variable.number] = value;
  }

  /** Moves it outwards until its holder can hold it. The loop is bounded because a damaged save may have a cycle. */
  function spill(one: Movable): void {
    for (let steps = world.places.length; steps > 0; steps--) {
      const holder = placeOf(one);
      if (!isMovable(holder) || (one.kind === 'thing' && isHolder(holder))) return;
      set(one.at, placeOf(holder).number);
    }
  }

  /** A flag that is new starts as the world says, unless that contradicts what was saved. */
  function reconcileFlags(thing: Thing): void {
    const { open, locked, worn } = thing.flags;
    if (placeOf(thing).kind !== 'person') set(worn, 0);
    if (open && locked && isSaved(open) && isSet(open) && !isSaved(locked)) set(locked, 0);
  }

  /**
   * Drops what is over the carrying limit. Things that the save does not have go first, so that the player keeps what
   * they had.
   */
  function lighten(person: Person, limit: number): Thing[] {
    const held = world.things.filter((thing) => placeOf(thing) === person && !isSet(thing.flags.worn));
    const excess = held.sort((a, b) => Number(isSaved(b.at)) - Number(isSaved(a.at))).slice(limit);
    for (const thing of excess) set(thing.at, placeOf(person).number);
    return excess;
  }

  /** Stands the player up if the seat is no longer valid, and opens anything around them that has become closable. */
  function reseat(seat: Variable): void {
    if (isSet(seat) && misplacement(world, values)) set(seat, 0);
    let around = placeNumbered(world, values[seat.number] ?? 0);
    for (; around.kind === 'thing'; around = placeOf(around)) {
      const { open, locked } = around.flags;
      if (!open || isSaved(open)) continue;
      set(open, 1);
      set(locked, 0);
    }
  }

  for (const one of [...world.people, ...world.things]) spill(one);
  world.things.forEach(reconcileFlags);
  const limit = world.definition.carryLimit;
  const [dropped = []] =
    limit === undefined ? [] : [world.player, ...world.people].map((one) => lighten(one, limit));
  if (world.seat) reseat(world.seat);
  return dropped;
}
