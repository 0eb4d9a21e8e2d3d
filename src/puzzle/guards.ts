// What each guard of the vocabulary means.
import { assume } from '../assume.ts';
import { asList } from '../lists.ts';
import type { Condition, GuardParams } from '../schema/vocabulary.ts';
import { wordsOf } from '../text/words.ts';
import type { Action } from '../verbs/verb.ts';
import { is, type Board } from '../world/board.ts';
import { carrierOf, exitFrom, has, isLit, isPresent } from '../world/reach.ts';
import { movableCalled, placeNumbered, type Flag, type Person, type Room } from '../world/world.ts';

/** What a guard is asked about. On a tick, and in descriptions, the actor is the player and there is no action. */
export interface Situation {
  readonly board: Board;
  readonly actor: Person;
  /** Where the actor is now. */
  readonly room: Room;
  readonly action: Action | undefined;
}

type Meanings = { [Type in keyof GuardParams]: (params: GuardParams[Type], situation: Situation) => boolean };

function among(ids: string | readonly string[], id: string | undefined): boolean {
  return id !== undefined && (typeof ids === 'string' ? ids === id : ids.includes(id));
}

const flagged =
  (flag: Flag) =>
  (id: string, { board }: Situation): boolean =>
    has(board, movableCalled(board.world, id), flag);

const carrying = (id: string, { board, actor }: Situation): boolean =>
  carrierOf(board, movableCalled(board.world, id)) === actor;

const namesNoOtherTool = (id: string, { action }: Situation): boolean => (action?.second?.id ?? id) === id;

/** Guards that the event alone settles, with no look at the world's variables. */
const OF_THE_EVENT = {
  verbIs: (ids, { action }) => among(ids, action?.verb.id),
  actorIs: (ids, { actor }) => among(ids, actor.id),
  thingIs: (ids, { action }) => among(ids, action?.thing?.id),
  secondIs: (ids, { action }) => among(ids, action?.second?.id),
  topicIs: (topics, { action }) => asList(topics).some((topic) => wordsOf(topic).join(' ') === action?.topic),
  directionIs: (directions, { action }) => among(directions, action?.direction),
  cameFrom: (ids, { action }) => among(ids, action?.room.id),
  inRoom: (ids, { room }) => among(ids, room.id),
} satisfies Partial<Meanings>;

const MEANINGS: Meanings = {
  ...OF_THE_EVENT,
  headingTo: (ids, { board, action }) =>
    among(ids, action?.direction && exitFrom(board, action.room, action.direction)?.to?.id),
  noExit: (wanted, { board, action }) =>
    action?.direction !== undefined && !exitFrom(board, action.room, action.direction) === wanted,
  dark: (wanted, { board, room }) => isLit(board, room) !== wanted,
  carrying,
  using: (id, situation) => namesNoOtherTool(id, situation) && carrying(id, situation),
  carryingMoreThan: (most, { board, actor }) => board.test(actor.load, (load) => load > most),
  present: (id, { board, room }) => isPresent(board, movableCalled(board.world, id), room),
  at: ({ thing, in: places }, { board }) =>
    board.test(movableCalled(board.world, thing).at, (number) =>
      among(places, placeNumbered(board.world, number).id),
    ),
  lit: flagged('lit'),
  open: flagged('open'),
  locked: flagged('locked'),
  worn: flagged('worn'),
  switchedOn: flagged('switchedOn'),
  revealed: (id, { board }) => is(board, board.world.hiddenExits.get(id), 1),
  counter: ({ name, is: exactly, atLeast = 0, atMost = Infinity }, { board }) =>
    board.test(
      assume(board.world.counters.get(name), name),
      (value) => value >= atLeast && value <= atMost && value === (exactly ?? value),
    ),
  inState: (names, { board }) =>
    asList(names).some((name) => {
      const puzzle = assume(board.world.puzzlesById.get(name.slice(0, name.indexOf('.'))), name);
      return board.test(puzzle.variable, (state) => puzzle.isIn(state, name.slice(puzzle.id.length + 1)));
    }),
  all: (parts, situation) => parts.every((part) => holds(part, situation)),
  any: (parts, situation) => parts.some((part) => holds(part, situation)),
  not: (part, situation) => !holds(part, situation),
};

export const GUARD_TYPES = Object.keys(MEANINGS) as (keyof GuardParams)[];

export function holds<Type extends keyof GuardParams>(
  condition: { readonly type: Type; readonly params: GuardParams[Type] },
  situation: Situation,
): boolean {
  return MEANINGS[condition.type](condition.params, situation);
}

type Answer = boolean | undefined;

/** A guard's answer where some of its parts are known and the rest are not. */
export function soFarAsKnown(condition: Condition, known: (part: Condition) => Answer): Answer {
  if (condition.type === 'not') {
    const answer = soFarAsKnown(condition.params, known);
    return answer === undefined ? undefined : !answer;
  }
  if (condition.type !== 'all' && condition.type !== 'any') return known(condition);
  const decisive = condition.type === 'any';
  let answer: Answer = !decisive;
  for (const part of condition.params) {
    const own = soFarAsKnown(part, known);
    if (own === decisive) return decisive;
    if (own === undefined) answer = undefined;
  }
  return answer;
}

/** A guard's answer where the event alone settles it, and otherwise nothing. It reads no variable. */
export function fromActionAlone(condition: Condition, situation: Situation): Answer {
  return soFarAsKnown(condition, (part) => {
    if (part.type === 'using') return namesNoOtherTool(part.params, situation) ? undefined : false;
    return part.type in OF_THE_EVENT ? holds(part, situation) : undefined;
  });
}

/** A condition and all those inside it. */
export function partsOf(condition: Condition): Condition[] {
  if (condition.type === 'not') return [condition, ...partsOf(condition.params)];
  if (condition.type === 'all' || condition.type === 'any')
    return [condition, ...condition.params.flatMap(partsOf)];
  return [condition];
}
