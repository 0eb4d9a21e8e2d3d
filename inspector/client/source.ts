import { truncate } from '../../src/util/truncate.ts';

const LONGEST = 100;
/** What `jest --coverage` and other users of istanbul write into every function. */
const COUNTERS = /\/\* istanbul ignore next \*\/|cov_\w+\(\)\.[fsb](\[\d+\])+\+\+[;,]/g;
/** How vitest, jest and webpack call an imported function: `(0, module.isOk)(context)`. */
const IMPORTED_CALL = /\(0, ?[\w$]+\.(?!default\))([\w$]+)\)/g;
/** vitest's and esbuild's names for a module, which they put before every use of an import. */
const VITE_MODULE = /(__vite_ssr_import_\d+__|\bimport_\w+|\b\w+_js_exports\d*)\.(?!default\b)/g;
const HEAD = /^(\w+ ?=>|(function)? ?\w* ?\([^()]*\) ?(=>)?) ?/;

/** A function's body on one line, and only its expression if it has no more. */
export function sourceOf(code: (...args: never[]) => unknown): string {
  const text = String(code).replace(COUNTERS, '').replace(IMPORTED_CALL, '$1').replace(VITE_MODULE, '');
  const body = text.replace(/\s+/g, ' ').replaceAll('( ', '(').replace(HEAD, '');
  return truncate(body.replace(/^\{ ?return ([^;]*?);? ?\}$/, '$1'), LONGEST);
}
