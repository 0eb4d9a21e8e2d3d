import type { AnyActorLogic, AnyActorRef, AnyActorScope, EventObject, StateValue } from 'xstate';
import { isMachine, isRunning } from './actors.ts';
import { deedOf, isDeferred, TOLD_BY_DEED } from './deeds.ts';
import { Frame } from './frame.ts';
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
export interface Standing {
  readonly status: string;
  readonly value?: StateValue;
  readonly context?: unknown;
  readonly output?: unknown;
  readonly error?: unknown;
  readonly children?: Readonly<Record<string, AnyActorRef | undefined>>;
}

export type Report = Pick<StepsLine, 'steps' | 'rest' | 'ending'>;

export interface Watcher {
  isOn(): boolean;
  /** The actor takes up an event. What this returns is given the report. */
  onEvent(event: EventObject): (report: Report) => void;
  /** An actor works out its first state when it is made, long before it may be started. */
  onBirth(birth: Birth): void;
  /** The actions that it put off at its birth have run. */
  onStarted(): void;
  /** Also for a failure that comes after a step, as when one of those actions throws. */
  onFailure(error: unknown): void;
}

export interface Birth {
  readonly report: Report;
  /** Where actions were put off until the start: the report if one of them throws. */
  cutShort?(): Report;
}

export function endingOf({ status, output, error }: Standing): Ending | undefined {
  if (status === 'active') return undefined;
  if (status === 'error') return { status: 'failed', error: errorWords(error) };
  return status === 'done' ? { status, output: plain(output) } : { status: 'stopped' };
}

const watchers = new WeakMap<object, Watcher>();
const fitted = new WeakSet<object>();

function noteDeeds(scope: AnyActorScope): void {
  if (fitted.has(scope)) return;
  fitted.add(scope);
  const execute = scope.actionExecutor;
  scope.actionExecutor = (action) => {
    const frame = Frame.current;
    if (!frame) return execute(action);
    const deed = deedOf(action, frame.isDynamic);
    if (deed) frame.did.push(deed);
    const isBirth = !isRunning(frame.actor);
    if (deed && isDeferred(deed)) frame.putOff(isBirth && deed.kind === 'start');
    else if (isBirth && deed?.kind !== 'missing' && !TOLD_BY_DEED.test(action.type)) {
      // Until its actor is started, XState puts off every action.
      const deferred = frame.putOff();
      scope.defer(() => (deferred.hasHappened = true));
    }
    execute(action);
  };
}

/** Runs one step of an actor's logic in a frame. An unwatched step hides the frame round it. */
function within<Result>(frame: Frame | undefined, step: () => Result): Result {
  const outer = Frame.current;
  Frame.current = frame;
  try {
    return step();
  } finally {
    Frame.current = outer;
  }
}

function reportOf(frame: Frame, event: EventObject, now: Standing, hasThrown: boolean): Report {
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

function fit(logic: AnyActorLogic): void {
  const machine = isMachine(logic) ? logic : undefined;
  const [transition, getInitialSnapshot] = [
    logic.transition.bind(logic),
    logic.getInitialSnapshot.bind(logic),
  ];
  if (machine) probe(machine);

  function frameFor(scope: AnyActorScope, event: EventObject, context?: unknown): Frame {
    noteDeeds(scope);
    return new Frame(scope.self as AnyActorRef, machine, event, context);
  }

  logic.transition = (before: Standing, event: EventObject, scope: AnyActorScope): unknown => {
    const watcher = watchers.get(scope?.self as object);
    const step = (): Standing => transition(before, event, scope) as Standing;
    if (!watcher?.isOn()) return within(undefined, step);
    const frame = frameFor(scope, event, before.context);
    const tell = watcher.onEvent(event);
    let after: Standing;
    try {
      after = within(frame, step);
    } catch (error) {
      // The actor keeps the state that it had before the event.
      tell(reportOf(frame, event, { ...before, status: 'error', error }, true));
      throw error;
    }
    tell(reportOf(frame, event, after, false));
    return after;
  };

  logic.getInitialSnapshot = (scope: AnyActorScope, input: unknown): unknown => {
    const watcher = watchers.get(scope?.self as object);
    const step = (): Standing => getInitialSnapshot(scope, input) as Standing;
    if (!watcher?.isOn()) return within(undefined, step);
    const event = { type: 'xstate.init', input };
    const frame = frameFor(scope, event);
    frame.start = { entered: new Set() };
    const first = within(frame, step);
    const report = reportOf(frame, event, first, first.status === 'error');
    if (first.status === 'error' || frame.deferred.length === 0) watcher.onBirth({ report });
    else {
      watcher.onBirth({ report, cutShort: () => ({ ...report, steps: frame.stepsCutShort(true) }) });
      scope.defer(() => watcher.onStarted());
    }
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
      watcher.onFailure(error);
      fail(error);
    },
  });
}
