import type { WorldDefinition } from '../schema/world.ts';
import { counted } from '../text/english.ts';
import { printable } from '../text/printable.ts';
import { checkTree } from './check.ts';
import { Diagnostics, type Severity } from './reading/diagnostics.ts';
import { WORLD_LIMITS } from './reading/limits.ts';
import { FatalFault, positionAt } from './reading/tree.ts';
import { treeOfText } from './reading/yaml-tree.ts';

export interface Fault {
  readonly severity: Severity;
  readonly message: string;
  /** From 1. */
  readonly line: number;
  readonly column: number;
}

/** Copied with a world out of a Markdown page. */
const FENCES = /^(\s*)```\w*[ \t]*(\n[^]*\n)```\s*$/;

/** A line's indentation, dash and key. Pasted from a web page, they come with no-break spaces. */
const STRUCTURE = /^[ \u00a0]*(?:-[ \u00a0]+)?(?:[^\s:]+:[ \u00a0]+)?/gm;

/** The same text however it was saved. Every line and column stays where an editor shows it. */
function tidied(text: string): string {
  return text
    .replace(/^\uFEFF+/, '')
    .replace(/\r\r?\n|\r/g, '\n')
    .replace(FENCES, '$1$2')
    .replace(STRUCTURE, (start) => start.replaceAll('\u00a0', ' '))
    .normalize('NFC');
}

/** There is no `source` for a text that is too big. */
function checkText(
  text: string,
  fileName: string,
): { definition: WorldDefinition | undefined; source: string | undefined; diagnostics: Diagnostics } {
  const diagnostics = new Diagnostics();
  const source = text.length > WORLD_LIMITS.bytes ? undefined : tidied(text);
  const definition = checkTree(() => {
    if (source === undefined)
      throw new FatalFault(
        `The file is too big. The limit is ${WORLD_LIMITS.bytes / 1e6} MB.`,
        positionAt(0),
      );
    if (source.includes('\0'))
      throw new FatalFault(
        'This is not a text file. Save the world as plain text, in YAML or JSON.',
        positionAt(0),
      );
    return treeOfText(source, /\.json\s*$/i.test(fileName) && /^\s*[{[/]/.test(source), diagnostics);
  }, diagnostics);
  return { definition, source, diagnostics };
}

/** Reads the text of a YAML or JSON world. There is a definition unless some fault is an error. */
export function readWorld(text: string, fileName: string): { definition?: WorldDefinition; faults: Fault[] } {
  const { definition, source, diagnostics } = checkText(text, fileName);
  const faults: Fault[] = [];
  const seen = new Set<string>();
  let [line, start, end] = [1, 0, source?.indexOf('\n') ?? -1];
  for (const { severity, message, where } of diagnostics.all.sort(
    (a, b) => a.where.offset - b.where.offset,
  )) {
    while (source && end >= 0 && end < where.offset)
      [line, start, end] = [line + 1, end + 1, source.indexOf('\n', end + 1)];
    // What an alias repeats is found once for each use.
    const identity = `${where.offset} ${message}`;
    if (!seen.has(identity)) faults.push({ severity, message, line, column: where.offset - start + 1 });
    seen.add(identity);
  }
  return { ...(definition && { definition }), faults };
}

/**
 * Gives the line on which the part of the definition with some keys is written, or else the nearest part around it. Only
 * an author asks, so the syntax tree is not kept from loading, but made again when first wanted.
 */
export function linesIn(text: string, fileName: string): (path: readonly string[]) => number {
  let checked: ReturnType<typeof checkText> | undefined;
  return (path) => {
    const { definition = {}, source = '', diagnostics } = (checked ??= checkText(text, fileName));
    let [part, where] = [definition as unknown, diagnostics.at(definition)];
    for (const key of path) {
      if (typeof part !== 'object' || part === null || !(key in part)) break;
      where = diagnostics.at(part, Array.isArray(part) ? Number(key) : key, where);
      part = (part as Record<string, unknown>)[key];
    }
    return source.slice(0, where.keyOffset).split('\n').length;
  };
}

const EXCERPT = 100;

function excerpt(line: string, column: number, widthOf: (text: string) => number): string {
  const from = column > EXCERPT - 20 ? column - EXCERPT / 2 : 0;
  const before = printable((from > 0 ? '…' : '') + line.slice(from, column - 1));
  const after = printable(line.slice(column - 1, from + EXCERPT) + (line.length > from + EXCERPT ? '…' : ''));
  return `    ${before}${after}\n    ${' '.repeat(widthOf(before))}^`;
}

/** Each fault as `FILE:LINE:COLUMN: …` with its line and a caret. Of very many, the first few, errors before warnings. */
export function describeFaults(
  faults: readonly Fault[],
  text: string,
  fileName: string,
  widthOf = (text: string): number => text.length,
): string[] {
  if (faults.length === 0) return [];
  const lines = tidied(text).split('\n');
  const ranked = (['error', 'warning'] as const).flatMap((wanted) =>
    faults.filter(({ severity }) => severity === wanted),
  );
  const shown = new Set(ranked.slice(0, WORLD_LIMITS.faultsShown));
  const described = faults
    .filter((fault) => shown.has(fault))
    .map(({ severity, message, line, column }) => {
      const source = lines[line - 1] ?? '';
      const heading = printable(`${fileName}:${line}:${column}: ${severity}: ${message}`);
      return source.trim() === '' || source.includes('\0')
        ? heading
        : `${heading}\n${excerpt(source, column, widthOf)}`;
    });
  const rest = faults.length - shown.size;
  return rest > 0 ? [...described, `${fileName}: ${counted(rest, 'more fault')} not shown.`] : described;
}
