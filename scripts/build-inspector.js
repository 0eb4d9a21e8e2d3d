// Bundles `questchart/inspect`: once for Node, where `import` and `require` share one copy, and once for browsers.
import { build } from 'esbuild';
import { writeFileSync } from 'node:fs';

export async function buildInspector() {
  const shared = { bundle: true, logLevel: 'warning' };
  await Promise.all([
    build({
      ...shared,
      entryPoints: ['inspector/node.ts'],
      outfile: 'dist/inspect.cjs',
      format: 'cjs',
      platform: 'node',
      target: 'node20',
      define: { 'import.meta.url': '__filename' },
    }),
    build({
      ...shared,
      entryPoints: ['inspector/browser.ts'],
      outfile: 'dist/inspect-browser.mjs',
      format: 'esm',
      target: 'es2022',
    }),
  ]);
  writeFileSync('dist/inspect.mjs', "export { inspector } from './inspect.cjs';\n");
}
