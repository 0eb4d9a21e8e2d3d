// Bundles the library twice: for `import`, and for `require`, which jest needs when it has no transform.
import { build } from 'esbuild';
import { readFileSync } from 'node:fs';

export async function buildLibrary() {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const formats = { esm: 'dist/library.mjs', cjs: 'dist/library.cjs' };
  await Promise.all(
    Object.entries(formats).map(([format, outfile]) =>
      build({
        entryPoints: ['library/index.ts'],
        outfile,
        format,
        bundle: true,
        // The rest are bundled. The executable holds them too, so dist/NOTICES.txt has their licences.
        external: Object.keys(dependencies),
        platform: 'node',
        target: 'node20',
        logLevel: 'warning',
      }),
    ),
  );
}
