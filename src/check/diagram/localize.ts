import { addTo } from '../../lists.ts';
import type { Budget } from '../budget.ts';
import type { Relation, Rules } from '../rules/relations.ts';
import { after, type Access } from '../rules/set-board.ts';
import type { Possible } from '../search/relaxed.ts';
import type { Values } from './levels.ts';

/** By variable, the values that it may have in one room at one phase. Places are not followed. */
type Local = Map<number, Set<number>>;

/**
 * Every step asks whether the dragon is guarding, though it only ever is while the player is in two rooms. This
 * works out what each small variable can be in each room, drops the relations that need anything else, and lets
 * the others accept it. That changes nothing for a reachable state, but a step in the Hall no longer depends on
 * the dragon, and saturation is only quick when relations depend on little.
 */
export function localized(
  { world, phase }: Rules,
  { relations, values }: Possible,
  start: Values,
  budget: Budget,
): Relation[] {
  const room = world.player.at.number;
  const small = world.variables.filter(
    ({ kind, number }) => kind !== 'place' && kind !== 'load' && (values[number]?.length ?? 0) > 1,
  );
  const siteOf = (phaseNow: number, roomNow: number): number => phaseNow * world.places.length + roomNow;
  const leaving = new Map<number, Relation[]>();
  for (const relation of relations) addTo(leaving, siteOf(relation.phase, relation.room), relation);

  const first = siteOf(0, start[room] ?? 0);
  const locals = new Map<number, Local>([
    [first, new Map(small.map(({ number }) => [number, new Set([start[number] ?? 0])]))],
  ]);
  const fits = ({ accesses }: Relation, local: Local): boolean =>
    accesses.every(({ variable, from }) => from.some((value) => local.get(variable)?.has(value) ?? true));

  const changed = new Set([first]);
  for (const site of changed) {
    changed.delete(site);
    const local = locals.get(site) as Local;
    for (const relation of leaving.get(site)?.filter((one) => fits(one, local)) ?? []) {
      budget.spend(0, 4);
      const accessOf = (variable: number): Access | undefined =>
        relation.accesses.find((access) => access.variable === variable);
      const valueAfter = (variable: number, value: number): number =>
        after(accessOf(variable) ?? { variable, from: [], to: undefined }, value);
      if (valueAfter(world.ending.number, 0) !== 0) continue;
      const target = siteOf(valueAfter(phase, relation.phase), valueAfter(room, relation.room));
      if (!locals.has(target)) changed.add(target);
      const there = locals.get(target) ?? new Map(small.map(({ number }) => [number, new Set<number>()]));
      locals.set(target, there);
      for (const [variable, known] of there) {
        const access = accessOf(variable);
        const size = known.size;
        for (const value of [...(local.get(variable) ?? [])])
          if (access?.from.includes(value) ?? true) known.add(access ? after(access, value) : value);
        if (known.size > size) changed.add(target);
      }
    }
  }

  return [...leaving].flatMap(([site, here]) => {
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
      .filter((one) => local && fits(one, local))
      .map((one) => ({ ...one, accesses: one.accesses.map(widened) }));
  });
}
