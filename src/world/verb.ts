import type { Text } from '../schema/common.ts';
import type { ThingDefinition } from '../schema/world.ts';
import type { Action, ObjectSlot, Slot } from './action.ts';
import type { Board } from './board.ts';
import type { Scene } from './scene.ts';
import type { Noun } from './world.ts';

export type BySight = (slot: ObjectSlot, action: Action) => boolean;

export interface VerbRules<Needs extends Slot = never> {
  readonly id: string;
  /** See `verbs/grammar.ts`. The first line that fits a command is the one that walkthroughs use. */
  readonly grammar: readonly string[];
  /** Whether `all` may be its object. Among things of one name, such a verb also picks one that suits. */
  readonly takesAll?: boolean;
  /** Set on a row of the gestures table: it always ends this way, whatever its objects. */
  readonly always?: 'done' | 'refused' | undefined;
  /** Whether it ever answers with the `replies` of such a thing or person. If not, an author who writes one is warned. */
  readonly givesReply: (traits: ThingDefinition, isPerson: boolean) => boolean;
  /** What that warning offers instead, besides a puzzle. */
  readonly insteadOfReply?: string;
  /** Whether the player then sees the room described. */
  readonly showsRoom?: boolean;
  /** What makes a likely X, or Y, when the player names none. */
  suits?(this: void, board: Board, thing: Noun): boolean;
  suitsSecond?(this: void, board: Board, second: Noun): boolean;
  /** A plainer action that this one is another way of asking for. */
  standsFor?(this: void, board: Board, action: Action<Needs>): Action | undefined;
  /** Whether it is enough to see the object in this slot, as through glass. By default, it must be touched. */
  readonly bySight?: BySight | undefined;
  /** Whether its refusal shows the player if X is locked. */
  readonly triesLock?: boolean;
  /** Whether X must be in hand, and is then out of it, so that the hands end no fuller for taking it first. */
  readonly freesHands?: boolean;
  /** In a world with implicit actions, the next thing that must plainly be done first. */
  needs?(this: void, board: Board, action: Action<Needs>): Action | undefined;
  /** The reason to refuse, if there is one. Neither this nor `change` may look at the topic. */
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

const BLANK = Object.fromEntries(
  'id grammar takesAll always givesReply insteadOfReply showsRoom suits suitsSecond standsFor bySight triesLock freesHands needs check change narrate witness tryEvent didEvent'
    .split(' ')
    .map((key) => [key, undefined]),
);

export function verb<Needs extends Slot = never>(rules: VerbRules<Needs>): Verb {
  // Every verb gets every key, in one order, so that V8 sees one kind of object. A key that `BLANK` lacked would undo that.
  return { ...BLANK, ...rules, tryEvent: `try.${rules.id}`, didEvent: `did.${rules.id}` };
}

export const ALL_SEEN: BySight = () => true;

export const ALWAYS_REPLIES = (): boolean => true;
export const NEVER_REPLIES = (): boolean => false;
