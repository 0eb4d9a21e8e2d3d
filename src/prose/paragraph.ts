import { asList } from '../lists.ts';
import { holds } from '../puzzle/conditions.ts';
import type { Text } from '../schema/common.ts';
import type { Action } from '../world/action.ts';
import type { Scene } from '../world/scene.ts';

/** A paragraph for the player. A `map` keeps its spacing and is never wrapped. */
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
    | 'map';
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
