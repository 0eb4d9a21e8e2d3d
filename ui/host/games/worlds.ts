import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { cave } from '../../../machines/worlds/cave.ts';
import { house } from '../../../machines/worlds/house.ts';
import type { LineAt } from '../../../src/author/show.ts';
import type { WorldDefinition } from '../../../src/schema/world.ts';
import { counted } from '../../../src/text/english.ts';
import { didYouMean, nearest } from '../../../src/text/nearest.ts';
import { compileWorld } from '../../../src/turn/compile.ts';
import { UserError } from '../../../src/util/errors.ts';
import { WORLD_LIMITS } from '../../../src/world-file/reading/limits.ts';
import type { World } from '../../../src/world/world.ts';
import { readText } from '../disk/disk.ts';
import { isModuleFile } from '../module-file.ts';
import { packageFile } from '../package-files.ts';

export interface ShippedWorld {
  readonly id: string;
  readonly title: string;
  readonly about?: string | undefined;
}

const BUILT_IN: readonly WorldDefinition[] = [house, cave];

/** Described here, so that the start menu need not read its file. */
const LIGHTHOUSE: ShippedWorld = {
  id: 'lighthouse',
  title: 'The Lighthouse',
  about: 'Relight the lamp before the mail boat meets the reef.',
};

/** In the start menu's order. */
export const SHIPPED_WORLDS: readonly ShippedWorld[] = [...BUILT_IN, LIGHTHOUSE];

export interface LoadedWorld {
  readonly world: World;
  /** The full path, for a world that the user named by its file. */
  readonly file?: string;
  /** Each is ready to print, on several lines. */
  readonly warnings?: readonly string[];
  /** The first of them, if the file's encoding was guessed. It is shown even where the others are not. */
  readonly encodingWarning?: string | undefined;
  /** For a world that has a file. */
  readonly lineAt?: LineAt;
}

const EXTENSION = /\.(ya?ml|json)$/i;

async function loadFile(path: string): Promise<LoadedWorld> {
  const guessed: string[] = [];
  const text = readText(path, WORLD_LIMITS.bytes, (warning) => guessed.push(warning));
  const [{ describeFaults, linesIn, readWorld }, { textWidth }] = await Promise.all([
    import('../../../src/world-file/read.ts'),
    import('../../../src/util/text-width.ts'),
  ]);
  const { definition, faults } = readWorld(text, path);
  const described = [...guessed, ...describeFaults(faults, text, path, textWidth)];
  const lineAt = linesIn(text, path);
  if (definition)
    return { world: compileWorld(definition), warnings: described, encodingWarning: guessed[0], lineAt };
  const errors = faults.filter(({ severity }) => severity === 'error').length;
  throw new UserError([...described, `${path} has ${counted(errors, 'error')}.`].join('\n'));
}

/** The world file beside `path` whose name is closest to it. */
function fileNear(path: string): string | undefined {
  try {
    const files = readdirSync(dirname(path)).filter((file) => EXTENSION.test(file));
    const stem = (file: string): string => file.replace(EXTENSION, '');
    const meant = nearest(stem(basename(path)), files.map(stem));
    const file = files.find((other) => stem(other) === meant);
    return file && join(dirname(path), file);
  } catch {
    return undefined;
  }
}

/** Takes what the command line calls WORLD: a shipped world's name, or a file. */
export async function loadWorld(name: string): Promise<LoadedWorld> {
  const id = name.trim().toLowerCase();
  const definition = BUILT_IN.find((world) => world.id === id);
  if (definition) return { world: compileWorld(definition) };
  if (id === LIGHTHOUSE.id) return loadFile(packageFile('machines/worlds/lighthouse.yaml'));
  if (isModuleFile(name))
    throw new UserError(
      `${name} is a module, not a world. A world is a YAML or JSON file. For a module's XState machines, use inspect, export or check.`,
    );
  if (existsSync(name)) return { ...(await loadFile(name)), file: resolve(name) };

  const ids = SHIPPED_WORLDS.map((world) => world.id);
  const file = fileNear(name);
  const guess = file ? ` Did you mean "${file}"?` : didYouMean(name.replace(EXTENSION, ''), ids);
  if (EXTENSION.test(name) || /[/\\]/.test(name))
    throw new UserError(`Cannot read ${name}: there is no such file.${guess}`);
  throw new UserError(
    `There is no world called "${name}".${guess} The worlds are ${ids.join(', ')}, or a YAML or JSON file.`,
  );
}

/** On standard error, so that they never mix with a transcript or with JSON. */
export function printWarnings({ warnings = [] }: LoadedWorld): void {
  for (const warning of warnings) console.error(warning);
}
