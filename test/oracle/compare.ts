import { isDeepStrictEqual } from 'node:util';
import { startTurnCycle } from '../../machines/turn-cycle.ts';
import { Budget } from '../../src/check/budget.ts';
import { check } from '../../src/check/check.ts';
import { compileWorld } from '../../src/turn/compile.ts';
import { statusOf } from '../../src/world/state.ts';
import { newGame } from '../support/game.ts';
import { cutOffFrom, keyOf, searchAll } from './search.ts';

/** The game's state at the start, and after each line. */
function statesAlong(definition, { lines, seed }) {
  const game = newGame(definition, { seed: seed ?? '1' });
  return [game.state, ...lines.map((line) => (game.send(line), game.state))];
}

/** What the checker ought to find, and the states that each of its paths ought to end in. */
function truthOf(world, { nodes, seen }) {
  const unseen = (list) => list.map(({ id }) => id).filter((id) => !seen.has(id));
  const states = world.puzzles.flatMap(({ chart }) =>
    chart.states.slice(1).map(({ name }) => ({ id: name })),
  );
  const unreachable = {
    rooms: unseen(world.rooms),
    things: unseen(world.things),
    states: unseen(states),
    endings: unseen(world.endings),
  };
  const common = { states: String(nodes.size), unreachable, stopped: null };
  if (!world.endings.some(({ outcome }) => outcome === 'won')) {
    const stranded = world.rooms
      .map((room) => cutOffFrom(nodes, (node) => node.room === room))
      .find(({ size }) => size > 0);
    const facts = { ...common, winnable: null, deadEnd: null, connected: !stranded };
    return { kind: stranded ? 'cut off' : 'connected', facts, goals: { cutOff: stranded } };
  }
  const isWon = ({ ending }) => ending?.outcome === 'won';
  const [won, dead] = [new Set([...nodes.values()].filter(isWon)), cutOffFrom(nodes, isWon)];
  const facts = { ...common, winnable: won.size > 0, deadEnd: dead.size > 0, connected: null };
  const kind = !facts.winnable ? 'unwinnable' : facts.deadEnd ? 'dead end' : 'sound';
  return { kind, facts, goals: { walkthrough: won, deadEndPath: dead } };
}

/** Whatever a check claims when it is stopped early must be true as well. */
function overclaims(world, facts, maxStates) {
  const found = check(world, startTurnCycle, new Budget(maxStates));
  const wrong = [
    ...['winnable', 'deadEnd', 'connected', 'states'].filter(
      (name) => ![null, facts[name]].includes(found[name]),
    ),
    ...Object.entries(found.unreachable).flatMap(([kind, ids]) =>
      ids.filter((id) => !facts.unreachable[kind].includes(id)),
    ),
  ];
  return wrong.map((name) => `with --max-states ${maxStates}, it is wrong about ${name}`);
}

/** What kind of world plain search finds it to be, and each way in which the checker differs. */
export function compare(definition, mostStates = 3000) {
  const world = compileWorld(definition);
  const search = searchAll(world, mostStates);
  if (!search) return { kind: 'too large', differences: [] };
  const found = check(world, startTurnCycle, new Budget());
  if (search.isRestless) {
    const isModest = found.states === null && found.deadEnd === null && found.stopped?.includes('loop');
    return { kind: 'restless', differences: isModest ? [] : ['a loop of "always" went unreported'] };
  }

  const { kind, facts, goals } = truthOf(world, search);
  const differences = Object.entries(facts)
    .filter(([name, value]) => !isDeepStrictEqual(found[name], value))
    .map(([name, value]) => `${name} is ${JSON.stringify(value)}, not ${JSON.stringify(found[name])}`);
  differences.push(...overclaims(world, facts, 1 + (search.nodes.size % 60)));
  for (const [name, goal] of Object.entries(goals)) {
    const path = name === 'cutOff' ? found.cutOff?.path : found[name];
    // Wanderers may upset every replay, and take one that works through states that frozen people never do.
    if (found.frozen.length > 0) {
      const end = path && name === 'walkthrough' && statesAlong(definition, path).at(-1);
      if (end && statusOf(world, end) !== 'won') differences.push('the walkthrough does not win');
    } else if (!path) {
      if (goal?.size > 0) differences.push(`${name} is missing`);
    } else {
      const along = statesAlong(definition, path).map((state) => search.nodes.get(keyOf(world, state)));
      if (along.findIndex((node) => goal?.has(node)) !== path.lines.length)
        differences.push(`${name} does not arrive on its last move: ${path.lines.join('. ')}`);
    }
  }
  return { kind, differences, states: search.nodes.size };
}
