import { isList, isObject, listOf, textOf, type Json } from '../util/json.ts';
import { truncate } from '../util/truncate.ts';

/** Puts a config's guards and actions in words. */
export interface Wording {
  guard(guard: Json): string;
  action(action: Json): string;
  refuses?(action: Json): boolean;
  isChancy?(guard: Json): boolean;
}

/** Stands for code of which nothing is known. */
export const INLINE = 'inline code';

const LONGEST_PARAMETERS = 200;
/** JavaScript names an unnamed function after the key that holds it, which tells the reader nothing. */
const UNNAMED = new Set(['', 'guard', 'cond', 'actions', 'entry', 'exit', 'src', 'xstate.guard']);

function parameterWords(value: Json | undefined): string {
  if (isList(value)) return value.map(parameterWords).join(', ');
  if (!isObject(value)) return value === undefined ? '' : String(value);
  return Object.entries(value)
    .map(
      ([key, inner]) => `${key}: ${isObject(inner) ? `{${parameterWords(inner)}}` : parameterWords(inner)}`,
    )
    .join(', ');
}

function wordingWith(spell: (name: string) => string): Wording {
  function words(item: Json, isPart = false): string {
    const fields = isObject(item) ? item : { type: item };
    // XState 4 keeps a guard's name beside a fixed type.
    const name = textOf(fields.type === 'xstate.guard' ? fields.name : fields.type) ?? '';
    if (UNNAMED.has(name)) return INLINE;
    const parts = listOf(fields.params);
    if ((name === 'and' || name === 'or') && parts.length > 0) {
      const joined = parts.map((part) => words(part, true)).join(` ${name} `);
      return isPart ? `(${joined})` : joined;
    }
    if (name === 'not' && parts.length > 0) return `not ${parts.map((part) => words(part, true)).join()}`;
    const parameters = truncate(parameterWords(fields.params), LONGEST_PARAMETERS);
    return `${spell(name.replace(/^xstate\./, ''))} ${parameters}`.trim();
  }
  return { guard: (guard) => words(guard), action: (action) => words(action) };
}

/** Keeps names as they are in the source, so that their author can search for them. */
export const AS_WRITTEN = wordingWith((name) => name);

/** `hasCrossed` becomes `has crossed`. */
export const SPACED = wordingWith((name) =>
  name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`),
);
