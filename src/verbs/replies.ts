import type { Copied } from '../prose/nouns.ts';
import type { Text, TextPart } from '../schema/common.ts';
import { asList } from '../util/lists.ts';

export const NO_EFFECT = 'Nothing comes of it.';

/** An author's reply, or the usual one: where there is none, and once a reply that is all `order: once` has run out. */
export function orUsual(own: Text | undefined, usual: Text): Text {
  if (own === undefined) return usual;
  const [part, ...others] = asList<TextPart>(own);
  if (typeof part !== 'object' || others.length > 0 || 'counter' in part) return own;
  const within = (text: Text): Text => orUsual(text, usual);
  if ('if' in part) return [{ if: part.if, then: within(part.then), else: part.else && within(part.else) }];
  const oneOf = part.oneOf.map(within);
  const copy: Copied<TextPart> =
    part.order === 'once'
      ? { source: part, ...part, oneOf: [...oneOf, usual], order: 'stopping' }
      : { source: part, ...part, oneOf };
  return [copy];
}
