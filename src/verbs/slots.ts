// The usual kinds of object, for verbs to declare as their `slots`.
import type { Board } from '../world/board.ts';
import { mayBeCarried } from '../world/loose.ts';
import { has, isHeldBy } from '../world/reach.ts';
import type { SlotRules, Verb } from '../world/verb.ts';
import type { Noun } from '../world/world.ts';
import type { SlotName } from './grammar.ts';

export const isSomeoneElse = (board: Board, noun: Noun): boolean =>
  noun.traits.alive === true && noun !== board.world.player;

const isInHand = (board: Board, noun: Noun): boolean =>
  isHeldBy(board, noun, board.world.player) && !has(board, noun, 'worn');

export const HELD: SlotRules = { kind: 'held', suits: isInHand, admits: mayBeCarried };
export const PERSON: SlotRules = { kind: 'person', suits: isSomeoneElse };
export const SEEN: SlotRules = { kind: 'seen', bySight: true };
/** Anything at all, which need not be touched. */
export const UNTOUCHED: SlotRules = { bySight: true };
/** Someone who is spoken to. */
export const ADDRESSEE: SlotRules = { ...PERSON, ...UNTOUCHED };

const ANYTHING: SlotRules = {};

export function rulesFor({ slots }: Verb, slot: SlotName): SlotRules {
  return (slot === 'thing' || slot === 'second' ? slots?.[slot] : undefined) ?? ANYTHING;
}

/** Whether the player picks the thing up or parts with it. Such a verb knows exactly what it can work on. */
export const movesIt = ({ kind }: SlotRules): boolean => kind === 'held' || kind === 'loose';

/** X can always be a list. */
export const takesSeveral = (verb: Verb, slot: SlotName): boolean =>
  slot === 'thing' || rulesFor(verb, slot).several === true;
