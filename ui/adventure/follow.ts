import type { Game } from '../../src/session/game.ts';
import type { Reply } from '../../src/session/reply.ts';
import type { Sitting } from '../play/sitting.ts';
import { type Scene, sceneOf } from './scene.ts';

export interface Following {
  /** Read afresh only after the game has changed, so that typing costs the game nothing. */
  scene(): Scene;
  stop(): void;
}

/** Follows whichever game a sitting has, through reloads too. */
export function follow(sitting: Sitting, onChange: () => void, onReply: (reply: Reply) => void): Following {
  let scene: Scene | undefined;
  let isStale = true;

  function changed(): void {
    isStale = true;
    onChange();
  }

  function watch(game: Game): () => void {
    const subscription = game.actor.subscribe(changed);
    const stopReplies = game.onReply((reply) => {
      changed();
      onReply(reply);
    });
    return () => {
      subscription.unsubscribe();
      stopReplies();
    };
  }

  let stopWatching = watch(sitting.game);
  const stopSwaps = sitting.onSwap((game) => {
    stopWatching();
    stopWatching = watch(game);
    changed();
  });

  return {
    scene() {
      if (isStale || !scene) scene = sceneOf(sitting.game, scene);
      isStale = false;
      return scene;
    },
    stop() {
      stopWatching();
      stopSwaps();
    },
  };
}
