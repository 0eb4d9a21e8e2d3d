import { assume } from '../assume.ts';
import type { Scene } from '../prose/scene.ts';
import type { Direction } from '../schema/direction.ts';
import type { Text } from '../schema/vocabulary.ts';
import type { Board } from '../world/board.ts';
import { playerRoom } from '../world/reach.ts';
import type { Noun, Person, Room } from '../world/world.ts';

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

/** Someone's attempt at something. `Needs` names the slots that every line of the verb's grammar fills. */
export type Action<Needs extends Slot = never> = {
  readonly verb: Verb;
  readonly actor: Person;
  /** Where it begins. */
  readonly room: Room;
} & { readonly [Name in Slot]: Slots[Name] | undefined } & Pick<Slots, Needs>;

export interface VerbRules<Needs extends Slot = never> {
  readonly id: string;
  /** See `grammar.ts`. The first line that fits a command is the one that walkthroughs use. */
  readonly grammar: readonly string[];
  /** Whether `all` may be its object. Among things of one name, such a verb also picks one that suits. */
  readonly takesAll?: boolean;
  /** Set on a row of the gestures table: it always ends this way, whatever its objects. */
  readonly always?: 'done' | 'refused' | undefined;
  /** What makes a likely X, or Y, when the player names none. */
  suits?(this: void, board: Board, thing: Noun): boolean;
  suitsSecond?(this: void, board: Board, second: Noun): boolean;
  /** A plainer action that this one is another way of asking for. */
  standsFor?(this: void, board: Board, action: Action<Needs>): Action | undefined;
  /** The reason to refuse, if there is one. */
  check?(this: void, board: Board, action: Action<Needs>): Text | undefined;
  change?(this: void, board: Board, action: Action<Needs>): void;
  /** What the player reads on doing it. The scene is the world after the change. */
  narrate?(this: void, scene: Scene, action: Action<Needs>): Text;
  /** What the player reads on seeing someone else do it. */
  witness?(this: void, action: Action<Needs>): string;
}

export interface Verb extends VerbRules {
  readonly tryEvent: string;
  readonly didEvent: string;
}

export function verb<Needs extends Slot = never>(rules: VerbRules<Needs>): Verb {
  // Every verb gets every key, so that the engine sees one shape of object.
  const { id, grammar, takesAll, always, suits, suitsSecond, standsFor, check, change, narrate, witness } =
    rules;
  const [tryEvent, didEvent] = [`try.${id}`, `did.${id}`];
  return {
    id,
    grammar,
    takesAll,
    always,
    suits,
    suitsSecond,
    standsFor,
    check,
    change,
    narrate,
    witness,
    tryEvent,
    didEvent,
  };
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
  return {
    verb: verb.id,
    ...(thing && { thing: thing.id }),
    ...(second && { second: second.id }),
    ...(direction && { direction }),
    ...(topic !== undefined && { topic }),
  };
}
