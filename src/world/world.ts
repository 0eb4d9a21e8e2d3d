// A world as the engine runs it: the definition with ids resolved and variables numbered. It never changes.
import type { Text } from '../schema/common.ts';
import type { Direction } from '../schema/direction.ts';
import type { ExitDefinition, PersonDefinition, ThingDefinition, WorldDefinition } from '../schema/world.ts';
import { assume } from '../util/errors.ts';
import { asList } from '../util/lists.ts';
import type { Board } from './board.ts';
import type { Puzzle } from './puzzle.ts';
import type { Timer } from './timers.ts';
import type { Variable } from './variables.ts';
import type { Verb } from './verb.ts';

export const FLAGS = ['lit', 'open', 'locked', 'worn', 'switchedOn'] as const;
export type Flag = (typeof FLAGS)[number];
export type Pronoun = 'it' | 'him' | 'her' | 'them';

export interface Nowhere {
  readonly kind: 'nowhere';
  readonly id: 'nowhere';
  readonly number: 0;
}

export interface Room {
  readonly kind: 'room';
  readonly id: string;
  readonly number: number;
  /** Of a room whose name changes, only its id in words: see `roomNameIn`. */
  readonly name: string;
  readonly changingName: Text | undefined;
  readonly description: Text | undefined;
  /** Only where some guard asks. */
  readonly visited: Variable | undefined;
  readonly needsLight: (board: Board) => boolean;
  /** In listing order. */
  readonly exits: Exit[];
  readonly features: Feature[];
}

/** One side of a door. Both sides share `door`, `revealed` and `feature`. */
export interface Exit {
  readonly direction: Direction;
  readonly to: Room | undefined;
  readonly door: ExitDefinition;
  readonly revealed: Variable | undefined;
  readonly feature: Feature | undefined;
  /** The thing that must be open. */
  readonly barrier: Thing | undefined;
  /** Absent for an exit that is listed whenever it exists. */
  readonly isListed: ((board: Board, room: Room) => boolean) | undefined;
}

export interface Named {
  readonly id: string;
  /** Of a thing whose name changes, only its id in words: see `prose/nouns.ts`. */
  readonly name: string;
  /** The indefinite article. Empty for a proper name. */
  readonly article: string;
  readonly plural: boolean;
  readonly pronoun: Pronoun;
  readonly aliases: readonly string[];
  readonly description: Text | undefined;
  readonly traits: ThingDefinition;
  readonly flags: Readonly<Partial<Record<Flag, Variable>>>;
}

export interface Thing extends Named {
  readonly kind: 'thing';
  readonly number: number;
  readonly at: Variable;
  readonly bites: Variable | undefined;
  /** How many things it holds, where it has a capacity. */
  readonly load: Variable | undefined;
  /** Whether it has been handed over, for a fixed thing that can be. See `loose.ts`. */
  readonly loose: Variable | undefined;
  /** For a door, the numbers of the rooms that it stands between. While it is in one, it is in all. */
  readonly sides: number[];
}

export interface Person extends Named {
  readonly kind: 'person';
  readonly number: number;
  readonly at: Variable;
  /** How many things they hold: a variable of its own, so that a limit is one read. */
  readonly load: Variable;
  readonly behaviour: Variable;
  /** Where a puzzle has sent them, if any can. */
  readonly destination: Variable | undefined;
  readonly habits: PersonDefinition;
}

/** Part of a room, with no state of its own: a detail of the scenery, or a named door. */
export interface Feature extends Named {
  readonly kind: 'detail' | 'door';
  readonly everywhere: boolean;
  /** A detail under each of its other names, so that it answers under the one that the player used. */
  readonly namesakes?: readonly Feature[] | undefined;
  /** For one of those, the detail that the room has. */
  readonly original?: Feature | undefined;
}

export type Movable = Thing | Person;
export type Noun = Movable | Feature;
export type Place = Nowhere | Room | Movable;

export interface Ending {
  readonly id: string;
  /** Its value in the `ending` variable, where 0 is still playing. */
  readonly number: number;
  readonly outcome: 'won' | 'lost';
  readonly title: string | undefined;
  readonly text: Text;
}

/** Kinds of thing that rules search for. */
export const GROUPS = {
  lights: (thing: Movable): boolean => thing.flags.lit !== undefined,
  large: (thing: Movable): boolean => thing.traits.large === true,
  locks: (thing: Movable): boolean => thing.flags.locked !== undefined,
  seats: (thing: Movable): boolean => isEnterable(thing.traits),
  creatures: (thing: Movable): boolean => thing.traits.alive === true,
};
export type Group = keyof typeof GROUPS;

export interface World {
  readonly definition: WorldDefinition;
  readonly variables: readonly Variable[];
  /** By number: nowhere, the rooms, the people, then the things, both in alphabetical order. */
  readonly places: readonly Place[];
  readonly placesById: ReadonlyMap<string, Place>;
  readonly nouns: ReadonlyMap<string, Noun>;
  readonly rooms: readonly Room[];
  readonly things: readonly Thing[];
  /** In declared order. */
  readonly thingsOfKind: (kind: string) => readonly Thing[];
  readonly player: Person;
  /** The computer people, in declared order. */
  readonly people: readonly Person[];
  readonly everywhere: readonly Feature[];
  readonly hiddenExits: ReadonlyMap<string, Variable>;
  readonly counters: ReadonlyMap<string, Variable>;
  readonly endings: readonly Ending[];
  readonly ending: Variable;
  /** What the player is directly in or on, in a world that has such things. The player's own place is always a room. */
  readonly seat: Variable | undefined;
  /** What the player last got out of or off in this room, if the room can be dark. They can find it again by touch. */
  readonly beside: Variable | undefined;
  readonly verbs: ReadonlyMap<string, Verb>;
  readonly puzzles: readonly Puzzle[];
  readonly puzzlesById: ReadonlyMap<string, Puzzle>;
  /** In the order in which they are asked. */
  readonly timers: readonly { readonly puzzle: Puzzle; readonly timer: Timer }[];
  /** The puzzles that hear this event in any of their states, in declared order. */
  readonly listeners: (event: string) => readonly Puzzle[];
}

export const NOWHERE: Nowhere = { kind: 'nowhere', id: 'nowhere', number: 0 };

export function placeNumbered(world: World, number: number): Place {
  return assume(world.places[number], 'place');
}

export function placeCalled(world: World, id: string): Place {
  return assume(world.placesById.get(id), id);
}

export function isMovable(it: Place | Noun): it is Movable {
  return it.kind === 'thing' || it.kind === 'person';
}

export function movableCalled(world: World, id: string): Movable {
  const place = placeCalled(world, id);
  return assume(isMovable(place) ? place : undefined, id);
}

/** Whether it can always be carried. A fixed thing may come to be: see `canBeCarried`. */
export function isPortable(noun: Noun): noun is Thing {
  return noun.kind === 'thing' && !noun.traits.fixed && !noun.traits.scenery && noun.sides.length === 0;
}

export const isEnterable = ({ enterable, vehicle }: ThingDefinition): boolean =>
  enterable === true || vehicle === true;

export const isOfKind = ({ traits }: Pick<Noun, 'traits'>, kinds: string | readonly string[]): boolean =>
  asList(traits.kind).some((kind) => asList(kinds).includes(kind));

export function isHolder({ kind, traits }: Noun): boolean {
  return kind === 'person' || traits.container === true || traits.supporter === true;
}
