import { createReadStream, readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { reasonOf } from '../../src/reason.ts';
import { quote } from '../../src/text/english.ts';
import { printable } from '../../src/text/printable.ts';
import { ForeignApp, parseObject } from '../../visualizations/inspection/foreign-app.ts';
import { Journal } from '../../visualizations/inspection/journal.ts';
import { TracedApp } from '../../visualizations/inspection/traced-app.ts';
import { UsageError } from '../cli/exit.ts';
import type { VisualizerFlags } from '../cli/flags.ts';
import { trying } from '../files/disk.ts';
import { interruption, startVisualizer } from './visualizer.ts';

const UNLIMITED = { actors: Infinity, characters: Infinity };

function filesIn(path: string): string[] {
  const files = trying(`read ${path}`, () => {
    const isFolder = statSync(path).isDirectory();
    const names = isFolder ? readdirSync(path).filter((name) => /\.jsonl$/i.test(name)) : [];
    const found = isFolder ? names.sort().map((name) => join(path, name)) : [path];
    return found.filter((file) => statSync(file).isFile());
  });
  if (files.length > 0) return files;
  throw new UsageError(
    `There is no recording in ${quote(path)}. To make some, give your actors { inspect: inspector() }, and set QUESTCHART_RECORD to that folder.`,
  );
}

const HEADER = /^\{\s*"type":\s*"questchart\.recording"/;

async function readRecording(file: string, journal: Journal): Promise<void> {
  const traced = new TracedApp(new ForeignApp(journal, UNLIMITED));
  const input = createReadStream(file, 'utf8');
  let number = 0;
  /** A line that is no JSON is forgiven if it is the last: its writer was killed. */
  let broken: number | undefined;
  let hasBegun = false;
  try {
    for await (const written of createInterface({ input, crlfDelay: Infinity })) {
      const text = written.trim();
      number++;
      if (text === '') continue;
      if (!hasBegun && !HEADER.test(text))
        throw new UsageError(`${file} is not a recording of questchart's.`);
      if (broken !== undefined) throw new UsageError(`${file}, line ${broken}, is damaged: it is not JSON.`);
      hasBegun = true;
      let line;
      try {
        line = parseObject(text);
      } catch {
        broken = number;
        continue;
      }
      traced.take(line);
    }
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const where = number > 0 ? `${file}, line ${number}` : file;
    throw new UsageError(`Cannot read ${where}: ${reasonOf(error).replace(/^it sent/, 'it holds')}.`);
  } finally {
    input.destroy();
  }
  if (broken !== undefined)
    console.error(printable(`${file} ends in the middle of a line, which is left out.`));
  traced.app.stopAll();
}

/** Reads one recording, or all those in a folder. */
export async function readRecordings(path: string, journal: Journal): Promise<void> {
  for (const file of filesIn(path)) await readRecording(file, journal);
  if (journal.machines.length === 0) throw new UsageError(`No actor was recorded in ${path}.`);
}

export async function inspectRecordings(path: string, flags: VisualizerFlags): Promise<void> {
  const journal = new Journal();
  journal.describe({ title: basename(resolve(path)), source: 'recording' });
  await readRecordings(path, journal);
  const visualizer = await startVisualizer(flags, journal);
  const interrupted = interruption();
  console.error(`${visualizer.notice}\nPress Ctrl-C to stop.`);
  await interrupted;
  await visualizer.close();
}
