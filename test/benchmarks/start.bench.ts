import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median, plainEnvironment, report } from './measure.ts';

const home = mkdtempSync(join(tmpdir(), 'questchart-'));
// Makes the pipes pass for a terminal.
const pretence = join(home, 'terminal.cjs');
writeFileSync(
  pretence,
  `Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
   Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });`,
);

/** Milliseconds from spawning until the text is written, or, with none, until the process ends. */
async function until(args, text) {
  const began = performance.now();
  const child = spawn(process.execPath, args, {
    env: { ...plainEnvironment, TERM: 'xterm-256color', QUESTCHART_HOME: home },
  });
  const ended = once(child, 'exit');
  let seen = '';
  if (text) {
    for await (const chunk of child.stdout) if ((seen += chunk).includes(text)) break;
    if (!seen.includes(text)) throw new Error(`${args.join(' ')} never wrote "${text}".`);
  } else await ended;
  const taken = performance.now() - began;
  child.kill('SIGKILL');
  await ended;
  return taken;
}

const cave = ['dist/questchart.js', 'play', 'cave'];
const rounds = [];
for (let round = 0; round < 25; round++) {
  rounds.push([
    await until(['-e', '0']),
    await until(cave, 'Exits'),
    await until(['-r', pretence, ...cave], 'awaitingInput'),
  ]);
}
const [baseline, plain, screen] = [0, 1, 2].map((column) => median(rounds.map((round) => round[column])));
report('start to first prompt, plain', plain, 'ms', 'node -e 0', baseline, [
  'at most 2.5 ×',
  plain <= 2.5 * baseline,
]);
report('start to first frame, full screen', screen, 'ms', 'node -e 0', baseline, [
  'at most 3.5 ×',
  screen <= 3.5 * baseline,
]);
rmSync(home, { recursive: true });
