// Rewords the YAML parser's syntax errors, so that each says what to change.
import type { ErrorCode, YAMLError } from 'yaml';
import type { Diagnostics } from './diagnostics.ts';
import { positionAt } from './tree.ts';

const TABS = 'This line is indented with a tab. YAML needs spaces: replace each tab with two.';
const QUOTE_IT = 'If this is text, put the whole of it in quotes.';
const MISALIGNED =
  'This line does not line up with those around it. Check its indentation, and that each key ends with a colon and a space.';

const BY_CODE: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: TABS,
  BAD_INDENT: MISALIGNED,
  MULTILINE_IMPLICIT_KEY: MISALIGNED,
  BLOCK_AS_IMPLICIT_KEY: `A colon and a space start a new key here. ${QUOTE_IT} If the next line is a key of its own, line it up with this one.`,
  BAD_DQ_ESCAPE: 'Inside double quotes a backslash starts an escape. For a backslash itself, write two.',
  BAD_SCALAR_START: `A value cannot start with this character. ${QUOTE_IT}`,
  BLOCK_IN_FLOW: `Inside { } or [ ], a comma is missing, or a text has a colon in it. ${QUOTE_IT}`,
};

const CAUSED_BY_TABS: readonly ErrorCode[] = ['TAB_AS_INDENT', 'BAD_INDENT', 'BLOCK_AS_IMPLICIT_KEY'];

const BY_WORDING: readonly [RegExp, string][] = [
  [/closing .?quote/, 'The quotes that open here are never closed.'],
  [/end with a \}/, 'A "{" before this is never closed, or its lines are not indented.'],
  [/end with a \]/, 'A "[" before this is never closed, or its lines are not indented.'],
  [/Missing , /, 'A comma or a colon is missing before this.'],
  [/Unexpected , /, 'There is one comma too many here.'],
  [/followed by map values/, 'This line needs a key, with a colon and a space after it.'],
  [/flow-(map|seq)-end/, 'This bracket closes nothing.'],
  [/at node end/, `Something follows the closing quote or bracket. ${QUOTE_IT}`],
];

function wordingOf({ code, message }: YAMLError, isJson: boolean): string {
  const known = BY_WORDING.find(([pattern]) => pattern.test(message))?.[1];
  if (isJson)
    return (
      known?.replace(', or its lines are not indented', '') ??
      (code === 'BAD_DQ_ESCAPE' ? BY_CODE[code] : undefined) ??
      'This is not valid JSON. Look for a missing comma, quote or bracket here or just before.'
    );
  return known ?? BY_CODE[code] ?? `This is not valid YAML. Check the indentation. ${QUOTE_IT}`;
}

export function reportSyntax(
  errors: readonly YAMLError[],
  text: string,
  isJson: boolean,
  diagnostics: Diagnostics,
): void {
  // Whatever else the parser says of a file indented with tabs follows from them.
  const tabs = isJson ? [] : [...text.matchAll(/^ *\t[ \t]*[^\s#]/gm)];
  const [tab] = tabs;
  if (tab && errors.some(({ code }) => CAUSED_BY_TABS.includes(code))) {
    const others = tabs.length > 1 ? ` ${tabs.length} lines have tabs.` : '';
    return diagnostics.error(positionAt(tab.index + tab[0].indexOf('\t')), TABS + others);
  }
  let quietUntil = -1;
  let last = '';
  for (const error of errors.toSorted((a, b) => a.pos[0] - b.pos[0])) {
    const mark = /closing (.)quote/.exec(error.message)?.[1];
    const offset = mark ? Math.max(0, text.lastIndexOf(mark, error.pos[0] - 1)) : error.pos[0];
    const message = wordingOf(error, isJson);
    // One slip makes the parser complain several times on its line, and at every token once it has lost its way.
    const isEcho = offset <= quietUntil || (error.code === 'UNEXPECTED_TOKEN' && last === message);
    if (isEcho) continue;
    diagnostics.error(positionAt(offset), message);
    if (isJson || /in YAML (stream|document)/.test(error.message)) return;
    const lineEnd = text.indexOf('\n', error.pos[1]);
    quietUntil = lineEnd < 0 ? text.length : lineEnd;
    last = message;
  }
}
