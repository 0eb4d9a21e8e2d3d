import { lineIn } from '../../parser/command-line.ts';
import { Game } from '../../session/game.ts';
import type { StartCycle } from '../../turn/cycle.ts';
import { assume } from '../../util/errors.ts';
import { isSameCommand, type Command } from '../../world/action.ts';
import { sceneOf } from '../../world/scene.ts';
import { endingOf, valuesOf, type WorldState } from '../../world/state.ts';
import type { World } from '../../world/world.ts';
import type { Path } from '../common/findings.ts';
import { isSeeded } from '../rules/domains.ts';
import { dodgingLuck } from './luck.ts';
import type { Solver } from './solver.ts';
import { commandsOf, endsIn, stepsOf, type Goal, type Route } from './stepper.ts';

// No path is printed until the real game, parser and all, has played it to the same end.

/** A long route is tried with fewer seeds, so that the turns played stay within the second figure. */
const MOST = { seeds: 500, turns: 10_000, seedsDodged: 12 };

/** A route as a real game plays it. */
export interface Played {
  readonly route: Route;
  readonly seed: string;
}

/** The route's commands with the first seed that takes them to a goal, cut short where they reach one. Failing that, with waits among them. */
export function withLuck(solver: Solver, route: Route, isGoal: Goal, favourite = '1'): Played | undefined {
  const relations = stepsOf(route).map(({ relation }) => relation);
  const first = route.game?.progress.seed ?? favourite;
  for (let tried = 0, turns = 0; tried < (solver.hasChance ? MOST.seeds : 1) && turns < MOST.turns; tried++) {
    const seed = tried === 0 ? first : String(tried);
    const real = solver.seeded.play(seed, relations, isGoal);
    if (endsIn(real, isGoal)) return { route: real, seed };
    turns += real.length;
  }
  for (let seed = 1; solver.hasChance && seed <= MOST.seedsDodged; seed++) {
    const real = dodgingLuck(solver.stepper, solver.seeded, solver.seeded.start(String(seed)), route, isGoal);
    if (real) return { route: real, seed: String(seed) };
  }
  return undefined;
}

/** The commands as lines, and the state that typing those comes to. Nothing if one is not understood. */
function typing(
  world: World,
  startCycle: StartCycle,
  commands: readonly Command[],
  seed: string,
): { lines: string[]; state: WorldState } | undefined {
  const game = new Game(startCycle, world, { seed, input: 'parser' }, { drawMap: () => '' });
  const lines: string[] = [];
  for (const command of commands) {
    const line = lineIn(sceneOf(world, game.state, false), command);
    if (!['done', 'refused'].includes(game.send(line).outcome)) return undefined;
    lines.push(line);
  }
  return { lines, state: game.state };
}

/** Null if typing its lines does something else. */
export function typed(solver: Solver, startCycle: StartCycle, { route, seed }: Played): Path | null {
  const { world } = solver;
  const real = typing(world, startCycle, commandsOf(route), seed);
  const agrees =
    real && valuesOf(world, real.state).join() === valuesOf(world, assume(route.game, 'game')).join();
  return agrees ? { lines: real.lines, seed: solver.hasChance ? seed : null } : null;
}

/** The author's own win, and the id of its ending. */
export function typedWin(
  world: World,
  startCycle: StartCycle,
  { commands, seed }: { readonly commands: readonly Command[]; readonly seed: string },
): { path: Path; ending: string } | undefined {
  const real = typing(world, startCycle, commands, seed);
  const ending = real && endingOf(world, real.state);
  if (!real || ending?.outcome !== 'won') return undefined;
  return { path: { lines: real.lines, seed: isSeeded(world) ? seed : null }, ending: ending.id };
}

/** An author's commands as a route. Each is put down as the plainest command that the rules keep for the same. */
export function routeOf(solver: Solver, commands: readonly Command[], seed: string): Played {
  const { seeded } = solver;
  const keyOf = seeded.keys();
  let route = seeded.start(seed);
  for (const command of commands) {
    const own = seeded.obey(route, command);
    const actions = seeded
      .actions(route.state)
      .sort((a, b) => Number(isSameCommand(b.command, command)) - Number(isSameCommand(a.command, command)));
    const before = route;
    const isAlike = (next: Route): boolean =>
      keyOf(next.state) === keyOf(own.state) &&
      JSON.stringify(next.game?.random) === JSON.stringify(own.game?.random);
    const known = actions.find((relation) => isAlike(seeded.take(before, relation)));
    route = known ? seeded.take(before, known) : own;
  }
  return { route, seed };
}
