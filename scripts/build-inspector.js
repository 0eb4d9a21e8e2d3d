// Bundles `questchart/inspect`: once for Node, where `import` and `require` share one copy, and once for browsers.
// Apps bundle these again, so neither may need a file beside it, its own path, or a working `require`.
import { build } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';

/** An app that is bundled as an ES module has no `require`. Before Node 20.16 the module is then left empty. */
const loadBuiltIn = (name) => `
  try {
    module.exports = process.getBuiltinModule?.(${name}) ?? require(${name});
  } catch {}`;

const builtInsWithoutRequire = {
  name: 'built-ins-without-require',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, namespace }) => {
      if (namespace === 'built-in') return { path, external: true };
      return isBuiltin(path) ? { path: path.replace(/^node:/, ''), namespace: 'built-in' } : undefined;
    });
    bundler.onLoad({ filter: /./, namespace: 'built-in' }, ({ path }) => ({
      contents: loadBuiltIn(JSON.stringify(`node:${path}`)),
    }));
  },
};

const shared = { bundle: true, logLevel: 'warning' };
const forNode = { ...shared, format: 'cjs', platform: 'node', target: 'node20' };
/** Leaves out ws's optional native add-ons. */
const withoutAddOns = { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' };

async function buildForNode() {
  const exitSender = await build({
    ...forNode,
    entryPoints: ['inspector/client/exit-sender.ts'],
    define: withoutAddOns,
    minify: true,
    write: false,
  });
  await build({
    ...forNode,
    entryPoints: ['inspector/client/node.ts'],
    outfile: 'dist/inspect.cjs',
    define: { ...withoutAddOns, EXIT_SENDER: JSON.stringify(exitSender.outputFiles[0].text) },
    plugins: [builtInsWithoutRequire],
  });
  writeFileSync('dist/inspect.mjs', "export { inspector } from './inspect.cjs';\n");
}

export async function buildInspector() {
  await Promise.all([
    buildForNode(),
    build({
      ...shared,
      entryPoints: ['inspector/client/browser.ts'],
      outfile: 'dist/inspect-browser.mjs',
      format: 'esm',
      target: 'es2022',
    }),
  ]);
}
