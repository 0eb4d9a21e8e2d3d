import { fieldsOf } from '../puzzle/vocabulary.ts';
import type { Effect } from '../schema/common.ts';
import { optionFor, type Refers, type Schema, type SchemaOf } from '../schema/schema.ts';
import { assume } from '../util/errors.ts';

type Path = readonly (string | number)[];

/** A copy of a valid part of a definition, with each part of it, innermost first, put through `change`. */
export function mapParts(
  value: unknown,
  schema: Schema,
  change: (part: unknown, schema: Schema, path: Path) => unknown,
  path: Path = [],
): unknown {
  const inner = (part: unknown, own: Schema | undefined, ...keys: Path): unknown =>
    mapParts(part, assume(own, path.join('.')), change, [...path, ...keys]);

  function copy(): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (schema.kind === 'either')
      return inner(value, optionFor(schema, Array.isArray(value) ? 'list' : Object.keys(value)));
    if (schema.kind === 'list') return (value as unknown[]).map((item, i) => inner(item, schema.item, i));
    if (schema.kind === 'entry') {
      const { type, params } = value as Effect;
      return { type, params: inner(params, fieldsOf(schema).get(type)?.schema) };
    }
    const schemaAt = (key: string): Schema | undefined =>
      schema.kind === 'table'
        ? schema.value
        : schema.kind === 'fields'
          ? schema.fields.get(key)?.schema
          : undefined;
    const written = Object.entries(value).filter(([, part]) => part !== undefined);
    return Object.fromEntries(written.map(([key, part]) => [key, inner(part, schemaAt(key), key)]));
  }
  return change(copy(), schema, path);
}

/** An id, and what sort of thing it is the id of. */
export interface Mention {
  readonly refers: Refers;
  readonly id: string;
}

/** Every id that is written in a valid part of a definition. */
export function mentionsIn(value: unknown, schema: Schema): Mention[] {
  const mentions: Mention[] = [];
  mapParts(value, schema, (part, own) => {
    // An id may stand where a list could.
    const word = own.kind === 'either' || own.kind === 'list' ? wordIn(own) : own;
    if (typeof part === 'string' && word?.kind === 'word' && word.refers)
      mentions.push({ refers: word.refers, id: part });
    return part;
  });
  return mentions;
}

const wordIn = (schema: SchemaOf<'either' | 'list'>): Schema | undefined =>
  schema.kind === 'list' ? schema.item : optionFor(schema, 'word');
