// A state's variables by name, as saves and the visualizer show them. Numbers never leave the engine.
import type { StateValue } from 'xstate';
import { BEHAVIOURS } from '../schema/common.ts';
import { assume } from '../util/errors.ts';
import { itemAt } from './chunked.ts';
import type { WorldState } from './state.ts';
import { turnsPassed, valueAfter } from './timers.ts';
import type { Variable } from './variables.ts';
import { placeNumbered, type World } from './world.ts';

export type Label = StateValue | number | boolean | null;

/** Section, then owner, then field: `things.lantern.lit`. */
export type StateById = Record<string, Record<string, Record<string, Label>>>;

export function labelOf(world: World, variable: Variable, value: number): Label {
  switch (variable.kind) {
    case 'place':
      return placeNumbered(world, value).id;
    case 'pointer':
      return value === 0 ? null : placeNumbered(world, value).id;
    case 'flag':
      return value === 1;
    case 'number':
    case 'load':
      return value;
    case 'timer':
      return turnsPassed(variable, value);
    case 'behaviour':
      return assume(BEHAVIOURS[value], 'behaviour');
    case 'state':
      return assume(world.puzzlesById.get(variable.owner), variable.owner).valueOf(value);
    case 'ending':
      return world.endings[value - 1]?.id ?? null;
  }
}

const placeLabelled = (world: World, label: unknown): number | undefined =>
  typeof label === 'string' ? world.placesById.get(label)?.number : undefined;

const countBelow = (size: number, label: unknown): number | undefined =>
  typeof label === 'number' && Number.isInteger(label) && label >= 0 && label < size ? label : undefined;

/** The inverse of `labelOf`. Nothing if the variable can have no such value. */
export function valueLabelled(world: World, variable: Variable, label: unknown): number | undefined {
  switch (variable.kind) {
    case 'place':
      return placeLabelled(world, label);
    case 'pointer':
      return label === null ? 0 : placeLabelled(world, label);
    case 'flag':
      return typeof label === 'boolean' ? Number(label) : undefined;
    case 'number':
    case 'load':
      return countBelow(variable.size, label);
    case 'timer': {
      const turns = label === null ? null : countBelow(Infinity, label);
      return turns === undefined ? undefined : valueAfter(variable, turns);
    }
    case 'behaviour':
      return [...BEHAVIOURS.keys()].find((value) => BEHAVIOURS[value] === label);
    case 'state':
      return world.puzzlesById.get(variable.owner)?.resolve(label);
    case 'ending':
      return label === null ? 0 : world.endings.find(({ id }) => id === label)?.number;
  }
}

/** Loads and visits are left out, since they follow from where things are, and where the player has been. */
export function stateById(world: World, state: WorldState): StateById {
  // Maps first, since an owner may be called "constructor".
  const sections = new Map<string, Map<string, Record<string, Label>>>();
  for (const variable of world.variables) {
    if (variable.kind === 'load' || variable.section === 'rooms') continue;
    const { section, owner, field, number } = variable;
    const owners = sections.get(section) ?? new Map<string, Record<string, Label>>();
    const label = labelOf(world, variable, itemAt(state.values, number));
    sections.set(section, owners.set(owner, { ...owners.get(owner), [field]: label }));
  }
  return Object.fromEntries([...sections].map(([section, owners]) => [section, Object.fromEntries(owners)]));
}
