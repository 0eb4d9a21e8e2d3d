import { shorten } from '../src/statechart/json.ts';

const LONGEST = 100;
/** What `jest --coverage` and other users of istanbul write into every function. */
const COUNTERS = /\/\* istanbul ignore next \*\/|cov_\w+\(\)\.[fsb](\[\d+\])+\+\+[;,]/g;
const HEAD = /^(\w+ ?=>|(function)? ?\w* ?\([^()]*\) ?(=>)?) ?/;

/** A function's body on one line, and only its expression if it has no more. */
export function sourceOf(code: (...args: never[]) => unknown): string {
  const text = String(code).replace(COUNTERS, '');
  const body = text.replace(/\s+/g, ' ').replaceAll('( ', '(').replace(HEAD, '');
  return shorten(body.replace(/^\{ ?return ([^;]*?);? ?\}$/, '$1'), LONGEST);
}
