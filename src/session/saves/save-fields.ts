// Checks on the fields of a save, which may hold anything.
import { isObject } from '../../util/json.ts';

/** Reading goes on while fields are as they should be, and throws the first that is not. */
export class BadField extends Error {}

export function field<T>(value: unknown, name: string, fits: (value: unknown) => boolean): T {
  if (!fits(value)) throw new BadField(`its "${name}" is missing or malformed`);
  return value as T;
}

/** Leaves room to go on counting exactly. */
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
