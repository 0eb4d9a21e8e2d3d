// Bundles the library twice: for `import`, and for `require`, which jest needs when it has no transform.
import { build } from 'esbuild';

export async function buildLibrary() {
  const formats = { esm: 'dist/library.mjs', cjs: 'dist/library.cjs' };
  await Promise.all(
    Object.entries(formats).map(([format, outfile]) =>
      build({
        entryPoints: ['library/index.ts'],
        outfile,
        format,
        bundle: true,
        packages: 'external',
        platform: 'node',
        target: 'node20',
        logLevel: 'warning',
      }),
    ),
  );
}
