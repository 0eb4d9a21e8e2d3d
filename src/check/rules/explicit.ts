// The rules over stored variables alone, which proofs need and searches do not.
import { addTo } from '../../util/lists.ts';
import { TooLarge, type Budget } from '../common/budget.ts';
import { expand } from './expand.ts';
import { merged } from './merge.ts';
import { MOST_RELATIONS, type Relation, type Rules } from './relations.ts';
import { withoutCovered, withoutSubsumed } from './subsume.ts';

/** Pauses after each command, since in a world of many containers this may never end. */
export function* explicitRules(rules: Rules, budget: Budget): Generator<void, Rules> {
  const { domains } = rules;
  const groups = new Map<unknown, Relation[]>();
  for (const relation of rules.relations)
    addTo(groups, relation.command ?? `${relation.phase} ${relation.room}`, relation);

  function tidied(found: readonly Relation[]): readonly Relation[] {
    const fewer = merged(found, domains, budget);
    return fewer.length > budget.thresholds.mostCompared ? fewer : withoutCovered(fewer, domains);
  }

  const relations: Relation[] = [];
  for (const group of groups.values()) {
    const found: Relation[] = [];
    for (const relation of group)
      for (const accesses of expand(relation.accesses, domains)) {
        budget.spend(relations.length, 40);
        if (relations.length + found.push({ ...relation, accesses }) > MOST_RELATIONS)
          throw new TooLarge('there are too many ways for things to be in reach to follow them all');
      }
    for (const one of found.length > group.length ? tidied(found) : found) relations.push(one);
    yield;
  }
  const dooms = rules.dooms.map(({ name, cases }) => ({
    name,
    cases: cases.flatMap((accesses) => [...expand(accesses, domains)]),
  }));
  return { ...rules, dooms, relations: withoutSubsumed(relations, domains) };
}
