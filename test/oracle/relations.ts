// The relations must allow every real turn and no other, both with their derived variables and with those expanded.
import { finish } from '../../src/check/common/schedule.ts';
import { admits, after } from '../../src/check/rules/access.ts';
import { explicitRules } from '../../src/check/rules/explicit.ts';
import { rulesOf } from '../../src/check/rules/read.ts';
import { valuesOf } from '../../src/world/state.ts';

/** Where the relations lead from a state in one whole turn. */
function turnsFrom({ phase }, relations, start) {
  const ends = [];
  const midway = new Map([['start', [...start, 0]]]);
  for (const values of midway.values()) {
    for (const { accesses } of relations.filter((one) => admits(one.accesses, values))) {
      const next = [...values];
      for (const access of accesses)
        if (!access.derived) next[access.variable] = after(access, next[access.variable]);
      if (next[phase] === 0) ends.push(next);
      else midway.set(next.join(), next);
    }
  }
  return ends;
}

const MOST_STATES = 100;

export const explicitRulesOf = (world, budget) =>
  finish(explicitRules(rulesOf(world, new Set(), budget), budget), budget);

export function wrongRelations(world, { nodes }, budget) {
  // A load that no rule asks about is not kept up.
  const keyOf = (values) =>
    world.variables.map(({ kind, number }) => (kind === 'load' ? 0 : values[number])).join();
  const real = new Map([...nodes.values()].map((node) => [node, new Set()]));
  for (const node of nodes.values())
    for (const before of node.before) real.get(before).add(keyOf(valuesOf(world, node.state)));
  const stride = Math.ceil(real.size / MOST_STATES);
  const sample = [...real].filter((_, i) => i % stride === 0);

  const forms = { derived: rulesOf(world, new Set(), budget), expanded: explicitRulesOf(world, budget) };
  return Object.entries(forms).flatMap(([form, rules]) => {
    const sure = rules.relations.filter(({ isDoubtful }) => !isDoubtful);
    for (const [{ state }, nexts] of sample) {
      const values = valuesOf(world, state);
      const reachedBy = (relations) => new Set([values, ...turnsFrom(rules, relations, values)].map(keyOf));
      const allowed = reachedBy(rules.relations);
      if ([...nexts].some((key) => !allowed.has(key)))
        return `the ${form} relations lack a turn from ${values}`;
      if ([...reachedBy(sure)].some((key) => key !== keyOf(values) && !nexts.has(key)))
        return `the ${form} relations have a turn from ${values} that is not real`;
    }
    return [];
  });
}
