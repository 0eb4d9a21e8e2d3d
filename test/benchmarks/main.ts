// Runs each NAME.bench.ts of this folder in a process of its own: npm run bench [NAME...]
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const folder = 'test/benchmarks';
const all = readdirSync(folder).flatMap((file) => /^(.*)\.bench\.ts$/.exec(file)?.[1] ?? []);
const asked = process.argv.slice(2);
if (asked.some((name) => !all.includes(name))) {
  console.error(`The benchmarks are: ${all.join(', ')}`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : all) {
  console.log(`\n${name}`);
  const args = ['--expose-gc', 'scripts/run.js', `${folder}/${name}.bench.ts`];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
