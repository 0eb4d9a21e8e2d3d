import type { Bearing } from '../schema/direction.ts';
import { LiveBoard } from './live-board.ts';
import { playerRoom } from './reach.ts';
import type { WorldState } from './state.ts';
import type { Room, World } from './world.ts';

/** The world at one moment, from where the player stands. */
export interface Scene {
  readonly board: LiveBoard;
  readonly room: Room;
  /** Given only where directions are relative. */
  readonly facing: Bearing | undefined;
  /** How often a varying text has been shown before this. Default: never. */
  readonly tally?: Tally | undefined;
  readonly typedTopic?: TypedTopic | undefined;
}

/** The topic of the player's command, and the words that they typed for it. */
export interface TypedTopic {
  readonly topic: string;
  readonly text: string;
}

export type Tally = (site: string) => number;

export function sceneOf(world: World, state: WorldState, relative: boolean, tally?: Tally): Scene {
  const board = new LiveBoard(world, state);
  return { board, room: playerRoom(board), facing: relative ? state.progress.facing : undefined, tally };
}
