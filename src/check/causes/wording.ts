import type { StateValue } from 'xstate';
import { the, theIs } from '../../prose/nouns.ts';
import { withNames } from '../../prose/paragraph.ts';
import { FLAG_TRAITS } from '../../puzzle/flags.ts';
import { BEHAVIOURS } from '../../schema/common.ts';
import { valueWords } from '../../statechart/configurations.ts';
import { listed } from '../../text/english.ts';
import { assume } from '../../util/errors.ts';
import { seedRandom } from '../../util/random.ts';
import { labelOf } from '../../world/by-id.ts';
import { newProgress } from '../../world/progress.ts';
import { sceneOf } from '../../world/scene.ts';
import { stateFrom } from '../../world/state.ts';
import type { Variable } from '../../world/variables.ts';
import {
  FLAGS,
  movableCalled,
  placeCalled,
  placeNumbered,
  type Flag,
  type Movable,
  type Place,
  type Room,
  type World,
} from '../../world/world.ts';
import type { Factor } from '../rules/factors.ts';
import type { SearchState } from '../search/stepper.ts';
import type { Cause } from './cause.ts';

// A cause in the author's words.

const roomWords = (world: World, { id, name }: Room): string =>
  `the ${world.definition.rooms[id]?.dark === true ? 'dark ' : ''}${name.replace(/^the /i, '')}`;

function placeWords(world: World, state: SearchState, place: Place): string {
  if (place.kind === 'room') return `in ${roomWords(world, place)}`;
  if (place.kind === 'nowhere') return 'out of the world';
  if (place.kind === 'person') return place === world.player ? 'with the player' : `with ${the(place)}`;
  const isClosed = place.flags.open && state[place.flags.open.number] === 0;
  const outer = placeNumbered(world, state[place.at.number] ?? 0);
  return `${place.traits.supporter ? 'on' : isClosed ? 'shut in' : 'in'} ${the(place)}, ${placeWords(world, state, outer)}`;
}

/** Whether every way from the player to the room passes a door that this thing is the key of. */
function isBehindDoorOf(world: World, state: SearchState, room: Place, key: string): boolean {
  const reaches = (mayUseKey: boolean): boolean => {
    const rooms = new Set([placeNumbered(world, state[world.player.at.number] ?? 0)]);
    for (const from of rooms)
      for (const { to, door } of from.kind === 'room' ? from.exits : [])
        if (to && (mayUseKey || door.key !== key)) rooms.add(to);
    return rooms.has(room);
  };
  return reaches(true) && !reaches(false);
}

function factorWords(
  world: World,
  { before, after, factors, lost }: Cause,
  { id, kind, variables }: Factor,
): string {
  const [at = 0] = variables;
  if (kind === 'timer')
    return `the counter "${id}" ${(after[at] ?? 0) < (world.variables[at]?.start ?? 0) ? 'has run down' : 'has come'} to ${after[at]}`;
  const noun = movableCalled(world, id);
  const [is, place] = [theIs(noun), placeNumbered(world, after[at] ?? 0)];
  const hasMoved = before[at] !== after[at];
  if (place.kind === 'nowhere')
    return noun.kind === 'thing' && noun.bites && after[noun.bites.number] === 0
      ? `${is} eaten`
      : `${is} ${hasMoved || noun.at.start !== 0 ? 'gone' : 'not in the world'}`;

  const flags = FLAGS.flatMap((flag) => {
    const number = noun.flags[flag]?.number ?? -1;
    return before[number] === after[number]
      ? []
      : `${after[number] ? '' : 'no longer '}${FLAG_TRAITS[flag].state}`;
  });
  if (flags.length > 0 && !hasMoved) return `${is} ${listed(flags)}`;
  if (place === world.player) return `the player ${hasMoved ? 'takes' : 'has'} ${the(noun)}`;
  if (place.kind === 'person')
    return `${the(place)} ${hasMoved ? (place.plural ? 'get' : 'gets') : place.plural ? 'have' : 'has'} ${the(noun)}`;
  const wasHeld = before[at] === world.player.number;
  const how =
    kind === 'person'
      ? ''
      : !hasMoved
        ? lost
          ? 'left '
          : ''
        : wasHeld && place.kind === 'room'
          ? 'dropped '
          : 'put ';
  const key = factors.find((other) => other.id !== id && isBehindDoorOf(world, after, place, other.id));
  return `${is} ${how}${placeWords(world, after, place)}${key ? `, behind the door that ${the(movableCalled(world, key.id))} opens` : ''}`;
}

const flagWord = (field: string): string => (field === 'loose' ? field : FLAG_TRAITS[field as Flag].state);

function changeWords(world: World, variable: Variable, value: number): string {
  const { section, owner, field, kind } = variable;
  const label = labelOf(world, variable, value);
  if (variable === world.player.at)
    return `the player enters ${roomWords(world, assume(world.rooms[value - 1], 'room'))}`;
  if (kind === 'state') return `the puzzle "${owner}" comes to "${valueWords(label as StateValue)}"`;
  if (section === 'counters') return `the counter "${owner}" comes to ${value}`;
  if (section === 'rooms')
    return `the player has been to ${roomWords(world, placeCalled(world, owner) as Room)}`;
  if (variable === world.seat)
    return value === 0
      ? 'the player gets out'
      : `the player boards ${the(placeNumbered(world, value) as Movable)}`;
  if (variable === world.beside)
    return value === 0
      ? 'the player moves on'
      : `the player gets out of ${the(placeNumbered(world, value) as Movable)}`;
  if (section === 'exits') return `the exit "${owner}" is ${value ? 'revealed' : 'hidden'}`;
  const is = theIs(movableCalled(world, owner));
  if (kind === 'flag') return `${is} ${value ? '' : 'no longer '}${flagWord(field)}`;
  if (kind === 'behaviour') return `${is} made to ${BEHAVIOURS[value]}`;
  if (kind === 'pointer')
    return `${is} ${value === 0 ? 'at rest' : `sent to ${roomWords(world, placeNumbered(world, value) as Room)}`}`;
  if (kind === 'number') return `${is} bitten into`;
  const place = placeNumbered(world, value);
  return value === 0
    ? `${is} gone`
    : `${is} moved to ${place.kind === 'room' ? roomWords(world, place) : the(place as Movable)}`;
}

function circumstanceWords(world: World, variable: Variable, value: number): string {
  const { section, owner, kind } = variable;
  if (kind === 'state')
    return `the puzzle "${owner}" is in "${valueWords(labelOf(world, variable, value) as StateValue)}"`;
  if (section === 'counters') return `the counter "${owner}" is at ${value}`;
  if (section === 'exits') return changeWords(world, variable, value);
  const is = theIs(movableCalled(world, owner));
  return `${is} ${value ? '' : 'not '}${flagWord(variable.field)}`;
}

/** Fills in the names that change, as they are in a state. */
export function namedAt(world: World, state: SearchState): (marked: string) => string {
  const scene = sceneOf(world, stateFrom(world, [...state], seedRandom(''), newProgress(world, '')), false);
  return (marked) => withNames(scene, marked);
}

/** "the key is dropped in the dark Watch Room while the lantern is in the Boathouse, behind the door that the key opens" */
export const causeWords = (world: World, cause: Cause): string =>
  namedAt(world, cause.after)(markedWords(world, cause));

/** The same for causes that differ only in where a counter stands. */
export function causeKey(world: World, cause: Cause): string {
  const isCounter = ({ section }: Variable): boolean => section === 'counters';
  const counters = [...cause.changed, ...cause.circumstances].filter(isCounter).map(({ owner }) => owner);
  const room = world.player.at.number;
  const rest = {
    ...cause,
    // A counter that runs out on the way does so wherever the way leads.
    before: cause.changed.some(isCounter) ? cause.before.with(room, cause.after[room] ?? 0) : cause.before,
    changed: cause.changed.filter((one) => !isCounter(one)),
    circumstances: cause.circumstances.filter((one) => !isCounter(one)),
  };
  return [...counters, markedWords(world, rest)].join();
}

/** Whether the variable is the place of something that began out of the world, and has stayed there. */
function isYetToCome(world: World, state: SearchState, variable: number): boolean {
  const { kind, start } = world.variables[variable] ?? {};
  if (kind !== 'place' || state[variable] !== start) return false;
  const place = placeNumbered(world, start ?? 0);
  return place.kind === 'nowhere' || (place.kind === 'thing' && isYetToCome(world, state, place.at.number));
}

function markedWords(world: World, cause: Cause): string {
  const { before, after, changed, subjects } = cause;
  const hasChanged = ({ variables }: Factor): boolean =>
    variables.some((variable) => before[variable] !== after[variable]);
  const wordsFor = (factors: readonly Factor[]): string[] => {
    // That a prize has yet to be dug up is needed for the proof, but explains nothing beside the rest.
    const present = factors.filter((factor) => !isYetToCome(world, after, factor.variables[0] ?? 0));
    return (present.length > 0 ? present : factors).map((factor) => factorWords(world, cause, factor));
  };
  const happens = [
    ...changed.map((variable) => changeWords(world, variable, after[variable.number] ?? 0)),
    ...wordsFor(subjects.filter(hasChanged)),
  ];
  const stands = wordsFor(subjects.filter((factor) => !hasChanged(factor)));
  const here = roomWords(world, assume(world.rooms[(after[world.player.at.number] ?? 0) - 1], 'room'));
  if (happens.length === 0 && before[world.player.at.number] !== after[world.player.at.number])
    happens.push(`the player enters ${here}`);
  if (subjects.some(({ kind }) => kind === 'timer')) {
    const others = wordsFor(cause.factors.filter((factor) => !subjects.includes(factor)));
    stands.push(...(others.length > 0 ? others : [`the player is in ${here}`]));
  }
  stands.push(...cause.circumstances.map((one) => circumstanceWords(world, one, after[one.number] ?? 0)));
  return (
    [listed(happens), listed(stands)].filter(Boolean).join(' while ') || 'the last move leaves no way on'
  );
}
