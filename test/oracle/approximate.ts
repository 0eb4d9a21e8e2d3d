import { rulesOf } from '../../src/check/rules/read.ts';
import { admits, after } from '../../src/check/rules/set-board.ts';
import { valuesOf } from '../../src/world/state.ts';
import { budgetForcing } from './forced.ts';

// Rules that were read approximately must allow every real turn, and without their guesses no other.

/** It leaves no room for an exact reading. */
export const guessing = () => budgetForcing(['mostRuns']);

/** Where the relations lead from a state in one whole turn. */
function turnsFrom({ phase }, relations, start) {
  const ends = [];
  const midway = new Map([['start', [...start, 0]]]);
  for (const values of midway.values()) {
    for (const { accesses } of relations.filter((one) => admits(one.accesses, values))) {
      const next = [...values];
      for (const access of accesses) next[access.variable] = after(access, next[access.variable]);
      if (next[phase] === 0) ends.push(next);
      else midway.set(next.join(), next);
    }
  }
  return ends;
}

const MOST_STATES = 300;

export function roughFaults(world, { nodes }) {
  const rules = rulesOf(world, new Set(), guessing());
  const sure = rules.relations.filter(({ isDoubtful }) => !isDoubtful);
  // A load that no rule asks about is not kept up.
  const keyOf = (values) =>
    world.variables.map(({ kind, number }) => (kind === 'load' ? 0 : values[number])).join();
  const real = new Map([...nodes.values()].map((node) => [node, new Set()]));
  for (const node of nodes.values())
    for (const before of node.before) real.get(before).add(keyOf(valuesOf(world, node.state)));

  const stride = Math.ceil(real.size / MOST_STATES);
  for (const [{ state }, nexts] of [...real].filter((_, i) => i % stride === 0)) {
    const values = valuesOf(world, state);
    const reachedBy = (relations) => new Set([values, ...turnsFrom(rules, relations, values)].map(keyOf));
    const allowed = reachedBy(rules.relations);
    if ([...nexts].some((key) => !allowed.has(key)))
      return [`read approximately, it lacks a turn from ${values}`];
    if ([...reachedBy(sure)].some((key) => key !== keyOf(values) && !nexts.has(key)))
      return [`read approximately, it is sure of a turn from ${values} that is not real`];
  }
  return [];
}
