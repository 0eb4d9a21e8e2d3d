// What an author waits for, in a copy of the lighthouse. The page is a tab without a browser.
import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseWorld, startGame } from '../../library/index.ts';
import { newReader } from '../support/journal-reader.ts';
import { startInspected, until } from '../support/running.ts';
import { openTab } from '../visualizations/server/client.ts';
import { median, report, timings } from './measure.ts';

const SAVES = 5;
const text = readFileSync('machines/worlds/lighthouse.yaml', 'utf8');
const folder = mkdtempSync(join(tmpdir(), 'questchart-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const file = join(folder, 'world.yaml');
writeFileSync(file, text);

async function secondsOf(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

async function firstFindingOfCommand() {
  const child = spawn(process.execPath, ['dist/questchart.js', 'check', file]);
  let stdout = '';
  child.stdout.on('data', (chunk) => (stdout += chunk));
  const seconds = await secondsOf(() => until(() => stdout.includes('Winnable')));
  child.kill('SIGKILL');
  return seconds;
}

async function workbench() {
  const checking = await firstFindingOfCommand();
  let running;
  const starting = await secondsOf(
    async () => (running = await startInspected(['inspect', file, '--no-open'])),
  );
  const reader = newReader();
  const tab = await openTab(running.address, reader.take);
  const cycle = await until(() => reader.recording && reader.named('turn-cycle'));
  tab.send(cycle.id, { type: 'line', line: `/reach ${Object.keys(parseWorld(text).rooms).at(-1)}` });
  await until(() => reader.recording.groups.length > 2);

  const [reloads, findings] = [[], []];
  for (let save = 1; save <= SAVES; save++) {
    writeFileSync(file, `${text}# ${save}\n`);
    const state = () => reader.recording.workbench;
    reloads.push(await secondsOf(() => until(() => state().version > save && !state().check.opening)));
    findings.push(reloads.at(-1) + (await secondsOf(() => until(() => state().check.opening))));
  }
  await running.stop();
  report('a save to the reloaded game', median(reloads), 's', 'starting inspect', starting);
  report('a save to the first finding', median(findings), 's', "the command's first", checking);
  return checking;
}

function reaching(checking) {
  const world = parseWorld(text);
  const [first, ...later] = Object.keys(world.rooms)
    .filter((room) => room !== world.player.in)
    .map((room) => timings(() => startGame(world, { author: true }).send(`/reach ${room}`), 1, 0)[0] / 1000);
  report('the first /reach', first, 's', "check's first finding", checking);
  report(
    `the slowest of ${later.length} more, one to each room`,
    Math.max(...later),
    's',
    'the first',
    first,
  );
}

reaching(await workbench());
