import { DIRECTIONS, OPPOSITE, type Direction } from '../../schema/direction.ts';
import type { ExitDefinition, WorldDefinition } from '../../schema/world.ts';
import { quote } from '../../text/english.ts';
import { addTo, entryOf } from '../../util/lists.ts';
import { keyOf, type Report } from '../reading/report.ts';
import type { Position } from '../reading/tree.ts';
import { checkDarkness } from './entries.ts';
import type { Subject } from './names.ts';

interface Way {
  readonly from: string;
  readonly direction: Direction;
  readonly door: ExitDefinition;
  /** Written as a room's id alone, so that it takes its door from the other end. */
  readonly isBare: boolean;
  readonly where: Position;
}

function waysOf({ rooms }: WorldDefinition, report: Report): Map<string, Way[]> {
  const ways = new Map<string, Way[]>();
  for (const [from, { exits = {} }] of Object.entries(rooms)) {
    for (const direction of DIRECTIONS) {
      const exit = exits[direction];
      if (exit === undefined) continue;
      const door = typeof exit === 'string' ? { to: exit } : exit;
      addTo(ways, from, {
        from,
        direction,
        door,
        isBare: typeof exit === 'string',
        where: report.at(exits, direction),
      });
    }
  }
  return ways;
}

function checkDoor({ direction, door, where }: Way, report: Report): void {
  const isBlank = door.to === undefined && door.message === undefined && door.id === undefined;
  if (door.hidden && door.id === undefined)
    report.error(report.atKey(door, 'hidden'), 'A hidden exit needs an "id", for a puzzle to reveal it by.');
  else if (isBlank && report.isValid(where))
    report.error(
      keyOf(where),
      `The exit ${direction} needs "to" (a room), a "message", or an "id" for a puzzle to use.`,
    );
  if (door.oneWay && door.back)
    report.error(report.atKey(door, 'back'), 'A one-way exit has no way "back". Remove one of the two.');
  if (
    door.to !== undefined &&
    door.message !== undefined &&
    !door.if &&
    door.door === undefined &&
    report.isValid(where)
  )
    report.warn(
      report.atKey(door, 'message'),
      'This message is never shown, as the exit is always open. Add an "if", or remove "to".',
    );
}

function warnOfOneSidedDoor({ from, door }: Way, back: Way | undefined, report: Report): void {
  if (door.door === undefined || back?.door.to !== from || back.door.door === door.door || back.isBare)
    return;
  report.warn(
    report.at(door, 'door'),
    `${quote(door.door)} is a door on this side only, as the way back from ${quote(back.from)} is written out without it. Give both the same "door", or declare the exit once.`,
  );
}

const backOf = ({ door, direction }: Way): Direction => door.back ?? OPPOSITE[direction];

/** The engine adds each door's other side. This finds the doors for which it would have no room. */
export function checkExits({ world, report }: Subject): void {
  const ways = waysOf(world, report);
  const all = [...ways.values()].flat();
  const farSide = (way: Way): Way[] => ways.get(way.door.to ?? '') ?? [];
  const facing = (way: Way): Way | undefined =>
    farSide(way).find(({ direction }) => direction === backOf(way));
  const isLooseEnd = (way: Way): boolean =>
    !way.door.oneWay && !way.door.back && facing(way)?.door.to !== way.from;
  const added = new Map<string, Way>();
  for (const way of all) {
    checkDoor(way, report);
    if (!way.door.oneWay) warnOfOneSidedDoor(way, facing(way), report);
    const { from, direction, door } = way;
    if (door.to === undefined || !entryOf(world.rooms, door.to) || door.to === from || door.oneWay) continue;
    if (!report.isValid(way.where) || facing(way)?.door.to === from) continue;
    if (!door.back && farSide(way).some((other) => other.door.to === from && isLooseEnd(other))) continue;
    const slot = `${backOf(way)} ${door.to}`;
    const [written, implied] = [facing(way), added.get(slot)];
    const rival = written ? written.door.to : implied?.from;
    if (!written && !implied) added.set(slot, way);
    else if (
      !written ||
      (report.isValid(written.where) && (rival === undefined || entryOf(world.rooms, rival)))
    ) {
      const taken = rival === undefined ? 'is already another exit' : `already leads to ${quote(rival)}`;
      report.error(
        door.back ? report.at(door, 'back') : way.where,
        `The exit ${direction} from ${quote(from)} has no way back: ${backOf(way)} from ${quote(door.to)} ${taken}. ` +
          'Give it "oneWay: true", or another direction as "back".',
      );
    }
  }
  for (const room of Object.values(world.rooms)) checkDarkness(room, report);
}

export function warnOfUnreachableRooms({ world, changes, report }: Subject): void {
  const { rooms, player } = world;
  if (!entryOf(rooms, player.in)) return;
  const next = new Map<string, string[]>();
  for (const { from, door, where } of [...waysOf(world, report).values()].flat()) {
    // A broken exit may be the very one that was meant to lead there.
    if (!report.isValid(where)) return;
    if (door.to === undefined) continue;
    addTo(next, from, door.to);
    if (!door.oneWay) addTo(next, door.to, from);
  }
  const reached = new Set([player.in]);
  for (const change of changes)
    if (change.kind === 'move' && change.thing === 'player' && change.to !== 'nowhere')
      reached.add(change.to);
  for (const id of reached) for (const other of next.get(id) ?? []) reached.add(other);
  if ([...reached].some((id) => !entryOf(rooms, id) || !report.isValid(report.at(rooms, id)))) return;
  for (const id of Object.keys(rooms)) {
    if (!reached.has(id) && report.isValid(report.at(rooms, id)))
      report.warn(
        report.atKey(rooms, id),
        `The room ${quote(id)} cannot be reached: no exit or effect leads there from ${quote(player.in)}.`,
      );
  }
}
