import {
  amount,
  behaviour,
  BEHAVIOURS,
  kindName,
  movableId,
  personId,
  placeId,
  redirection,
  roomId,
  text,
  thingId,
  type Behaviour,
  type Effect,
  type Text,
} from '../schema/common.ts';
import { either, fields, flag, idOf, number, oneOrMore, optional, required, word } from '../schema/schema.ts';
import { listed, quote } from '../text/english.ts';
import { assume } from '../util/errors.ts';
import { asList, entryOf } from '../util/lists.ts';
import type { Situation } from '../world/action.ts';
import { paymentOf } from '../world/awards.ts';
import { clamp, is } from '../world/board.ts';
import { relocate, setFlag } from '../world/move.ts';
import { movableMeant, placeMeant } from '../world/stand-ins.ts';
import { FLAGS, NOWHERE, type Flag, type Place } from '../world/world.ts';
import { effect } from './effect.ts';
import { FLAG_TRAITS, flagFaults } from './flags.ts';
import { guardWords } from './guard.ts';

// Every effect. The library exports all that this file does.

const points = number(-1000, 1000);

function speaking<Type extends 'say' | 'refuse' | 'instead'>(
  tone: Type,
  about: string,
): (words: Text) => Effect<Type, Text> {
  return effect(tone, {
    about,
    params: text,
    verdict: tone === 'say' ? 'pass' : tone,
    changes: 'nothing',
    apply: (words, { board, actor, room, action }, { puzzle }) =>
      board.tell({ kind: 'said', puzzle, text: words, tone, actor, room, action }),
    words: (words) =>
      `${tone} "${asList(words)
        .map((part) =>
          typeof part === 'string'
            ? part
            : 'if' in part
              ? `[if ${guardWords(part.if)}: …]`
              : 'oneOf' in part
                ? '[one of …]'
                : `[${part.counter}]`,
        )
        .join(' ')}"`,
  });
}

export const say = speaking('say', 'Tells the player this.');
export const refuse = speaking('refuse', 'Stops the action being tried, with this reason.');
export const instead = speaking(
  'instead',
  'Counts the action being tried as done, with this text in place of its usual result.',
);

export const redirect = effect('redirect', {
  about: 'Stops the action being tried, and tries this one in its place, in the same turn.',
  params: redirection,
  verdict: 'instead',
  changes: () => [],
  // The other action is tried once the puzzles have settled: see `turn/perform.ts`.
  apply: () => {},
  words: ({ verb, thing, second, direction, topic }) =>
    `redirect to ${verb} ${[thing, second, direction, topic && quote(topic)].filter(Boolean).join(', ')}`.trim(),
});

function move(ids: string | string[], where: string, now: Situation): void {
  const to = placeMeant(where, now);
  for (const thing of asList(ids).map((id) => movableMeant(id, now)))
    if (thing && to) relocate(now.board, thing, to);
}

const placing = effect('place', {
  about: 'Moves each of these things or people, or the player.',
  params: fields(() => ({ thing: required(oneOrMore(movableId)), in: required(placeId) })),
  verdict: 'pass',
  changes: ({ thing: ids, in: to }) => asList(ids).map((thing) => ({ kind: 'move', thing, to, at: 'in' })),
  apply: ({ thing, in: to }, now) => move(thing, to, now),
  words: ({ thing, in: to }) => `place ${listed(asList(thing))} in ${to}`,
});
export const place = (thing: string | string[], where: string): ReturnType<typeof placing> =>
  placing({ thing, in: where });

export const placeOne = effect('placeOne', {
  about: 'Moves the first thing of this kind that is directly in `from`, if there is one.',
  params: fields(() => ({ kind: required(kindName), from: required(placeId), in: required(placeId) })),
  verdict: 'pass',
  // As with X, which thing it is cannot be known beforehand.
  changes: ({ in: to }) => [{ kind: 'move', thing: 'X', to, at: 'in' }],
  apply({ kind, from, in: to }, now) {
    const source = placeMeant(from, now);
    const thing =
      source && now.board.world.thingsOfKind(kind).find(({ at }) => is(now.board, at, source.number));
    if (thing) move(thing.id, to, now);
  },
  words: ({ kind, from, in: to }) => `place one ${kind} from ${from} in ${to}`,
});

export const remove = effect('remove', {
  about: 'Takes each of these things or people out of the world.',
  params: oneOrMore(movableId),
  verdict: 'pass',
  changes: (ids) => asList(ids).map((thing) => ({ kind: 'move', thing, to: 'nowhere' })),
  apply: (ids, now) => move(ids, 'nowhere', now),
  words: (ids) => `remove ${listed(asList(ids))}`,
});

const flagsIn = (params: Partial<Record<Flag, boolean>>): Flag[] =>
  FLAGS.filter((one) => params[one] !== undefined);
const maybe = optional(flag);

export const set = effect('set', {
  about: "Changes a thing's state.",
  params: fields(() => ({
    thing: required(thingId),
    lit: maybe,
    open: maybe,
    locked: maybe,
    worn: maybe,
    switchedOn: maybe,
  })),
  verdict: 'pass',
  changes: () => [],
  apply(params, now) {
    const thing = movableMeant(params.thing, now);
    if (thing?.kind === 'thing')
      for (const one of flagsIn(params)) setFlag(now.board, thing, one, params[one] === true);
  },
  words: (params) =>
    `${flagsIn(params)
      .map((one) => FLAG_TRAITS[one].doing[params[one] ? 1 : 0])
      .join(' and ')} ${params.thing}`,
  faults: (params, world) =>
    flagsIn(params).length === 0
      ? [{ message: `"set" needs something to change: ${FLAGS.join(', ')}.` }]
      : flagsIn(params).flatMap((one) => flagFaults(world, params.thing, one, one)),
});

export const count = effect('count', {
  about: 'Adds `by` (default 1) to a counter, or sets it `to` a value. It stays between 0 and its maximum.',
  params: fields(() => ({ name: required(idOf('counter')), by: optional(points), to: optional(amount) })),
  verdict: 'pass',
  changes: () => [],
  apply({ name, by = 1, to }, { board }) {
    const counter = assume(board.world.counters.get(name), name);
    return to === undefined ? board.adjust(counter, by) : board.write(counter, clamp(counter, to));
  },
  words: ({ name, by = 1, to }) =>
    to === undefined ? `${name} ${by < 0 ? '−' : '+'} ${Math.abs(by)}` : `set ${name} to ${to}`,
  faults: ({ by, to }) =>
    by !== undefined && to !== undefined
      ? [{ message: '"count" takes "by" or "to", but not both.', atKey: 'to' }]
      : [],
});

export const reveal = effect('reveal', {
  about: 'Makes a hidden exit known and usable.',
  params: idOf('door'),
  verdict: 'pass',
  changes: (id) => [{ kind: 'reveal', id }],
  apply(id, { board }) {
    const revealed = assume(board.world.hiddenExits.get(id), id);
    board.tell({ kind: 'revealing', revealed });
    board.write(revealed, 1);
  },
  words: (id) => `reveal ${id}`,
});

export const hide = effect('hide', {
  about: 'Hides such an exit again.',
  params: idOf('door'),
  verdict: 'pass',
  changes: () => [],
  apply: (id, { board }) => board.write(assume(board.world.hiddenExits.get(id), id), 0),
  words: (id) => `hide ${id}`,
});

function direct(id: string, as: Behaviour, to: Place, now: Situation): void {
  const person = movableMeant(id, now);
  if (person?.kind !== 'person' || person === now.board.world.player) return;
  now.board.write(person.behaviour, BEHAVIOURS.indexOf(as));
  if (person.destination) now.board.write(person.destination, to.number);
}

export const behave = effect('behave', {
  about: 'Changes what a person does on their turn.',
  params: fields(() => ({ person: required(personId), as: required(behaviour) })),
  verdict: 'pass',
  changes: (params) => [{ kind: 'behave', ...params }],
  apply: ({ person, as }, now) => direct(person, as, NOWHERE, now),
  words: ({ person, as }) => `have ${person} ${as}`,
  faults: ({ person }) =>
    person === 'player'
      ? [{ message: 'The player cannot be given a behaviour. Name one of the "people".', at: 'person' }]
      : [],
});

export const send = effect('send', {
  about: 'Sets a person walking to a room, a door a turn. There they stay.',
  params: fields(() => ({ person: required(personId), to: required(roomId) })),
  verdict: 'pass',
  changes: ({ person, to }) => [
    { kind: 'send', person, to },
    { kind: 'behave', person, as: 'stay' },
  ],
  apply: ({ person, to }, now) => direct(person, 'stay', placeMeant(to, now) ?? NOWHERE, now),
  words: ({ person, to }) => `send ${person} to ${to}`,
  faults({ person, to }, world) {
    if (person === 'player')
      return [{ message: 'The player cannot be sent walking. Use "place".', at: 'person' }];
    const { rooms } = entryOf(world.people, person) ?? {};
    if (!rooms || !entryOf(world.rooms, to) || asList(rooms).includes(to)) return [];
    const message = `${quote(person)} never walks to ${quote(to)}, which is not among their "rooms".`;
    return [{ message, severity: 'warning', at: 'to' }];
  },
});

const awarding = effect('award', {
  about:
    'Gives points, once. Awards with the same `for` count as one, but `for: X` pays once for each thing.',
  params: either([points, fields(() => ({ points: required(points), for: required(word) }))]),
  verdict: 'pass',
  changes: 'nothing',
  // Points with no stated reason are given once for each place where they are written.
  apply(params, { board, action }, { site }) {
    const payment = paymentOf(board.world, params, site, { X: action?.thing?.id, Y: action?.second?.id });
    if (payment) board.tell({ kind: 'awarded', ...payment });
  },
  words: (params) => `award ${typeof params === 'number' ? params : params.points} points`,
});
export const award = (gain: number, reason?: string): ReturnType<typeof awarding> =>
  awarding(reason === undefined ? gain : { points: gain, for: reason });

export const end = effect('end', {
  about: 'Ends the game.',
  params: idOf('ending'),
  verdict: 'pass',
  changes: (id) => [{ kind: 'end', id }],
  apply(id, { board }) {
    const { endings, ending } = board.world;
    if (is(board, ending, 0))
      board.write(
        ending,
        assume(
          endings.find((one) => one.id === id),
          id,
        ).number,
      );
  },
  words: (id) => `end the game: ${id}`,
});
