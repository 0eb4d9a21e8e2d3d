import type { Game } from '../../../src/session/game.ts';
import type { Reply } from '../../../src/session/reply.ts';
import type { GameRunner } from '../../host/games/runner.ts';
import { screenModelOf, type ScreenModel } from './model.ts';

export interface Following {
  /** Read afresh only after the game has changed, so that typing costs the game nothing. */
  scene(): ScreenModel;
  stop(): void;
}

/** Follows whichever game a runner has, through reloads too. */
export function follow(runner: GameRunner, onChange: () => void, onReply: (reply: Reply) => void): Following {
  let scene: ScreenModel | undefined;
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

  let stopWatching = watch(runner.game);
  const stopSwaps = runner.onSwap((game) => {
    stopWatching();
    stopWatching = watch(game);
    changed();
  });

  return {
    scene() {
      if (isStale || !scene) scene = screenModelOf(runner.game, scene);
      isStale = false;
      return scene;
    },
    stop() {
      stopWatching();
      stopSwaps();
    },
  };
}
