// esbuild reads the nearest tsconfig.json, but not those that it refers to, where Vite's templates keep their `paths`.
import { readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import stripJsonComments from 'strip-json-comments';
import { isObject, listOf, textOf, type JsonObject } from '../../../../src/util/json.ts';
import { memoized } from '../../../../src/util/lists.ts';

interface Config {
  readonly options: JsonObject;
  /** The folders that `paths` and bare names start from. */
  readonly pathsFrom?: string | undefined;
  readonly baseUrl?: string | undefined;
  readonly references: readonly string[];
}

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** One that is missing or broken counts as empty. */
function jsonIn(file: string): JsonObject {
  try {
    const json: unknown = JSON.parse(
      stripJsonComments(readFileSync(file, 'utf8').trim(), { trailingCommas: true }),
    );
    return isObject(json) ? json : {};
  } catch {
    return {};
  }
}

function configAt(path: string, within: readonly string[] = []): Config {
  const file = [path, `${path}.json`].find(isFile) ?? join(path, 'tsconfig.json');
  const json = within.includes(file) ? {} : jsonIn(file);
  const near = (relative: unknown): string => resolve(dirname(file), textOf(relative) ?? '');
  const bases = listOf(json.extends).map((base) => configAt(near(base), [...within, file]));
  const own = isObject(json.compilerOptions) ? json.compilerOptions : {};
  return {
    options: Object.assign({}, ...bases.map(({ options }) => options), own) as JsonObject,
    pathsFrom: own.paths ? dirname(file) : bases.findLast(({ pathsFrom }) => pathsFrom)?.pathsFrom,
    baseUrl: own.baseUrl ? near(own.baseUrl) : bases.findLast(({ baseUrl }) => baseUrl)?.baseUrl,
    references: listOf(json.references).flatMap((each) => (isObject(each) ? near(each.path) : [])),
  };
}

/** The configs of one build, each read once. */
export class Tsconfigs {
  /** A folder's nearest config, and then those that it refers to. */
  private readonly of: (folder: string) => readonly Config[] = memoized((folder: string) => {
    const file = ['tsconfig.json', 'jsconfig.json'].map((name) => join(folder, name)).find(isFile);
    if (!file) return dirname(folder) === folder ? [] : this.of(dirname(folder));
    const nearest = configAt(file);
    return [nearest, ...nearest.references.map((path) => configAt(path))];
  }, new Map());

  option(folder: string, name: string): unknown {
    return this.of(folder).find(({ options }) => name in options)?.options[name];
  }

  /** The paths that an alias such as `@/k` may stand for, those of the longest pattern first. */
  aliased(folder: string, specifier: string): string[] {
    return this.of(folder).flatMap(({ options, pathsFrom, baseUrl }) => {
      const patterns = Object.entries(isObject(options.paths) ? options.paths : {});
      return patterns
        .sort(([a], [b]) => b.length - a.length)
        .flatMap(([pattern, targets]) => {
          const [head = '', tail] = pattern.split('*');
          const fits =
            tail === undefined ? specifier === head : specifier.startsWith(head) && specifier.endsWith(tail);
          const middle = specifier.slice(head.length, specifier.length - (tail ?? '').length);
          const pathOf = (target: unknown): string =>
            resolve(
              baseUrl ?? pathsFrom ?? folder,
              (textOf(target) ?? '').replace('*', () => middle),
            );
          return fits ? listOf(targets).map(pathOf) : [];
        });
    });
  }
}
