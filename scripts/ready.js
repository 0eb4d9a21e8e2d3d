// Makes a checkout runnable: installs what is missing and builds what is stale. Needs nothing but Node.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const newestIn = (folder) =>
  Math.max(
    changedAt(folder),
    ...readdirSync(folder, { recursive: true }).map((name) => changedAt(join(folder, name))),
  );

function run(command, args, options) {
  // Standard output belongs to the game, which may be writing JSON into a pipe.
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const isMissing = (name) => !changedAt(`node_modules/${name}/package.json`);

if (Object.keys({ ...dependencies, ...devDependencies }).some(isMissing)) {
  console.error('Installing dependencies…');
  // These undo what is inherited from an `npm install -g` or an `npm pack --dry-run` that runs this script.
  const flags =
    '--ignore-scripts --global=false --dry-run=false --prefix . --include=dev --no-audit --no-fund --loglevel=error';
  run(`npm ci ${flags}`, [], { shell: true });
}

const sources = ['src', 'machines', 'visualizations', 'inspector', 'library', 'ui', 'scripts'];
if (Math.max(changedAt('package.json'), ...sources.map(newestIn)) > changedAt('dist/questchart.js')) {
  run(process.execPath, ['scripts/build.js']);
}
