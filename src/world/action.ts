import type { Condition } from '../schema/common.ts';
import type { Direction } from '../schema/direction.ts';
import { assume } from '../util/errors.ts';
import type { Board } from './board.ts';
import { playerRoom } from './reach.ts';
import type { Verb } from './verb.ts';
import type { Noun, Person, Room } from './world.ts';

/** What the player asks for, as plain ids. */
export interface Command {
  readonly verb: string;
  readonly thing?: string;
  readonly second?: string;
  readonly direction?: Direction;
  readonly topic?: string;
}

interface Slots {
  readonly thing: Noun;
  readonly second: Noun;
  readonly direction: Direction;
  readonly topic: string;
}

export type Slot = keyof Slots;

export const OBJECT_SLOTS = ['thing', 'second'] as const;
export type ObjectSlot = (typeof OBJECT_SLOTS)[number];

/** Someone's attempt at something. `Needs` names the slots that every line of the verb's grammar fills. */
export type Action<Needs extends Slot = never> = {
  readonly verb: Verb;
  readonly actor: Person;
  /** Where it begins. */
  readonly room: Room;
  /** Only for narration: that the action was implicit, or the verb that was typed if it stood for this one. */
  readonly origin?: { readonly typed: string } | 'implied';
  /** Set on an implicit `take` before giving away or dropping the same thing. Full hands do not prevent it. */
  readonly inPassing?: boolean;
} & { readonly [Name in Slot]: Slots[Name] | undefined } & Pick<Slots, Needs>;

/** What a guard is asked about. On a tick, and in descriptions, the actor is the player and there is no action. */
export interface Situation {
  readonly board: Board;
  readonly actor: Person;
  /** Where the actor is now. */
  readonly room: Room;
  readonly action: Action | undefined;
}

export function act(
  verb: Verb,
  actor: Person,
  room: Room,
  thing?: Noun,
  second?: Noun,
  direction?: Direction,
): Action {
  return { verb, actor, room, thing, second, direction, topic: undefined };
}

/** The same person's attempt at another verb. */
export function rather(
  board: Board,
  { actor, room }: Action,
  id: string,
  slots: Partial<Slots> = {},
): Action {
  return { ...act(assume(board.world.verbs.get(id), id), actor, room), ...slots };
}

/** Nothing if the command names what the world does not have. */
export function actionOf(board: Board, command: Command): Action | undefined {
  const { verbs, nouns, player } = board.world;
  const verb = verbs.get(command.verb);
  const thing = command.thing === undefined ? undefined : nouns.get(command.thing);
  const second = command.second === undefined ? undefined : nouns.get(command.second);
  if (!verb || thing?.id !== command.thing || second?.id !== command.second) return undefined;
  const { direction, topic } = command;
  return { verb, actor: player, room: playerRoom(board), thing, second, direction, topic };
}

export function commandOf({ verb, thing, second, direction, topic }: Pick<Action, 'verb' | Slot>): Command {
  const command: { -readonly [Key in keyof Command]: Command[Key] } = { verb: verb.id };
  if (thing) command.thing = thing.id;
  if (second) command.second = second.id;
  if (direction) command.direction = direction;
  if (topic !== undefined) command.topic = topic;
  return command;
}

export const isSameCommand = (a: Command | undefined, b: Command | undefined): boolean =>
  a?.thing === b?.thing &&
  a?.verb === b?.verb &&
  a?.second === b?.second &&
  a?.direction === b?.direction &&
  a?.topic === b?.topic;

export type Holds = (condition: Condition, situation: Situation) => boolean;
