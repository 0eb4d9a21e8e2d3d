// From a test's description of a world to a state of it, and from two states back to what changed.
import type { StateValue } from 'xstate';
import { BEHAVIOURS } from '../src/schema/common.ts';
import type { Direction } from '../src/schema/direction.ts';
import { activePaths } from '../src/statechart/configurations.ts';
import { seedRandom } from '../src/util/random.ts';
import { labelOf, valueLabelled } from '../src/world/by-id.ts';
import { countLoads, misplacement } from '../src/world/invariants.ts';
import { newProgress } from '../src/world/progress.ts';
import { stateFrom, valuesOf, type WorldState } from '../src/world/state.ts';
import { fitTimers } from '../src/world/timers.ts';
import type { Variable } from '../src/world/variables.ts';
import { placeNumbered, type World } from '../src/world/world.ts';
import { checkChoice, unknown } from './options.ts';

type ById<T> = Readonly<Record<string, T>>;

/** Part of the state of a world, by id. */
export interface WorldFacts {
  /** Where the player is. */
  readonly room?: string;
  readonly things?: ById<{
    readonly in?: string;
    readonly lit?: boolean;
    readonly open?: boolean;
    readonly locked?: boolean;
    readonly worn?: boolean;
    readonly switchedOn?: boolean;
    readonly bites?: number;
  }>;
  readonly people?: ById<{
    readonly in?: string;
    readonly behaviour?: 'stay' | 'wander' | 'follow';
    readonly goingTo?: string | null;
    /** For `player`. */ readonly on?: string | null;
  }>;
  readonly exits?: ById<{ readonly revealed?: boolean }>;
  readonly counters?: ById<number>;
}

/** One event, and the world that it meets. Whatever is left unsaid is as the world's definition has it. */
export interface Given extends WorldFacts {
  /** The puzzle's state: `'locked'`, `'unlocked.open'` or `{ unlocked: 'open' }`. */
  readonly state?: StateValue;
  /** `always` sends no event, and only asks the `always` transitions. `after 10` is that delay running out. */
  readonly event: `try.${string}` | `did.${string}` | 'tick' | 'always' | `after ${number}`;
  readonly actor?: string;
  readonly thing?: string;
  readonly second?: string;
  readonly direction?: Direction;
  readonly topic?: string;
  /** Where the action began, if the actor has moved since. */
  readonly cameFrom?: string;
  /** All that the player has, in place of what they start with. */
  readonly carrying?: readonly string[];
  /** The rooms that the player has been in, besides the first and this one. */
  readonly visited?: readonly string[];
  /** What every `chance` guard answers. Default: false. */
  readonly chance?: boolean;
  /** The states of other puzzles, for `inState`. */
  readonly puzzles?: ById<StateValue>;
}

const OWNERS = {
  things: 'thing',
  people: 'person',
  exits: 'hidden exit',
  counters: 'counter',
  puzzles: 'puzzle',
};

function variableOf(world: World, section: keyof typeof OWNERS, owner: string, field: string): Variable {
  const inSection = world.variables.filter((one) => one.section === section && one.kind !== 'load');
  const own = inSection.filter((one) => one.owner === owner);
  if (own.length === 0) throw unknown(OWNERS[section], owner, new Set(inSection.map((one) => one.owner)));
  const variable = own.find((one) => one.field === field);
  if (variable) return variable;
  throw new Error(
    `The ${OWNERS[section]} "${owner}" has no "${field}". It has: ${own.map((one) => one.field).join(', ')}.`,
  );
}

function stateNumber(world: World, id: string, stated: StateValue): number {
  const puzzle = world.puzzlesById.get(id);
  const paths = new Set(puzzle?.configurations.flatMap(activePaths));
  for (const path of activePaths(stated)) if (!paths.has(path)) throw unknown(`${id} state`, path, paths);
  const nested = (keys: string[]): StateValue =>
    keys.length > 1 ? { [keys[0] ?? '']: nested(keys.slice(1)) } : (keys[0] ?? '');
  const number = puzzle?.resolve(typeof stated === 'string' ? nested(stated.split('.')) : stated);
  if (number === undefined) throw new Error(`"${id}" cannot be in ${JSON.stringify(stated)} all at once.`);
  return number;
}

function valueOf(world: World, variable: Variable, label: unknown): number {
  const { kind, owner, field, size } = variable;
  if (kind === 'state') return stateNumber(world, owner, label as StateValue);
  const value = valueLabelled(world, variable, label);
  if (value !== undefined) return value;
  if (kind === 'place' || kind === 'pointer') throw unknown('place', label, world.placesById.keys());
  if (kind === 'behaviour') throw unknown('behaviour', label, BEHAVIOURS);
  const range = kind === 'flag' ? 'true or false' : `a whole number from 0 to ${size - 1}`;
  throw new Error(`The ${field} of "${owner}" is ${range}, not ${JSON.stringify(label)}.`);
}

/** Sets one variable from its label. With no label, it only checks that there is such a variable. */
type Assign = (section: keyof typeof OWNERS, owner: string, field: string, label: unknown) => void;

function assignCarrying(world: World, values: number[], { carrying }: Given, assign: Assign): void {
  if (!carrying) return;
  if (typeof carrying === 'string') throw new TypeError(`"carrying" is a list: ['${String(carrying)}'].`);
  for (const { at } of world.things) if (at.start === world.player.number) values[at.number] = 0;
  for (const id of carrying) assign('things', id, 'in', 'player');
}

function assignSections(given: Given, assign: Assign): void {
  for (const section of ['things', 'people', 'exits'] as const) {
    for (const [owner, fields] of Object.entries<object>(given[section] ?? {})) {
      if (typeof fields !== 'object')
        throw new TypeError(`${section}.${owner} takes an object, such as { in: 'hall' }.`);
      for (const [field, label] of Object.entries(fields)) assign(section, owner, field, label);
    }
  }
  for (const [owner, label] of Object.entries(given.counters ?? {}))
    assign('counters', owner, 'value', label);
  for (const [owner, label] of Object.entries(given.puzzles ?? {})) assign('puzzles', owner, 'state', label);
}

/** The room that the player is in counts as visited too. */
function markVisited(world: World, values: number[], stated: readonly string[]): void {
  const rooms = world.rooms.map(({ id }) => id);
  for (const id of stated) checkChoice('room', id, rooms);
  for (const { id, number, visited } of world.rooms)
    if (visited && (stated.includes(id) || number === values[world.player.at.number]))
      values[visited.number] = 1;
}

/** A thing that starts worn is no longer so once the test has put it elsewhere, unless the test says that it is. */
function takeOffMoved(world: World, values: number[], given: Given): void {
  for (const { id, at, flags } of world.things) {
    const isOffTheBody = placeNumbered(world, values[at.number] ?? 0).kind !== 'person';
    if (flags.worn && isOffTheBody && !given.things?.[id]?.worn) values[flags.worn.number] = 0;
  }
}

export function stateGiven(world: World, puzzle: string, given: Given): WorldState {
  const values = world.variables.map(({ start }) => start);
  const assign: Assign = (section, owner, field, label) => {
    const variable = variableOf(world, section, owner, field);
    if (label !== undefined) values[variable.number] = valueOf(world, variable, label);
  };

  const rooms = world.rooms.map(({ id }) => id);
  checkChoice('room', given.room, rooms);
  assign('people', 'player', 'in', given.room);
  assignCarrying(world, values, given, assign);
  assignSections(given, assign);
  assign('puzzles', puzzle, 'state', given.state);
  markVisited(world, values, given.visited ?? []);
  takeOffMoved(world, values, given);
  fitTimers(world, values, () => false);

  const fault = misplacement(world, values);
  if (fault) throw new Error(`No world can be as stated: ${fault}.`);
  countLoads(world, values);
  return stateFrom(world, values, seedRandom(''), newProgress(world, ''));
}

export function changesBetween(world: World, before: WorldState, after: WorldState): WorldFacts {
  const [old, now] = [valuesOf(world, before), valuesOf(world, after)];
  let changes: WorldFacts = {};
  for (const variable of world.variables) {
    const { number, section, owner, field, kind } = variable;
    if (
      old[number] === now[number] ||
      kind === 'load' ||
      section === 'puzzles' ||
      section === 'game' ||
      section === 'rooms'
    )
      continue;
    const label = labelOf(world, variable, now[number] ?? 0);
    if (variable === world.player.at) changes = { ...changes, room: label as string };
    else {
      const value = section === 'counters' ? label : { ...changes[section]?.[owner], [field]: label };
      changes = { ...changes, [section]: { ...changes[section], [owner]: value } };
    }
  }
  return changes;
}
