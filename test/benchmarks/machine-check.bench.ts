import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LARGE } from '../src/machine-check/large-machines.ts';
import { median, plainEnvironment, report, timings } from './measure.ts';

const folder = mkdtempSync(join(tmpdir(), 'questchart-'));

/** The whole command, which must find the machine's one fault and nothing else. */
function checking(name, config) {
  const file = join(folder, name);
  writeFileSync(
    file,
    `import { createMachine } from 'xstate';\nexport const m = createMachine(${JSON.stringify(config, null, 2)});`,
  );
  return () => {
    const { stdout } = spawnSync(process.execPath, ['dist/questchart.js', 'check', file, '--json'], {
      env: plainEnvironment,
    });
    const [{ findings, finished }] = JSON.parse(String(stdout)).machines;
    if (findings.length !== 1 || !finished) throw new Error(`The check went the wrong way: ${stdout}`);
  };
}

const small = checking('small.ts', { initial: 'a', states: { a: { on: { GO: 'b' } }, b: {} } });
for (const [shape, config] of Object.entries(LARGE)) {
  const large = checking('large.ts', config);
  const pairs = Array.from({ length: 5 }, () => [small, large].map((work) => timings(work, 1, 0)[0]));
  const [baseline, value] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  report(`Checking a machine of 200 states, ${shape}`, value, 'ms', '2 states', baseline, [
    'under 2 s',
    value < 2000,
  ]);
}
rmSync(folder, { recursive: true });
