import { createReadStream, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ForeignApp, parseObject } from '../../../inspector/adapters/apps/foreign-app.ts';
import { TracedApp } from '../../../inspector/adapters/apps/traced-app.ts';
import { noCoverage } from '../../../inspector/journal/coverage.ts';
import type { Journal } from '../../../inspector/journal/journal.ts';
import { chartName, hasChart } from '../../../src/statechart/chart.ts';
import { readChart } from '../../../src/statechart/read-chart.ts';
import { quote } from '../../../src/text/english.ts';
import { printable } from '../../../src/text/printable.ts';
import { reasonOf, UserError } from '../../../src/util/errors.ts';
import type { JsonObject } from '../../../src/util/json.ts';
import { trying } from '../../host/disk/disk.ts';
import type { Period } from './ages.ts';
import type { Covered } from './tally.ts';
import { poolVariants } from './variants.ts';

const UNLIMITED = { actors: Infinity, characters: Infinity };

export interface Recorded {
  /** Those with a chart, by name, with one for all of a factory's. */
  readonly machines: readonly Covered[];
  /** Those among them that no actor ran. */
  readonly unstarted: readonly Covered[];
  /** Why the inspector could not watch all that happened. */
  readonly gaps: readonly string[];
  readonly period: Period;
}

/** What one file holds beside what it adds to the journal. */
interface Contents {
  readonly definitions: readonly string[];
  readonly gaps: readonly string[];
  readonly madeAt: number;
}

function filesIn(path: string): string[] {
  const files = trying(`read ${path}`, () => {
    const isFolder = statSync(path).isDirectory();
    const names = isFolder ? readdirSync(path).filter((name) => /\.jsonl$/i.test(name)) : [];
    const found = isFolder ? names.sort().map((name) => join(path, name)) : [path];
    return found.filter((file) => statSync(file).isFile());
  });
  if (files.length > 0) return files;
  throw new UserError(
    `There is no recording in ${quote(path)}. To make some, give your actors { inspect: inspector() }, and set QUESTCHART_RECORD to that folder.`,
  );
}

const HEADER = /^\{\s*"type":\s*"questchart\.recording"/;

/** Copying a file resets its time, so the time in its header counts where it has an earlier one. */
function timeOf(file: string, { began }: JsonObject = {}): number {
  const modified = statSync(file).mtimeMs;
  return typeof began === 'number' ? Math.min(began, modified) : modified;
}

async function readRecording(file: string, journal: Journal): Promise<Contents> {
  const traced = new TracedApp(new ForeignApp(journal, UNLIMITED));
  const input = createReadStream(file, 'utf8');
  let number = 0;
  /** A line that is no JSON is forgiven if it is the last: its writer was killed. */
  let broken: number | undefined;
  let hasBegun = false;
  let header: JsonObject | undefined;
  try {
    for await (const written of createInterface({ input, crlfDelay: Infinity })) {
      const text = written.trim();
      number++;
      if (text === '') continue;
      if (!hasBegun && !HEADER.test(text)) throw new UserError(`${file} is not a recording of questchart's.`);
      if (broken !== undefined) throw new UserError(`${file}, line ${broken}, is damaged: it is not JSON.`);
      hasBegun = true;
      let line;
      try {
        line = parseObject(text);
      } catch {
        broken = number;
        continue;
      }
      header ??= line;
      traced.take(line);
    }
  } catch (error) {
    if (error instanceof UserError) throw error;
    const where = number > 0 ? `${file}, line ${number}` : file;
    throw new UserError(`Cannot read ${where}: ${reasonOf(error).replace(/^it sent/, 'it holds')}.`);
  } finally {
    input.destroy();
  }
  if (broken !== undefined)
    console.error(printable(`${file} ends in the middle of a line, which is left out.`));
  traced.app.stopAll();
  return { definitions: traced.definitions, gaps: [...traced.gaps], madeAt: timeOf(file, header) };
}

/** A machine that was described, but that no actor ran. */
function untaken(definition: string, path: string): Covered {
  try {
    const chart = readChart(parseObject(definition));
    return { chart, coverage: noCoverage(chart) };
  } catch (error) {
    throw new UserError(
      `Cannot read a machine in ${path}: ${reasonOf(error).replace(/^it sent/, 'it holds')}.`,
    );
  }
}

/** By name and then by chart, since the order of the files depends on which worker ran which test. */
const inOrder = (machines: readonly Covered[]): Covered[] =>
  machines
    .map((machine) => ({ machine, name: chartName(machine.chart), text: JSON.stringify(machine.chart) }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en') || a.text.localeCompare(b.text, 'en'))
    .map(({ machine }) => machine);

/** Reads one recording, or all those in a folder, into the journal. */
export async function readRecordings(path: string, journal: Journal): Promise<Recorded> {
  const files: Contents[] = [];
  for (const file of filesIn(path)) files.push(await readRecording(file, journal));
  const gaps = [...new Set(files.flatMap((file) => file.gaps))];
  const definitions = [...new Set(files.flatMap((file) => file.definitions))];
  if (definitions.length + gaps.length === 0) throw new UserError(`No actor was recorded in ${path}.`);

  const idle = new Set(
    definitions.filter((text) => !journal.machineFor(text)).map((text) => untaken(text, path)),
  );
  const groups = poolVariants(inOrder([...journal.machines, ...idle].filter(({ chart }) => hasChart(chart))));
  const firstOf = (variants: Covered[]): Covered[] => variants.slice(0, 1);
  const times = files.map(({ madeAt }) => madeAt).sort((a, b) => a - b);
  return {
    machines: groups.flatMap(firstOf),
    unstarted: groups.filter((variants) => variants.every((each) => idle.has(each))).flatMap(firstOf),
    gaps,
    period: { oldest: times[0] ?? 0, newest: times.at(-1) ?? 0 },
  };
}
