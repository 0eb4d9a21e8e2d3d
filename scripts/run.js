// Runs one TypeScript file: node scripts/run.js FILE [ARGUMENT...]
import { build } from 'esbuild';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

// One folder down, like dist/, so that the bundle finds the package's files and node_modules.
const outfile = resolve('node_modules', `.run-${process.pid}.mjs`);
const [file] = process.argv.splice(2, 1);
await build({
  entryPoints: [file],
  outfile,
  bundle: true,
  packages: 'external',
  format: 'esm',
  platform: 'node',
});
process.on('exit', () => rmSync(outfile, { force: true }));
await import(pathToFileURL(outfile).href);
