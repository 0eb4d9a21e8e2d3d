import type { AnyStateMachine } from 'xstate';
import type { EffectParams, GuardParams } from '../src/puzzle/vocabulary.ts';
import type { Condition, Effect } from '../src/schema/common.ts';
import type { WorldDefinition } from '../src/schema/world.ts';
import { compileWorld } from '../src/turn/compile.ts';
import { isObject } from '../src/util/json.ts';
import { memoized } from '../src/util/lists.ts';
import { checkDefinition } from '../src/world-file/check.ts';
import { describeFaults, readWorld } from '../src/world-file/read.ts';

type LooseGuard = Condition | ShortGuard;

interface ShortGuard extends Partial<Omit<GuardParams, 'all' | 'any' | 'not'>> {
  readonly all?: readonly LooseGuard[];
  readonly any?: readonly LooseGuard[];
  readonly not?: LooseGuard;
}

type LooseEffect = Effect | { readonly [Type in keyof EffectParams]?: Loose<EffectParams[Type]> };

/** Lets guards and effects be written in the short form too: `{ carrying: 'sword' }`. */
type Loose<T> = T extends Condition
  ? LooseGuard
  : T extends Effect
    ? LooseEffect
    : T extends readonly (infer Item)[]
      ? readonly Loose<Item>[]
      : T extends object
        ? { readonly [Key in keyof T]: Loose<T[Key]> }
        : T;

export type WorldSource = Loose<Omit<WorldDefinition, 'format' | 'puzzles'>> & {
  readonly format?: 1;
  readonly puzzles?: readonly (AnyStateMachine | Loose<NonNullable<WorldDefinition['puzzles']>[number]>)[];
};

/** Checks a world, and gives it back as plain data. Throws an error that lists every fault. */
export function defineWorld(source: WorldSource): WorldDefinition {
  if (!isObject(source)) throw new TypeError('A world is an object. For the text of a file, use parseWorld.');
  const given: unknown = source.puzzles;
  const puzzles = Array.isArray(given)
    ? given.map((one: unknown) => (isObject(one) && 'config' in one ? one.config : one))
    : given;
  const { definition, faults } = checkDefinition({
    format: 1,
    ...source,
    ...(puzzles !== undefined && { puzzles }),
  });
  if (definition) return definition;
  const errors = faults.filter(({ severity }) => severity === 'error');
  throw new Error(errors.map(({ path, message }) => `${path.join('.') || 'world'}: ${message}`).join('\n'));
}

/** Reads a YAML or JSON world. Throws an error that lists every fault as `fileName:LINE:COLUMN`. */
export function parseWorld(text: string, fileName = 'world'): WorldDefinition {
  if (typeof text !== 'string')
    throw new TypeError("parseWorld takes a file's text: readFileSync(path, 'utf8').");
  const { definition, faults } = readWorld(text, fileName);
  if (definition) return definition;
  throw new Error(describeFaults(faults, text, fileName).join('\n'));
}

/** Checked again, since a world is plain data, and callers make one from another. */
export const compiled = memoized((definition: WorldDefinition) => compileWorld(defineWorld(definition)));
