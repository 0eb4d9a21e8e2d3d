import type { Text } from '../schema/common.ts';
import type { PersonDefinition, RoomDefinition, ThingDefinition, WorldDefinition } from '../schema/world.ts';
import { fold } from '../text/words.ts';
import { assume } from '../util/errors.ts';
import { isObject } from '../util/json.ts';
import { asList, memoized } from '../util/lists.ts';
import type { Holds } from './action.ts';
import { compileExits } from './compile-exits.ts';
import { compileDetails, compilePerson, compileThing, nameOf, titleOf } from './compile-nouns.ts';
import { handedOverIn } from './loose.ts';
import { Puzzle } from './puzzle.ts';
import { eachPart } from './sites.ts';
import type { Declare, Variable } from './variables.ts';
import {
  isEnterable,
  isOfKind,
  NOWHERE,
  type Noun,
  type Person,
  type Place,
  type Room,
  type World,
} from './world.ts';

/** By code point, not by locale, so that every machine agrees. */
function alphabetical(entries: [string, { name?: Text | undefined }][]): string[] {
  return entries
    .map(([id, definition]) => ({ id, key: fold(nameOf(id, definition)) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
    .map(({ id }) => id);
}

function compileRoom(
  id: string,
  definition: RoomDefinition,
  number: number,
  visited: Variable | undefined,
  holds: Holds,
): Room {
  const { dark = false, description, details } = definition;
  const room: Room = {
    kind: 'room',
    id,
    number,
    name: titleOf(id, definition),
    changingName: typeof definition.name === 'object' ? definition.name : undefined,
    description,
    visited,
    needsLight: (board) =>
      typeof dark === 'boolean'
        ? dark
        : holds(dark, { board, actor: board.world.player, room, action: undefined }),
    exits: [],
    features: compileDetails(details, id),
  };
  return room;
}

/** Verbs and guards are passed in, because this folder may not import them: see `turn/compile.ts`. */
export function buildWorld(definition: WorldDefinition, verbs: World['verbs'], holds: Holds): World {
  const self: PersonDefinition = {
    ...definition.player,
    name: 'yourself',
    aliases: ['me', 'myself', 'self'],
  };
  const roomEntries = Object.entries(definition.rooms);
  const personEntries: [string, PersonDefinition][] = [
    ['player', self],
    ...Object.entries(definition.people ?? {}),
  ];
  // Guards and effects that need a variable have one only for what they name.
  const [asked, sent] = [new Set<unknown>(), new Set<unknown>()];
  eachPart(definition, ({ type, params }) => {
    if (type === 'visited') for (const id of asList(params)) asked.add(id);
    if (type === 'send' && isObject(params)) sent.add(params.person);
  });
  const thingEntries = Object.entries(definition.things ?? {});
  const doors = new Map(
    roomEntries.flatMap(([room, { exits = {} }]) =>
      Object.values(exits).flatMap((exit) =>
        typeof exit === 'object' && exit.door ? [[exit.door, room] as const] : [],
      ),
    ),
  );
  const ids = [
    'nowhere',
    ...roomEntries.map(([id]) => id),
    ...alphabetical(personEntries),
    ...alphabetical(thingEntries),
  ];
  const numbers = new Map(ids.map((id, number) => [id, number]));
  const numberOf = (id = 'nowhere'): number => assume(numbers.get(id), id);

  const variables: Variable[] = [];
  const declare: Declare = ({ size, start, section, owner, field, kind }) => {
    const variable = { number: variables.length, size, start, section, owner, field, kind };
    variables.push(variable);
    return variable;
  };
  const mayBeHeld = handedOverIn(definition);
  const numbering = {
    declare,
    numberOf,
    placeCount: ids.length,
    isSent: (id: string) => id !== 'player' && [id, 'X', 'Y'].some((one) => sent.has(one)),
    isHandedOver: (id: string, traits: ThingDefinition) => !doors.has(id) && mayBeHeld(id, traits),
    isPerson: (id: string | undefined) => personEntries.some(([person]) => person === id),
  };
  const endings = Object.entries(definition.endings ?? {}).map(([id, { outcome, title, text }], i) => {
    return { id, number: i + 1, outcome, title, text };
  });
  const size = endings.length + 1;
  const ending = declare({ section: 'game', owner: 'ending', field: 'id', kind: 'ending', size, start: 0 });

  const loads = new Map<string | undefined, number>();
  for (const [, thing] of thingEntries) if (!thing.worn) loads.set(thing.in, (loads.get(thing.in) ?? 0) + 1);
  const [player, ...people] = personEntries.map(([id, habits]): Person => {
    return compilePerson(id, habits, { start: loads.get(id) ?? 0, most: thingEntries.length }, numbering);
  }) as [Person, ...Person[]];
  const things = thingEntries.map(([id, traits]) => {
    const placed = traits.in === undefined && doors.has(id) ? { ...traits, in: doors.get(id) } : traits;
    return compileThing(id, placed, { start: loads.get(id) ?? 0, most: thingEntries.length }, numbering);
  });
  const pointer = (field: string): Variable =>
    declare({ section: 'people', owner: 'player', field, kind: 'pointer', size: ids.length, start: 0 });
  const seat = things.some(({ traits }) => isEnterable(traits)) ? pointer('on') : undefined;
  const beside = seat && pointer('beside');
  const visits = (owner: string): Variable | undefined =>
    asked.has(owner) || asked.has('here')
      ? declare({
          section: 'rooms',
          owner,
          field: 'visited',
          kind: 'flag',
          size: 2,
          start: Number(owner === definition.player.in),
        })
      : undefined;
  const rooms = roomEntries.map(([id, room]) => compileRoom(id, room, numberOf(id), visits(id), holds));
  const hiddenExits = compileExits(new Map(rooms.map((room) => [room.id, room])), definition.rooms, {
    declare,
    things,
    holds,
  });
  const counters = new Map(
    Object.entries(definition.counters ?? {}).map(([owner, { max, start = 0 }]) => [
      owner,
      declare({ section: 'counters', owner, field: 'value', kind: 'number', size: max + 1, start }),
    ]),
  );
  const puzzles = (definition.puzzles ?? []).map((config) => new Puzzle(config, declare));

  const places: Place[] = [NOWHERE, ...rooms, player, ...people, ...things].sort(
    (a, b) => a.number - b.number,
  );
  const everywhere = compileDetails(definition.details);
  const nouns: Noun[] = [
    player,
    ...people,
    ...things,
    ...[...everywhere, ...rooms.flatMap((room) => room.features)].flatMap((one) => [
      one,
      ...(one.namesakes ?? []),
    ]),
  ];
  return {
    definition,
    variables,
    places,
    placesById: new Map(places.map((place) => [place.id, place])),
    nouns: new Map(nouns.map((noun) => [noun.id, noun])),
    rooms,
    things,
    thingsOfKind: memoized((kind: string) => things.filter((thing) => isOfKind(thing, kind)), new Map()),
    player,
    people,
    everywhere,
    hiddenExits,
    counters,
    endings,
    ending,
    seat,
    beside,
    verbs,
    puzzles,
    puzzlesById: new Map(puzzles.map((puzzle) => [puzzle.id, puzzle])),
    timers: puzzles.flatMap((puzzle) => puzzle.timers.map((timer) => ({ puzzle, timer }))),
    listeners: memoized((event: string) => puzzles.filter((puzzle) => puzzle.everHears(event)), new Map()),
  };
}
