// The JSON Schema for editors. It describes what an author writes, short forms included.
import { FLAG_WORDS, SHORT_DIRECTIONS } from './spelling.ts';
import { WORLD_SHAPE, type Field, type Shape, type ShapeOf } from './shape.ts';

type Json = Record<string, unknown>;

/** Editors take a room called 101 or true for a number or a flag. */
const WORDS = { type: ['string', 'number', 'boolean'] };
const NOTHING = { type: 'null' };
const withCapitals = (words: readonly string[]): string[] =>
  words.flatMap((word) => [word, word.replace(/^./, (letter) => letter.toUpperCase())]);

export function worldJsonSchema(): Json {
  const definitions: Record<string, Json> = {
    word: { ...WORDS, minLength: 1 },
    flag: { enum: [true, false, ...withCapitals([...FLAG_WORDS.keys()])] },
  };

  function valuesOf({ values, called }: ShapeOf<'oneOf'>): readonly string[] {
    const short = [...SHORT_DIRECTIONS].flatMap(([word, long]) => (values.includes(long) ? [word] : []));
    return called === 'direction' || called === 'bearing' ? [...withCapitals(values), ...short] : values;
  }

  function propertiesOf(fields: ReadonlyMap<string, Field>): Json {
    const entries = [...fields].map(([key, { shape, required, about }]) => {
      const forms = required ? [schemaOf(shape)] : [schemaOf(shape), NOTHING];
      return [key, { description: about, anyOf: forms }] as const;
    });
    return Object.fromEntries(entries);
  }

  function entrySchema(shape: ShapeOf<'entry'>): Json {
    const closed = { type: 'object', additionalProperties: false };
    const long = [...shape.fields].map(([type, field]) => ({
      ...closed,
      required: field.shape.kind === 'flag' ? ['type'] : ['type', 'params'],
      properties: { type: { const: type }, params: schemaOf(field.shape) },
    }));
    const bare = [...shape.fields].flatMap(([type, field]) => (field.shape.kind === 'flag' ? [type] : []));
    const short = { ...closed, minProperties: 1, properties: propertiesOf(shape.fields) };
    const several = { type: 'array', minItems: 1, items: schemaOf(shape) };
    return { anyOf: [short, ...(bare.length > 0 ? [{ enum: bare }] : []), several, ...long] };
  }

  function formOf(shape: Shape): Json {
    switch (shape.kind) {
      case 'word':
        return shape.mayBeBlank ? WORDS : { $ref: '#/definitions/word' };
      case 'number':
        return { type: 'integer', minimum: shape.least, maximum: shape.most };
      case 'flag':
        return { $ref: '#/definitions/flag' };
      case 'oneOf':
        return { enum: valuesOf(shape) };
      case 'list':
        return {
          anyOf: [
            { type: 'array', items: schemaOf(shape.item), minItems: shape.mayBeEmpty ? undefined : 1 },
            schemaOf(shape.item),
          ],
        };
      case 'table': {
        if (shape.key.kind !== 'oneOf')
          return { type: ['object', 'null'], additionalProperties: schemaOf(shape.value) };
        const properties = Object.fromEntries(valuesOf(shape.key).map((key) => [key, schemaOf(shape.value)]));
        return { type: ['object', 'null'], additionalProperties: false, properties };
      }
      case 'either':
        return { anyOf: shape.options.map(schemaOf) };
      case 'fields': {
        const required = [...shape.fields].flatMap(([key, field]) => (field.required ? [key] : []));
        const presence = required.length > 0 ? { type: 'object', required } : { type: ['object', 'null'] };
        const own = shape === WORLD_SHAPE && { $schema: { type: 'string' } };
        return {
          ...presence,
          additionalProperties: false,
          properties: { ...own, ...propertiesOf(shape.fields) },
        };
      }
      case 'entry':
        return entrySchema(shape);
    }
  }

  function schemaOf(shape: Shape): Json {
    const { called } = shape;
    if (!called) return formOf(shape);
    // Named before it is described, since it may contain itself.
    if (!definitions[called]) Object.assign((definitions[called] = {}), formOf(shape));
    return { $ref: `#/definitions/${called}` };
  }

  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A questchart world',
    ...formOf(WORLD_SHAPE),
    definitions,
  };
}
