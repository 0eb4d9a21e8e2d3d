// The JSON Schema for editors. It describes what an author writes, short forms included.
import { fieldsOf } from '../puzzle/vocabulary.ts';
import type { Field, Schema, SchemaOf } from '../schema/schema.ts';
import { worldSchema } from '../schema/world.ts';
import { FLAG_WORDS, SHORT_DIRECTIONS } from './reading/spelling.ts';

type Json = Record<string, unknown>;

/** Editors take a room called 101 or true for a number or a flag. */
const WORDS = { type: ['string', 'number', 'boolean'] };
const NOTHING = { type: 'null' };
const TURNS = '^([1-9][0-9]{0,2}|1000)( turns?)?$';
const withCapitals = (words: readonly string[]): string[] =>
  words.flatMap((word) => [word, word.replace(/^./, (letter) => letter.toUpperCase())]);

export function worldJsonSchema(): Json {
  const definitions: Record<string, Json> = {
    word: { ...WORDS, minLength: 1 },
    flag: { enum: [true, false, ...withCapitals([...FLAG_WORDS.keys()])] },
  };

  function valuesOf({ values, called }: SchemaOf<'oneOf'>): readonly string[] {
    const short = [...SHORT_DIRECTIONS].flatMap(([word, long]) => (values.includes(long) ? [word] : []));
    return called === 'direction' || called === 'bearing' ? [...withCapitals(values), ...short] : values;
  }

  function propertiesOf(fields: ReadonlyMap<string, Field>): Json {
    const entries = [...fields].map(([key, { schema, required, about }]) => {
      const forms = required ? [schemaOf(schema)] : [schemaOf(schema), NOTHING];
      return [key, { description: about, anyOf: forms }] as const;
    });
    return Object.fromEntries(entries);
  }

  function entrySchema(schema: SchemaOf<'entry'>): Json {
    const closed = { type: 'object', additionalProperties: false };
    const long = [...fieldsOf(schema)].map(([type, field]) => ({
      ...closed,
      required: field.schema.kind === 'flag' ? ['type'] : ['type', 'params'],
      properties: { type: { const: type }, params: schemaOf(field.schema) },
    }));
    const bare = [...fieldsOf(schema)].flatMap(([type, field]) =>
      field.schema.kind === 'flag' ? [type] : [],
    );
    const short = { ...closed, minProperties: 1, properties: propertiesOf(fieldsOf(schema)) };
    const several = { type: 'array', minItems: 1, items: schemaOf(schema) };
    return { anyOf: [short, ...(bare.length > 0 ? [{ enum: bare }] : []), several, ...long] };
  }

  function formOf(schema: Schema): Json {
    switch (schema.kind) {
      case 'word':
        return schema.mayBeBlank ? WORDS : { $ref: '#/definitions/word' };
      case 'number':
        return { type: 'integer', minimum: schema.least, maximum: schema.most };
      case 'flag':
        return { $ref: '#/definitions/flag' };
      case 'oneOf':
        return { enum: valuesOf(schema) };
      case 'list':
        return {
          anyOf: [
            { type: 'array', items: schemaOf(schema.item), minItems: schema.mayBeEmpty ? undefined : 1 },
            schemaOf(schema.item),
          ],
        };
      case 'table': {
        if (schema.key.kind !== 'oneOf') {
          const names = schema.key.kind === 'number' && { propertyNames: { pattern: TURNS } };
          return { type: ['object', 'null'], ...names, additionalProperties: schemaOf(schema.value) };
        }
        const properties = Object.fromEntries(
          valuesOf(schema.key).map((key) => [key, schemaOf(schema.value)]),
        );
        return { type: ['object', 'null'], additionalProperties: false, properties };
      }
      case 'either':
        return { anyOf: schema.options.map(schemaOf) };
      case 'fields': {
        const required = [...schema.fields].flatMap(([key, field]) => (field.required ? [key] : []));
        const presence = required.length > 0 ? { type: 'object', required } : { type: ['object', 'null'] };
        const own = schema === worldSchema && { $schema: { type: 'string' } };
        return {
          ...presence,
          additionalProperties: false,
          properties: { ...own, ...propertiesOf(schema.fields) },
        };
      }
      case 'entry':
        return entrySchema(schema);
    }
  }

  function schemaOf(schema: Schema): Json {
    const { called } = schema;
    if (!called) return formOf(schema);
    // Named before it is described, since it may contain itself.
    if (!definitions[called]) Object.assign((definitions[called] = {}), formOf(schema));
    return { $ref: `#/definitions/${called}` };
  }

  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A questchart world',
    ...formOf(worldSchema),
    definitions,
  };
}
