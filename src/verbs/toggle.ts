import { the, The } from '../prose/nouns.ts';
import type { Text } from '../schema/common.ts';
import type { Action } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { flagsOf } from '../world/compile-nouns.ts';
import { has } from '../world/reach.ts';
import { verb, type SlotRules, type Verb, type VerbRules } from '../world/verb.ts';
import type { Flag } from '../world/world.ts';
import { already, someoneElseHas } from './refusals.ts';
import { orUsual } from './replies.ts';

interface Toggle extends Omit<VerbRules<'thing'>, 'change' | 'check' | 'givesReply' | 'slots'> {
  readonly givesReply?: VerbRules['givesReply'];
  /** By default, whatever has the flag the other way. */
  readonly suits?: SlotRules['suits'];
  readonly flag: Flag;
  readonly to: boolean;
  /** "You can't ___ the stone." and "You ___ the lantern." */
  readonly doing: string;
  /** "The lantern is already ___." */
  readonly state: string;
  /** Answers for a thing that has no such flag, where the usual answer would not do. */
  readonly unfit?: (board: Board, action: Action<'thing'>) => Text | undefined;
  readonly hindrance?: (board: Board, action: Action<'thing'>) => Text | undefined;
}

/** A verb that sets or clears one flag of a thing. */
export function toggle({ flag, to, doing, state, suits, unfit, hindrance, ...rules }: Toggle): Verb {
  return verb<'thing'>({
    givesReply: (traits) => !flagsOf(traits)[flag],
    slots: {
      thing: {
        suits: suits ?? ((board, thing) => thing.flags[flag] !== undefined && has(board, thing, flag) !== to),
      },
    },
    check(board, action) {
      const { actor, thing } = action;
      if (!thing.flags[flag]) {
        return orUsual(
          thing.traits.replies?.[rules.id],
          unfit?.(board, action) ?? `You can't ${doing} ${the(thing)}.`,
        );
      }
      return (
        someoneElseHas(board, actor, thing) ??
        already(has(board, thing, flag) === to, thing, state) ??
        hindrance?.(board, action)
      );
    },
    change(board, { thing }) {
      const variable = thing.flags[flag];
      if (variable) board.write(variable, Number(to));
    },
    narrate: (_, { thing }) => `You ${doing} ${the(thing)}.`,
    witness: ({ actor, thing }) =>
      `${The(actor)} ${doing.replace(/^\w+/, (word) => (actor.plural ? word : `${word}s`))} ${the(thing)}.`,
    ...rules,
  });
}
