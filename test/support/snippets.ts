import { readFileSync } from 'node:fs';

/** The fenced blocks of a page of the docs, in order. */
export function snippetsOf(page) {
  const blocks = readFileSync(`docs/${page}`, 'utf8').matchAll(/^```(\w*)\n([^]*?)^```$/gm);
  return [...blocks].map(([, language, text]) => ({ language, text }));
}

/** A line that is only `…` stands for any lines. */
export function expectAsShown(actual, shown) {
  const parts = shown
    .trim()
    .split(/\n?^…$\n?/m)
    .map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  expect(actual.trim()).toMatch(new RegExp(`^${parts.join('[^]*')}$`));
}

/** Each command of a block of play, with the answer shown. */
export const exchangesIn = (text) =>
  text
    .split(/^> /m)
    .slice(1)
    .map((exchange) => /(.*)\n([^]*)/.exec(exchange).slice(1));
