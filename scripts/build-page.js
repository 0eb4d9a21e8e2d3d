// Bundles the visualizer's page into dist/page/. The server serves these files and no others.
import { build } from 'esbuild';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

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

function notices(inputs) {
  const folders = new Set(
    inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
  const texts = [...folders].sort().map((folder) => {
    const { name, version, license, repository } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    const terms = file ? readFileSync(`${folder}/${file}`, 'utf8') : '';
    return `${name} ${version} (${license})\nSource: ${repository?.url ?? repository}\n\n${terms}`;
  });
  return ['This page includes the following packages.\n', ...texts].join(`\n${'='.repeat(80)}\n`);
}

export async function buildPage() {
  const { metafile } = await build({
    entryPoints: [`${SOURCE}/main.tsx`, `${SOURCE}/styles/page.css`],
    entryNames: '[name]',
    outdir: OUTPUT,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [xstate4ForInspect],
    metafile: true,
    logLevel: 'warning',
  });
  for (const file of ['index.html', 'icon.svg']) copyFileSync(`${SOURCE}/${file}`, `${OUTPUT}/${file}`);
  copyFileSync('node_modules/elkjs/lib/elk-worker.min.js', `${OUTPUT}/elk-worker.js`);
  writeFileSync(`${OUTPUT}/NOTICES.txt`, notices(Object.keys(metafile.inputs)));
}
