import { holds } from '../puzzle/conditions.ts';
import type { WorldDefinition } from '../schema/world.ts';
import { verbsOf } from '../verbs/verbs.ts';
import { buildWorld } from '../world/build.ts';
import type { World } from '../world/world.ts';

/** Builds a world from a definition that is known to be valid. */
export const compileWorld = (definition: WorldDefinition): World =>
  buildWorld(definition, verbsOf(definition), holds);
