import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, isAbsolute, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BuildFailure, Message, Plugin } from 'esbuild';
import { UserError } from '../../../src/util/errors.ts';
import { packageFile } from '../package-files.ts';

export interface Bundle {
  /** An ES module that exports the user's as `found`, and the XState beside it as `xstate`. */
  readonly code: string;
  /** The user's own files that went into it. */
  readonly files: readonly string[];
}

/** A module that does not compile, with the files in which a save may mend it. */
export class BrokenModule extends UserError {
  constructor(
    message: string,
    readonly files: readonly string[],
  ) {
    super(message);
  }
}

/** Installed packages are left to Node, by their full paths. The rest, with tsconfig's `paths`, is bundled. */
const leavePackages: Plugin = {
  name: 'leave-packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, importer, pluginData }) => {
      if (pluginData) return undefined;
      const found = await bundler.resolve(path, { kind, resolveDir, importer, pluginData: true });
      if (!isAbsolute(found.path) || !/[\\/]node_modules[\\/].*\.[cm]?js$/.test(found.path)) return undefined;
      return { path: kind === 'require-call' ? found.path : pathToFileURL(found.path).href, external: true };
    });
  },
};

const faultWords = ({ location, text }: Message): string =>
  location ? `${location.file}:${location.line}:${location.column + 1}: ${text}` : text;

export async function bundleModule(name: string): Promise<Bundle> {
  if (!existsSync(name)) throw new BrokenModule(`Cannot read ${name}: there is no such file.`, []);
  const file = resolve(name);
  const [path, folder, url] = [file, dirname(file), pathToFileURL(file).href].map((text) =>
    JSON.stringify(text),
  );
  const { build } = await import('esbuild');
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: `export * as found from ${path}; export * as xstate from 'xstate';`,
      resolveDir: dirname(file),
    },
    bundle: true,
    write: false,
    metafile: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // As Node itself resolves packages.
    conditions: [],
    // Our own XState serves a file that has none installed beside it.
    nodePaths: [dirname(dirname(createRequire(packageFile('package.json')).resolve('xstate/package.json')))],
    define: { 'import.meta.url': String(url), __filename: String(path), __dirname: String(folder) },
    banner: { js: `const require = (await import('node:module')).createRequire(${path});` },
    loader: Object.fromEntries(['.css', '.scss', '.svg', '.png', '.jpg'].map((ending) => [ending, 'empty'])),
    plugins: [leavePackages],
    logLevel: 'silent',
  }).catch(({ errors, message }: BuildFailure) => {
    const faults = errors?.slice(0, 5) ?? [];
    throw new BrokenModule(
      `Cannot load ${name}:\n${faults.map(faultWords).join('\n') || message}`,
      faults.flatMap(({ location }) => (location ? resolve(location.file) : [])),
    );
  });
  const files = Object.keys(metafile.inputs).map((input) => resolve(input));
  return { code: outputFiles[0]?.text ?? '', files: files.filter(existsSync) };
}
