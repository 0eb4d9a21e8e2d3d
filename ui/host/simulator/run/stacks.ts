import { SourceMap, type SourceMapPayload } from 'node:module';
import { relative, resolve } from 'node:path';
import { errorWords } from '../../../../inspector/client/plain.ts';

/** The bundle's name in V8's stack frames. */
export const BUNDLE = 'questchart:module';

/** Makes every stack trace in this thread name the user's files and lines, and leave out questchart's own. */
export function mapStacks(mapText: string): void {
  let map: SourceMap | undefined;
  function frameWords(frame: NodeJS.CallSite): string[] {
    const file = frame.getFileName() ?? '';
    const [line, column] = [frame.getLineNumber() ?? 1, frame.getColumnNumber() ?? 1];
    if (file !== BUNDLE)
      return file.includes('node_modules') && file !== __filename ? [`${file}:${line}`] : [];
    map ??= new SourceMap(JSON.parse(mapText) as SourceMapPayload);
    const entry = map.findEntry(line - 1, column - 1);
    if (!('originalSource' in entry) || /^(generated:|<stdin>)|<stdin>$/.test(entry.originalSource))
      return [];
    const path = resolve(decodeURI(entry.originalSource));
    const near = relative('.', path);
    return [`${near.startsWith('..') ? path : near}:${entry.originalLine + 1}`];
  }
  Error.stackTraceLimit = 30;
  Error.prepareStackTrace = (error, frames) =>
    [Error.prototype.toString.call(error), ...new Set(frames.flatMap(frameWords))].join('\n    at ');
}

/** An error whose message begins with its place. */
export class Placed extends Error {}

/** What was thrown, after the innermost place in the user's files that it came from. */
export function placedWords(error: unknown, fallback?: string): string {
  if (error instanceof Placed) return error.message;
  const frames = error instanceof Error ? String(error.stack).split('\n    at ').slice(1) : [];
  const place = frames.find((frame) => !frame.includes('node_modules')) ?? fallback;
  return place === undefined ? errorWords(error) : `${place}: ${errorWords(error)}`;
}
