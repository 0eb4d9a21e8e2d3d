// Callers in plain JavaScript get no help from types, and a slip in a test must not pass for a result.
import { didYouMean } from '../src/text/nearest.ts';
import { isObject } from '../src/util/json.ts';

const MOST_LISTED = 12;

/** `what` is a noun: `room`, `option`. */
export function unknown(what: string, name: unknown, known: Iterable<string>): Error {
  const names = [...known];
  const listing = names.length > 0 && names.length <= MOST_LISTED ? ` Choose from: ${names.join(', ')}.` : '';
  return new Error(
    `There is no ${what} ${JSON.stringify(name)}.${didYouMean(String(name), names) || listing}`,
  );
}

export function checkKeys(what: string, options: unknown, known: readonly string[]): void {
  if (!isObject(options)) throw new TypeError(`Expected an object with any of: ${known.join(', ')}.`);
  for (const key of Object.keys(options)) if (!known.includes(key)) throw unknown(what, key, known);
}

export function checkChoice(what: string, value: string | undefined, known: readonly string[]): void {
  if (value !== undefined && !known.includes(value)) throw unknown(what, value, known);
}
