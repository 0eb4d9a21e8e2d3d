import { compileWorld } from '../../src/turn/compile.ts';
import { readWorld } from '../../src/world-file/read.ts';

/** A world from the YAML that follows its title. Its one ending is `win`. */
export function worldOf(yaml) {
  const head = 'format: 1\nid: w\ntitle: W\nendings: { win: { outcome: won, text: Won. } }';
  const { definition, faults } = readWorld(head + yaml, 'w.yaml');
  expect(faults.filter(({ severity }) => severity === 'error')).toEqual([]);
  return compileWorld(definition);
}
