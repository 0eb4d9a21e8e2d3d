// Bundles into dist/published/ the code that `publish` puts in a page.
import { build } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { notices } from './notices.js';

const OUTPUT = 'dist/published';

/** By the name of the bundle. */
const SCRIPTS = {
  game: 'ui/web/game/main.ts',
  'watched-game': 'ui/web/game/watched.tsx',
  hints: 'ui/web/game/model/hint-worker.ts',
  race: 'ui/web/race/main.tsx',
  charts: 'ui/web/charts/main.ts',
};
const STYLES = {
  game: 'ui/web/styles/game.css',
  race: 'ui/web/styles/race.css',
  charts: 'ui/web/styles/charts.css',
};

const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

export async function buildPublished() {
  const { metafile } = await build({
    entryPoints: [SCRIPTS, STYLES].flatMap(Object.entries).map(([out, file]) => ({ out, in: file })),
    outdir: OUTPUT,
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2023',
    define: { 'process.env.NODE_ENV': '"production"' },
    metafile: true,
    logLevel: 'warning',
  });
  // esbuild leaves regular expressions as they are, and one wide character makes a browser decode and hold the page wide.
  for (const name of Object.keys(SCRIPTS)) {
    const path = `${OUTPUT}/${name}.js`;
    writeFileSync(path, readFileSync(path, 'utf8').replace(/[\x80-\uffff]/g, escaped));
  }
  const own = `This page was made with questchart, whose licence follows. It does not cover the story.\n\n${readFileSync('LICENSE', 'utf8')}`;
  writeFileSync(`${OUTPUT}/NOTICES.txt`, `${own}\n${notices('It also', Object.keys(metafile.inputs))}`);
}
