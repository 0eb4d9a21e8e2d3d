import type { AnyActorRef, EventObject } from 'xstate';
import { INLINE } from '../../src/statechart/wording.ts';
import { fullNameOf } from './actors.ts';
import { actionWords } from './describe.ts';
import type { ExecutedAction } from './trace.ts';

/** An action as XState hands it to an actor to execute. */
interface Executable {
  readonly type: string;
  readonly params?: unknown;
  readonly exec?: unknown;
}

interface Resolved {
  readonly event?: EventObject;
  readonly delay?: number;
  readonly to?: string | AnyActorRef;
  readonly sendId?: string;
  readonly actorRef?: AnyActorRef;
}

/** What these do is noted as they execute, with their event, delay or child worked out. */
export const NOTED_ON_EXECUTION = /^xstate\.(raise|sendTo|emit|cancel|spawnChild|stopChild)$/;

const childName = (child: AnyActorRef): string =>
  child.id === child.sessionId ? fullNameOf(child) : child.id;

/** Whether XState waits with its effect until the event has been dealt with. */
export const isDeferred = ({ kind, delay }: ExecutedAction): boolean =>
  kind === 'raise' ? delay !== undefined : kind !== 'run' && kind !== 'missing';

/** Stopping a child that has already ended does nothing. */
function stopOf(child: AnyActorRef | undefined): ExecutedAction | undefined {
  const status = (child?.getSnapshot() as { status: string } | undefined)?.status;
  return child && status === 'active' ? { kind: 'stop', name: childName(child) } : undefined;
}

/** What one of XState's own actions did, from the parameters that XState has resolved for it. */
function builtInOf(type: string, params: unknown): ExecutedAction | undefined {
  const { event, delay, to, sendId, actorRef } = (params ?? {}) as Resolved;
  const name = String(event?.type);
  switch (type) {
    case 'xstate.raise':
      return { kind: 'raise', name, delay };
    case 'xstate.sendTo':
      return { kind: 'send', name, delay, to: typeof to === 'string' ? to : to && fullNameOf(to) };
    case 'xstate.emit':
      return { kind: 'emit', name };
    case 'xstate.cancel':
      return { kind: 'cancel', name: String(sendId) };
    case 'xstate.spawnChild':
      return actorRef && { kind: 'start', name: childName(actorRef) };
    case 'xstate.stopChild':
      return stopOf(params as AnyActorRef | undefined);
    default:
      return undefined;
  }
}

/** Undefined where the chart already says all there is to say. It cannot for a dynamic action, which code chose. */
export function executedActionOf(
  { type, params, exec }: Executable,
  isDynamic: boolean,
): ExecutedAction | undefined {
  if (!exec) return { kind: 'missing', name: type };
  if (NOTED_ON_EXECUTION.test(type)) return builtInOf(type, params);
  if (!isDynamic) return undefined;
  if (type.startsWith('xstate.')) return { kind: 'run', name: type.slice('xstate.'.length) };
  return { kind: 'run', name: type === '(anonymous)' ? INLINE : actionWords({ type, params }) };
}
