// Bundles into dist/published/ the code that `publish` puts in a page.
import { minify } from '@swc/core';
import { build } from 'esbuild';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { notices } from './notices.js';
import { engineScript, entryScript } from './share-engine.js';

const OUTPUT = 'dist/published';

/** By the name of the bundle. Each game also gets a `NAME-hints.js`. */
const GAMES = { game: 'ui/web/game/main.ts', 'watched-game': 'ui/web/game/watched.tsx' };
const HINT_WORKER = 'ui/web/game/model/hint-worker.ts';
const SCRIPTS = { race: 'ui/web/race/main.tsx', charts: 'ui/web/charts/main.ts' };
const STYLES = {
  game: 'ui/web/styles/game.css',
  race: 'ui/web/styles/race.css',
  charts: 'ui/web/styles/charts.css',
};

const OPTIONS = {
  outdir: OUTPUT,
  bundle: true,
  minify: true,
  target: 'es2023',
  define: { 'process.env.NODE_ENV': '"production"' },
  alias: { 'd3-transition': './scripts/no-animation.js', 'd3-interpolate': './scripts/no-animation.js' },
  metafile: true,
  write: false,
  logLevel: 'warning',
};

const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** esbuild leaves regular expressions as they are, and one wide character makes a browser hold the whole page as UTF-16. */
function save(name, text) {
  writeFileSync(`${OUTPUT}/${name}`, name.endsWith('.js') ? text.replace(/[\x80-\uffff]/g, escaped) : text);
}

/** Returns the files that went into them. */
async function buildSingles() {
  const entryPoints = [SCRIPTS, STYLES].flatMap(Object.entries).map(([out, file]) => ({ out, in: file }));
  const { metafile, outputFiles } = await build({ ...OPTIONS, entryPoints, format: 'iife' });
  for (const { path, text } of outputFiles) save(basename(path), text);
  return Object.keys(metafile.inputs);
}

/** swc inlines what esbuild leaves, which takes 3% off a page. */
const shrunk = async (code, module) => (await minify(code, { module, ecma: 2022 })).code;

/** The page and its hint worker share one copy of the engine. Returns the files that went into them. */
async function buildGame(name, entry) {
  const { metafile, outputFiles } = await build({
    ...OPTIONS,
    entryPoints: { page: entry, hints: HINT_WORKER },
    format: 'esm',
    splitting: true,
    chunkNames: 'engine',
  });
  const { page, hints, engine } = Object.fromEntries(
    outputFiles.map(({ path, text }) => [basename(path, '.js'), text]),
  );
  const [shared, own, worker] = await Promise.all([
    shrunk(engine, true),
    shrunk(entryScript(page), false),
    shrunk(entryScript(hints), false),
  ]);
  save(`${name}.js`, engineScript(shared) + own);
  save(`${name}-hints.js`, worker);
  return Object.keys(metafile.inputs);
}

export async function buildPublished() {
  mkdirSync(OUTPUT, { recursive: true });
  const games = Object.entries(GAMES).map(([name, entry]) => buildGame(name, entry));
  const inputs = (await Promise.all([buildSingles(), ...games])).flat();
  const own = `This page was made with questchart, whose licence follows. It does not cover the story.\n\n${readFileSync('LICENSE', 'utf8')}`;
  save('NOTICES.txt', `${own}\n${notices('It also', inputs)}`);
}
