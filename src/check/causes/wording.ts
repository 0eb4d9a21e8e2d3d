import type { StateValue } from 'xstate';
import { bareRoom, the, theIs } from '../../prose/nouns.ts';
import { withNames } from '../../prose/paragraph.ts';
import { FLAG_TRAITS } from '../../puzzle/flags.ts';
import { BEHAVIOURS } from '../../schema/common.ts';
import { valueWords } from '../../statechart/configurations.ts';
import { counted, listed } from '../../text/english.ts';
import { assume } from '../../util/errors.ts';
import { labelOf } from '../../world/by-id.ts';
import { sceneOf } from '../../world/scene.ts';
import type { Variable } from '../../world/variables.ts';
import {
  FLAGS,
  movableCalled,
  placeCalled,
  placeNumbered,
  type Flag,
  type Movable,
  type Person,
  type Place,
  type Room,
  type World,
} from '../../world/world.ts';
import { isCount, nameOfCount, type Factor } from '../rules/factors.ts';
import { gameOf, type SearchState } from '../search/stepper.ts';
import { isChangedBy, type Cause } from './cause.ts';

// A cause in the author's words.

const roomWords = (world: World, room: Room): string =>
  `the ${world.definition.rooms[room.id]?.dark === true ? 'dark ' : ''}${bareRoom(room)}`;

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
      for (const { to, door, barrier } of from.kind === 'room' ? from.exits : []) {
        const isLocked =
          door.key === key ||
          (barrier?.traits.key === key && state[barrier.flags.locked?.number ?? -1] === 1);
        if (to && (mayUseKey || !isLocked)) rooms.add(to);
      }
    return rooms.has(room);
  };
  return reaches(true) && !reaches(false);
}

/** "in the Study, behind the door that the key opens" */
function whereWords(world: World, { after, factors }: Cause, { id, variables: [at = 0] }: Factor): string {
  const place = placeNumbered(world, after[at] ?? 0);
  let room = place;
  while (room.kind === 'thing') room = placeNumbered(world, after[room.at.number] ?? 0);
  const key = factors.find((other) => other.id !== id && isBehindDoorOf(world, after, room, other.id));
  const door = key ? `, behind the door that ${the(movableCalled(world, key.id))} opens` : '';
  return placeWords(world, after, place) + door;
}

/** A timer is at 0 once its state has been left, too, so that says no more than that it has stopped. */
function timerWords(world: World, variable: Variable, value: number): string {
  const name = `the timer of "${nameOfCount(world, variable)}"`;
  return value === 0 ? `${name} has stopped` : `${name} has ${counted(value, 'turn')} left`;
}

function countWords(world: World, variable: Variable, value: number, hasRunDown: boolean): string {
  if (variable.kind === 'timer') return timerWords(world, variable, value);
  return `the counter "${variable.owner}" ${hasRunDown ? 'has run down' : 'has come'} to ${value}`;
}

function goneWords(noun: Movable, { before, after }: Cause): string {
  if (noun.kind === 'thing' && noun.bites && after[noun.bites.number] === 0) return `${theIs(noun)} eaten`;
  const hasBeenThere = before[noun.at.number] !== 0 || noun.at.start !== 0;
  return `${theIs(noun)} ${hasBeenThere ? 'gone' : 'yet to appear'}`;
}

function heldWords(world: World, noun: Movable, holder: Person, hasMoved: boolean): string {
  if (holder === world.player) return `the player ${hasMoved ? 'takes' : 'has'} ${the(noun)}`;
  const [gets, has] = holder.plural ? ['get', 'have'] : ['gets', 'has'];
  return `${the(holder)} ${hasMoved ? gets : has} ${the(noun)}`;
}

/** How a thing came to lie where it does, with a space after it. */
function howWords(
  world: World,
  { before, after, lost }: Cause,
  { kind, variables: [at = 0] }: Factor,
): string {
  if (kind === 'person') return '';
  if (before[at] === after[at]) return lost.length > 0 ? 'left ' : '';
  return before[at] === world.player.number && after[at] === after[world.player.at.number]
    ? 'dropped '
    : 'put ';
}

function factorWords(world: World, cause: Cause, factor: Factor): string {
  const { before, after } = cause;
  const {
    id,
    kind,
    variables: [at = 0],
  } = factor;
  const value = after[at] ?? 0;
  const count = assume(world.variables[at], 'variable');
  if (kind === 'timer') return countWords(world, count, value, value < count.start);
  const noun = movableCalled(world, id);
  const place = placeNumbered(world, value);
  const hasMoved = before[at] !== value;
  if (place.kind === 'nowhere') return goneWords(noun, cause);

  const flags = FLAGS.flatMap((flag) => {
    const number = noun.flags[flag]?.number ?? -1;
    return before[number] === after[number]
      ? []
      : `${after[number] ? '' : 'no longer '}${FLAG_TRAITS[flag].state}`;
  });
  if (flags.length > 0 && !hasMoved) return `${theIs(noun)} ${listed(flags)}`;
  if (place.kind === 'person') return heldWords(world, noun, place, hasMoved);
  return `${theIs(noun)} ${howWords(world, cause, factor)}${whereWords(world, cause, factor)}`;
}

const flagWord = (field: string): string => (field === 'loose' ? field : FLAG_TRAITS[field as Flag].state);

function changeWords(world: World, variable: Variable, value: number): string {
  const { section, owner, field, kind } = variable;
  const label = labelOf(world, variable, value);
  if (variable === world.player.at)
    return `the player enters ${roomWords(world, assume(world.rooms[value - 1], 'room'))}`;
  if (kind === 'state') return `the puzzle "${owner}" comes to "${valueWords(label as StateValue)}"`;
  if (kind === 'timer') return timerWords(world, variable, value);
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
  if (kind === 'timer') return timerWords(world, variable, value);
  if (section === 'counters') return `the counter "${owner}" is at ${value}`;
  if (section === 'exits') return changeWords(world, variable, value);
  const is = theIs(movableCalled(world, owner));
  return `${is} ${value ? '' : 'not '}${flagWord(variable.field)}`;
}

/** Fills in the names that change, as they are in a state. */
export function namedAt(world: World, state: SearchState): (marked: string) => string {
  const scene = sceneOf(world, gameOf(world, state), false);
  return (marked) => withNames(scene, marked);
}

/** Those of the things that hold none of the others. */
const innermost = (world: World, state: SearchState, things: readonly Factor[]): Factor[] =>
  things.filter(
    ({ id }) => !things.some(({ variables: [at = 0] }) => placeNumbered(world, state[at] ?? 0).id === id),
  );

/** Beside the subjects, which are told of already: the things that can now never be had. */
function lossWords(world: World, cause: Cause): string {
  const { lost, subjects, after } = cause;
  const others = lost.filter(
    (one) => !subjects.includes(one) && !isYetToCome(world, after, one.variables[0] ?? 0),
  );
  if (subjects.some(({ kind }) => kind === 'timer') || others.length === 0) return '';
  const each = innermost(world, after, others).map(
    (one) => `${the(movableCalled(world, one.id))} out of reach, ${whereWords(world, cause, one)}`,
  );
  return `, which leaves ${each.join('; and ')}`;
}

function blameWords(world: World, { blame, factors, subjects, changed }: Cause): string {
  if (!blame) return '';
  const { rule, timer, removed } = blame;
  const isTold =
    subjects.some(({ kind }) => kind === 'timer') || changed.some((one) => one === timer?.counter);
  // The name of an `after` rule says when it is taken.
  const isNews = timer && !isTold && timer.counter.kind !== 'timer';
  const when = isNews ? `, once ${countWords(world, timer.counter, timer.value, timer.hasRunDown)}` : '';
  const others = removed.filter(({ id }) => !factors.some((factor) => factor.id === id));
  return `${when} (by the rule "${rule}"${others.length > 0 ? `, which also removes ${listed(others.map(the))}` : ''})`;
}

/** "the key is dropped in the dark Watch Room while the lantern is in the Boathouse, behind the door that the key opens" */
export const causeWords = (world: World, cause: Cause): string =>
  namedAt(world, cause.after)(markedWords(world, cause) + lossWords(world, cause) + blameWords(world, cause));

/**
 * For a move that only enters a room: that room, and what is then out of reach. The key for entering it at all begins
 * every other. To be stranded for want of something is the same in any room.
 */
function leftBehindKey(world: World, cause: Cause): string | undefined {
  const { changed, circumstances, subjects, lost, before, after } = cause;
  const { at } = world.player;
  const isOnlyEntering =
    before[at.number] !== after[at.number] &&
    changed.every((one) => one === at) &&
    !subjects.some((one) => isChangedBy(cause, one));
  if (!isOnlyEntering || circumstances.length > 0 || (lost.length === 0 && subjects.length > 0))
    return undefined;
  const things = innermost(world, after, lost).map(({ id }) => id);
  return [changed.length === 0 ? 'stranded;' : `room ${after[at.number]};`, ...things.sort()].join(' ');
}

/**
 * The same for causes that come of one timer or of one rule, that leave the same things behind, or that differ only in
 * where a counter stands.
 */
export function causeKey(world: World, cause: Cause): string {
  const blamed = cause.blame?.timer && nameOfCount(world, cause.blame.timer.counter);
  const timer = cause.subjects.find(({ kind }) => kind === 'timer')?.id ?? blamed;
  if (timer !== undefined) return `timer ${timer}`;
  if (cause.blame) return `rule ${cause.blame.rule}`;
  const left = leftBehindKey(world, cause);
  if (left !== undefined) return left;
  const counters = [...cause.changed, ...cause.circumstances]
    .filter(isCount)
    .map((one) => nameOfCount(world, one));
  const room = world.player.at.number;
  const rest = {
    ...cause,
    // A counter that runs out on the way does so wherever the way leads.
    before: cause.changed.some(isCount) ? cause.before.with(room, cause.after[room] ?? 0) : cause.before,
    changed: cause.changed.filter((one) => !isCount(one)),
    circumstances: cause.circumstances.filter((one) => !isCount(one)),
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
  const hasChanged = (factor: Factor): boolean => isChangedBy(cause, factor);
  const wordsFor = (factors: readonly Factor[]): string[] => {
    // That a prize has yet to be dug up is needed for the proof, but explains nothing beside the rest.
    const present = factors.filter((factor) => !isYetToCome(world, after, factor.variables[0] ?? 0));
    return (present.length > 0 ? present : factors).map((factor) => factorWords(world, cause, factor));
  };
  // Of a box that is closed and locked, the last says it all.
  const told = new Map(changed.map((one) => [one.kind === 'flag' ? one.owner : one, one]));
  // That a timer has started or stopped goes without saying where its puzzle has moved.
  for (const { puzzle, timer } of world.timers) if (told.has(puzzle.variable)) told.delete(timer.variable);
  const happens = [
    ...[...told.values()].map((variable) => changeWords(world, variable, after[variable.number] ?? 0)),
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
