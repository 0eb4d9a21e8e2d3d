// Bundles the executable into dist/. Each command is a chunk of its own, loaded only when it runs.
import { build } from 'esbuild';
import { chmodSync, rmSync } from 'node:fs';
import { buildLibrary } from './build-library.js';
import { buildPage } from './build-page.js';

rmSync('dist', { recursive: true, force: true });

// First, since the executable's age stands for the whole build's.
await buildPage();
await buildLibrary();

await build({
  entryPoints: { questchart: 'ui/main.ts', solver: 'ui/check/solver-thread.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // What every start needs is bundled, since finding it in node_modules costs more than running it.
  external: ['blessed', 'elkjs', 'ws', 'yaml', 'zod'],
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  logLevel: 'warning',
});
chmodSync('dist/questchart.js', 0o755);
