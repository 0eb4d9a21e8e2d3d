// The way out of a refusal: real commands after which the refused one works. The command is read once more, by itself,
// for the states in which it is done and the game is not lost. The planner then finds a route to one of those.
import { lineIn } from '../parser/command-line.ts';
import { playTurn, playerActs } from '../turn/phases.ts';
import { assume } from '../util/errors.ts';
import { addTo } from '../util/lists.ts';
import { LiveBoard } from '../world/live-board.ts';
import { sceneOf } from '../world/scene.ts';
import { statusOf } from '../world/state.ts';
import type { TransitionAddress } from '../world/trace.ts';
import type { World } from '../world/world.ts';
import { finish } from './common/schedule.ts';
import type { FoundWay, FoundWayOut, Refusal } from './common/ways.ts';
import { anyOf, only, type Access } from './rules/access.ts';
import { isSeeded } from './rules/domains.ts';
import { SetBoard } from './rules/set-board.ts';
import { dodgingLuck } from './search/luck.ts';
import { Planner } from './search/planner.ts';
import type { Solver } from './search/solver.ts';
import { commandsOf, searchStateOf, stepsOf, type Route, type SearchState } from './search/stepper.ts';

const MOST_WAYS = 3;
/** For the first way, and for each other. A reader waits for this. */
const WORK = { first: 4_000_000, other: 300_000 };
const SEEDS = ['1', '2', '3', '4', '5', '6'];

/** Where the command is done, and where the puzzle lets it be. Each is by the state that the puzzle is then in. */
function casesFor(
  { world, rules }: Solver,
  { puzzle, command, values }: Refusal,
): Record<'done' | 'unrefused', Map<number, Access[][]>> {
  const own = assume(world.puzzlesById.get(puzzle), 'puzzle').variable.number;
  const room = world.player.at.number;
  const board = new SetBoard(rules.source);
  const cases = { done: new Map<number, Access[][]>(), unrefused: new Map<number, Access[][]>() };
  // The same direction from another room is another door.
  const given = [only(world.ending.number, 0), ...(command.direction ? [only(room, values[room] ?? 0)] : [])];
  board.explore(given, () => {
    rules.budget.spend(0, 30);
    const result = playerActs(board, command);
    const isRefused = board.facts.some(
      (fact) => fact.kind === 'said' && fact.tone === 'refuse' && fact.puzzle === puzzle,
    );
    const isLost = world.endings[board.read(world.ending) - 1]?.outcome === 'lost';
    if (board.isVoid || result === 'outOfReach' || isRefused || isLost) return;
    const others = [...board.accesses.values()].filter(({ variable }) => variable !== own);
    for (const state of board.accesses.get(own)?.from ?? rules.domains[own] ?? [])
      addTo(cases[result === 'done' ? 'done' : 'unrefused'], state, [only(own, state), ...others]);
  });
  return cases;
}

/** Plays a real game's route again, for its words and for what the puzzle does before the command that `works`. */
function described(
  world: World,
  { puzzle }: Refusal,
  route: Route,
  works: boolean,
): Pick<FoundWay, 'lines' | 'taken'> {
  const lines: string[] = [];
  const taken: TransitionAddress[] = [];
  for (const {
    relation: { command },
    route: step,
  } of stepsOf(route)) {
    const game = step.last?.before.game;
    if (!game || !command) continue;
    lines.push(lineIn(sceneOf(world, game, false), command));
    if (works && step === route) break;
    const board = new LiveBoard(world, game, 'explaining');
    playTurn(board, command);
    for (const { fact } of board.happenings)
      if (fact.kind === 'applied' && fact.puzzle === puzzle)
        taken.push(...fact.taken.map(({ address }) => address));
  }
  return { lines, taken };
}

/** The route on a real game, with the command itself at its end if that `works`. Nothing if no luck lets it through. */
function proved(
  solver: Solver,
  refusal: Refusal,
  start: SearchState,
  found: Route,
  { isGoal }: Planner,
  works: boolean,
): FoundWay | undefined {
  const { world, stepper, seeded } = solver;
  const { command } = refusal;
  function arrivalWith(seed: string): Route | undefined {
    const route = found.game
      ? seed === SEEDS[0]
        ? found
        : undefined
      : dodgingLuck(stepper, seeded, seeded.startAt(start, seed), found, isGoal);
    if (!route?.game || !works) return route;
    const board = new LiveBoard(world, route.game);
    const isDone = playTurn(board, command) === 'done' && statusOf(world, board.state) !== 'lost';
    return isDone ? seeded.obey(route, command) : undefined;
  }
  const arrivals = (isSeeded(world) ? SEEDS : SEEDS.slice(0, 1)).map(arrivalWith);
  const [best] = arrivals.filter((one) => one !== undefined).sort((a, b) => a.length - b.length);
  if (!best) return undefined;
  const isAsBest = (one: Route | undefined): boolean =>
    JSON.stringify(one && commandsOf(one)) === JSON.stringify(commandsOf(best));
  return { ...described(world, refusal, best, works), works, takesLuck: !arrivals.every(isAsBest) };
}

/** Whether one way takes every transition that another does, and so adds nothing to it. */
function goesBy(way: FoundWay, other: FoundWay): boolean {
  const taken = new Set(way.taken.map((address) => JSON.stringify(address)));
  return other.taken.every((address) => taken.has(JSON.stringify(address)));
}

export function wayOut(solver: Solver, refusal: Refusal): FoundWayOut {
  const { budget, rules } = solver;
  const start = searchStateOf(rules, refusal.values);
  const { done, unrefused } = casesFor(solver, refusal);
  const isOpen = (ways: Access[][]): boolean => solver.plainlyLost(start, [anyOf(ways)]) === undefined;
  function wayTo(ways: Access[][], works: boolean, work: number): FoundWay | undefined {
    const planner = new Planner(solver, anyOf(ways));
    return finish(
      planner.search(start, (route) => proved(solver, refusal, start, route, planner, works)),
      budget,
      work,
    );
  }

  const open = [...done.values()].filter(isOpen);
  const first = open.length > 0 ? wayTo(open.flat(), true, WORK.first) : undefined;
  if (!first) {
    const others = [...unrefused.values()].filter(isOpen);
    const way = others.length > 0 ? wayTo(others.flat(), false, WORK.first) : undefined;
    return { ways: way ? [way] : [], isHopeless: open.length + others.length === 0 };
  }
  // Each other state in which the puzzle lets it through is another solution.
  const others =
    open.length > 1
      ? open.slice(0, 2 * MOST_WAYS).flatMap((ways) => wayTo(ways, true, WORK.other) ?? [])
      : [];
  const ways = [first, ...others].sort((a, b) => a.lines.length - b.lines.length);
  const isNew = (way: FoundWay, place: number): boolean =>
    !ways.slice(0, place).some((shorter) => goesBy(way, shorter));
  return { ways: ways.filter(isNew).slice(0, MOST_WAYS), isHopeless: false };
}
