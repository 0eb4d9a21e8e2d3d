// Checks on the fields of a save, which may hold anything.
import { isObject } from '../../util/json.ts';

/** Thrown for the first field that is not as it should be. */
export class BadField extends Error {}

export function field<T>(value: unknown, name: string, fits: (value: unknown) => boolean): T {
  if (!fits(value)) throw new BadField(`its "${name}" is missing or malformed`);
  return value as T;
}

/** Stays well below the largest safe integer, so that adding to it is still exact. */
export const isInteger = (value: unknown): boolean =>
  Number.isInteger(value) && Math.abs(Number(value)) < 2 ** 50;
export const isCount = (value: unknown): boolean => isInteger(value) && Number(value) >= 0;
export const isText = (value: unknown): boolean => typeof value === 'string';
export const isListOf = (fits: (item: unknown) => boolean) => (value: unknown) =>
  Array.isArray(value) && value.every(fits);
export const isTexts = isListOf(isText);
export const isOneOf = (choices: readonly unknown[]) => (value: unknown) => choices.includes(value);
export const entriesOf = (value: unknown, name: string): [string, unknown][] =>
  Object.entries(field<object>(value, name, isObject));
