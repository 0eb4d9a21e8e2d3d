import type { AnyActorRef, AnyStateMachine } from 'xstate';
import { INLINE } from '../../src/statechart/wording.ts';

type Named = AnyActorRef & { readonly logic?: unknown };

export const isMachine = (logic: unknown): logic is AnyStateMachine =>
  typeof logic === 'object' && logic !== null && 'root' in logic && 'implementations' in logic;

/** Higher-order logic, such as `{ ...machine, transition }`, is a copy. Its states belong to the original. */
export const machineOf = (logic: unknown): AnyStateMachine | undefined =>
  isMachine(logic) ? logic.root.machine : undefined;

/** Whether it has been started, and has not ended. */
export const isRunning = (actor: AnyActorRef): boolean => Reflect.get(actor, '_processingStatus') === 1;

export const hasEnded = (actor: AnyActorRef): boolean => Reflect.get(actor, '_processingStatus') === 2;

/** Its id if the author gave it one. XState numbers the others, and their source says more. */
export function nameOf({ id, sessionId, src, logic }: Named): string {
  if (id !== sessionId && !/^\d+\./.test(id)) return id;
  if (typeof src === 'string' && !src.startsWith('xstate.')) return src;
  return isMachine(logic) ? logic.id : id === sessionId ? INLINE : id;
}

/** Children spawned without ids differ only by XState's number, which contexts and events show too. */
export const fullNameOf = (actor: Named): string =>
  actor.id === actor.sessionId && actor._parent?.sessionId ? `${nameOf(actor)} ${actor.id}` : nameOf(actor);
