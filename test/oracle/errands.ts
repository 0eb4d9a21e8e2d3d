import { Adviser } from '../../src/check/adviser.ts';
import { beginGame, playTurn } from '../../src/turn/phases.ts';
import { LiveBoard } from '../../src/world/live-board.ts';
import { valuesOf } from '../../src/world/state.ts';

const MOST_ERRANDS = 6;

/** What `/reach` calls impossible must hold in no state, and the commands that it finds must work in the real game. */
export function wrongErrands(world, { nodes }, budget) {
  const goals = [
    ...world.rooms.map(({ number }) => [world.player.at, number]),
    ...world.things.map(({ at }) => [at, world.player.number]),
    ...world.puzzles.flatMap(({ variable, configurations }) =>
      configurations.map((_, state) => [variable, state]),
    ),
  ];
  const adviser = new Adviser(world, budget);
  const { state } = beginGame(world, '1');
  const values = valuesOf(world, state);
  const every = Math.ceil(goals.length / MOST_ERRANDS);
  return goals
    .filter(([{ number }, value], i) => i % every === nodes.size % every && values[number] !== value)
    .flatMap(([variable, value]) => {
      const goal = { variable: variable.number, from: [value] };
      const found = adviser.reach({ values, random: state.random, seed: '1', turn: 0, goal });
      const isPossible = [...nodes.values()].some(
        (node) => valuesOf(world, node.state)[variable.number] === value,
      );
      const board = new LiveBoard(world, state);
      if (Array.isArray(found)) for (const command of found) playTurn(board, command);
      const isRight = Array.isArray(found)
        ? board.read(variable) === value
        : found === 'unknown' || !isPossible;
      return isRight
        ? []
        : `/reach gives ${JSON.stringify(found)} for ${variable.owner} ${variable.field} ${value}`;
    });
}
