// What computer people choose to do. They then do it as the player would.
import { BEHAVIOURS } from '../schema/common.ts';
import { drop } from '../verbs/drop.ts';
import { closedDoorOf, go, whyNoWay } from '../verbs/go.ts';
import { open } from '../verbs/open.ts';
import { take } from '../verbs/take.ts';
import { act, type Action } from '../world/action.ts';
import { is, type Board, type Chooser } from '../world/board.ts';
import { mayBeCarried } from '../world/loose.ts';
import { handsAreFull } from '../world/move.ts';
import { exists, has, playerRoom, whereIs } from '../world/reach.ts';
import type { Variable } from '../world/variables.ts';
import { placeNumbered, type Exit, type Person, type Place, type Room } from '../world/world.ts';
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
 * Someone who has been sent opens doors that are not locked, and waits while there is no way. Only the exits of the
 * way being weighed are asked about, since the checker must follow every answer.
 */
function travel(board: Board, person: Person, destination: Variable): Action | undefined {
  const room = whereIs(board, person);
  const goal = placeNumbered(board.world, board.read(destination));
  const going = ([from, { direction }]: [Room, Exit]): Action =>
    act(go, person, from, undefined, undefined, direction);
  function isBarred([from, exit]: [Room, Exit]): boolean {
    if (!exists(board, exit) || whyNoWay(board, exit, going([from, exit])) !== undefined) return true;
    const door = closedDoorOf(board, exit);
    return door !== undefined && has(board, door, 'locked');
  }
  const barred = new Set<Exit>();
  for (
    let way = room && wayTo(person, room, goal, barred);
    room && way;
    way = wayTo(person, room, goal, barred)
  ) {
    const [first] = way;
    if (!first) return void board.write(destination, 0);
    const [, exit] = way.find(isBarred) ?? [];
    if (exit) barred.add(exit);
    else return closedDoorOf(board, first[1]) ? act(open, person, room, first[1].barrier) : going(first);
  }
  return undefined;
}

export function chooseAction(board: Board, person: Person): Action | undefined {
  if (person.destination && !is(board, person.destination, 0))
    return travel(board, person, person.destination);
  if (isFollower(board, person)) return follow(board, person);
  if (!board.chooser || board.read(person.behaviour) !== WANDER) return undefined;
  const room = whereIs(board, person);
  return room && wander(board, board.chooser, person, room);
}
