import { compileWorld } from '../../src/turn/compile.ts';
import { readWorld } from '../../src/world-file/read.ts';

/** A world file from the YAML that follows its title. Unless that has endings, its one ending is `win`. */
export const fileTextOf = (yaml) =>
  `format: 1\nid: w\ntitle: W${/^endings:/m.test(yaml) ? '' : '\nendings: { win: { outcome: won, text: Won. } }'}${yaml}`;

export function worldOf(yaml) {
  const { definition, faults } = readWorld(fileTextOf(yaml), 'w.yaml');
  expect(faults.filter(({ severity }) => severity === 'error')).toEqual([]);
  return compileWorld(definition);
}
