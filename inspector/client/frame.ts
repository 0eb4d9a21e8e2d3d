import type { AnyActorRef, AnyMachineSnapshot, AnyStateMachine, EventObject, StateValue } from 'xstate';
import { addTo } from '../../src/util/lists.ts';
import { plain } from './plain.ts';
import type { Asked, ExecutedAction, GuardResult, Microstep } from './trace.ts';

/** An entry of a microstep's `did` that XState has put off until the whole event is dealt with. */
interface Deferred {
  readonly step: number;
  readonly place: number;
  /** XState starts an actor's first children before any of its actions run. */
  readonly isFirstChild: boolean;
  hasHappened: boolean;
  /** For an action of the start: whether it ran without throwing. */
  hasReturned?: boolean;
}

/** Runs the inspector's own work so that no exception reaches the app. Gives `undefined` if it threw. */
export type Safely = <Result>(work: () => Result) => Result | undefined;

/** What one actor has done so far about one event. The probes write here. */
export class Frame {
  /** The frame of the step that is running. Frames nest, as when an action sends to another actor. */
  static current?: Frame;

  readonly steps: Microstep[] = [];
  asked: Asked[] = [];
  did: (number | ExecutedAction)[] = [];
  /** The transition whose guard XState is about to ask. */
  asking?: number;
  /** The guards that have been called and have not returned, outermost first. */
  readonly open: GuardResult[] = [];
  /** Probes take no notes while the app's own code runs: a guard that it calls is no part of the step. */
  isInApp = false;
  /** Whether the action under way is known only once it runs, as with `enqueueActions` or computed parameters. */
  isDynamic = false;
  /** Whether an action of the app's own has run in this microstep. It may have changed the context in place. */
  hasRunAction = false;
  readonly deferred: Deferred[] = [];
  /** Held until the start is over, since XState reports no microstep for it. */
  start?: { readonly entered: Set<object>; context?: unknown };

  constructor(
    readonly actor: AnyActorRef,
    readonly machine: AnyStateMachine | undefined,
    private readonly event: EventObject,
    private context: unknown,
    readonly safely: Safely,
  ) {}

  /** Notes that the last entry of `did` has yet to happen. */
  putOff(isFirstChild = false): Deferred {
    const deferred = {
      step: this.steps.length,
      place: this.did.length - 1,
      isFirstChild,
      hasHappened: false,
    };
    this.deferred.push(deferred);
    return deferred;
  }

  /** The steps of an actor that has failed before all that was put off could happen. */
  stepsCutShort(hasStarted = false): Microstep[] {
    const dropped = new Map<number, number[]>();
    for (const { step, place, isFirstChild, hasHappened } of this.deferred)
      if (!hasHappened && !(isFirstChild && hasStarted)) addTo(dropped, step, place);
    const cutShort = new Set(
      this.deferred.filter((each) => each.hasReturned === false).map(({ step }) => step),
    );
    return this.steps.map((step, number) => ({
      ...step,
      dropped: dropped.get(number),
      isCutShort: cutShort.has(number) || undefined,
    }));
  }

  /** Ends a microstep. `event` is absent for `always`. */
  close(event: EventObject | undefined, to: StateValue, context: unknown): void {
    const { asked, did } = this;
    const changed = context === this.context && !this.hasRunAction ? undefined : plain(context);
    this.steps.push({ event: event && plain(event), asked, did, to, context: changed });
    this.context = context;
    this.asked = [];
    this.did = [];
    this.asking = undefined;
    this.hasRunAction = false;
  }

  /** The start's actions run after its steps are closed, and may change the context in place. */
  copyContextAgain(): void {
    const last = this.steps.pop();
    if (last) this.steps.push({ ...last, context: plain(this.context) });
  }

  closeStart(): void {
    const { start, machine } = this;
    if (!start || !machine) return;
    this.start = undefined;
    const valueOf = (node: AnyMachineSnapshot['_nodes'][number]): StateValue => {
      const children = Object.values(node.states).filter((child) => start.entered.has(child));
      const [only] = children;
      if (node.type === 'compound' && (only?.type === 'atomic' || only?.type === 'final')) return only.key;
      return Object.fromEntries(children.map((child) => [child.key, valueOf(child)]));
    };
    this.close(this.event, valueOf(machine.root), start.context);
  }
}
