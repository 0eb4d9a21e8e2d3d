// Values that never last until the player's next move, such as a flag that an action raises and the tick lowers. In the
// relaxed game they would last for ever, so a fuse lit in the hall would seem to blow up the wall in the cellar.
import { addTo } from '../../util/lists.ts';
import type { Access } from '../rules/access.ts';
import { endingIn, type Relation, type Rules } from '../rules/relations.ts';

const accessTo = ({ accesses }: Relation, variable: number): Access | undefined =>
  accesses.find((one) => one.variable === variable);

/** By variable, the last phase that writes it, or Infinity if some rule adds to it. */
function lastWrites(relations: readonly Relation[]): Map<number, number> {
  const phases = new Map<number, number>();
  for (const { accesses, phase } of relations)
    for (const { variable, to } of accesses.filter((access) => access.to !== undefined))
      phases.set(variable, Math.max(phases.get(variable) ?? 0, typeof to === 'number' ? phase : Infinity));
  return phases;
}

/** Whether the variable cannot have the value after this access to it. */
const clears = (value: number, access: Access | undefined): boolean =>
  access !== undefined && (access.to === undefined ? !access.from.includes(value) : access.to !== value);

/** By variable, its transient values: those that every relation of the last phase to write it clears. */
export function transientIn({ world, relations, domains }: Rules): Map<number, number[]> {
  const byPhase = new Map<number, Relation[]>();
  for (const relation of relations)
    if (relation.phase > 0 && !endingIn(world, relation)) addTo(byPhase, relation.phase, relation);

  const transient = new Map<number, number[]>();
  for (const [variable, phase] of lastWrites(relations)) {
    const last = byPhase.get(phase);
    if (!last || variable >= world.variables.length || variable === world.player.at.number) continue;
    for (const value of domains[variable] ?? [])
      if (last.every((relation) => clears(value, accessTo(relation, variable))))
        addTo(transient, variable, value);
  }
  return transient;
}
