// No path is printed until the real game, parser and all, has played it to the same end.
import { lineFor } from '../parser/command-line.ts';
import { Game } from '../session/game.ts';
import type { StartCycle } from '../turn/cycle.ts';
import { valuesOf } from '../world/state.ts';
import type { World } from '../world/world.ts';
import type { Budget } from './budget.ts';
import type { Path } from './findings.ts';
import { wanderersOf } from './rules/domains.ts';
import type { Route } from './search/stepper.ts';
import { commandsOf } from './solver.ts';

const SEEDS_TRIED = 500;

/** Wanderers move themselves and what they pick up, so with them only the player's own lot has to agree. */
function agrees(world: World, real: readonly number[], { state }: Route, exactly: boolean): boolean {
  const { player, ending } = world;
  if (!exactly && state[ending.number] !== 0) return real[ending.number] === state[ending.number];
  return world.variables.every(({ number, kind }) => {
    const isOwn =
      number === player.at.number || real[number] === player.number || state[number] === player.number;
    return real[number] === state[number] || kind === 'load' || (kind === 'place' && !exactly && !isOwn);
  });
}

/** Null if wandering people upset it with every seed tried. */
export function replayed(world: World, startCycle: StartCycle, route: Route, budget: Budget): Path | null {
  const lines = commandsOf(route).map((command) => lineFor(world, command));
  const isSeedless = wanderersOf(world).length === 0;
  for (let seed = 1; seed <= (isSeedless ? 1 : SEEDS_TRIED); seed++) {
    if (seed > 1) budget.spend(seed, lines.length * 16);
    const game = new Game(startCycle, world, { seed: String(seed), input: 'parser' }, { drawMap: () => '' });
    const isUnderstood = lines.every((line) => ['done', 'refused'].includes(game.send(line).outcome));
    if (isUnderstood && agrees(world, valuesOf(world, game.state), route, isSeedless)) {
      return { lines, seed: isSeedless ? null : String(seed) };
    }
  }
  return null;
}
