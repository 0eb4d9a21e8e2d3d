import { assign, createMachine, enqueueActions, fromCallback, raise } from 'xstate';

export const EVENTS = ['A', 'B', 'C', 'n.x', 'n.y'];
const DESCRIPTORS = ['A', 'A', 'B', 'B', 'C', 'n.x', 'n.*', '*'];

/**
 * A machine of any shape, with guards that ask `world.guard(name)` and `enqueueActions` that ask `world.enqueue`.
 * `below(n)` draws a whole number under n. Each transition has a `description` that names it.
 */
export function randomMachine(below, world, withUnknownActions) {
  const pick = (list) => list[below(list.length)];
  const nodes = [];
  function node(depth, parent = undefined) {
    const config = { id: `s${nodes.length}` };
    const own = { config, parent };
    nodes.push(own);
    if (depth === 0 || (depth < 3 && nodes.length < 12 && below(3) === 0)) {
      const children = Array.from({ length: 2 + below(2) }, () => node(depth + 1, own));
      config.states = Object.fromEntries(children.map((child) => [child.id, child]));
      if (below(3) === 0) config.type = 'parallel';
      else config.initial = below(5) === 0 ? { target: children[0].id, actions: actions() } : children[0].id;
      if (depth > 0 && below(3) === 0) {
        const history = { id: `h${nodes.length}`, type: 'history', history: pick(['shallow', 'deep']) };
        if (below(3) === 0) history.target = pick(children).id;
        if (history.target && config.initial && below(2) === 0) config.initial = history.id;
        config.states[history.id] = history;
        nodes.push({ config: history, parent: own });
      }
    } else if (below(5) === 0) config.type = 'final';
    return config;
  }
  function actions() {
    const kind = below(12);
    if (kind === 0) return [raise({ type: pick(EVENTS) })];
    if (kind === 1) return [assign({})];
    return kind === 2 && withUnknownActions ? [enqueueActions(({ enqueue }) => world.enqueue(enqueue))] : [];
  }
  function inTwoRegions() {
    const parallel = pick(nodes.filter(({ config }) => config.type === 'parallel'))?.config;
    const regions = Object.values(parallel?.states ?? {}).slice(0, 2);
    return (
      parallel && regions.map((region) => `#${pick([region, ...Object.values(region.states ?? {})]).id}`)
    );
  }
  let serial = 0;
  function transitions(source, guardedInTen) {
    return Array.from({ length: 1 + (below(3) === 0) }, () => {
      const near = nodes.filter(({ parent }) => parent && parent === source.parent);
      const target = pick(near.length > 0 && below(3) > 0 ? near : nodes).config.id;
      const description = `t${serial++}`;
      return {
        description,
        target: below(8) === 0 ? undefined : (below(8) === 0 && inTwoRegions()) || `#${target}`,
        reenter: below(8) === 0,
        actions: actions(),
        guard: below(10) < guardedInTen ? () => world.guard(description) : undefined,
      };
    });
  }
  const root = node(0);
  for (const each of nodes.filter(({ config }) => config.type !== 'history')) {
    const { config } = each;
    Object.assign(config, { entry: actions(), exit: actions() });
    if (config.type === 'final') continue;
    config.on = Object.fromEntries(
      Array.from({ length: below(3) }, () => [pick(DESCRIPTORS), transitions(each, 4)]),
    );
    if (below(6) === 0) config.always = transitions(each, 6);
    if (below(8) === 0) config.after = { 100: transitions(each, 3) };
    if (below(10) === 0) config.invoke = { src: fromCallback(() => {}), onDone: transitions(each, 3) };
    if (config.states && each.parent && below(2) === 0) config.onDone = transitions(each, 2);
  }
  return createMachine({ ...root, options: { maxIterations: 200 } });
}
