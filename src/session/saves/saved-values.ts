// A save's variables, read into a world that may have been edited since. Only a lost id or state is refused.
import { valueLabelled } from '../../world/by-id.ts';
import { countLoads, misplacement } from '../../world/invariants.ts';
import { fitTimers } from '../../world/timers.ts';
import type { Variable } from '../../world/variables.ts';
import type { Thing, World } from '../../world/world.ts';
import { lostOwner, lostValue } from './misfit.ts';
import { refit } from './refit.ts';
import { BadField, entriesOf, isCount } from './save-fields.ts';

export interface SavedValues {
  readonly values: number[];
  /** What the save said of each variable. It lacks those that the world has gained since. */
  readonly labels: ReadonlyMap<Variable, unknown>;
  /** What the player had to put down, to keep within the world's `carryLimit`. */
  readonly dropped: readonly Thing[];
}

/** Things and people share their ids, so one may have been made the other. */
const nameOf = (section: string, owner: string, field = ''): string =>
  JSON.stringify([section === 'people' ? 'things' : section, owner, field]);

/** An exit has a variable only while it is hidden. */
const hasExit = (world: World, id: string): boolean =>
  world.rooms.some((room) =>
    room.exits.some(({ door, direction }) => (door.id ?? `${room.id}:${direction}`) === id),
  );

function valueFrom(world: World, variable: Variable, label: unknown): number {
  // A counter's `max`, or a thing's `bites`, may have been lowered.
  if (variable.kind === 'number' && isCount(label)) return Math.min(Number(label), variable.size - 1);
  const value = valueLabelled(world, variable, label);
  if (value === undefined) throw new BadField(lostValue(world, variable, label));
  return value;
}

/** What the save does not mention starts as the world says. A field that its owner has lost is passed over. */
export function valuesFrom(world: World, saved: unknown): SavedValues {
  const variables = new Map(world.variables.map((one) => [nameOf(one.section, one.owner, one.field), one]));
  const owners = new Set(world.variables.map(({ section, owner }) => nameOf(section, owner)));
  const values = world.variables.map(({ start }) => start);
  const labels = new Map<Variable, unknown>();
  for (const [section, entries] of entriesOf(saved, 'state')) {
    for (const [owner, fields] of entriesOf(entries, section)) {
      if (!owners.has(nameOf(section, owner)) && !(section === 'exits' && hasExit(world, owner)))
        throw new BadField(lostOwner(section, owner));
      for (const [name, label] of entriesOf(fields, owner)) {
        const variable = variables.get(nameOf(section, owner, name));
        if (!variable) continue;
        values[variable.number] = valueFrom(world, variable, label);
        labels.set(variable, label);
      }
    }
  }
  const isSaved = (variable: Variable): boolean => labels.has(variable);
  const dropped = refit(world, values, isSaved);
  fitTimers(world, values, isSaved);
  const fault = misplacement(world, values);
  if (fault) throw new BadField(fault);
  countLoads(world, values);
  return { values, labels, dropped };
}
