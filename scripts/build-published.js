// Bundles into dist/published/ the code that `publish` puts in a page.
import { build } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { notices } from './notices.js';

const OUTPUT = 'dist/published';

const ENTRIES = {
  game: 'game/main.tsx',
  hints: 'game/hint-worker.ts',
};
const STYLES = {
  game: 'ui/published/styles/game.css',
};

export async function buildPublished() {
  const { metafile } = await build({
    entryPoints: [
      ...Object.entries(ENTRIES).map(([out, file]) => ({ out, in: `ui/published/${file}` })),
      ...Object.entries(STYLES).map(([out, file]) => ({ out, in: file })),
    ],
    outdir: OUTPUT,
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2023',
    define: { 'process.env.NODE_ENV': '"production"' },
    metafile: true,
    logLevel: 'warning',
  });
  const own = `This page was made with questchart, whose licence follows. It does not cover the story.\n\n${readFileSync('LICENSE', 'utf8')}`;
  writeFileSync(`${OUTPUT}/NOTICES.txt`, `${own}\n${notices('It also', Object.keys(metafile.inputs))}`);
}
