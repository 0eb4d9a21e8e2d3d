// The guards and effects as a whole: for the schema, for XState's types, and for asking what effects do.
import { setup } from 'xstate';
import type { Effect, Redirection } from '../schema/common.ts';
import { required, type Field, type SchemaOf } from '../schema/schema.ts';
import { assume } from '../util/errors.ts';
import { asList } from '../util/lists.ts';
import type { PuzzleContext } from '../world/runnable.ts';
import type { PuzzleStep } from '../world/trace.ts';
import { EFFECTS, type Change, type EffectEntry } from './effect.ts';
import * as effects from './effects.ts';
import { GUARDS, type Entry } from './guard.ts';
import * as guards from './guards.ts';

export * from './effects.ts';
export * from './guards.ts';

type Built<Exported> = Exported extends (...params: never[]) => infer Result ? Result : Exported;
type ByType<Module> = {
  [One in Built<Module[keyof Module]> & Omit<Effect, 'kind'> as One['type']]: One['params'];
};

export type GuardParams = ByType<typeof guards>;
export type EffectParams = ByType<typeof effects>;

export const effectEntry = ({ type }: Effect): EffectEntry => assume(EFFECTS.get(type), type);

export const effectWords = (one: Effect): string => effectEntry(one).words(one.params);

type Effects = Effect | readonly Effect[] | undefined;

/** False if they only speak, give points, or stop the action. */
export const changeAnything = (all: Effects): boolean =>
  asList(all).some((one) => effectEntry(one).changes !== 'nothing');

export function changesOf(all: Effects): Change[] {
  return asList(all).flatMap((one) => {
    const { changes } = effectEntry(one);
    return changes === 'nothing' ? [] : changes(one.params);
  });
}

/** The first `refuse`, `instead` or `redirect` decides what becomes of an action. */
export const decidingEffect = <One extends Effect>(all: readonly One[]): One | undefined =>
  all.find((one) => effectEntry(one).verdict !== 'pass');

export function verdictOf(all: Effects): PuzzleStep['verdict'] {
  const deciding = decidingEffect(asList(all));
  return deciding ? effectEntry(deciding).verdict : 'pass';
}

export const redirectionOf = (one: Effect | undefined): Redirection | undefined =>
  one?.type === 'redirect' ? (one.params as Redirection) : undefined;

const asFields = (entries: ReadonlyMap<string, Entry<unknown>>): Map<string, Field> =>
  new Map([...entries].map(([type, { params, about }]) => [type, required(params, about)]));
const FIELDS = { guard: asFields(GUARDS), effect: asFields(EFFECTS) };

/** The keys that may be written in a part of the format. For a guard or an effect, they are the vocabulary. */
export function fieldsOf(schema: SchemaOf<'fields' | 'entry'>): ReadonlyMap<string, Field> {
  return schema.kind === 'fields' ? schema.fields : FIELDS[schema.called === 'guard' ? 'guard' : 'effect'];
}

export type PuzzleEvent = { readonly type: `try.${string}` | `did.${string}` | 'tick' | 'settle' };

type Asked = { context: PuzzleContext };
const NO_CONTEXT: PuzzleContext = {};

/** Types a puzzle that is written in TypeScript. Its config is JSON, since guards and effects are only `{ type, params }`. */
export const puzzle = setup({
  types: { context: NO_CONTEXT, events: {} as PuzzleEvent },
  guards: Object.fromEntries(
    [...GUARDS.keys()].map((type) => [
      type,
      ({ context }: Asked, params: unknown) => context.holds?.({ type, params }) ?? false,
    ]),
  ) as { [Type in keyof GuardParams]: (args: Asked, params: GuardParams[Type]) => boolean },
  actions: {} as { [Type in keyof EffectParams]: (args: unknown, params: EffectParams[Type]) => void },
});
