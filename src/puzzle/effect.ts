import type { Behaviour, Effect } from '../schema/common.ts';
import type { Situation } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import type { PuzzleStep } from '../world/trace.ts';
import type { Entry } from './guard.ts';

// What an effect is. Its one entry in `effects.ts` is all that the engine, the checker and the tools know of it.

/** What an effect does that the file's warnings and the checker's first guess need to know of. */
export type Change =
  /** `at` is the key of the params that names the place. */
  | { readonly kind: 'move'; readonly thing: string; readonly to: string; readonly at?: string }
  | { readonly kind: 'behave'; readonly person: string; readonly as: Behaviour }
  | { readonly kind: 'send'; readonly person: string; readonly to: string }
  | { readonly kind: 'reveal' | 'end'; readonly id: string };

/** Where an effect is written. */
export interface Site {
  readonly puzzle: string;
  readonly site: string;
}

interface Common<Params> extends Entry<Params> {
  /** What becomes of the action being tried. */
  readonly verdict: PuzzleStep['verdict'];
  words(params: Params): string;
}

/** An effect that only reports facts. Its type gives it no way to change the world. */
interface Telling<Params> extends Common<Params> {
  readonly changes: 'nothing';
  apply(
    params: Params,
    situation: Omit<Situation, 'board'> & { board: Pick<Board, 'tell' | 'world'> },
    site: Site,
  ): void;
}

interface Changing<Params> extends Common<Params> {
  changes(this: void, params: Params): Change[];
  apply(params: Params, situation: Situation, site: Site): void;
}

export type EffectEntry<Params = unknown> = Telling<Params> | Changing<Params>;

/** By type, in the order declared. Import `vocabulary.ts` to be sure that it is filled. */
export const EFFECTS = new Map<string, EffectEntry>();

type Builder<Type extends string, Params> = (params: Params) => Effect<Type, Params>;

/** Declares an effect, and returns the function with which a puzzle in TypeScript writes it. */
export function effect<const Type extends string, Params>(
  type: Type,
  entry: Changing<Params>,
): Builder<Type, Params>;
export function effect<const Type extends string, Params>(
  type: Type,
  entry: Telling<Params>,
): Builder<Type, Params>;
export function effect(type: string, entry: EffectEntry): Builder<string, unknown> {
  EFFECTS.set(type, entry);
  return (params) => ({ type, params });
}
