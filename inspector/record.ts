import { appendFileSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { threadId } from 'node:worker_threads';
import { errorWords } from './plain.ts';
import { TRACE_VERSION, type Line } from './trace.ts';
import type { Tracer } from './tracer.ts';

const HEADER: Line = { type: 'questchart.recording', version: TRACE_VERSION };

/** Each line is written before the app goes on, since a test runner ends its workers without notice. */
export function record(tracer: Tracer, folder: string): void {
  let file: number | undefined;
  const stop = tracer.listen((line) => {
    try {
      if (file === undefined) {
        mkdirSync(folder, { recursive: true });
        file = openSync(join(folder, `${process.pid}-${threadId}.jsonl`), 'a');
        appendFileSync(file, `${JSON.stringify(HEADER)}\n`);
      }
      appendFileSync(file, `${line}\n`);
    } catch (error) {
      stop();
      console.warn(`questchart: cannot record into ${folder} (QUESTCHART_RECORD): ${errorWords(error)}`);
    }
  });
}
