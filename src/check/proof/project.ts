import { addTo, asList } from '../../util/lists.ts';
import { after, keyOfAccess, only, type Access, type Domains } from '../rules/access.ts';
import { ANY_ROOM, endingIn, type Relation, type Rules } from '../rules/relations.ts';

// The relations over only some variables, in the form that saturation is quickest with.

/** Makes equal accesses one object, and drops those that ask nothing and change nothing. */
export class Accesses {
  readonly #known = new Map<string, Access | undefined>();
  readonly #ids = new Map<Access, number>();

  /** `values` has, by variable, those that can occur. */
  constructor(private readonly values: Domains) {}

  shared(given: Access): Access | undefined {
    const { variable, from, to } = given;
    const key = keyOfAccess(given);
    if (!this.#known.has(key)) {
      const all = this.values[variable] ?? [];
      const access = { variable, from: from.filter((value) => all.includes(value)), to };
      const isIdle =
        access.from.length === all.length && all.every((value) => after(access, value) === value);
      this.#known.set(key, isIdle ? undefined : access);
      this.#ids.set(access, this.#ids.size);
    }
    return this.#known.get(key);
  }

  /** Without those that repeat an earlier one. */
  distinct(relations: readonly Relation[]): Relation[] {
    const seen = new Set<string>();
    return relations.filter(({ accesses, isDoubtful }) => {
      const key = `${accesses
        .map((access) => this.#ids.get(access) ?? 0)
        .sort((a, b) => a - b)
        .join()}${isDoubtful}`;
      return !seen.has(key) && seen.add(key);
    });
  }

  /** With one variable's access replaced. */
  with(relation: Relation, access: Access): Relation {
    const others = relation.accesses.filter(({ variable }) => variable !== access.variable);
    return { ...relation, accesses: [...others, ...asList(this.shared(access))] };
  }
}

const accessTo = ({ accesses }: Relation, variable: number): Access | undefined =>
  accesses.find((one) => one.variable === variable);

/** Each relation with only some of its accesses, but for those that then repeat an earlier one, as most do. */
function cutDown(
  all: readonly Relation[],
  isKept: (variable: number) => boolean,
  keepsObservations: boolean,
): Relation[] {
  interface Branch {
    readonly next: Map<Access, Branch>;
    readonly ends: Relation[];
  }
  const root: Branch = { next: new Map(), ends: [] };
  const kept: Relation[] = [];
  for (const one of all) {
    let branch = root;
    for (const access of one.accesses) {
      if (!isKept(access.variable)) continue;
      if (!branch.next.has(access)) branch.next.set(access, { next: new Map(), ends: [] });
      branch = branch.next.get(access) as Branch;
    }
    const isAlike = ({ room, isDoubtful, observations }: Relation): boolean =>
      room === one.room &&
      isDoubtful === one.isDoubtful &&
      (!keepsObservations || observations.length >= one.observations.length);
    if (branch.ends.some(isAlike)) continue;
    branch.ends.push(one);
    kept.push({ ...one, accesses: one.accesses.filter(({ variable }) => isKept(variable)) });
  }
  return kept;
}

/**
 * Forgets every other variable. What is left allows all that the whole game does. A turn skips each phase in which,
 * where the player is, nothing can happen to what is left.
 */
export function projected(
  rules: Rules,
  all: readonly Relation[],
  isKept: (variable: number) => boolean,
  pool: Accesses,
  keepsObservations: boolean,
): Relation[] {
  const { phase, actors, world } = rules;
  const changes = ({ accesses, observations }: Relation): boolean =>
    accesses.some(({ variable, to }) => to !== undefined && variable !== phase) ||
    (keepsObservations && observations.length > 0);
  const relations = cutDown(all, isKept, keepsObservations);

  const busyRooms = actors.map(() => new Set<number>());
  for (const relation of relations)
    if (relation.phase > 0 && changes(relation)) busyRooms[relation.phase]?.add(relation.room);
  const isBusy = (at: number, room: number): boolean => {
    const rooms = busyRooms[at] ?? new Set();
    return rooms.has(room) || rooms.has(ANY_ROOM) || (room === ANY_ROOM && rooms.size > 0);
  };

  const skipping = relations.flatMap((relation) => {
    if (relation.phase > 0 && !isBusy(relation.phase, ANY_ROOM)) return [];
    const { to } = accessTo(relation, world.player.at.number) ?? {};
    let next = Number(accessTo(relation, phase)?.to ?? relation.phase);
    while (next > 0 && !isBusy(next, typeof to === 'number' ? to : relation.room))
      next = (next + 1) % actors.length;
    if (next === relation.phase && !changes(relation)) return [];
    return pool.with(relation, only(phase, relation.phase, next === relation.phase ? undefined : next));
  });
  return pool.distinct(skipping);
}

/**
 * Where the player can walk to and fro between some rooms and change nothing else, what can be done in one of them
 * can be done from any, by walking there and back. Saying so reaches the same states, and the rooms share the work.
 */
export function accelerated(
  { world, phase }: Rules,
  relations: readonly Relation[],
  pool: Accesses,
): Relation[] {
  const room = world.player.at.number;
  const isFree = ({ variable, to }: Access): boolean =>
    variable === room || (to === undefined && (variable === phase || variable === world.ending.number));
  const walks = new Map<number, number[]>();
  for (const relation of relations)
    if (relation.phase === 0 && !relation.isDoubtful && relation.accesses.every(isFree))
      addTo(walks, relation.room, Number(accessTo(relation, room)?.to));

  const zones = new Map<number, number[]>();
  for (const first of walks.keys()) {
    if (zones.has(first)) continue;
    const zone = new Set([first]);
    for (const from of zone)
      for (const to of walks.get(from) ?? []) if (walks.get(to)?.includes(from)) zone.add(to);
    const rooms = [...zone].sort((a, b) => a - b);
    for (const member of rooms) zones.set(member, rooms);
  }
  return pool.distinct(
    relations.map((relation) => {
      const [from, to] = [zones.get(relation.room), accessTo(relation, room)?.to];
      const staysPut =
        to === undefined && (endingIn(world, relation) ?? accessTo(relation, phase)?.to) !== undefined;
      return relation.phase > 0 || !from || staysPut
        ? relation
        : pool.with(relation, { variable: room, from, to });
    }),
  );
}
