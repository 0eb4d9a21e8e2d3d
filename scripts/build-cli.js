// Bundles the executable. It is CommonJS in one file, since finding, reading and compiling modules one by one
// costs several times as much as running them. Each module still runs only when a command first needs it.
import { build } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { notices } from './notices.js';

/** Bundles of their own, and the modules that each exports. */
const PARTS = {
  // Not even read unless it is asked for.
  'visualizer.js': [
    'ui/host/visualizer/inspect-runner.ts',
    'ui/cli/inspect/game.ts',
    'ui/cli/inspect/race.ts',
    'ui/cli/inspect/apps.ts',
    'ui/cli/inspect/recordings.ts',
    'ui/cli/inspect/module.ts',
    'ui/cli/check/machines.ts',
    'ui/cli/coverage/run.ts',
    'ui/cli/export/run.ts',
    'ui/cli/publish/run.ts',
  ],
  // `UserError` must be the same class in every bundle.
  'errors.js': ['src/util/errors.ts'],
};

const linkParts = (own) => ({
  name: 'link-parts',
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir }) => {
      const holds = (part) =>
        part !== own && PARTS[part].some((file) => resolve(file) === resolve(resolveDir, path));
      const part = Object.keys(PARTS).find(holds);
      return part && { path: `./${part}`, external: true };
    });
  },
});

/** Blessed finds its widgets by computed names, and its terminfo files beside its own source. */
const bundleBlessed = {
  name: 'bundle-blessed',
  setup(bundler) {
    bundler.onLoad({ filter: /blessed[\\/]lib[\\/](widget|tput)\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8')
        .replace("require('./widgets/' + file)", "require('./widgets/' + file + '.js')")
        .replaceAll('__dirname', "require('node:path').dirname(require.resolve('blessed/lib/tput.js'))"),
    }));
  },
};

async function bundle(name, entry) {
  const { metafile } = await build({
    ...entry,
    outfile: `dist/${name}`,
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20',
    minifyWhitespace: true,
    minifySyntax: true,
    // Blessed is not written for strict mode. The rest was, and means the same without it.
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true, useDefineForClassFields: true } },
    supported: { 'dynamic-import': false },
    external: ['elkjs', 'esbuild', 'ws', 'yaml', 'blessed/lib/tput.js', 'term.js', 'pty.js'],
    define: { 'import.meta.url': 'bundleUrl' },
    banner: { js: "const bundleUrl = require('node:url').pathToFileURL(__filename).href;" },
    plugins: [linkParts(name), bundleBlessed],
    metafile: true,
    logLevel: 'error',
  });
  return Object.keys(metafile.inputs);
}

function keepBytecode() {
  const home = mkdtempSync(join(tmpdir(), 'questchart-'));
  const env = { ...process.env, TERM: 'xterm-256color', QUESTCHART_HOME: home };
  // If this fails, the executable only starts a little later.
  spawnSync(process.execPath, ['scripts/warm-up.cjs'], {
    env,
    input: 'take lantern\reast\r',
    timeout: 20_000,
  });
  rmSync(home, { recursive: true, force: true });
}

export async function buildCli() {
  const exporting = (files) => ({
    stdin: { contents: files.map((file) => `export * from './${file}';`).join('\n'), resolveDir: '.' },
  });
  const inputs = await Promise.all([
    bundle('cli.js', { entryPoints: ['ui/cli/main.ts'] }),
    bundle('solver.js', { entryPoints: ['ui/host/solver/worker.ts'] }),
    bundle('simulator.js', { entryPoints: ['ui/host/simulator/worker.ts'] }),
    ...Object.entries(PARTS).map(([name, files]) => bundle(name, exporting(files))),
  ]);
  // The inspector has ws inside it.
  writeFileSync('dist/NOTICES.txt', notices('This program', [...inputs.flat(), 'node_modules/ws']));
  writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
  writeFileSync('dist/questchart.js', readFileSync('scripts/launcher.cjs'));
  chmodSync('dist/questchart.js', 0o755);
  keepBytecode();
}
