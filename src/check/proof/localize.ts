import { addTo, memoized } from '../../util/lists.ts';
import type { Budget } from '../common/budget.ts';
import { after, keyOfAccess, type Access } from '../rules/access.ts';
import { timersIn } from '../rules/factors.ts';
import { ANY_ROOM, endingIn, type Relation, type Rules } from '../rules/relations.ts';
import type { Possible } from '../search/relaxed.ts';
import type { Values } from './levels.ts';

/** By variable, the values that it may have in one room at one phase. Places and long counters are not followed. */
type Local = Map<number, Set<number>>;

export interface Localized {
  readonly relations: readonly Relation[];
  /** Whether the relations are right for a state between turns. They are for every one that play can reach. */
  readonly holdFor: (state: Values) => boolean;
}

/**
 * Every step asks whether the dragon is guarding, though it only ever is while the player is in two rooms. This
 * works out what each small variable can be in each room, drops the relations that need anything else, and lets
 * the others accept it. That changes nothing for a reachable state, but a step in the Hall no longer depends on
 * the dragon, and saturation is only quick when relations depend on little.
 */
export function localized(
  rules: Rules,
  { relations, values }: Possible,
  start: Values,
  budget: Budget,
): Localized {
  const { world, phase } = rules;
  const timers = timersIn(rules);
  const room = world.player.at.number;
  const small = world.variables.filter(
    (variable) =>
      variable.kind !== 'place' &&
      variable.kind !== 'load' &&
      !timers.includes(variable) &&
      (values[variable.number]?.length ?? 0) > 1,
  );
  const siteOf = (phaseNow: number, roomNow: number): number => phaseNow * world.places.length + roomNow;
  const leaving = new Map<number, Relation[]>();
  for (const relation of relations) addTo(leaving, siteOf(relation.phase, relation.room), relation);

  // Most differ only in where things lie, which is not followed here.
  const followed = new Set([phase, room, ...small.map(({ number }) => number)]);
  const outlinesAt = memoized<number, (readonly Access[])[]>((site) => {
    const outlines = (leaving.get(site) ?? [])
      .filter((relation) => !endingIn(world, relation))
      .map(({ accesses }) => accesses.filter(({ variable }) => followed.has(variable)));
    return [...new Map(outlines.map((accesses) => [accesses.map(keyOfAccess).join(), accesses])).values()];
  }, new Map());

  const first = siteOf(0, start[room] ?? 0);
  const locals = new Map<number, Local>([
    [first, new Map(small.map(({ number }) => [number, new Set([start[number] ?? 0])]))],
  ]);
  const fits = (accesses: readonly Access[], local: Local): boolean =>
    accesses.every(({ variable, from }) => {
      const occurs = local.get(variable);
      return !occurs || from.some((value) => occurs.has(value));
    });

  /** For each site that they lead to, what the relations from one site do to each variable. */
  function spread(site: number, local: Local): number[] {
    const [phaseNow, roomNow] = [Math.floor(site / world.places.length), site % world.places.length];
    const targets = new Map<number, (readonly Access[])[]>();
    for (const way of [...outlinesAt(site), ...outlinesAt(siteOf(phaseNow, ANY_ROOM))]) {
      budget.spend(0, 2);
      if (!fits(way, local)) continue;
      const valueAfter = (variable: number, value: number): number => {
        const access = way.find((one) => one.variable === variable);
        return access ? after(access, value) : value;
      };
      addTo(targets, siteOf(valueAfter(phase, phaseNow), valueAfter(room, roomNow)), way);
    }
    return [...targets].flatMap(([target, ways]) => {
      let hasGrown = !locals.has(target);
      const there = locals.get(target) ?? new Map(small.map(({ number }) => [number, new Set<number>()]));
      locals.set(target, there);
      const accesses = new Map<number, Access[]>();
      for (const way of ways)
        for (const access of way) if (local.has(access.variable)) addTo(accesses, access.variable, access);
      for (const [variable, known] of there) {
        const [size, own, here] = [
          known.size,
          accesses.get(variable) ?? [],
          [...(local.get(variable) ?? [])],
        ];
        if (own.length < ways.length) for (const value of here) known.add(value);
        for (const access of own)
          for (const value of here) if (access.from.includes(value)) known.add(after(access, value));
        hasGrown ||= known.size > size;
      }
      return hasGrown ? target : [];
    });
  }

  const changed = new Set([first]);
  for (const site of changed) {
    changed.delete(site);
    for (const target of spread(site, locals.get(site) as Local)) changed.add(target);
  }

  const kept = [...leaving].flatMap(([site, here]) => {
    if (here[0]?.room === ANY_ROOM) return here;
    const local = locals.get(site);
    const widened = (access: Access): Access => {
      const occurs = local?.get(access.variable);
      // Ended games are left out above, so the ending is the one variable that may have other values here.
      if (!occurs || access.to !== undefined || access.variable === world.ending.number) return access;
      return {
        ...access,
        from:
          values[access.variable]?.filter((value) => access.from.includes(value) || !occurs.has(value)) ?? [],
      };
    };
    return here
      .filter((one) => local && fits(one.accesses, local))
      .map((one) => ({ ...one, accesses: one.accesses.map(widened) }));
  });
  function holdFor(state: Values): boolean {
    const local = locals.get(siteOf(0, state[room] ?? 0));
    return (
      local !== undefined &&
      world.variables.every(({ number, kind }) => {
        const value = state[number] ?? 0;
        return kind === 'load' || (local.get(number)?.has(value) ?? values[number]?.includes(value));
      })
    );
  }
  return { relations: kept, holdFor };
}
