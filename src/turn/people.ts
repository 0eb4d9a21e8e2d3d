// What computer people choose to do. They then do it as the player would.
import { BEHAVIOURS } from '../schema/common.ts';
import { drop } from '../verbs/drop.ts';
import { go } from '../verbs/go.ts';
import { take } from '../verbs/take.ts';
import { act, type Action } from '../world/action.ts';
import { is, type Board, type Chooser } from '../world/board.ts';
import { handsAreFull } from '../world/move.ts';
import { playerRoom, whereIs } from '../world/reach.ts';
import { isPortable, type Exit, type Person, type Room } from '../world/world.ts';
import { isWithinReach } from './perform.ts';

const isOpenTo = (board: Board) => (action: Action) =>
  isWithinReach(board, action) && action.verb.check?.(board, action) === undefined;

function walks(person: Person, room: Room, exits: readonly Exit[]): Action[] {
  return exits
    .filter(({ to }) => to && (person.habits.rooms?.includes(to.id) ?? true))
    .map(({ direction }) => act(go, person, room, undefined, undefined, direction));
}

function wander(board: Board, chooser: Chooser, person: Person, room: Room): Action | undefined {
  const { handsOff, keeps } = person.habits;
  const loose = handsOff || handsAreFull(board, person) ? [] : chooser.contents(room).filter(isPortable);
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
  return chooser.pick(kinds, (action) => isAtHand(action) && isOpenTo(board)(action));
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

export function chooseAction(board: Board, person: Person): Action | undefined {
  if (board.test(person.behaviour, (behaviour) => behaviour === FOLLOW)) return follow(board, person);
  if (!board.chooser || board.read(person.behaviour) !== WANDER) return undefined;
  const room = whereIs(board, person);
  return room && wander(board, board.chooser, person, room);
}
