import {
  amount,
  condition,
  direction,
  kindName,
  movableId,
  nounId,
  personId,
  placeId,
  roomId,
  thingId,
  verbId,
  type Condition,
} from '../schema/common.ts';
import {
  fields,
  flag,
  idOf,
  list,
  number,
  oneOrMore,
  optional,
  required,
  word,
  type Typed,
} from '../schema/schema.ts';
import type { WorldDefinition } from '../schema/world.ts';
import { listed, quote } from '../text/english.ts';
import { topicKey, wordsOf } from '../text/words.ts';
import { assume } from '../util/errors.ts';
import { addTo, asList, entryOf } from '../util/lists.ts';
import type { Situation } from '../world/action.ts';
import { is } from '../world/board.ts';
import { exitFrom, has, isCarriedBy, isLit, isPresent, surroundsPlayer } from '../world/reach.ts';
import { siteOf } from '../world/sites.ts';
import { idMeant, movableMeant, placeMeant } from '../world/stand-ins.ts';
import { isEnterable, isOfKind, type Flag, type Movable, type Place } from '../world/world.ts';
import { FLAG_TRAITS, flagFaults } from './flags.ts';
import { guard, guardEntry, joined, phraseOf, type ParamsFault } from './guard.ts';

// Every guard. The library exports all that this file does.

type Ids = string | string[];

function among(ids: Ids, id: string | undefined, situation?: object): boolean {
  const isIt = (word: string): boolean => (situation ? idMeant(word, situation) : word) === id;
  return id !== undefined && (typeof ids === 'string' ? isIt(ids) : ids.some(isIt));
}

/** Asks about a thing or a person, and fails where X or Y is neither. */
function askOf(id: string, situation: Pick<Situation, 'board'>, question: (it: Movable) => boolean): boolean {
  const it = movableMeant(id, situation);
  return it !== undefined && question(it);
}
const anyOf = (ids: Ids): string => listed(asList(ids), 'or');
const no = (holds: boolean): string => (holds ? '' : 'not ');
const subjectIs = (subject: string) => (ids: Ids, holds: boolean) =>
  `${subject} is ${no(holds)}${anyOf(ids)}`;
const ask = (part: Condition, situation: object): boolean =>
  guardEntry(part).holds(part.params, situation as Situation, part);

/** The traits of a guard that looks at no action. */
const OF_THE_WORLD = { reads: ['board', 'actor', 'room'], needsAction: false, names: {} } as const;

export const verbIs = guard('verbIs', {
  about: "The action's verb is one of these.",
  params: oneOrMore(verbId),
  reads: ['verb'],
  needsAction: true,
  names: { verb: asList },
  holds: (ids, { action }) => among(ids, action?.verb.id),
  words: subjectIs('verb'),
});

export const actorIs = guard('actorIs', {
  about: 'Whoever acts is one of these.',
  params: oneOrMore(personId),
  reads: ['actor'],
  needsAction: false,
  names: { actor: asList },
  holds: (ids, now) => among(ids, now.actor.id, now),
  words: subjectIs('actor'),
});

export const thingIs = guard('thingIs', {
  about: "The action's first object (X) is one of these.",
  params: oneOrMore(nounId),
  reads: ['thing'],
  needsAction: true,
  names: { thing: asList },
  holds: (ids, now) => among(ids, now.action?.thing?.id, now),
  words: subjectIs('thing'),
});

export const secondIs = guard('secondIs', {
  about: "The action's second object (Y) is one of these.",
  params: oneOrMore(nounId),
  reads: ['second'],
  needsAction: true,
  names: { second: asList },
  holds: (ids, now) => among(ids, now.action?.second?.id, now),
  words: subjectIs('second thing'),
});

function thingsOfKinds(kinds: Ids, world: WorldDefinition | undefined): string[] {
  return Object.entries(world?.things ?? {}).flatMap(([id, traits]) =>
    isOfKind({ traits }, kinds) ? id : [],
  );
}

export const kindIs = guard('kindIs', {
  about: "The action's first object (X) is of one of these kinds.",
  params: oneOrMore(kindName),
  reads: ['thing'],
  needsAction: true,
  names: { thing: thingsOfKinds },
  holds: (kinds, { action }) => action?.thing !== undefined && isOfKind(action.thing, kinds),
  words: (kinds, holds) => `thing is ${no(holds)}of kind ${anyOf(kinds)}`,
});

export const secondKindIs = guard('secondKindIs', {
  about: "The action's second object (Y) is of one of these kinds.",
  params: oneOrMore(kindName),
  reads: ['second'],
  needsAction: true,
  names: { second: thingsOfKinds },
  holds: (kinds, { action }) => action?.second !== undefined && isOfKind(action.second, kinds),
  words: (kinds, holds) => `second thing is ${no(holds)}of kind ${anyOf(kinds)}`,
});

export const topicIs = guard('topicIs', {
  about: "The action's topic is one of these.",
  params: oneOrMore(word),
  reads: ['topic'],
  needsAction: true,
  names: { topic: asList },
  holds: (topics, { action }) => asList(topics).some((topic) => topicKey(topic) === action?.topic),
  words: subjectIs('topic'),
  faults: (topics) =>
    asList(topics).flatMap((topic, at) =>
      wordsOf(topic).length > 0
        ? []
        : { at, message: `The topic ${quote(topic)} has no word that a player could type.` },
    ),
});

export const directionIs = guard('directionIs', {
  about: "The action's direction is one of these.",
  params: oneOrMore(direction),
  reads: ['direction'],
  needsAction: true,
  names: {},
  holds: (directions, { action }) => among(directions, action?.direction),
  words: subjectIs('direction'),
});

export const headingTo = guard('headingTo', {
  about: "The exit in the action's direction leads to one of these rooms.",
  params: oneOrMore(roomId),
  reads: ['direction', 'origin', 'board'],
  needsAction: true,
  names: {},
  holds: (ids, now) =>
    among(
      ids,
      now.action?.direction && exitFrom(now.board, now.action.room, now.action.direction)?.to?.id,
      now,
    ),
  words: (ids, holds) => `${no(holds)}heading to ${anyOf(ids)}`,
});

export const cameFrom = guard('cameFrom', {
  about: 'The action began in one of these rooms.',
  params: oneOrMore(roomId),
  reads: ['origin'],
  needsAction: true,
  names: {},
  holds: (ids, now) => among(ids, now.action?.room.id, now),
  words: (ids, holds) => `${holds ? 'came' : 'did not come'} from ${anyOf(ids)}`,
});

export const noExit = guard('noExit', {
  about: "There is no exit in the action's direction.",
  params: flag,
  reads: ['direction', 'origin', 'board'],
  needsAction: true,
  names: {},
  holds: (wanted, { board, action }) =>
    action?.direction !== undefined && !exitFrom(board, action.room, action.direction) === wanted,
  words: (wanted, holds) => `there is ${wanted === holds ? 'no' : 'an'} exit that way`,
})(true);

export const inRoom = guard('inRoom', {
  ...OF_THE_WORLD,
  about: 'The actor is in one of these rooms.',
  params: oneOrMore(roomId),
  reads: ['room'],
  holds: (ids, now) => among(ids, now.room.id, now),
  words: (ids, holds) => `${no(holds)}in ${anyOf(ids)}`,
});

export const visited = guard('visited', {
  ...OF_THE_WORLD,
  about: 'The player has been in one of these rooms, or is there now.',
  params: oneOrMore(roomId),
  holds: (ids, now) =>
    asList(ids)
      .map((id) => placeMeant(id, now))
      .some((room) => room?.kind === 'room' && is(now.board, room.visited, 1)),
  words: (ids, holds) => `${anyOf(ids)} has ${no(holds)}been visited`,
});

export const dark = guard('dark', {
  ...OF_THE_WORLD,
  about: "The actor's room is dark, and has no light in it.",
  params: flag,
  holds: (wanted, { board, room }) => isLit(board, room) !== wanted,
  words: (wanted, holds) => (wanted === holds ? 'it is dark' : 'there is light'),
})(true);

export const carrying = guard('carrying', {
  ...OF_THE_WORLD,
  about: 'The actor holds or wears one of these, or has it in something open.',
  params: oneOrMore(thingId),
  holds: (ids, now) =>
    asList(ids).some((id) => askOf(id, now, (it) => isCarriedBy(now.board, it, now.actor))),
  words: (ids, holds) => `${no(holds)}carrying ${anyOf(ids)}`,
});

export const using = guard('using', {
  about: 'The actor is carrying one of these, and named no other second object.',
  params: oneOrMore(thingId),
  reads: ['second', 'actor', 'board'],
  needsAction: false,
  names: { second: asList },
  holds: (ids, now) =>
    asList(ids).some((id) =>
      askOf(
        id,
        now,
        (it) => (now.action?.second ?? it).id === it.id && isCarriedBy(now.board, it, now.actor),
      ),
    ),
  isRuledOut: (ids, now) => now.action?.second !== undefined && !among(ids, now.action.second.id, now),
  words: (ids, holds) => `${no(holds)}using ${anyOf(ids)}`,
});

export const carryingMoreThan = guard('carryingMoreThan', {
  ...OF_THE_WORLD,
  about: 'The actor holds more things than this. What is worn does not count.',
  params: amount,
  holds: (most, { board, actor }) => board.test(actor.load, (load) => load > most),
  words: (most, holds) => `carrying ${holds ? 'more than' : 'at most'} ${most}`,
});

export const present = guard('present', {
  ...OF_THE_WORLD,
  about: "It is in the actor's room, carried or not, and not shut in anything.",
  params: movableId,
  holds: (id, now) => askOf(id, now, (it) => isPresent(now.board, it, now.room)),
  words: (id, holds) => `${id} is ${no(holds)}here`,
});

function isAmong(it: Movable, places: Ids, now: Pick<Situation, 'board'>): boolean {
  const { board } = now;
  const meant = asList(places).map((id) => placeMeant(id, now));
  const numbers = meant.map((place) => place?.number);
  const isSatIn = (place: Place | undefined): boolean =>
    place?.kind === 'thing' && isEnterable(place.traits) && surroundsPlayer(board, place);
  const sides = it.kind === 'thing' && it.sides.some((side) => numbers.includes(side)) ? it.sides : [];
  return (
    board.test(it.at, (number) => numbers.includes(number) || sides.includes(number)) ||
    (it === board.world.player && meant.some(isSatIn))
  );
}

const atAnyOf = (places: Ids): string => `at ${anyOf(places)}`.replace(/^at here$/, 'here');

function whyNeverAt(world: WorldDefinition, thing: string, place: string): string | false {
  const holder = entryOf(world.things, place);
  if (!holder) return false;
  if (thing === 'player') return !isEnterable(holder) && 'that is not "enterable"';
  if (entryOf(world.people, thing)) return 'only the player gets in or on things';
  return (
    entryOf(world.things, thing) !== undefined &&
    !holder.container &&
    !holder.supporter &&
    'that cannot hold things'
  );
}

const isAt = guard('at', {
  ...OF_THE_WORLD,
  about:
    'It is directly in one of these places. The player is also at whatever they are in or on, and a door is on both its sides.',
  params: fields(() => ({ thing: required(movableId), in: required(oneOrMore(placeId)) })),
  holds: ({ thing, in: places }, now) => askOf(thing, now, (it) => isAmong(it, places, now)),
  words: ({ thing, in: places }, holds) => `${thing} is ${no(holds)}${atAnyOf(places)}`,
  faults: ({ thing, in: places }, world) =>
    asList(places).flatMap((place): ParamsFault[] => {
      const why = whyNeverAt(world, thing, place);
      const message = `${quote(thing)} is never at ${quote(place)}, as ${why}.`;
      return why ? [{ message, severity: 'warning', at: 'in' }] : [];
    }),
});
export const at = (thing: string, place: Ids): ReturnType<typeof isAt> => isAt({ thing, in: place });

const ofKindAt = <Type extends string>(
  type: Type,
  about: string,
  how: 'every' | 'some',
): ((params: { kind: string; in: Ids }) => Condition<Type, { kind: string; in: Ids }>) =>
  guard(type, {
    ...OF_THE_WORLD,
    about,
    params: fields(() => ({ kind: required(kindName), in: required(oneOrMore(placeId)) })),
    holds: ({ kind, in: places }, now) =>
      now.board.world.thingsOfKind(kind)[how]((thing) => isAmong(thing, places, now)),
    words: ({ kind, in: places }, holds) =>
      `${how === 'every' ? `${no(holds)}every` : holds ? 'some' : 'no'} ${kind} is ${atAnyOf(places)}`,
  });

export const allAt = ofKindAt(
  'allAt',
  'Every thing of this kind is directly in one of these places.',
  'every',
);
export const anyAt = ofKindAt('anyAt', 'Some thing of this kind is directly in one of these places.', 'some');

const flagged = <Type extends Flag>(type: Type, about: string): ((id: string) => Condition<Type, string>) =>
  guard(type, {
    ...OF_THE_WORLD,
    about,
    params: thingId,
    holds: (id, now) => askOf(id, now, (it) => has(now.board, it, type)),
    words: (id, holds) => `${id} is ${no(holds)}${FLAG_TRAITS[type].state}`,
    faults: (id, world) => flagFaults(world, id, type),
  });

export const lit = flagged('lit', 'It is lit.');
export const open = flagged('open', 'It is open.');
export const locked = flagged('locked', 'It is locked.');
export const worn = flagged('worn', 'It is being worn.');
export const switchedOn = flagged('switchedOn', 'It is switched on.');

export const revealed = guard('revealed', {
  ...OF_THE_WORLD,
  about: 'This hidden exit has been revealed.',
  params: idOf('door'),
  holds: (id, { board }) => is(board, board.world.hiddenExits.get(id), 1),
  words: (id, holds) => `${id} is ${no(holds)}revealed`,
});

export const counter = guard('counter', {
  ...OF_THE_WORLD,
  about: 'The counter is within all the bounds given.',
  params: fields(() => ({
    name: required(idOf('counter')),
    is: optional(amount),
    atLeast: optional(amount),
    atMost: optional(amount),
  })),
  holds: ({ name, is: exactly, atLeast = 0, atMost = Infinity }, { board }) =>
    board.test(
      assume(board.world.counters.get(name), name),
      (value) => value >= atLeast && value <= atMost && value === (exactly ?? value),
    ),
  words({ name, is: exactly, atLeast, atMost }, holds) {
    const signs = holds
      ? { '=': exactly, '≥': atLeast, '≤': atMost }
      : { '≠': exactly, '<': atLeast, '>': atMost };
    const bounds = Object.entries(signs).flatMap(([sign, bound]) =>
      bound === undefined ? [] : `${name} ${sign} ${bound}`,
    );
    return joined(bounds, holds ? 'and' : 'or');
  },
  faults({ name, is: exactly, atLeast, atMost }, world) {
    const max = entryOf(world.counters, name)?.max ?? Infinity;
    if ((exactly ?? atLeast ?? atMost) === undefined)
      return [{ message: 'A "counter" guard needs "is", "atLeast" or "atMost".' }];
    if (Math.max(exactly ?? 0, atLeast ?? 0) <= Math.min(exactly ?? max, atMost ?? max, max)) return [];
    const message = `This never holds: the counter ${quote(name)} runs from 0 to ${max}, and no value fits.`;
    return [{ message, severity: 'warning' }];
  },
});

export const inState = guard('inState', {
  ...OF_THE_WORLD,
  about: 'A puzzle is in one of these states, written puzzle.state.substate.',
  params: oneOrMore(idOf('state')),
  holds: (names, { board }) =>
    asList(names).some((name) => {
      const puzzle = assume(board.world.puzzlesById.get(name.slice(0, name.indexOf('.'))), name);
      return board.test(puzzle.variable, (state) => puzzle.isIn(state, name.slice(puzzle.id.length + 1)));
    }),
  // Names each puzzle once: "dragon is slain or befriended".
  words(names, holds) {
    const states = new Map<string, string[]>();
    for (const [puzzle = '', ...path] of asList(names).map((name) => name.split('.')))
      addTo(states, puzzle, path.join('.'));
    return joined(
      [...states].map(([puzzle, own]) => subjectIs(puzzle)(own, holds)),
      holds ? 'or' : 'and',
    );
  },
});

export const chance = guard('chance', {
  about: 'It holds this many times in 100, drawn afresh each turn from the seed.',
  params: number(0, 100),
  reads: ['luck', 'board', 'actor'],
  needsAction: false,
  names: {},
  holds: (percent, { board, actor }, self) => board.draw(`${siteOf(board.world, self)} ${actor.id}`, percent),
  words: (percent, holds) => `a ${percent}% chance ${holds ? 'comes up' : 'fails'}`,
});

// The traits of these three are those of their parts: see `conditions.ts`.
const parts: Typed<readonly Condition[]> = list(condition, 1);

const every = guard('all', {
  ...OF_THE_WORLD,
  about: 'Every one of these holds.',
  params: parts,
  holds: (own, situation) => own.every((part) => ask(part, situation)),
  words: (own, holds) =>
    joined(
      own.map((part) => phraseOf(part, holds)),
      holds ? 'and' : 'or',
    ),
});
export const all = (...conditions: Condition[]): ReturnType<typeof every> => every(conditions);

const some = guard('any', {
  ...OF_THE_WORLD,
  about: 'At least one of these holds.',
  params: parts,
  holds: (own, situation) => own.some((part) => ask(part, situation)),
  words: (own, holds) =>
    joined(
      own.map((part) => phraseOf(part, holds)),
      holds ? 'or' : 'and',
    ),
});
export const any = (...conditions: Condition[]): ReturnType<typeof some> => some(conditions);

export const not = guard('not', {
  ...OF_THE_WORLD,
  about: 'This does not hold.',
  params: condition,
  holds: (part, situation) => !ask(part, situation),
  words: (part, holds) => phraseOf(part, !holds),
});
