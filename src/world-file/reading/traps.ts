// Valid YAML that does not say what its author meant, and would otherwise silently lose words.
import { isScalar, type Pair, type ParsedNode } from 'yaml';
import { quote } from '../../text/english.ts';
import type { Diagnostics } from './diagnostics.ts';
import type { Position } from './tree.ts';

type Entry = Pair<ParsedNode, ParsedNode | null>;

const plainText = (node: ParsedNode | null | undefined): string | undefined =>
  isScalar(node) && node.type === 'PLAIN' ? node.source : undefined;

/** In `{ description: Cold, dark }` the comma ends the text, and the rest becomes a key with no value. */
export function isSplitText(
  entry: Entry,
  before: Entry | undefined,
  where: Position,
  diagnostics: Diagnostics,
): boolean {
  const [start, rest] = [plainText(before?.value), plainText(entry.key)];
  if (entry.value !== null || !start || !rest) return false;
  if (/^(dark|noExit)$/.test(rest) && !/[\p{Lu} ]/u.test(start)) return false;
  diagnostics.error(
    where,
    `Inside { } a comma ends the value, so ${quote(rest)} is cut off. Put the whole text in quotes, or a list in [ ].`,
  );
  return true;
}

const TAKES_TARGET = /^(target|always|onDone|tick|(try|did)\..+)$/;

/** A `#` after a space starts a comment, even in `target: #id` and `name: Room #5`. */
export function checkComment(
  { key, value }: Entry,
  source: string,
  where: Position,
  diagnostics: Diagnostics,
): void {
  const text = plainText(value);
  if (text === undefined || !value) return;
  const end = text === '' ? key.range[1] : value.range[1];
  const [whole, comment] = /^:? +(#[^\s#]+)/.exec(source.slice(end, end + 200)) ?? [];
  if (!whole || !comment) return;
  const at = { ...where, offset: end + whole.length - comment.length };
  if (text === '' && TAKES_TARGET.test(plainText(key) ?? ''))
    diagnostics.error(
      at,
      `A "#" starts a comment, so this target is lost. Write it in quotes: '${comment}'.`,
    );
  else if (text !== '' && /^#\d/.test(comment))
    diagnostics.warn(
      at,
      'A "#" starts a comment, so the text ends before it. To keep the rest, put the whole text in quotes.',
    );
}
