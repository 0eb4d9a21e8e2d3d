import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '../../../src/text/printable.ts';
import { mismatchesOf } from '../../../src/transcript/compare.ts';
import { coverageOf } from '../../../src/transcript/coverage.ts';
import { lostWinOf } from '../../../src/transcript/lost-win.ts';
import { missesOf } from '../../../src/transcript/misses.ts';
import {
  BadTranscript,
  readTranscript,
  TRANSCRIPT_LIMITS,
  type Transcript,
} from '../../../src/transcript/read.ts';
import { checkIsOf, replay } from '../../../src/transcript/replay.ts';
import { rewritten } from '../../../src/transcript/rewrite.ts';
import { UserError } from '../../../src/util/errors.ts';
import { readText, trying, writeWhole } from '../../host/disk/disk.ts';
import { EXIT } from '../../host/exit.ts';
import { replayHostFor } from '../../host/games/replay-host.ts';
import { loadWorld, printWarnings, type LoadedWorld } from '../../host/games/worlds.ts';
import type { TestFlags } from './command.ts';
import { coverageReport, failureReport, lostWinReport, missesReport, successReport } from './report.ts';

type Result = 'passed' | 'updated' | 'updated with its win lost' | 'failed' | 'could not be replayed';

/** A folder stands for the .txt files in it, since not every shell expands `*.txt`. */
function filesAt(path: string): string[] {
  return trying(`read ${path}`, () => {
    if (!statSync(path).isDirectory()) return [path];
    const names = readdirSync(path).filter((name) => /^[^.].*\.txt$/i.test(name));
    if (names.length === 0) throw new UserError(`There are no .txt files in "${path}".`);
    return names.sort().map((name) => join(path, name));
  });
}

function testFile(
  loaded: LoadedWorld,
  file: string,
  source: string,
  transcript: Transcript,
  mayUpdate: boolean,
): Result {
  const played = replay(replayHostFor(loaded), loaded.world, transcript);
  const mismatches = mismatchesOf(played);
  const commands = transcript.entries.length - 1;
  const lostWin = lostWinOf(loaded.world, played, mismatches);
  if (mayUpdate && mismatches.length > 0) {
    const text = rewritten(transcript, played);
    writeWhole(file, source.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
    console.log(successReport('updated', file, commands));
    if (lostWin) console.log(lostWinReport(file, lostWin));
    return lostWin ? 'updated with its win lost' : 'updated';
  }
  console.log(mismatches.length > 0 ? failureReport(file, mismatches) : successReport('ok', file, commands));
  if (lostWin) console.log(lostWinReport(file, lostWin));
  return mismatches.length > 0 ? 'failed' : 'passed';
}

export async function runTests(name: string, paths: readonly string[], flags: TestFlags): Promise<void> {
  const loaded = await loadWorld(name);
  const { world } = loaded;
  printWarnings(loaded);
  const counts: Record<Result, number> = {
    passed: 0,
    updated: 0,
    'updated with its win lost': 0,
    failed: 0,
    'could not be replayed': 0,
  };
  const replayed: Transcript[] = [];
  const opened = new Map<string, Transcript>();
  /** One bad file does not keep the others from being tested. */
  function attempt(path: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      console.error(
        printable(`${error instanceof BadTranscript ? `${path}:${error.line}:1: ` : ''}${error.message}`),
      );
      counts['could not be replayed']++;
    }
  }

  const files = new Set<string>();
  for (const path of paths) attempt(path, () => filesAt(path).forEach((file) => files.add(file)));
  for (const file of files) {
    attempt(file, () => {
      const source = readText(file, TRANSCRIPT_LIMITS.bytes, console.error);
      const transcript = readTranscript(source);
      checkIsOf(world, transcript);
      if (flags.misses) opened.set(file, transcript);
      const result = testFile(loaded, file, source, transcript, flags.update ?? false);
      counts[result]++;
      // An update moves the lines that the list points to.
      if (flags.misses && result.startsWith('updated'))
        opened.set(file, readTranscript(readText(file, TRANSCRIPT_LIMITS.bytes, console.error)));
      if (flags.coverage) replayed.push(transcript);
    });
  }
  if (replayed.length > 0)
    console.log(`\n${coverageReport(coverageOf(replayHostFor(loaded), world.definition, replayed))}\n`);
  if (opened.size > 0)
    console.log(
      `${replayed.length > 0 ? '' : '\n'}${missesReport(missesOf(replayHostFor(loaded), world, opened))}\n`,
    );

  const tally = Object.entries(counts).flatMap(([result, count]) => (count > 0 ? `${count} ${result}` : []));
  console.log(
    `${tally.join(', ')}.${counts.failed > 0 ? ' If the game is right, --update writes its answers in.' : ''}`,
  );
  process.exitCode =
    counts['could not be replayed'] > 0 ? EXIT.usage : counts.failed > 0 ? EXIT.fault : EXIT.success;
}
