// The ids that a world declares.
import type { Change } from '../../puzzle/effect.ts';
import type { ExitDefinition, WorldDefinition } from '../../schema/world.ts';
import { quote } from '../../text/english.ts';
import type { Diagnostics } from '../reading/diagnostics.ts';
import { WORLD_LIMITS } from '../reading/limits.ts';
import type { Position } from '../reading/tree.ts';

export type Kind = 'room' | 'thing' | 'person' | 'exit' | 'player' | 'nowhere';

/** The world that the rules look at, and the diagnostics that they add to. */
export interface RuleContext {
  readonly world: WorldDefinition;
  /** Rooms, things, people and exits share one set of ids. */
  readonly kinds: ReadonlyMap<string, Kind>;
  /** All that its effects can do. */
  readonly changes: readonly Change[];
  readonly diagnostics: Diagnostics;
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
export function checkId(id: string, marks: string, where: Position, diagnostics: Diagnostics): void {
  const mark = [...marks].find((character) => id.includes(character));
  if (mark) diagnostics.error(where, `The id ${quote(id)} cannot have "${mark}" in it. Use a hyphen.`);
  else if (/\p{Cc}/u.test(id))
    diagnostics.error(where, `The id ${quote(id)} has a line break or a control character in it.`);
  else if (id === '__proto__') diagnostics.error(where, '"__proto__" cannot be a name. Choose another.');
  else if (id.length > WORLD_LIMITS.idLetters)
    diagnostics.error(where, `This id is too long. The limit is ${WORLD_LIMITS.idLetters} characters.`);
}

export function declareIds(world: WorldDefinition, diagnostics: Diagnostics): RuleContext['kinds'] {
  const kinds = new Map<string, Kind>([
    ['player', 'player'],
    ['nowhere', 'nowhere'],
  ]);
  function declare(id: string, kind: Kind, where: Position): void {
    const taken = kinds.get(id);
    checkId(id, ':', where, diagnostics);
    if (!taken) kinds.set(id, kind);
    else if (taken === 'exit' && kind === 'exit')
      diagnostics.error(
        where,
        `Another exit has the id ${quote(id)}. A door declared once works from both sides.`,
      );
    else
      diagnostics.error(
        where,
        `${quote(id)} is already the id of ${A_KIND[taken]}. Give this ${kind} another; its "name" can stay.`,
      );
  }
  const { rooms, things = {}, people = {} } = world;
  for (const id of Object.keys(rooms)) declare(id, 'room', diagnostics.atKey(rooms, id));
  for (const id of Object.keys(things)) declare(id, 'thing', diagnostics.atKey(things, id));
  for (const id of Object.keys(people)) {
    declare(id, 'person', diagnostics.atKey(people, id));
    if (/^\d+$/.test(id))
      diagnostics.error(
        diagnostics.atKey(people, id),
        `The id of a person cannot be all digits, as numbers would lose their place in the order of turns. Try "number-${id}".`,
      );
  }
  // Only nouns could be mistaken for an exit, so one may share its id with a room.
  for (const door of doorsIn(world))
    if (door.id && kinds.get(door.id) !== 'room') declare(door.id, 'exit', diagnostics.at(door, 'id'));
  for (const table of [world.counters ?? {}, world.endings ?? {}])
    for (const id of Object.keys(table)) checkId(id, '', diagnostics.atKey(table, id), diagnostics);
  checkId(world.id, '', diagnostics.at(world, 'id'), diagnostics);
  return kinds;
}
