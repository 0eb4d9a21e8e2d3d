// The zod schema as plain data, which the reader, the writer and the JSON Schema all follow.
// zod's own parser stops at a bad branch and cannot say where a name was written, so files are read by this.
import { z } from 'zod';
import type { Refers } from '../schema/vocabulary.ts';
import { worldSchema } from '../schema/world.ts';

export interface Field {
  readonly shape: Shape;
  readonly required: boolean;
  readonly about: string | undefined;
}

type Form =
  | { readonly kind: 'word'; readonly mayBeBlank: boolean; readonly refers: Refers | undefined }
  | { readonly kind: 'number'; readonly least: number; readonly most: number }
  | { readonly kind: 'flag' }
  | { readonly kind: 'oneOf'; readonly values: readonly string[] }
  | { readonly kind: 'list'; readonly item: Shape; readonly mayBeEmpty: boolean }
  | { readonly kind: 'table'; readonly key: Shape; readonly value: Shape }
  | { readonly kind: 'either'; readonly options: readonly Shape[] }
  | { readonly kind: 'fields'; readonly fields: ReadonlyMap<string, Field> }
  /** A guard or an effect. Its fields are the vocabulary. */
  | { readonly kind: 'entry'; readonly fields: ReadonlyMap<string, Field> };

/** `called` is the author's word for it. */
export type Shape = Form & { readonly called?: string | undefined };
export type ShapeOf<Kind extends Shape['kind']> = Extract<Shape, { kind: Kind }>;

type Schema = z.core.$ZodType;

const shapes = new Map<Schema, Shape>();
const awakened = new Map<() => Schema, Schema>();

/** `describe` makes a copy, which would otherwise be a second shape for the same thing. */
function original(schema: Schema): Schema {
  if (schema instanceof z.ZodOptional) return original(schema.unwrap());
  if (schema instanceof z.ZodLazy) {
    const inner = awakened.get(schema.def.getter) ?? schema.unwrap();
    awakened.set(schema.def.getter, inner);
    return original(inner);
  }
  const { parent } = schema._zod;
  return parent && z.globalRegistry.get(parent)?.called ? original(parent) : schema;
}

function fieldOf(schema: Schema): Field {
  const about = z.globalRegistry.get(schema)?.description;
  return { shape: shapeOf(schema), required: !(schema instanceof z.ZodOptional), about };
}

function formOf(schema: Schema): Form {
  if (schema instanceof z.ZodString) {
    const refers = z.globalRegistry.get(schema)?.refers as Refers | undefined;
    return { kind: 'word', mayBeBlank: !schema.minLength, refers };
  }
  if (schema instanceof z.ZodNumber)
    return { kind: 'number', least: schema.minValue ?? 0, most: schema.maxValue ?? 0 };
  if (schema instanceof z.ZodLiteral)
    return { kind: 'number', least: Number(schema.value), most: Number(schema.value) };
  if (schema instanceof z.ZodBoolean) return { kind: 'flag' };
  if (schema instanceof z.ZodEnum) return { kind: 'oneOf', values: schema.options.map(String) };
  if (schema instanceof z.ZodArray)
    return { kind: 'list', item: shapeOf(schema.element), mayBeEmpty: schema.safeParse([]).success };
  if (schema instanceof z.ZodRecord)
    return { kind: 'table', key: shapeOf(schema.keyType), value: shapeOf(schema.valueType) };
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const entries = schema.options as z.ZodObject<{ type: z.ZodLiteral<string>; params: z.ZodType }>[];
    return {
      kind: 'entry',
      fields: new Map(entries.map(({ shape }) => [shape.type.value, fieldOf(shape.params)])),
    };
  }
  if (schema instanceof z.ZodUnion) return { kind: 'either', options: schema.options.map(shapeOf) };
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries<Schema>(schema.shape);
    return { kind: 'fields', fields: new Map(fields.map(([key, field]) => [key, fieldOf(field)])) };
  }
  throw new Error(`World files cannot hold a ${schema._zod.def.type}.`);
}

function shapeOf(wrapped: Schema): Shape {
  const schema = original(wrapped);
  const known = shapes.get(schema);
  if (known) return known;
  // Listed before it is filled in, since guards, texts and states contain themselves.
  const shape = { called: z.globalRegistry.get(schema)?.called } as Shape;
  shapes.set(schema, shape);
  return Object.assign(shape, formOf(schema));
}

export const WORLD_SHAPE = shapeOf(worldSchema);

/** The option of a union for a word, a list or a set of keys. */
export function optionFor(
  { options }: ShapeOf<'either'>,
  written: 'word' | 'list' | 'keys',
): Shape | undefined {
  return options.find(({ kind }) => {
    if (kind === 'list') return written === 'list';
    return written === (kind === 'fields' || kind === 'table' || kind === 'entry' ? 'keys' : 'word');
  });
}
