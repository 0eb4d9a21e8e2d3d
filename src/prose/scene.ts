import { asList } from '../lists.ts';
import { holds } from '../puzzle/guards.ts';
import type { Bearing } from '../schema/direction.ts';
import type { Text } from '../schema/vocabulary.ts';
import type { Action } from '../verbs/verb.ts';
import { LiveBoard } from '../world/live-board.ts';
import { playerRoom } from '../world/reach.ts';
import type { WorldState } from '../world/state.ts';
import type { Room, World } from '../world/world.ts';

/** A paragraph for the player. `fixed` keeps its spacing and is never wrapped. */
export interface Paragraph {
  readonly text: string;
  readonly style:
    | 'title'
    | 'plain'
    | 'list'
    | 'event'
    | 'refusal'
    | 'puzzle'
    | 'score'
    | 'ending'
    | 'note'
    | 'question'
    | 'fixed';
}

/** The world at one moment, from where the player stands. */
export interface Scene {
  readonly board: LiveBoard;
  readonly room: Room;
  /** Given only where directions are relative. */
  readonly facing: Bearing | undefined;
  /** What has been said so far. */
  readonly lines: Paragraph[];
}

export function sceneOf(world: World, state: WorldState, relative: boolean, lines: Paragraph[] = []): Scene {
  const board = new LiveBoard(world, state);
  return { board, room: playerRoom(board), facing: relative ? state.progress.facing : undefined, lines };
}

/** Chooses among a text's conditional parts. */
export function spoken(scene: Scene, text: Text | undefined, action?: Action): string {
  if (typeof text === 'string') return text.trim();
  const { board, room } = scene;
  const situation = { board, room, actor: action?.actor ?? board.world.player, action };
  return asList(text)
    .map((part) =>
      spoken(
        scene,
        typeof part === 'string' ? part : holds(part.if, situation) ? part.then : part.else,
        action,
      ),
    )
    .reduce((joined, part) => joined + (joined === '' || /^($|[,.;:!?)])/.test(part) ? '' : ' ') + part, '');
}
