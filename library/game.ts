import type { StateValue } from 'xstate';
import { authorWith } from '../src/author/author.ts';
import { Adviser } from '../src/check/adviser.ts';
import { Budget } from '../src/check/common/budget.ts';
import type { WorldDefinition } from '../src/schema/world.ts';
import { Game as Engine } from '../src/session/game.ts';
import type { Reply } from '../src/session/reply.ts';
import type { Author } from '../src/session/session.ts';
import { memoryFiles } from '../src/transcript/memory-files.ts';
import { DEFAULT_SEED } from '../src/transcript/replay.ts';
import { memoized } from '../src/util/lists.ts';
import type { World } from '../src/world/world.ts';
import { checkChoice, checkKeys } from './options.ts';
import { REPLAY_HOST } from './replay-host.ts';
import { compiled } from './worlds.ts';

export interface GameOptions {
  /** Default: `1`, so that a test plays the same game every time. */
  readonly seed?: string | number;
  /** Default: the world's choice. */
  readonly input?: 'parser' | 'menu';
  readonly directions?: 'compass' | 'relative';
  /** Turns on the author's commands, such as `/go` and `/reach`. */
  readonly author?: boolean;
}

/** What `play --json` prints for one line. */
export interface Turn {
  readonly input: string | null;
  readonly text: string;
  readonly outcome: 'done' | 'refused' | 'asked' | 'meta' | 'unknown-verb' | 'unknown-thing' | 'unclear';
  readonly turn: number;
  readonly status: 'playing' | 'won' | 'lost' | 'quit';
  readonly score: number;
  readonly room: string;
  readonly exits: readonly string[];
  readonly people: readonly string[];
  readonly things: readonly string[];
  readonly carrying: readonly string[];
  readonly machines: Readonly<Record<string, StateValue>>;
}

export interface Game {
  readonly opening: Turn & { readonly seed: string };
  readonly send: (line: string) => Turn;
}

/** Its planner runs in this thread, and keeps the world's rules for later games. */
const authorOf = memoized((world: World): Author => {
  const adviser = new Adviser(world, new Budget());
  return authorWith({ findWay: (errand) => adviser.reach(errand), isOffered: true });
});

/** Starts a game that touches no file: `save` and `restore` work in memory. */
export function startGame(world: WorldDefinition, options: GameOptions = {}): Game {
  checkKeys('option', options, ['seed', 'input', 'directions', 'author']);
  checkChoice('kind of input', options.input, ['parser', 'menu']);
  checkChoice('kind of directions', options.directions, ['compass', 'relative']);
  const seed = String(options.seed ?? DEFAULT_SEED);
  const host = { drawMap: REPLAY_HOST.drawMap, files: memoryFiles() };
  const built = compiled(world);
  const author = options.author ? authorOf(built) : undefined;
  const engine = new Engine(REPLAY_HOST.startCycle, built, { ...options, seed, author }, host);
  function turnOf({ input, text, outcome }: Reply): Turn {
    // A copy, since the engine shares its state values between games.
    return JSON.parse(JSON.stringify({ input, text, outcome, ...engine.view() })) as Turn;
  }
  return {
    opening: { ...turnOf(engine.opening), seed },
    send(line) {
      if (typeof line !== 'string') throw new TypeError('send takes a line of text, such as "take lantern".');
      return turnOf(engine.send(line));
    },
  };
}
