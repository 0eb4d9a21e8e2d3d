import { readFileSync } from 'node:fs';

/** The fenced blocks of a page of the docs, in order. */
export function snippetsOf(page) {
  const blocks = readFileSync(`docs/${page}`, 'utf8').matchAll(/^```(\w*)\n([^]*?)^```$/gm);
  return [...blocks].map(([, language, text]) => ({ language, text }));
}
