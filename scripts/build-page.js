// Bundles the visualizer's page into dist/page/. The server serves these files and no others.
import { build } from 'esbuild';
import { copyFileSync, writeFileSync } from 'node:fs';
import { notices } from './notices.js';

const SOURCE = 'visualizations/page';
const OUTPUT = 'dist/page';

/** @xstate/inspect was written for XState 4, which is installed under another name for it alone. */
const xstate4ForInspect = {
  name: 'xstate4-for-inspect',
  setup(bundler) {
    bundler.onResolve({ filter: /^xstate$/ }, ({ importer, kind, resolveDir }) =>
      /@xstate[\\/]inspect/.test(importer) ? bundler.resolve('xstate4', { kind, resolveDir }) : undefined,
    );
  },
};

export async function buildPage() {
  const { metafile } = await build({
    entryPoints: [`${SOURCE}/main.ts`, { in: `${SOURCE}/styles/served.css`, out: 'page' }],
    entryNames: '[name]',
    outdir: OUTPUT,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
    define: { 'process.env.NODE_ENV': '"production"' },
    alias: { 'd3-transition': './scripts/no-animation.js', 'd3-interpolate': './scripts/no-animation.js' },
    plugins: [xstate4ForInspect],
    metafile: true,
    logLevel: 'warning',
  });
  for (const file of ['index.html', 'icon.svg']) copyFileSync(`${SOURCE}/${file}`, `${OUTPUT}/${file}`);
  copyFileSync('node_modules/elkjs/lib/elk-worker.min.js', `${OUTPUT}/elk-worker.js`);
  writeFileSync(`${OUTPUT}/NOTICES.txt`, notices('This page', Object.keys(metafile.inputs)));
}
