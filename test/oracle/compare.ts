import { isDeepStrictEqual } from 'node:util';
import { startTurnCycle } from '../../machines/turn-cycle.ts';
import { check } from '../../src/check/check.ts';
import { Budget } from '../../src/check/common/budget.ts';
import { lookalikesIn, surplusOf } from '../../src/check/rules/lookalikes.ts';
import { holds } from '../../src/puzzle/conditions.ts';
import { compileWorld } from '../../src/turn/compile.ts';
import { LiveBoard } from '../../src/world/live-board.ts';
import { newGame } from '../support/game.ts';
import { shallowestDeadEnd } from './depth.ts';
import { wrongErrands } from './errands.ts';
import { ALL, budgetForcing, forcingsFor, FREEZING } from './forced.ts';
import { wrongHints } from './hints.ts';
import { orderings } from './order.ts';
import { wrongRelations } from './relations.ts';
import { cutOffFrom, keyOf, searchAll } from './search.ts';

/** The game's state at the start, and after each line. */
function statesAlong(definition, { lines, seed }) {
  const game = newGame(definition, { seed: seed ?? '1' });
  return [game.state, ...lines.map((line) => (game.send(line), game.state))];
}

/** What the checker ought to find. A dead end counts if one move leads to it from a state that is none, and brings no doom about. */
function truthOf(world, { nodes, seen }, counts = (ending) => ending?.outcome === 'won') {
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
  const hasWin = world.endings.some(({ outcome }) => outcome === 'won');
  const isWon = ({ ending }) => counts(ending);
  const goals = hasWin ? [isWon] : world.rooms.map((room) => (node) => node.room === room);
  const dead = new Set(goals.flatMap((goal) => [...cutOffFrom(nodes, goal)]));
  const [start] = nodes.values();
  const holdsIn = (guard, { state, room }) =>
    holds(guard, { board: new LiveBoard(world, state), actor: world.player, room });
  const isMeant = (before, after) =>
    Object.values(world.definition.dooms ?? {}).some(
      (guard) => holdsIn(guard, after) && !holdsIn(guard, before),
    );
  const faults = [...dead].filter(
    (node) => node === start || [...node.before].some((one) => !dead.has(one) && !isMeant(one, node)),
  );

  const winnable = hasWin ? [...nodes.values()].some(isWon) : null;
  const deadEnd = winnable === false ? dead.size > 0 : faults.length > 0;
  const kind =
    winnable === false
      ? 'unwinnable'
      : hasWin
        ? deadEnd
          ? 'dead end'
          : 'sound'
        : deadEnd
          ? 'cut off'
          : 'connected';
  return { kind, dead, isMeant, facts: { states: String(nodes.size), unreachable, winnable, deadEnd } };
}

/** Of the states that a dead end is said to close off, those that some play from its end still enters. */
function stillEntered(end, closedStates = []) {
  const ahead = new Set([end]);
  for (const { moves } of ahead) for (const { to } of moves) ahead.add(to);
  const told = new Set([...ahead].flatMap(({ moves }) => moves.flatMap((move) => move.told)));
  return closedStates.filter((name) => told.has(`state ${name}`));
}

/** Each path, typed into a new game, must do what is said of it. */
function wrongPaths(world, { nodes }, { dead, isMeant }, { winnable, walkthrough, deadEnds }) {
  const along = (path) => statesAlong(world.definition, path).map((state) => nodes.get(keyOf(world, state)));
  const wrong = deadEnds.flatMap(({ path, isLastMoveFatal, closedStates }) => {
    const states = along(path);
    const [open] = states.at(-1) ? stillEntered(states.at(-1), closedStates) : [];
    if (open) return `${open} is not closed off after: ${path.lines.join('. ')}`;
    const fatal = states.findIndex((node) => dead.has(node));
    const isFault = fatal === 0 || (fatal > 0 && !isMeant(states[fatal - 1], states[fatal]));
    const isRight = isFault && dead.has(states.at(-1)) && (!isLastMoveFatal || fatal === states.length - 1);
    return isRight ? [] : `this is no path to a dead end: ${path.lines.join('. ')}`;
  });
  if (winnable && (!walkthrough || along(walkthrough).at(-1)?.ending?.outcome !== 'won'))
    wrong.push('no walkthrough wins');
  return wrong;
}

/** Each winning ending has the verdict and the paths that it would have as the only one, and so does `--ending`. */
function wrongEndings(world, search, found) {
  const { nodes } = search;
  if (found.endings.length < 2) return [];
  return found.endings.flatMap(({ id, winnable, walkthrough, lostBy, isComplete }) => {
    const own = truthOf(world, search, (ending) => ending?.id === id);
    const alone = check(world, startTurnCycle, new Budget(), { ending: id });
    const isClosable = own.facts.winnable && own.facts.deadEnd;
    const isWithheld = (name) => mayWithhold(world, alone, name);
    const wrong = [
      winnable !== own.facts.winnable && !isWithheld('winnable') && `winnable is ${winnable}`,
      lostBy.length > 0 && !isClosable && 'it is said to be closed off',
      lostBy.length === 0 &&
        isClosable &&
        (isComplete || !isWithheld('deadEnd')) &&
        'nothing is said to close it off',
      ...['winnable', 'deadEnd'].map(
        (name) => alone[name] !== own.facts[name] && !isWithheld(name) && `alone, ${name} is ${alone[name]}`,
      ),
      ...wrongPaths(world, search, own, alone),
      ...lostBy.map(
        ({ path }) =>
          !own.dead.has(nodes.get(keyOf(world, statesAlong(world.definition, path).at(-1)))) &&
          'a path leaves it open',
      ),
      walkthrough &&
        nodes.get(keyOf(world, statesAlong(world.definition, walkthrough).at(-1))).ending?.id !== id &&
        'its walkthrough ends otherwise',
    ];
    return wrong.filter(Boolean).map((one) => `of the ending ${id}: ${one}`);
  });
}

function wrongDepth(world, { nodes }, { provedDepth, deadEnds, deadEnd }, facts, budget) {
  if (provedDepth === 'all') return facts.deadEnd ? ['it claims the whole proof'] : [];
  if (world.definition.dooms || !deadEnd) return [];
  const proved = provedDepth ?? -1;
  const shallowest = shallowestDeadEnd(
    world,
    [...nodes.values()].map(({ state }) => state),
    proved + 1,
    budget,
  );
  if (shallowest <= proved) return [`it claims depth ${proved}, but ${shallowest} things cause a dead end`];
  const isNext = shallowest === proved + 1 || deadEnds.some(({ things }) => things.length <= proved + 1);
  return isNext ? [] : [`it claims only depth ${proved}`];
}

/** Whatever a check claims when it is stopped early, or takes a shortcut, must be true as well. */
function overclaims(world, search, truth, how, found) {
  const { facts } = truth;
  const wrong = [
    ...wrongPaths(world, search, truth, found),
    ...['winnable', 'deadEnd', ...(found.isFrozen ? [] : ['states'])].filter(
      (name) => ![null, facts[name]].includes(found[name]),
    ),
    ...(found.isSurveyed && !isDeepStrictEqual(found.unreachable, facts.unreachable)
      ? ['what is reached']
      : []),
    ...Object.entries(found.unreachable).flatMap(([kind, ids]) =>
      ids.filter((id) => !facts.unreachable[kind].includes(id)),
    ),
  ];
  return wrong.map((name) => `${how}, it is wrong about ${name}`);
}

/** A path that hangs on rare luck may not be found, and then the verdict is withheld. */
function mayWithhold(world, found, name) {
  const isChancy = found.wanderers.length > 0 || JSON.stringify(world.definition).includes('"chance"');
  return found[name] === null && isChancy && found.stopped?.includes('no path');
}

/** With some shortcuts forced, the verdicts must be as right as without. */
function wrongWhenForced(world, search, truth, names) {
  const how = `forcing ${names.length > 1 ? 'every shortcut' : names}`;
  const found = check(world, startTurnCycle, budgetForcing(names));
  const undecided = ['winnable', 'deadEnd'].filter(
    (name) => found[name] === null && truth.facts[name] !== null && !mayWithhold(world, found, name),
  );
  const wrong = [
    ...undecided.map((name) => `${name} is undecided (${found.stopped})`),
    ...wrongDepth(world, search, found, truth.facts, budgetForcing(names)),
  ];
  return [...overclaims(world, search, truth, how, found), ...wrong.map((one) => `${how}, ${one}`)];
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

  const truth = truthOf(world, search);
  const { kind, facts } = truth;
  const differences = Object.entries(facts)
    .filter(([name, value]) => !isDeepStrictEqual(found[name], value) && !mayWithhold(world, found, name))
    .map(
      ([name, value]) =>
        `${name} is ${JSON.stringify(value)}, not ${JSON.stringify(found[name])} (${found.stopped})`,
    );
  // The chart and the hints are asked for once: with every shortcut where there are props to leave out, else by turns.
  const byTurns = surplusOf(lookalikesIn(world).props).size > 0 || search.nodes.size % 2 === 0 ? ALL : [];
  const order = orderings(world, search, budgetForcing(byTurns));
  const few = 1 + (search.nodes.size % 60);
  const forcings = [...forcingsFor(search.nodes.size), ...(found.wanderers.length > 0 ? [FREEZING] : [])];
  differences.push(
    ...order.wrong,
    ...wrongRelations(world, search, budgetForcing(byTurns)),
    ...wrongEndings(world, search, found),
    ...wrongErrands(world, search, budgetForcing(byTurns)),
    ...wrongPaths(world, search, truth, found),
    ...wrongDepth(world, search, found, facts, new Budget()),
    ...(found.hasWinningEnding ? wrongHints(world, search, truth, budgetForcing(byTurns)) : []),
    ...forcings.flatMap((names) => wrongWhenForced(world, search, truth, names)),
    ...overclaims(
      world,
      search,
      truth,
      `with --max-states ${few}`,
      check(world, startTurnCycle, new Budget(few)),
    ),
  );
  return {
    kind: found.stopped ? 'withheld' : kind,
    differences,
    states: search.nodes.size,
    orderings: order.claimed,
  };
}
