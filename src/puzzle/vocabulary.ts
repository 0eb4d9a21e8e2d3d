// The words that puzzles are written in. Each only returns `{ type, params }`, so a puzzle's config is JSON.
import { setup } from 'xstate';
import type { Condition, EffectParams, GuardParams } from '../schema/vocabulary.ts';
import { GUARD_TYPES } from './guards.ts';

type Entry<Table, Type extends keyof Table> = { readonly type: Type; readonly params: Table[Type] };
type Guard<Type extends keyof GuardParams> = Entry<GuardParams, Type>;
type Action<Type extends keyof EffectParams> = Entry<EffectParams, Type>;

const guard =
  <Type extends keyof GuardParams>(type: Type) =>
  (params: GuardParams[Type]): Guard<Type> => ({ type, params });

const effect =
  <Type extends keyof EffectParams>(type: Type) =>
  (params: EffectParams[Type]): Action<Type> => ({ type, params });

export const verbIs = guard('verbIs');
export const actorIs = guard('actorIs');
export const thingIs = guard('thingIs');
export const secondIs = guard('secondIs');
export const topicIs = guard('topicIs');
export const directionIs = guard('directionIs');
export const headingTo = guard('headingTo');
export const cameFrom = guard('cameFrom');
export const noExit = guard('noExit')(true);
export const inRoom = guard('inRoom');
export const dark = guard('dark')(true);
export const carrying = guard('carrying');
export const using = guard('using');
export const carryingMoreThan = guard('carryingMoreThan');
export const present = guard('present');
export const at = (thing: string, place: string | string[]): Guard<'at'> => guard('at')({ thing, in: place });
export const lit = guard('lit');
export const open = guard('open');
export const locked = guard('locked');
export const worn = guard('worn');
export const switchedOn = guard('switchedOn');
export const revealed = guard('revealed');
export const counter = guard('counter');
export const inState = guard('inState');
export const all = (...conditions: Condition[]): Guard<'all'> => guard('all')(conditions);
export const any = (...conditions: Condition[]): Guard<'any'> => guard('any')(conditions);
export const not = guard('not');

export const say = effect('say');
export const refuse = effect('refuse');
export const instead = effect('instead');
export const place = (thing: string, where: string): Action<'place'> => effect('place')({ thing, in: where });
export const remove = effect('remove');
export const set = effect('set');
export const count = effect('count');
export const reveal = effect('reveal');
export const hide = effect('hide');
export const behave = effect('behave');
export const award = (points: number, reason?: string): Action<'award'> =>
  effect('award')(reason === undefined ? points : { points, for: reason });
export const end = effect('end');

/** A puzzle keeps nothing in its context. The engine lends it the world there, for the length of one step. */
export interface PuzzleContext {
  readonly holds?: (condition: Condition) => boolean;
}

export type PuzzleEvent = { readonly type: `try.${string}` | `did.${string}` | 'tick' | 'settle' };

type Guards = {
  [Type in keyof GuardParams]: (args: { context: PuzzleContext }, params: GuardParams[Type]) => boolean;
};
type Actions = { [Type in keyof EffectParams]: (args: unknown, params: EffectParams[Type]) => void };

const guards = Object.fromEntries(
  GUARD_TYPES.map((type) => [
    type,
    ({ context }: { context: PuzzleContext }, params: unknown) =>
      context.holds?.({ type, params } as Condition) ?? false,
  ]),
) as Guards;

const NO_CONTEXT: PuzzleContext = {};

/** Effects have no bodies here: `transition()` returns them, and the engine applies them to the world. */
export const puzzle = setup({
  types: { context: NO_CONTEXT, events: {} as PuzzleEvent },
  guards,
  actions: {} as Actions,
});
