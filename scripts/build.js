// Builds everything into dist/.
import { rmSync } from 'node:fs';
import { buildCli } from './build-cli.js';
import { buildInspector } from './build-inspector.js';
import { buildLibrary } from './build-library.js';
import { buildPage } from './build-page.js';
import { buildPublished } from './build-published.js';

rmSync('dist', { recursive: true, force: true });
await Promise.all([buildPage(), buildPublished(), buildLibrary(), buildInspector()]);
// Last, since the executable's age stands for the whole build's.
await buildCli();
