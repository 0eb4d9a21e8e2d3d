import type { MessageId } from '../messages/catalogue.ts';
import type { ThingDefinition } from '../schema/world.ts';
import type { Action, Command, ObjectSlot, Slot } from './action.ts';
import type { Board } from './board.ts';
import type { Message, Wording } from './message.ts';
import type { Scene } from './scene.ts';
import type { Noun } from './world.ts';

/** What a verb wants for X, or for Y. `verbs/slots.ts` has the usual ones. */
export interface SlotRules {
  /**
   * - `held`: what the player parts with. "from the bag" takes it out first.
   * - `loose`: what the player picks up.
   * - `requested`: what the person who is X has.
   * - `person`: someone else. The parser asks "Whom?"
   * - `seen`: anything in sight, all of which "all" covers.
   */
  readonly kind?: 'held' | 'loose' | 'requested' | 'person' | 'seen';
  /** Whether the verb could work on it now. That makes it likely where the player names nothing, or "all". */
  readonly suits?: (board: Board, noun: Noun) => boolean;
  /** False for what the verb is never for. Another sense of the words then comes first. */
  readonly admits?: (noun: Noun) => boolean;
  /** Whether Y can be a list, as X always can. */
  readonly several?: boolean;
  /** Whether it is enough to see it, as through glass. By default, it must be touched. */
  readonly bySight?: boolean | ((action: Action) => boolean);
  /** The verb that is meant where X is the room, or false for none. By default it is this verb, with no object. */
  readonly ofRoom?: string | false;
}

/** Words to read in place of those that match a pattern. See `verbs/rewrites.ts`. */
export interface Rewrite {
  readonly pattern: string;
  readonly replacement: string;
  readonly cost: number;
}

/** The player's own words for the verb and for X. */
export interface Typed {
  readonly verb: string;
  readonly thing: readonly string[];
}

export interface VerbRules<Needs extends Slot = never> {
  readonly id: string;
  /** See `verbs/grammar.ts`. The first line that fits a command is the one that walkthroughs use. */
  readonly grammar: readonly string[];
  readonly slots?: Partial<Record<ObjectSlot, SlotRules>> | undefined;
  /** Whether its DIRECTION is one of the room's exits. */
  readonly takesExit?: boolean;
  /** What else a sentence that fits its grammar can mean. */
  readonly rewrites?: readonly Rewrite[] | undefined;
  /** Whether a thing's name comes before its grammar, as a listed inventory does in "take inventory". */
  readonly yieldsToNames?: boolean | undefined;
  /** The simpler commands that it expands to, or why there are none. Nothing if it is an action of its own. */
  expandsTo?(this: void, scene: Scene, action: Action, typed: Typed): Command[] | Message | undefined;
  /** Set on a row of the gestures table: it always ends this way, whatever its objects. */
  readonly always?: 'done' | 'refused' | undefined;
  /** Whether it ever answers with the `replies` of such a thing or person. If not, an author who writes one is warned. */
  readonly givesReply: (traits: ThingDefinition, isPerson: boolean) => boolean;
  /** What that warning offers instead, besides a puzzle. */
  readonly insteadOfReply?: string;
  /** Whether the player then sees the room described. */
  readonly showsRoom?: boolean;
  /** A plainer action that this one is another way of asking for. */
  standsFor?(this: void, board: Board, action: Action<Needs>): Action | undefined;
  /** Whether its refusal shows the player if X is locked. */
  readonly triesLock?: boolean;
  /** Whether X must be in hand and then leaves it, as with `drop`. Full hands then do not prevent taking it first. */
  readonly freesHands?: boolean;
  /** In a world with implicit actions, the next thing that must plainly be done first. */
  needs?(this: void, board: Board, action: Action<Needs>): Action | undefined;
  /** The reason to refuse, if there is one. Neither this nor `change` may look at the topic. */
  check?(this: void, board: Board, action: Action<Needs>): Message | undefined;
  change?(this: void, board: Board, action: Action<Needs>): void;
  /** What the player reads on doing it. The scene is the world after the change. */
  narrate?(this: void, scene: Scene, action: Action<Needs>): Wording;
  /** What the player reads on seeing someone else do it. */
  readonly witness?: MessageId;
  /** What the player reads before it, where it is an implicit action. */
  announce?(this: void, action: Action<Needs>): Message;
}

export interface Verb extends VerbRules {
  readonly tryEvent: string;
  readonly didEvent: string;
}

export function verb<Needs extends Slot = never>(rules: VerbRules<Needs>): Verb {
  return { ...rules, tryEvent: `try.${rules.id}`, didEvent: `did.${rules.id}` };
}

/** Whether it is enough to see the object in this slot. */
export function needsOnlySight(action: Action, slot: ObjectSlot): boolean {
  const bySight = action.verb.slots?.[slot]?.bySight ?? false;
  return typeof bySight === 'boolean' ? bySight : bySight(action);
}

export const ALWAYS_REPLIES = (): boolean => true;
export const NEVER_REPLIES = (): boolean => false;
