import type { Condition } from '../schema/common.ts';
import { DIRECTIONS, OPPOSITE, type Direction } from '../schema/direction.ts';
import type { ExitDefinition, RoomDefinition } from '../schema/world.ts';
import { assume } from '../util/errors.ts';
import type { Holds } from './action.ts';
import { compileDoor, nameOf } from './compile-nouns.ts';
import type { Declare, Variable } from './variables.ts';
import type { Exit, Room, Thing } from './world.ts';

interface Declared {
  readonly room: Room;
  readonly exit: Exit;
  /** Written as a room's id alone, which says nothing about the door. */
  readonly bare: boolean;
}

/** Gives the rooms their exits, adding the way back wherever a door is declared once. Returns the hidden ones. */
export function compileExits(
  rooms: ReadonlyMap<string, Room>,
  definitions: Readonly<Record<string, RoomDefinition>>,
  { declare, things, holds }: { declare: Declare; things: readonly Thing[]; holds: Holds },
): Map<string, Variable> {
  const thingsById = new Map(things.map((thing) => [thing.id, thing]));
  const hidden = new Map<string, Variable>();

  function compileExit(room: Room, direction: Direction, door: ExitDefinition): Exit {
    const id = door.id ?? `${room.id}:${direction}`;
    if (door.hidden && !hidden.has(id)) {
      hidden.set(
        id,
        declare({ section: 'exits', owner: id, field: 'revealed', kind: 'flag', size: 2, start: 0 }),
      );
    }
    const name = door.name ?? (door.id && nameOf(door.id, door));
    return {
      direction,
      to: door.to === undefined ? undefined : assume(rooms.get(door.to), door.to),
      door,
      barrier: thingsById.get(door.door ?? ''),
      isListed:
        door.unlisted && door.if
          ? (board, from) =>
              holds(door.if as Condition, { board, actor: board.world.player, room: from, action: undefined })
          : undefined,
      revealed: door.hidden ? hidden.get(id) : undefined,
      feature: name
        ? compileDoor(id, name, { aliases: door.aliases, description: door.description })
        : undefined,
    };
  }

  const declared: Declared[] = [];
  for (const room of rooms.values()) {
    for (const direction of DIRECTIONS) {
      const written = definitions[room.id]?.exits?.[direction];
      if (written === undefined) continue;
      const bare = typeof written === 'string';
      const exit = compileExit(room, direction, bare ? { to: written } : written);
      room.exits.push(exit);
      declared.push({ room, exit, bare });
    }
  }

  addWaysBack(declared);
  for (const room of rooms.values()) {
    room.exits.sort((a, b) => DIRECTIONS.indexOf(a.direction) - DIRECTIONS.indexOf(b.direction));
    for (const { feature, barrier } of room.exits) {
      if (feature) room.features.push(feature);
      barrier?.sides.push(room.number);
    }
  }
  return hidden;
}

const backOf = ({ door, direction }: Exit): Direction => door.back ?? OPPOSITE[direction];
const facing = (exit: Exit): Exit | undefined =>
  exit.to?.exits.find(({ direction }) => direction === backOf(exit));

function addWaysBack(declared: readonly Declared[]): void {
  const bareExits = new Set(declared.filter(({ bare }) => bare).map(({ exit }) => exit));
  const twoWay = declared.filter(({ room, exit }) => exit.to !== room && !exit.door.oneWay);
  // Two of these that lead to each other's rooms are the ends of one bent passage.
  const looseEnds = new Set(
    twoWay.filter(({ room, exit }) => !exit.door.back && facing(exit)?.to !== room).map(({ exit }) => exit),
  );
  for (const { room, exit, bare } of twoWay) {
    if (!exit.to) continue;
    const { exits } = exit.to;
    const back = { ...exit, direction: backOf(exit), to: room };
    const opposite = facing(exit);
    if (opposite) {
      if (!bare && opposite.to === room && bareExits.has(opposite)) exits[exits.indexOf(opposite)] = back;
    } else if (exit.door.back || !exits.some((other) => other.to === room && looseEnds.has(other))) {
      exits.push(back);
    }
  }
}
