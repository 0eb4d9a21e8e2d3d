// Decides what each import is. The user's own code is bundled, an installed package is left to Node, and an asset or
// whatever cannot be found becomes an unknown.
import { existsSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from 'esbuild';
import { packageFile } from '../../package-files.ts';
import { quoted, RUNTIME } from './syntax.ts';
import type { Tsconfigs } from './tsconfig.ts';

export interface Missing {
  readonly specifier: string;
  readonly importer: string;
  /** Whether it names a file of the user's own, and no package. */
  readonly isOwn: boolean;
  /** Where it would be, short of its ending. */
  readonly candidates: readonly string[];
}

const CODE = /\.([cm]?[jt]s|[jt]sx|json)$/i;
const INSTALLED = /[\\/]node_modules[\\/].*\.([cm]?js|node)$/;
/** Vite's and webpack's ways of asking for something other than a file's code. */
const QUERY = /\?|^[^.].*!/;

const foldersAbove = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...foldersAbove(dirname(folder))];

function missingOf(
  { path: specifier, importer, resolveDir }: OnResolveArgs,
  own: string[],
  isRelative: boolean,
): Missing {
  if (isRelative) return { specifier, importer, isOwn: true, candidates: own };
  const installs = foldersAbove(resolveDir).map((folder) => join(folder, 'node_modules', specifier));
  // An alias such as `*` or `@*` fits packages too.
  const isOwn = specifier.includes('/') && own.some((path) => existsSync(dirname(path)));
  return { specifier, importer, isOwn, candidates: [...own, ...installs] };
}

const generated = (code: string): OnResolveResult => ({ namespace: 'generated', path: code });

export class Imports {
  /** The addresses of the packages that are imported, each with its name. They are loaded before the bundle runs. */
  readonly packages = new Map<string, string>();
  readonly missing = new Map<string, Missing>();
  private readonly resolved = new Map<string, Promise<OnResolveResult>>();

  constructor(private readonly tsconfigs: Tsconfigs) {}

  readonly plugin: Plugin = {
    name: 'imports',
    setup: (bundler) => {
      bundler.onResolve({ filter: /^/ }, (asked) => {
        if (asked.pluginData) return undefined;
        if (asked.namespace === 'generated') return generated(asked.path);
        const key = [asked.kind, asked.resolveDir, asked.path].join('\n');
        const result = this.resolved.get(key) ?? this.resolve(bundler, asked);
        this.resolved.set(key, result);
        return result;
      });
      // A generated module's path is its code.
      bundler.onLoad({ filter: /^/, namespace: 'generated' }, ({ path }) => ({ contents: path }));
    },
  };

  private async resolve(bundler: PluginBuild, asked: OnResolveArgs): Promise<OnResolveResult> {
    const { path: specifier, kind, resolveDir } = asked;
    const unknown = (why: string): OnResolveResult =>
      generated(
        `module.exports = ${RUNTIME}.absent(${quoted(specifier)}, ${quoted(`"${specifier}" ${why}`)})`,
      );
    if (isBuiltin(specifier)) return this.package(asked, specifier, specifier);
    if (QUERY.test(specifier)) return unknown('is an asset');

    const isRelative = specifier.startsWith('.') || isAbsolute(specifier);
    const own = isRelative ? [resolve(resolveDir, specifier)] : this.tsconfigs.aliased(resolveDir, specifier);
    const attempts = [specifier, ...(isRelative ? [] : own)].map((path) => ({ path, resolveDir }));
    // Our own XState serves a file that has none installed beside it.
    if (/^xstate(\/|$)/.test(specifier)) attempts.push({ path: specifier, resolveDir: packageFile('.') });
    for (const attempt of attempts) {
      const { path } = await bundler.resolve(attempt.path, {
        kind,
        resolveDir: attempt.resolveDir,
        pluginData: true,
      });
      if (!isAbsolute(path)) continue;
      if (INSTALLED.test(path)) return this.package(asked, path, pathToFileURL(path).href);
      return CODE.test(path) ? { path } : unknown('is an asset');
    }

    const missing = missingOf(asked, own, isRelative);
    this.missing.set(own[0] ?? specifier, missing);
    return unknown(missing.isOwn ? 'was not found' : 'is not installed');
  }

  private package({ kind, path: name }: OnResolveArgs, path: string, url: string): OnResolveResult {
    if (kind === 'require-call')
      return generated(`module.exports = ${RUNTIME}.packages.require(${quoted(path)}, ${quoted(name)})`);
    this.packages.set(url, name);
    const exports = `${RUNTIME}.packages.exportsOf(${quoted(url)})`;
    // `export *` of a CommonJS module is read as it runs, so no name needs to be known here.
    return generated(
      `export * from ${quoted(`module.exports = ${exports}`)}; export default ${exports}.default;`,
    );
  }
}
