import type { AnyStateMachine } from 'xstate';
import type { PuzzleConfig } from '../schema/puzzle.ts';
import type { WorldDefinition } from '../schema/world.ts';

export type WorldSource = Omit<WorldDefinition, 'format' | 'puzzles'> & {
  readonly puzzles?: readonly (AnyStateMachine | PuzzleConfig)[];
};

function configOf(puzzle: AnyStateMachine | PuzzleConfig): PuzzleConfig {
  return 'config' in puzzle ? (puzzle.config as PuzzleConfig) : puzzle;
}

/** A world written in TypeScript, as the plain data that a world file holds. */
export function worldFrom({ puzzles, ...rest }: WorldSource): WorldDefinition {
  return { format: 1, ...rest, ...(puzzles && { puzzles: puzzles.map(configOf) }) };
}
