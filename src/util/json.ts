export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

export const isList = (value: unknown): value is readonly Json[] => Array.isArray(value);

/** Whether it has keys and values: an object that is neither null nor a list. The values are not looked at. */
export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** XState accepts one item wherever it accepts a list. */
export function listOf(value: Json | undefined): readonly Json[] {
  if (isList(value)) return value;
  return value === undefined || value === null ? [] : [value];
}

export const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
