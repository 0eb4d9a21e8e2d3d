import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { dirname, extname, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AnyNode } from 'acorn';
import type * as Esbuild from 'esbuild';
import type { Script } from '../../../../inspector/simulate/messages.ts';
import { UserError } from '../../../../src/util/errors.ts';
import { Imports, type Missing } from './imports.ts';
import { Instrumenter } from './instrument.ts';
import { quoted, RUNTIME } from './syntax.ts';
import { Tsconfigs } from './tsconfig.ts';

export interface Bundle {
  readonly script: Script;
  /** The user's own files that went into it. */
  readonly files: readonly string[];
  readonly missing: readonly Missing[];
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

/** A path as messages give it: from the working folder, if it is in there. */
export function shortPath(file: string): string {
  const path = relative('.', file);
  return path.startsWith('..') ? file : path;
}

const loaderOf = (file: string): Esbuild.Loader =>
  /ts$/i.test(file) ? 'ts' : extname(file).toLowerCase() === '.tsx' ? 'tsx' : 'jsx';

function originalLine(map: SourceMap, line: number, column: number): number {
  const entry = map.findEntry(line - 1, column);
  return 'originalLine' in entry ? entry.originalLine + 1 : 1;
}

/** Compiles the user's files one by one, so that each keeps its own address and its own lines. */
class Compiler {
  /** Every name that is imported, and every module that is passed on whole. */
  readonly names = new Set<string>();
  readonly passedOn = new Set<string>();
  private readonly maps = new Map<string, SourceMap>();

  constructor(
    private readonly esbuild: typeof Esbuild,
    private readonly entry: string,
    private readonly tsconfigs: Tsconfigs,
  ) {}

  async load(path: string): Promise<Esbuild.OnLoadResult> {
    const usesLegacyDecorators = this.tsconfigs.option(dirname(path), 'experimentalDecorators') === true;
    let compiled: Esbuild.TransformResult;
    try {
      // The option may be set in a config that is not installed.
      compiled = await this.transform(path, usesLegacyDecorators).catch(() => this.transform(path, true));
    } catch (failure) {
      return { errors: (failure as Esbuild.TransformFailure).errors ?? [{ text: String(failure) }] };
    }
    const map = new SourceMap(JSON.parse(compiled.map) as SourceMapPayload);
    this.maps.set(path, map);
    const lineOf = ({ loc }: AnyNode): number =>
      originalLine(map, loc?.start.line ?? 1, loc?.start.column ?? 0);
    const module = new Instrumenter({
      code: compiled.code,
      file: shortPath(path),
      isEntry: path === this.entry,
      lineOf,
    });
    module.program.body.forEach((node) => this.noteImports(node));
    const mapping = `//# sourceMappingURL=data:application/json;base64,${Buffer.from(compiled.map).toString('base64')}`;
    // As TypeScript, a file may pass on a name that is only a type.
    return { contents: `${module.text}\n${mapping}`, loader: loaderOf(path) === 'jsx' ? 'js' : 'ts' };
  }

  /** A fault that bundling finds is placed in the compiled text, and one that compiling finds in the user's own. */
  faultWords({ location, text }: Esbuild.Message): string {
    if (!location) return text;
    const { file, line, column } = location;
    const map = this.maps.get(resolve(file));
    const place = map ? originalLine(map, line, column) : `${line}:${column + 1}`;
    return `${shortPath(resolve(file))}:${place}: ${text}`;
  }

  private transform(path: string, experimentalDecorators: boolean): Promise<Esbuild.TransformResult> {
    const [file, folder] = [quoted(path), quoted(dirname(path))];
    return this.esbuild.transform(readFileSync(path), {
      sourcefile: path,
      loader: loaderOf(path),
      target: 'node20',
      jsx: 'automatic',
      sourcemap: true,
      sourcesContent: false,
      tsconfigRaw: {
        compilerOptions: { experimentalDecorators, useDefineForClassFields: !experimentalDecorators },
      },
      define: {
        'import.meta': `${RUNTIME}.meta`,
        'import.meta.url': quoted(pathToFileURL(path).href),
        'import.meta.filename': file,
        'import.meta.dirname': folder,
        __filename: file,
        __dirname: folder,
      },
    });
  }

  private noteImports(node: AnyNode): void {
    if (node.type === 'ExportAllDeclaration') this.passedOn.add(String(node.source.value));
    if (node.type !== 'ImportDeclaration' && node.type !== 'ExportNamedDeclaration') return;
    for (const each of node.specifiers) {
      const name = 'imported' in each ? each.imported : each.local;
      if (name.type === 'Identifier' && name.name !== 'default') this.names.add(name.name);
    }
  }
}

export async function bundleModule(name: string): Promise<Bundle> {
  if (!existsSync(name)) throw new BrokenModule(`Cannot read ${name}: there is no such file.`, []);
  if (!statSync(name).isFile()) throw new BrokenModule(`Cannot read ${name}: it is not a file.`, []);
  const file = realpathSync(name);
  const esbuild = await import('esbuild');
  const tsconfigs = new Tsconfigs();
  const [imports, compiler] = [new Imports(tsconfigs), new Compiler(esbuild, file, tsconfigs)];
  const files = new Set<string>();
  const compile: Esbuild.Plugin = {
    name: 'compile',
    setup: (bundler) =>
      bundler.onLoad({ filter: /^/, namespace: 'file' }, ({ path }) => {
        files.add(path);
        return /\.json$/i.test(path) ? undefined : compiler.load(path);
      }),
  };
  const { outputFiles } = await esbuild
    .build({
      stdin: {
        contents: `import * as xstate from 'xstate'; import * as found from ${quoted(file)}; ${RUNTIME}.finish(found, xstate);`,
        resolveDir: dirname(file),
      },
      bundle: true,
      write: false,
      outfile: 'bundle.js',
      sourcemap: 'external',
      sourcesContent: false,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      // As Node itself resolves packages.
      conditions: [],
      treeShaking: false,
      ignoreAnnotations: true,
      plugins: [imports.plugin, compile],
      logLevel: 'silent',
    })
    .catch(({ errors, message }: Esbuild.BuildFailure) => {
      const faults = errors
        ?.slice(0, 5)
        .map((fault) => compiler.faultWords(fault))
        .join('\n');
      throw new BrokenModule(`Cannot load ${name}:\n${faults || message}`, [...files]);
    });
  const textOf = (ending: string): string =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  const script: Script = {
    file,
    code: textOf('.js'),
    map: textOf('.map'),
    packages: [...imports.packages],
    names: [...compiler.names],
    passedOn: [...compiler.passedOn],
  };
  return { script, files: [resolve(name), ...files], missing: [...imports.missing.values()] };
}
