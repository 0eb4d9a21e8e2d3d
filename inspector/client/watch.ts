// Watches one actor, and gives a trace of what each event did to it.
//
// It wraps the actor's logic and its action executor. For each event the wrapper opens a `Frame`, lets XState take
// its step while the probes write to that frame, and then turns the frame into an `EventTrace`: for example, that GO
// asked one guard, which said true, ran one `assign` and ended in `running`.
import type { AnyActorLogic, AnyActorRef, AnyActorScope, EventObject, StateValue } from 'xstate';
import { isRunning, machineOf } from './actors.ts';
import { executedActionOf, isDeferred, NOTED_ON_EXECUTION } from './executed-actions.ts';
import { Frame, type Safely } from './frame.ts';
import { errorWords, plain } from './plain.ts';
import { probe } from './probes.ts';
import type { Ending, StepsLine } from './trace.ts';

/** An actor, with the parts of it that XState's types hide. */
export interface Watchable extends AnyActorRef {
  readonly logic: AnyActorLogic;
  readonly options: { readonly inspect?: unknown; readonly snapshot?: unknown };
  _error(error: unknown): void;
}

/** A snapshot of any kind of actor. */
export interface ActorSnapshot {
  readonly status: string;
  readonly value?: StateValue;
  readonly context?: unknown;
  readonly output?: unknown;
  readonly error?: unknown;
  readonly children?: Readonly<Record<string, AnyActorRef | undefined>>;
}

export type EventTrace = Pick<StepsLine, 'steps' | 'rest' | 'ending'>;

export interface Watcher {
  readonly safely: Safely;
  isOn(): boolean;
  /** The actor starts to process an event. The returned function is called with the trace of that event. */
  onEvent(event: EventObject): (report: EventTrace) => void;
  /** An actor works out its first state when it is made, long before it may be started. */
  onBirth(birth: Birth): void;
  /** The start actions, which XState deferred until the actor was started, have run. */
  onStarted(): void;
  /** Also for a failure that comes after a step, as when one of those actions throws. */
  onFailure(error: unknown): void;
}

export interface Birth {
  readonly report: EventTrace;
  /** Present if there are deferred start actions. Gives the trace to use if one of them throws. */
  cutShort?(): EventTrace;
}

export function endingOf({ status, output, error }: ActorSnapshot): Ending | undefined {
  if (status === 'active') return undefined;
  if (status === 'error') return { status: 'failed', error: errorWords(error) };
  return status === 'done' ? { status, output: plain(output) } : { status: 'stopped' };
}

const watchers = new WeakMap<object, Watcher>();
const fitted = new WeakSet<object>();

type Executable = Parameters<AnyActorScope['actionExecutor']>[0];

/** Notes an action that XState is about to execute. Returns what to do once it has been handed over, if anything. */
function noteAction(frame: Frame, scope: AnyActorScope, action: Executable): (() => void) | undefined {
  const executed = executedActionOf(action, frame.isDynamic);
  if (executed) frame.did.push(executed);
  if (!action.type.startsWith('xstate.')) frame.hasRunAction = true;
  const isBirth = !isRunning(frame.actor);
  if (executed && isDeferred(executed)) return void frame.putOff(isBirth && executed.kind === 'start');
  if (!isBirth || executed?.kind === 'missing' || NOTED_ON_EXECUTION.test(action.type)) return undefined;
  // Until its actor is started, XState puts off every action. A note goes into that queue on each side of it.
  const deferred = frame.putOff();
  deferred.hasReturned = false;
  scope.defer(() => (deferred.hasHappened = true));
  return () => scope.defer(() => (deferred.hasReturned = true));
}

function noteExecutedActions(scope: AnyActorScope): void {
  if (fitted.has(scope)) return;
  fitted.add(scope);
  const execute = scope.actionExecutor;
  scope.actionExecutor = (action) => {
    const frame = Frame.current;
    const afterwards = frame?.safely(() => noteAction(frame, scope, action));
    execute(action);
    afterwards?.();
  };
}

/** Runs one step of an actor's logic with `Frame.current` set. An unwatched step clears it, so as not to write to an outer frame. */
function within<Result>(frame: Frame | undefined, step: () => Result): Result {
  const outer = Frame.current;
  Frame.current = frame;
  try {
    return step();
  } finally {
    Frame.current = outer;
  }
}

function reportOf(frame: Frame, event: EventObject, now: ActorSnapshot, hasThrown: boolean): EventTrace {
  if (hasThrown || !frame.machine) {
    // XState does not say which event it was working on, if that was not the first.
    frame.close(frame.steps.length === 0 ? event : { type: 'xstate.failure' }, now.value ?? {}, now.context);
  } else frame.closeStart();
  return {
    steps: hasThrown ? frame.stepsCutShort() : frame.steps,
    rest: frame.asked.length > 0 ? frame.asked : undefined,
    // The logic of `fromTransition` takes no notice of being stopped.
    ending: endingOf(now) ?? (event.type === 'xstate.stop' ? { status: 'stopped' } : undefined),
  };
}

function reportBirth(
  frame: Frame,
  event: EventObject,
  first: ActorSnapshot,
  watcher: Watcher,
  scope: AnyActorScope,
): void {
  const report = reportOf(frame, event, first, first.status === 'error');
  if (first.status === 'error' || frame.deferred.length === 0) return watcher.onBirth({ report });
  watcher.onBirth({ report, cutShort: () => ({ ...report, steps: frame.stepsCutShort(true) }) });
  scope.defer(() =>
    watcher.safely(() => {
      frame.copyContextAgain();
      watcher.onStarted();
    }),
  );
}

/** Wraps `getInitialSnapshot` and `transition`. XState's own step runs exactly once, and all else inside `safely`. */
function fit(logic: AnyActorLogic): void {
  const machine = machineOf(logic);
  const [transition, getInitialSnapshot] = [
    logic.transition.bind(logic),
    logic.getInitialSnapshot.bind(logic),
  ];
  if (machine) probe(machine);

  function frameFor(
    { safely }: Watcher,
    scope: AnyActorScope,
    event: EventObject,
    context?: unknown,
  ): Frame | undefined {
    return safely(() => {
      noteExecutedActions(scope);
      return new Frame(scope.self as AnyActorRef, machine, event, context, safely);
    });
  }

  logic.transition = (before: ActorSnapshot, event: EventObject, scope: AnyActorScope): unknown => {
    const watcher = watchers.get(scope?.self as object);
    const step = (): ActorSnapshot => transition(before, event, scope) as ActorSnapshot;
    const frame = watcher?.isOn() && frameFor(watcher, scope, event, before.context);
    if (!watcher || !frame) return within(undefined, step);
    const tell = watcher.safely(() => watcher.onEvent(event));
    let after: ActorSnapshot;
    try {
      after = within(frame, step);
    } catch (error) {
      // The actor keeps the state that it had before the event.
      watcher.safely(() => tell?.(reportOf(frame, event, { ...before, status: 'error', error }, true)));
      throw error;
    }
    watcher.safely(() => tell?.(reportOf(frame, event, after, false)));
    return after;
  };

  logic.getInitialSnapshot = (scope: AnyActorScope, input: unknown): unknown => {
    const watcher = watchers.get(scope?.self as object);
    const step = (): ActorSnapshot => getInitialSnapshot(scope, input) as ActorSnapshot;
    const event = { type: 'xstate.init', input };
    const frame = watcher?.isOn() && frameFor(watcher, scope, event);
    if (!watcher || !frame) return within(undefined, step);
    frame.start = { entered: new Set() };
    let first: ActorSnapshot;
    try {
      first = within(frame, step);
    } catch (error) {
      // Depending on its version, XState either throws here or returns a snapshot with the error.
      watcher.safely(() => reportBirth(frame, event, { status: 'error', error }, watcher, scope));
      throw error;
    }
    watcher.safely(() => reportBirth(frame, event, first, watcher, scope));
    return first;
  };
}

/** From now on, tells `watcher` all that the actor does. */
export function watch(actor: Watchable, watcher: Watcher): void {
  watchers.set(actor, watcher);
  if (!fitted.has(actor.logic)) fit(actor.logic);
  fitted.add(actor.logic);
  // Subscribing to errors would count as handling them, and keep XState from throwing.
  const fail = actor._error.bind(actor);
  Object.defineProperty(actor, '_error', {
    configurable: true,
    value(error: unknown) {
      watcher.safely(() => watcher.onFailure(error));
      fail(error);
    },
  });
}
