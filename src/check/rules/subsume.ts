import { addTo } from '../../util/lists.ts';
import { domainOf, isSubset, type Domains } from './access.ts';
import { outcomeOf } from './merge.ts';
import type { Relation } from './relations.ts';

/** Whether the first can be taken in every state where the second can. */
function covers(wide: Relation, narrow: Relation, domains: Domains): boolean {
  return wide.accesses.every((access) => {
    const own =
      narrow.accesses.find(({ variable }) => variable === access.variable)?.from ?? domainOf(access, domains);
    return isSubset(own, access.from);
  });
}

/** Drops each relation that does what another does, in fewer states: "light candle with bell" beside "light candle". */
export function withoutSubsumed(relations: readonly Relation[], domains: Domains): Relation[] {
  const alike = new Map<string, Relation[]>();
  for (const relation of relations) {
    // A hint must know every way that luck can take a command, even one that another command is sure to go.
    if (relation.phase > 0 || relation.isChance) {
      addTo(alike, relation.phase > 0 ? 'later' : outcomeOf(relation), relation);
      continue;
    }
    const key = outcomeOf(relation);
    if (
      !alike
        .get(key)
        ?.some(
          (earlier) =>
            earlier.command !== relation.command &&
            !earlier.isDoubtful &&
            !earlier.isChance &&
            covers(earlier, relation, domains),
        )
    ) {
      addTo(alike, key, relation);
    }
  }
  return [...alike.values()].flat();
}

/** Of one command's relations, drops each that another covers. The cases of a derived variable may overlap. */
export function withoutCovered(relations: readonly Relation[], domains: Domains): readonly Relation[] {
  const kinds = new Map(relations.map((one) => [one, `${outcomeOf(one)} ${one.isChance} ${one.odds}`]));
  const kept = new Set(relations);
  for (const relation of relations)
    if (
      [...kept].some(
        (other) =>
          other !== relation && kinds.get(other) === kinds.get(relation) && covers(other, relation, domains),
      )
    )
      kept.delete(relation);
  return [...kept];
}
