// What an author may write, as plain data. The types, the reader, the writer and the JSON Schema all follow it.

/** What a word names, so that the reader knows where to look it up. */
export type Refers =
  | 'room'
  | 'thing'
  | 'person'
  | 'noun'
  | 'movable'
  | 'place'
  | 'verb'
  | 'door'
  | 'counter'
  | 'state'
  | 'ending'
  | 'kind'
  | 'thingOrKind';

export interface Field {
  readonly schema: Schema;
  readonly required: boolean;
  readonly about: string | undefined;
}

/** `called` is the author's word for it. */
export type Schema = { readonly called?: string | undefined } & (
  | { readonly kind: 'word'; readonly mayBeBlank?: boolean; readonly refers?: Refers }
  | { readonly kind: 'number'; readonly least: number; readonly most: number }
  | { readonly kind: 'flag' }
  | { readonly kind: 'oneOf'; readonly values: readonly string[] }
  | { readonly kind: 'list'; readonly item: Schema; readonly mayBeEmpty: boolean }
  | { readonly kind: 'table'; readonly key: Schema; readonly value: Schema }
  | { readonly kind: 'either'; readonly options: readonly Schema[] }
  | { readonly kind: 'fields'; readonly fields: ReadonlyMap<string, Field> }
  /** A guard or an effect. Its fields are the vocabulary: see `fieldsOf`. */
  | { readonly kind: 'entry' }
);

export type SchemaOf<Kind extends Schema['kind']> = Extract<Schema, { kind: Kind }>;

/** A schema that is read as a `T`. `output` exists only for the compiler. */
export type Typed<T> = Schema & { readonly output?: T };
export type Output<S> = S extends { readonly output?: infer T } ? Exclude<T, undefined> : never;

export const word: Typed<string> = { kind: 'word' };
export const anyText: Typed<string> = { kind: 'word', mayBeBlank: true };
export const flag: Typed<boolean> = { kind: 'flag' };
export const idOf = (refers: Refers): Typed<string> => ({ kind: 'word', refers });
export const number = <T extends number = number>(least: number, most: number): Typed<T> => ({
  kind: 'number',
  least,
  most,
});
export const oneOf = <const T extends string>(values: readonly T[], called?: string): Typed<T> => ({
  kind: 'oneOf',
  values,
  called,
});
export const list = <T>(item: Typed<T>, least: 0 | 1): Typed<T[]> => ({
  kind: 'list',
  item,
  mayBeEmpty: least === 0,
});
export const table = <T>(
  value: Typed<T>,
  key: Typed<string | number> = anyText,
): Typed<Record<string, T>> => ({
  kind: 'table',
  key,
  value,
});
export const either = <const Options extends readonly Schema[]>(
  options: Options,
  called?: string,
): Typed<Output<Options[number]>> => ({ kind: 'either', options, called });
export const oneOrMore = <T>(one: Typed<T>): Typed<T | T[]> => ({
  kind: 'either',
  options: [one, list(one, 1)],
});

type Key<T, Required> = Field & { readonly required: Required; readonly output?: T };
export const required = <T>(schema: Typed<T>, about?: string): Key<T, true> => ({
  schema,
  required: true,
  about,
});
export const optional = <T>(schema: Typed<T>, about?: string): Key<T, false> => ({
  schema,
  required: false,
  about,
});

type Values<Keys extends Record<string, Field>> = {
  [Name in keyof Keys as Keys[Name]['required'] extends true ? Name : never]: Output<Keys[Name]>;
} & {
  [Name in keyof Keys as Keys[Name]['required'] extends true ? never : Name]?: Output<Keys[Name]> | undefined;
};

/** The keys are asked for when first needed, since texts and states contain themselves. */
export function fields<Keys extends Record<string, Field>>(
  keys: () => Keys,
  called?: string,
): Typed<{ [Name in keyof Values<Keys>]: Values<Keys>[Name] }> {
  let known: Map<string, Field> | undefined;
  return {
    kind: 'fields',
    called,
    get fields() {
      return (known ??= new Map(Object.entries(keys())));
    },
  };
}

/** The option of an `either` for a word, a list, or some keys. Sets of keys are told apart by their first. */
export function optionFor(
  { options }: SchemaOf<'either'>,
  written: 'word' | 'list' | readonly string[],
): Schema | undefined {
  const fitting = options.filter(({ kind }) => {
    if (kind === 'list') return written === 'list';
    return kind === 'fields' || kind === 'table' || kind === 'entry'
      ? typeof written === 'object'
      : written === 'word';
  });
  const keys =
    typeof written === 'object' ? written.map((key) => key.toLowerCase().replace(/[-_ ]/g, '')) : [];
  const isMeant = (option: Schema): boolean =>
    option.kind === 'fields' && keys.includes([...option.fields.keys()][0]?.toLowerCase() ?? '');
  return (fitting.length > 1 ? fitting.find(isMeant) : undefined) ?? fitting[0];
}
