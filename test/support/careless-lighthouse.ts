import { readFileSync } from 'node:fs';
import { readWorld } from '../../src/world-file/read.ts';

const FILE = 'machines/worlds/lighthouse.yaml';

/** The lighthouse without its rule against dropping things in the Watch Room. */
export function carelessLighthouse() {
  const { definition } = readWorld(readFileSync(FILE, 'utf8'), FILE);
  delete definition.puzzles.find(({ id }) => id === 'prudence').on['try.drop'];
  return definition;
}
