import { admits, after, only } from '../../src/check/rules/access.ts';
import { factorsOf } from '../../src/check/rules/factors.ts';
import { valuesOf } from '../../src/world/state.ts';
import { explicitRulesOf } from './relations.ts';
import { cutOffFrom } from './search.ts';

// `provedDepth` by its definition, one state at a time: no diagrams, no pruning, and every set of factors.

const subsets = (items, size) =>
  size === 0
    ? [[]]
    : items.flatMap((item, i) => subsets(items.slice(i + 1), size - 1).map((rest) => [item, ...rest]));

/** Whether any of the real states is hopeless in the game that has forgotten all other factors. */
function hasDeadEnd({ world, relations, phase }, forgotten, states, goals) {
  const blur = (values) => values.map((value, variable) => (forgotten.has(variable) ? 0 : value));
  const kept = relations.map(({ accesses }) => accesses.filter(({ variable }) => !forgotten.has(variable)));
  const moves = [...new Map(kept.map((accesses) => [JSON.stringify(accesses), accesses])).values()];
  const nodes = new Map();
  function nodeFor(values) {
    if (!nodes.has(values.join()))
      nodes.set(values.join(), { values, ending: values[world.ending.number], before: new Set() });
    return nodes.get(values.join());
  }
  const real = states.map((state) => nodeFor(blur([...valuesOf(world, state), 0])));
  for (const node of nodes.values()) {
    for (const accesses of moves.filter((move) => admits(move, node.values))) {
      const next = [...node.values];
      for (const access of accesses) next[access.variable] = after(access, next[access.variable]);
      nodeFor(next).before.add(node);
    }
  }
  return goals.some((goal) => {
    const dead = cutOffFrom(nodes, ({ values }) => values[phase] === 0 && admits([goal], values));
    return real.some((node) => dead.has(node));
  });
}

/** The fewest things, timers and people that together cause a dead end, looking no further than `most`. */
export function shallowestDeadEnd(world, states, most, budget) {
  const rules = explicitRulesOf(world, budget);
  const factors = factorsOf(rules);
  const won = world.endings.filter(({ outcome }) => outcome === 'won').map(({ number }) => number);
  const goals =
    won.length > 0
      ? [{ variable: world.ending.number, from: won }]
      : world.rooms.map(({ number }) => only(world.player.at.number, number));
  const loads = [world.player, ...world.people].map(({ load }) => load.number);
  for (let size = 0; size <= most; size++) {
    const forgetting = (kept) =>
      new Set([...loads, ...factors.flatMap((one) => (kept.includes(one) ? [] : one.variables))]);
    if (subsets(factors, size).some((kept) => hasDeadEnd(rules, forgetting(kept), states, goals)))
      return size;
  }
  return Infinity;
}
