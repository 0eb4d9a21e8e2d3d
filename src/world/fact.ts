import type { Text } from '../schema/common.ts';
import type { Direction } from '../schema/direction.ts';
import type { Action } from './action.ts';
import type { Payment } from './awards.ts';
import type { Message } from './message.ts';
import type { Puzzle, Reaction } from './puzzle.ts';
import type { WorldState } from './state.ts';
import type { PuzzleStep } from './trace.ts';
import type { Variable } from './variables.ts';
import type { Movable, Person, Place, Room, Thing } from './world.ts';

/** Something that happened, whether or not the player saw it. Rules tell facts; narration makes them text. */
export type Fact =
  | { readonly kind: 'turnBegan' }
  /** Told before an action that the player did not ask for, but that the one asked for needs. */
  | { readonly kind: 'implied'; readonly action: Action }
  /** What was taken into full hands, and then not parted with, has been put back. */
  | { readonly kind: 'gaveBack'; readonly thing: Thing }
  /** A restored game had more in the player's hands than its world now allows. */
  | { readonly kind: 'overloaded'; readonly dropped: readonly Thing[] }
  | { readonly kind: 'disturbed'; readonly thing: Movable }
  | { readonly kind: 'did'; readonly action: Action }
  | { readonly kind: 'refused'; readonly action: Action; readonly reason: Message }
  | {
      readonly kind: 'moved';
      readonly person: Person;
      readonly from: Place;
      readonly to: Place;
      /** Absent when a puzzle moved the player. */
      readonly direction: Direction | undefined;
    }
  | {
      readonly kind: 'said';
      readonly puzzle: string;
      readonly text: Text;
      readonly tone: 'say' | 'refuse' | 'instead';
      readonly actor: Person;
      readonly room: Room;
      readonly action: Action | undefined;
    }
  /** Told just before the change, so that narration can see whether it is news. */
  | { readonly kind: 'revealing'; readonly revealed: Variable }
  | ({ readonly kind: 'awarded' } & Payment)
  | {
      readonly kind: 'entered';
      readonly puzzle: Puzzle;
      readonly from: number;
      readonly states: readonly string[];
    }
  | { readonly kind: 'unsettled'; readonly puzzle: string }
  /** Redirects have gone round in a ring, and this puzzle's was not followed. */
  | { readonly kind: 'ring'; readonly puzzle: string }
  /** These two are told only on a board that is explaining: before a puzzle's step takes effect, and after. */
  | { readonly kind: 'stepped'; readonly step: PuzzleStep }
  | { readonly kind: 'applied'; readonly puzzle: string; readonly taken: Reaction['taken'] };

/** A fact, and the world as it was at that moment. */
export interface Happening {
  readonly fact: Fact;
  readonly state: WorldState;
}
