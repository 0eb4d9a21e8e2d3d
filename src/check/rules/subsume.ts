import { addTo } from '../../util/lists.ts';
import { outcomeOf } from './merge.ts';
import type { Relation } from './relations.ts';
import type { Domains } from './set-board.ts';

/** Whether the first can be taken in every state where the second can. */
function covers(wide: Relation, narrow: Relation, domains: Domains): boolean {
  return wide.accesses.every(({ variable, from }) => {
    const own =
      narrow.accesses.find((access) => access.variable === variable)?.from ?? domains[variable] ?? [];
    return from === own || (own.length <= from.length && own.every((value) => from.includes(value)));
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
