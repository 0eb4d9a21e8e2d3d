// What computer people choose to do. They then do it as the player would.
import { hasLuck } from '../puzzle/conditions.ts';
import { BEHAVIOURS } from '../schema/common.ts';
import { memoized } from '../util/lists.ts';
import { drop } from '../verbs/drop.ts';
import { closedDoorOf, go, whyNoWay } from '../verbs/go.ts';
import { open } from '../verbs/open.ts';
import { take } from '../verbs/take.ts';
import { act, type Action } from '../world/action.ts';
import { derived, is, type Board, type Chooser } from '../world/board.ts';
import { mayBeCarried } from '../world/loose.ts';
import { handsAreFull } from '../world/move.ts';
import { exists, has, playerRoom, whereIs } from '../world/reach.ts';
import type { Variable } from '../world/variables.ts';
import { placeNumbered, type Exit, type Person, type Place, type Room, type World } from '../world/world.ts';
import { isWithinReach } from './perform.ts';

const isOpenTo = (board: Board) => (action: Action) =>
  isWithinReach(board, action) && action.verb.check?.(board, action) === undefined;

function walks(person: Person, room: Room, exits: readonly Exit[]): Action[] {
  const actions: Action[] = [];
  for (const { to, direction } of exits) {
    if (to && (person.habits.rooms?.includes(to.id) ?? true))
      actions.push(act(go, person, room, undefined, undefined, direction));
  }
  return actions;
}

function wander(board: Board, chooser: Chooser, person: Person, room: Room): Action | undefined {
  const { handsOff, keeps } = person.habits;
  const loose = handsOff || handsAreFull(board, person) ? [] : chooser.contents(room).filter(mayBeCarried);
  const held = handsOff
    ? []
    : chooser.contents(person).filter(({ id, traits }) => !keeps?.includes(id) && !traits.worn);
  const kinds = [
    loose.map((thing) => act(take, person, room, thing)),
    held.map((thing) => act(drop, person, room, thing)),
    walks(person, room, room.exits),
  ];
  const isAtHand = ({ verb, thing }: Action): boolean =>
    thing?.kind !== 'thing' || is(board, thing.at, (verb === take ? room : person).number);
  const isOpen = isOpenTo(board);
  return chooser.pick(kinds, (action) => isAtHand(action) && isOpen(action));
}

/** A follower steps into the player's room from the next one, and otherwise waits to be fetched. */
function follow(board: Board, person: Person): Action | undefined {
  const goal = playerRoom(board);
  const { places } = board.world;
  const isNextDoor = (number: number): boolean => {
    const place = places[number];
    return place?.kind === 'room' && place !== goal && place.exits.some(({ to }) => to === goal);
  };
  const room = board.test(person.at, isNextDoor) ? whereIs(board, person) : undefined;
  return (
    room &&
    walks(
      person,
      room,
      room.exits.filter(({ to }) => to === goal),
    ).find(isOpenTo(board))
  );
}

const WANDER = BEHAVIOURS.indexOf('wander');
const FOLLOW = BEHAVIOURS.indexOf('follow');

export const isFollower = (board: Board, person: Person): boolean => is(board, person.behaviour, FOLLOW);

/** The shortest way, as the exits to take. */
function wayTo(
  person: Person,
  from: Room,
  goal: Place,
  barred: ReadonlySet<Exit>,
): [Room, Exit][] | undefined {
  const ways = new Map<Place, [Room, Exit][]>([[from, []]]);
  for (const [room, way] of ways) {
    if (room === goal) return way;
    for (const exit of room.kind === 'room' ? room.exits : []) {
      const { to } = exit;
      if (to && !ways.has(to) && !barred.has(exit) && (person.habits.rooms?.includes(to.id) ?? true))
        ways.set(to, [...way, [room as Room, exit]]);
    }
  }
  return undefined;
}

/**
 * The first exit of the shortest way that is open to someone, who opens doors that are not locked. Only the exits of
 * the way being weighed are asked about, since the checker must follow every answer.
 */
function firstExit(board: Board, person: Person, room: Room, goal: Place): Exit | undefined {
  function isBarred([from, exit]: [Room, Exit]): boolean {
    const going = act(go, person, from, undefined, undefined, exit.direction);
    if (!exists(board, exit) || whyNoWay(board, exit, going) !== undefined) return true;
    const door = closedDoorOf(board, exit);
    return door !== undefined && has(board, door, 'locked');
  }
  const barred = new Set<Exit>();
  for (let way = wayTo(person, room, goal, barred); way; way = wayTo(person, room, goal, barred)) {
    const [, exit] = way.find(isBarred) ?? [];
    if (!exit) return way[0]?.[1];
    barred.add(exit);
  }
  return undefined;
}

const derivedFirstExit = derived(firstExit, (_person, room) => [...room.exits, undefined]);

/** A derived question may draw no chance. */
const hasChancyExits = memoized(({ rooms }: World) =>
  rooms.some(({ exits }) => exits.some(({ door }) => door.if && hasLuck(door.if))),
);

/** Someone who has been sent waits while there is no way. */
function travel(board: Board, person: Person, destination: Variable): Action | undefined {
  const room = whereIs(board, person);
  const goal = placeNumbered(board.world, board.read(destination));
  if (room === goal) board.write(destination, 0);
  if (!room || room === goal) return undefined;
  const exit = (hasChancyExits(board.world) ? firstExit : derivedFirstExit)(board, person, room, goal);
  if (!exit) return undefined;
  return closedDoorOf(board, exit)
    ? act(open, person, room, exit.barrier)
    : act(go, person, room, undefined, undefined, exit.direction);
}

export function chooseAction(board: Board, person: Person): Action | undefined {
  if (person.destination && !is(board, person.destination, 0))
    return travel(board, person, person.destination);
  if (isFollower(board, person)) return follow(board, person);
  if (!board.chooser || board.read(person.behaviour) !== WANDER) return undefined;
  const room = whereIs(board, person);
  return room && wander(board, board.chooser, person, room);
}
