// Checks exits, and finds the rooms that none leads to. An exit that is written once works both ways: with
// `hall: { exits: { north: study } }` the engine gives the study an exit south, so that direction must be free.
import { DIRECTIONS, OPPOSITE, type Direction } from '../../schema/direction.ts';
import type { ExitDefinition, WorldDefinition } from '../../schema/world.ts';
import { quote } from '../../text/english.ts';
import { addTo, entryOf } from '../../util/lists.ts';
import { keyOf, type Diagnostics } from '../reading/diagnostics.ts';
import type { Position } from '../reading/tree.ts';
import { checkDarkness } from './entries.ts';
import type { RuleContext } from './names.ts';

interface Way {
  readonly from: string;
  readonly direction: Direction;
  readonly door: ExitDefinition;
  /** Written as a room's id alone, so that it takes its door from the other end. */
  readonly isBare: boolean;
  readonly where: Position;
}

function waysOf({ rooms }: WorldDefinition, diagnostics: Diagnostics): Map<string, Way[]> {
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
        where: diagnostics.at(exits, direction),
      });
    }
  }
  return ways;
}

function checkDoor({ direction, door, where }: Way, diagnostics: Diagnostics): void {
  const isBlank = door.to === undefined && door.message === undefined && door.id === undefined;
  if (door.hidden && door.id === undefined)
    diagnostics.error(
      diagnostics.atKey(door, 'hidden'),
      'A hidden exit needs an "id", for a puzzle to reveal it by.',
    );
  else if (isBlank && diagnostics.isValid(where))
    diagnostics.error(
      keyOf(where),
      `The exit ${direction} needs "to" (a room), a "message", or an "id" for a puzzle to use.`,
    );
  if (door.oneWay && door.back)
    diagnostics.error(
      diagnostics.atKey(door, 'back'),
      'A one-way exit has no way "back". Remove one of the two.',
    );
  if (
    door.to !== undefined &&
    door.message !== undefined &&
    !door.if &&
    door.door === undefined &&
    diagnostics.isValid(where)
  )
    diagnostics.warn(
      diagnostics.atKey(door, 'message'),
      'This message is never shown, as the exit is always open. Add an "if", or remove "to".',
    );
}

function warnOfOneSidedDoor({ from, door }: Way, back: Way | undefined, diagnostics: Diagnostics): void {
  if (door.door === undefined || back?.door.to !== from || back.door.door === door.door || back.isBare)
    return;
  diagnostics.warn(
    diagnostics.at(door, 'door'),
    `${quote(door.door)} is a door on this side only, as the way back from ${quote(back.from)} is written out without it. Give both the same "door", or declare the exit once.`,
  );
}

const backOf = ({ door, direction }: Way): Direction => door.back ?? OPPOSITE[direction];

/** By the room that they lead from. */
type Ways = ReadonlyMap<string, readonly Way[]>;

const farSideOf = (ways: Ways, way: Way): readonly Way[] => ways.get(way.door.to ?? '') ?? [];

/** The exit that is written where this one's way back would go. */
const facing = (ways: Ways, way: Way): Way | undefined =>
  farSideOf(ways, way).find(({ direction }) => direction === backOf(way));

/** Two of these that lead to each other's rooms are the ends of one bent passage. */
const isLooseEnd = (ways: Ways, way: Way): boolean =>
  !way.door.oneWay && !way.door.back && facing(ways, way)?.door.to !== way.from;

/** Whether the engine will have to add an exit on the far side. */
function needsWayBack({ world, diagnostics }: RuleContext, ways: Ways, way: Way): boolean {
  const { from, door, where } = way;
  if (!entryOf(world.rooms, door.to) || door.to === from || door.oneWay || !diagnostics.isValid(where))
    return false;
  if (facing(ways, way)?.door.to === from) return false;
  if (door.back) return true;
  return !farSideOf(ways, way).some((other) => other.door.to === from && isLooseEnd(ways, other));
}

/** `rival` is the room to which the direction of the way back already leads, if it leads to any. */
function reportNoWayBack(way: Way, rival: string | undefined, diagnostics: Diagnostics): void {
  const { from, direction, door, where } = way;
  const taken = rival === undefined ? 'is already another exit' : `already leads to ${quote(rival)}`;
  diagnostics.error(
    door.back ? diagnostics.at(door, 'back') : where,
    `The exit ${direction} from ${quote(from)} has no way back: ${backOf(way)} from ${quote(door.to ?? '')} ${taken}. ` +
      'Give it "oneWay: true", or another direction as "back".',
  );
}

/** Whether the exit has an error of its own, such as leading to a room that the world lacks. */
function isBroken({ world, diagnostics }: RuleContext, { door, where }: Way): boolean {
  return !diagnostics.isValid(where) || (door.to !== undefined && !entryOf(world.rooms, door.to));
}

export function checkExits(context: RuleContext): void {
  const { world, diagnostics } = context;
  const ways = waysOf(world, diagnostics);
  /** The exits whose ways back have been added so far, by the direction and room that those take up. */
  const added = new Map<string, Way>();
  for (const way of [...ways.values()].flat()) {
    const written = facing(ways, way);
    checkDoor(way, diagnostics);
    if (!way.door.oneWay) warnOfOneSidedDoor(way, written, diagnostics);
    if (!needsWayBack(context, ways, way)) continue;
    const slot = `${backOf(way)} ${way.door.to}`;
    const earlier = added.get(slot);
    if (written) {
      if (!isBroken(context, written)) reportNoWayBack(way, written.door.to, diagnostics);
    } else if (earlier) reportNoWayBack(way, earlier.from, diagnostics);
    else added.set(slot, way);
  }
  for (const room of Object.values(world.rooms)) checkDarkness(room, diagnostics);
}

/** A breadth-first search from the start, and from every place to which an effect moves the player. */
function reachedPlaces({ world, changes }: RuleContext, ways: readonly Way[]): Set<string> {
  const next = new Map<string, string[]>();
  for (const { from, door } of ways) {
    if (door.to === undefined) continue;
    addTo(next, from, door.to);
    if (!door.oneWay) addTo(next, door.to, from);
  }
  const reached = new Set([world.player.in]);
  for (const change of changes)
    if (change.kind === 'move' && change.thing === 'player' && change.to !== 'nowhere')
      reached.add(change.to);
  for (const id of reached) for (const other of next.get(id) ?? []) reached.add(other);
  return reached;
}

export function warnOfUnreachableRooms(context: RuleContext): void {
  const { world, diagnostics } = context;
  const { rooms, player } = world;
  if (!entryOf(rooms, player.in)) return;
  const ways = [...waysOf(world, diagnostics).values()].flat();
  // A broken exit may be the very one that was meant to lead there.
  if (ways.some(({ where }) => !diagnostics.isValid(where))) return;
  const reached = reachedPlaces(context, ways);
  if ([...reached].some((id) => !entryOf(rooms, id) || !diagnostics.isValid(diagnostics.at(rooms, id))))
    return;
  for (const id of Object.keys(rooms)) {
    if (!reached.has(id) && diagnostics.isValid(diagnostics.at(rooms, id)))
      diagnostics.warn(
        diagnostics.atKey(rooms, id),
        `The room ${quote(id)} cannot be reached: no exit or effect leads there from ${quote(player.in)}.`,
      );
  }
}
