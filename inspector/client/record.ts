import { randomBytes } from 'node:crypto';
import { appendFileSync, fstatSync, mkdirSync, openSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { errorWords } from './plain.ts';
import { TRACE_VERSION, type Line } from './trace.ts';
import type { Tracer } from './tracer.ts';
import { warn } from './warn.ts';

/** A recording holds contexts and events, secrets included, so it is always a new file that only its owner can read. */
function createRecording(folder: string): number {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = openSync(join(folder, `${process.pid}-${randomBytes(6).toString('hex')}.jsonl`), 'ax', 0o600);
  // By the file system's clock, since tests fake `Date`.
  const began = Math.round(fstatSync(file).mtimeMs);
  const header: Line = { type: 'questchart.recording', version: TRACE_VERSION, began };
  appendFileSync(file, `${JSON.stringify(header)}\n`);
  return file;
}

/** Each line is written before the app goes on, since a test runner ends its workers without notice. */
export function record(tracer: Tracer, name: string): void {
  const folder = resolve(name);
  let file: number | undefined;
  function write(line: string): void {
    try {
      appendFileSync((file ??= createRecording(folder)), `${line}\n`);
    } catch (error) {
      stop();
      warn(`cannot record into ${folder} (QUESTCHART_RECORD): ${errorWords(error)}`);
    }
  }
  const stop = tracer.listen(write, { countsCoverage: true });
}
