import { cave } from '../../machines/worlds/cave.ts';
import { house } from '../../machines/worlds/house.ts';
import type { WorldDefinition } from '../../src/format/world.ts';
import { didYouMean } from '../../src/language/nearest.ts';
import { compileWorld } from '../../src/world/compile.ts';
import type { World } from '../../src/world/world.ts';
import { UsageError } from '../cli/exit.ts';

export interface ShippedWorld {
  readonly id: string;
  readonly title: string;
  readonly about?: string | undefined;
}

const BUILT_IN: readonly WorldDefinition[] = [house, cave];

/** In the start menu's order. */
export const SHIPPED_WORLDS: readonly ShippedWorld[] = BUILT_IN;

export interface LoadedWorld {
  readonly world: World;
  /** The full path, for a world that the user named by its file. */
  readonly file?: string;
}

/** Takes what the command line calls WORLD: a shipped world's name, or a file. */
export function loadWorld(name: string): Promise<LoadedWorld> {
  const definition = BUILT_IN.find(({ id }) => id === name.trim().toLowerCase());
  if (definition) return Promise.resolve({ world: compileWorld(definition) });
  const ids = SHIPPED_WORLDS.map(({ id }) => id);
  throw new UsageError(
    `There is no world called "${name}".${didYouMean(name, ids)} The worlds are ${ids.join(', ')}.`,
  );
}
