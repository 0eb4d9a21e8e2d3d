// Builds everything into dist/.
import { rmSync } from 'node:fs';
import { buildCli } from './build-cli.js';
import { buildLibrary } from './build-library.js';
import { buildPage } from './build-page.js';

rmSync('dist', { recursive: true, force: true });
await Promise.all([buildPage(), buildLibrary()]);
// Last, since the executable's age stands for the whole build's.
await buildCli();
