import type { MessageId } from '../messages/catalogue.ts';
import type { Action } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { flagsOf } from '../world/compile-nouns.ts';
import { message, orUsual, type Message } from '../world/message.ts';
import { has } from '../world/reach.ts';
import { verb, type SlotRules, type Verb, type VerbRules } from '../world/verb.ts';
import type { Flag } from '../world/world.ts';
import { someoneElseHas } from './refusals.ts';

interface Toggle extends Omit<VerbRules<'thing'>, 'change' | 'check' | 'givesReply' | 'slots'> {
  readonly givesReply?: VerbRules['givesReply'];
  /** By default, whatever has the flag the other way. */
  readonly suits?: SlotRules['suits'];
  readonly flag: Flag;
  readonly to: boolean;
  readonly messages: Readonly<Record<'done' | 'already' | 'unfit', MessageId>>;
  /** Answers for a thing that has no such flag, where the usual answer would not do. */
  readonly unfit?: (board: Board, action: Action<'thing'>) => Message | undefined;
  readonly hindrance?: (board: Board, action: Action<'thing'>) => Message | undefined;
}

/** A verb that sets or clears one flag of a thing. */
export function toggle({ flag, to, messages, suits, unfit, hindrance, ...rules }: Toggle): Verb {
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
        return orUsual(thing.traits.replies?.[rules.id], unfit?.(board, action) ?? message(messages.unfit));
      }
      return (
        someoneElseHas(board, actor, thing) ??
        (has(board, thing, flag) === to ? message(messages.already) : hindrance?.(board, action))
      );
    },
    change(board, { thing }) {
      const variable = thing.flags[flag];
      if (variable) board.write(variable, Number(to));
    },
    narrate: () => message(messages.done),
    ...rules,
  });
}
