// What a world declares, and whether everything that it mentions is among that.
import { META_GRAMMAR } from '../../parser/grammar/meta-grammar.ts';
import type { Change } from '../../puzzle/effect.ts';
import type { Refers } from '../../schema/schema.ts';
import type { ExitDefinition, WorldDefinition } from '../../schema/world.ts';
import { listed, quote } from '../../text/english.ts';
import { phrasesOf } from '../../text/words.ts';
import { asList, entryOf } from '../../util/lists.ts';
import { BUILT_IN_VERBS } from '../../verbs/verbs.ts';
import type { PuzzleChart } from '../../world/puzzle-chart.ts';
import { mayStandFor } from '../../world/stand-ins.ts';
import { isEnterable } from '../../world/world.ts';
import { WORLD_LIMITS } from '../reading/limits.ts';
import type { Mention } from '../reading/reader.ts';
import type { Report } from '../reading/report.ts';
import { pathOf, type Position } from '../reading/tree.ts';

type Kind = 'room' | 'thing' | 'person' | 'exit' | 'player' | 'nowhere';

/** The world that the rules look at, and the report that they add to. */
export interface Subject {
  readonly world: WorldDefinition;
  /** Rooms, things, people and exits share one set of ids. */
  readonly kinds: ReadonlyMap<string, Kind>;
  /** All that its effects can do. */
  readonly changes: readonly Change[];
  readonly report: Report;
}

export const A_KIND: Readonly<Record<Kind, string>> = {
  room: 'a room',
  thing: 'a thing',
  person: 'a person',
  exit: 'an exit',
  player: 'the player',
  nowhere: 'the place of what is out of play',
};

export function doorsIn({ rooms }: WorldDefinition): ExitDefinition[] {
  return Object.values(rooms).flatMap(({ exits = {} }) =>
    Object.values(exits).filter((exit) => typeof exit === 'object'),
  );
}

/** `marks` are the characters that mean something else where this id is used. */
export function checkId(id: string, marks: string, where: Position, report: Report): void {
  const mark = [...marks].find((character) => id.includes(character));
  if (mark) report.error(where, `The id ${quote(id)} cannot have "${mark}" in it. Use a hyphen.`);
  else if (/\p{Cc}/u.test(id))
    report.error(where, `The id ${quote(id)} has a line break or a control character in it.`);
  else if (id === '__proto__') report.error(where, '"__proto__" cannot be a name. Choose another.');
  else if (id.length > WORLD_LIMITS.idLetters)
    report.error(where, `This id is too long. The limit is ${WORLD_LIMITS.idLetters} characters.`);
}

export function declareIds(world: WorldDefinition, report: Report): Subject['kinds'] {
  const kinds = new Map<string, Kind>([
    ['player', 'player'],
    ['nowhere', 'nowhere'],
  ]);
  function declare(id: string, kind: Kind, where: Position): void {
    const taken = kinds.get(id);
    checkId(id, ':', where, report);
    if (!taken) kinds.set(id, kind);
    else if (taken === 'exit' && kind === 'exit')
      report.error(
        where,
        `Another exit has the id ${quote(id)}. A door declared once works from both sides.`,
      );
    else
      report.error(
        where,
        `${quote(id)} is already the id of ${A_KIND[taken]}. Give this ${kind} another; its "name" can stay.`,
      );
  }
  const { rooms, things = {}, people = {} } = world;
  for (const id of Object.keys(rooms)) declare(id, 'room', report.atKey(rooms, id));
  for (const id of Object.keys(things)) declare(id, 'thing', report.atKey(things, id));
  for (const id of Object.keys(people)) {
    declare(id, 'person', report.atKey(people, id));
    if (/^\d+$/.test(id))
      report.error(
        report.atKey(people, id),
        `The id of a person cannot be all digits, as numbers would lose their place in the order of turns. Try "number-${id}".`,
      );
  }
  // Only nouns could be mistaken for an exit, so one may share its id with a room.
  for (const door of doorsIn(world))
    if (door.id && kinds.get(door.id) !== 'room') declare(door.id, 'exit', report.at(door, 'id'));
  for (const table of [world.counters ?? {}, world.endings ?? {}])
    for (const id of Object.keys(table)) checkId(id, '', report.atKey(table, id), report);
  checkId(world.id, '', report.at(world, 'id'), report);
  return kinds;
}

const WANTED: Readonly<Record<Refers, string>> = {
  room: 'room',
  thing: 'thing',
  person: 'person',
  noun: 'thing, person or exit',
  movable: 'thing or person',
  place: 'room, thing or person',
  verb: 'verb',
  door: 'hidden exit',
  counter: 'counter',
  state: 'state',
  ending: 'ending',
  kind: 'kind',
  thingOrKind: 'thing or kind',
};

/** What authors write for X, Y and here. */
const STAND_INS = { x: 'X', noun: 'X', y: 'Y', second: 'Y', here: 'here', location: 'here' };

const beginsWith = (line: string, word: string): boolean =>
  line.split(' ', 1).some((first) => first.split('/').includes(word));

/** A verb's first line is its plainest, so `get` is `take` before it is `leave`, as in "get out". */
function verbsTypedAs(word: string): string[] {
  const owners = (lines: number): string[] =>
    BUILT_IN_VERBS.filter(({ grammar }) =>
      grammar.slice(0, lines).some((line) => beginsWith(line, word)),
    ).map(({ id }) => id);
  return (owners(1).length > 0 ? owners(1) : owners(Infinity)).slice(0, 3);
}

/** Authors try the word that the player types, where the verb's id is wanted. */
export function guessVerb(
  word: string,
  ids: ReadonlySet<string> | ReadonlyMap<string, unknown>,
  report: Report,
  prefix = '',
): string {
  const meant = report.mayCompare(BUILT_IN_VERBS.length) ? verbsTypedAs(word) : [];
  if (meant.length > 0) {
    const choices = meant.map((id) => `"${prefix}${id}"`);
    return ` Did you mean ${listed(choices, 'or')}? The word "${word}" belongs to ${meant.length > 1 ? 'those verbs' : 'that verb'}.`;
  }
  if (Object.values(META_GRAMMAR).some((grammar) => grammar.some((line) => beginsWith(line, word))))
    return ` The command "${word}" is about the game, and is no action in the world.`;
  return report.guess(word, ids).replace('"', `"${prefix}`) || ' A verb of your own goes under "verbs".';
}

export function checkMentions(
  subject: Subject,
  charts: readonly PuzzleChart[],
  mentions: readonly Mention[],
): void {
  const { world, kinds, report } = subject;
  const of = (...wanted: Kind[]): string[] =>
    [...kinds].flatMap(([id, kind]) => (wanted.includes(kind) ? [id] : []));
  const doors = doorsIn(world);

  const sorts = Object.values(world.things ?? {}).flatMap(({ kind }) => asList(kind));
  const known: Record<Refers, ReadonlySet<string>> = {
    kind: new Set(sorts),
    thingOrKind: new Set([...sorts, ...Object.keys(world.things ?? {})]),
    room: new Set(Object.keys(world.rooms)),
    thing: new Set(Object.keys(world.things ?? {})),
    person: new Set(['player', ...Object.keys(world.people ?? {})]),
    noun: new Set([...of('thing', 'person', 'player'), ...doors.flatMap(({ id }) => id ?? [])]),
    movable: new Set(of('thing', 'person', 'player')),
    place: new Set(of('room', 'thing', 'person', 'player', 'nowhere')),
    verb: new Set([...Object.keys(world.verbs ?? {}), ...BUILT_IN_VERBS.map(({ id }) => id)]),
    door: new Set(doors.flatMap(({ id, hidden }) => (hidden && id ? [id] : []))),
    counter: new Set(Object.keys(world.counters ?? {})),
    ending: new Set(Object.keys(world.endings ?? {})),
    state: new Set(charts.flatMap(({ states }) => states.slice(1).map(({ name }) => name))),
  };
  const byLastKey = new Map([...known.state].map((name) => [name.slice(name.lastIndexOf('.') + 1), name]));

  const details = new Set(
    [world, ...Object.values(world.rooms)].flatMap(({ details = {} }) =>
      Object.keys(details).flatMap(phrasesOf),
    ),
  );

  function help({ refers, id, isInRule }: Mention): string {
    if (refers === 'verb') return guessVerb(id, known.verb, report);
    if (details.has(id) && ['noun', 'thing', 'movable', 'place'].includes(refers))
      return ' A detail has no id. Make it a thing, with "scenery: true".';
    if (known.kind.has(id) && mayStandFor('X', refers))
      return ' That is a kind. A rule asks about one with "kindIs", "anyAt" or "allAt", and moves one with "placeOne".';
    const standIn = entryOf(STAND_INS, id.toLowerCase());
    if (isInRule && mayStandFor(standIn, refers)) return ` Did you mean "${standIn}"?`;
    const guess = report.guess(id, known[refers]);
    if (guess) return guess;
    if (refers === 'state') {
      const meant = byLastKey.get(id.slice(id.lastIndexOf('.') + 1));
      return ` A state is written puzzle.state, or puzzle.state.substate.${meant ? ` Did you mean "${meant}"?` : ''}`;
    }
    if (/^[“‘].*[”’]$/.test(id)) return ' Curly quotes are read as part of the id. Remove them.';
    if (refers === 'kind') return ' A kind is whatever some thing has as its "kind".';
    if (id.includes(',')) return ' Several go in brackets: [one, two].';
    return refers === 'counter' || refers === 'ending' ? ` Declare it under "${refers}s".` : '';
  }

  // A section that could not be read at all has had its message, and would make every use of it look wrong.
  const isLost = (['rooms', 'things', 'people'] as const).some((section) => {
    const table = world[section];
    return table && Object.keys(table).length === 0 && !report.isValid(report.at(world, section));
  });
  for (const mention of mentions) {
    const { refers, id, where } = mention;
    if (known[refers].has(id) || (mention.isInRule && !kinds.has(id) && mayStandFor(id, refers))) continue;
    const isPlaced = !['verb', 'counter', 'ending', 'state', 'kind'].includes(refers);
    const kind = isPlaced ? kinds.get(id) : undefined;
    if (kind === 'exit' && refers === 'door')
      report.error(where, `The exit ${quote(id)} is not hidden. Give it "hidden: true".`);
    else if (
      refers === 'room' &&
      !mention.isInRule &&
      pathOf(where)[0] === 'player' &&
      isEnterable(entryOf(world.things, id) ?? {})
    )
      report.error(
        where,
        `The player starts in a room. To begin in ${quote(id)}, give a puzzle entry: { place: { thing: player, in: ${id} } }.`,
      );
    else if (kind)
      report.error(where, `${quote(id)} is ${A_KIND[kind]}, and a ${WANTED[refers]} is needed here.`);
    else if (!isPlaced || !isLost)
      report.error(where, `There is no ${WANTED[refers]} ${quote(id)}.${help(mention)}`);
  }
}
