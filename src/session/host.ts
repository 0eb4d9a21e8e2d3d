// What the pure engine is handed by the program around it.
import type { MetaCommandId } from '../parser/grammar/meta-grammar.ts';
import type { Command } from '../world/action.ts';
import type { FloorPlan } from '../world/floor-plan.ts';
import type { WorldState } from '../world/state.ts';
import type { Exchange } from './transcript.ts';

/** Each method may throw a `UserError`. */
export interface Files {
  /** Returns the text of the save that it replaced, if the player should be told of one. */
  writeSave(name: string, text: string): string | undefined;
  readSave(name: string): string;
  /** A line for each save. */
  listSaves(): string[];
  /** Returns where the transcript is, and a way to add to it. */
  beginTranscript(
    name: string | undefined,
    text: string,
  ): { readonly path: string; append(text: string): void };
}

/** A way to win, and what luck has to do with it. */
export interface Way {
  readonly commands: readonly Command[];
  /** Whether bad luck can lose the game on this way, and no way was found on which it cannot. */
  readonly isGamble: boolean;
  /** Of the first command's turn. `chancy`: luck can upset the plan. `risky`: luck can lose the game. */
  readonly nextTurn: 'certain' | 'chancy' | 'risky';
}

export type Advice =
  | ({
      readonly kind: 'plan';
      /** Whether a winning ending that comes earlier in the file is known to be lost. */
      readonly isBetterLost: boolean;
    } & Way)
  | {
      readonly kind: 'hopeless';
      /** Absent where no state that undo can reach is winnable. */
      readonly undos: number | undefined;
      /** Whether so many are known to be enough. Fewer are known not to be. */
      readonly isEnough: boolean;
    }
  | { readonly kind: 'unknown' };

/** Takes the state now, then those that each undo would bring back. */
export type Advise = (states: readonly WorldState[]) => Advice | Promise<Advice>;

export interface Host {
  readonly drawMap: (plan: FloorPlan) => string;
  readonly files?: Files | undefined;
  readonly advise?: Advise | undefined;
  /** The file that the world came from, so that a save can lead back to it. */
  readonly worldFile?: string | undefined;
  /** The commands that it cannot carry out, which `help` therefore does not offer. */
  readonly lacks?: readonly MetaCommandId[] | undefined;
  readonly confirmQuit?: boolean | undefined;
  /** Hears all that a transcript would hold, from the opening on, whether or not `script` is writing one. */
  readonly onExchange?: ((exchange: Exchange) => void) | undefined;
}
