import type {
  AnyActorRef,
  AnyActorScope,
  AnyStateMachine,
  createActor,
  EventObject,
  InspectionEvent,
} from 'xstate';
import { textOf } from '../../src/util/json.ts';
import { isMachine, isRunning, nameOf } from '../client/actors.ts';
import { CHOICE_EVENT, type ChoicePoint, type Order } from '../client/trace.ts';
import { Tracer } from '../client/tracer.ts';
import { isSupportedMachine } from '../client/versions.ts';
import type { ActorSnapshot, Watchable } from '../client/watch.ts';
import { overruleGuards, type GuardChoice } from './guards.ts';
import type { News } from './messages.ts';
import { fillGaps, OUTCOMES, stubActor } from './stubs.ts';

interface Timer {
  readonly source: AnyActorRef;
  readonly event: EventObject;
  readonly scheduled: object;
  fire(): void;
}

interface LiveChoicePoint extends ChoicePoint {
  choose(option: string, data: unknown): void;
}

interface Root {
  readonly name: string;
  readonly machine: AnyStateMachine;
  readonly input: unknown;
}

/** So that `sendParent` works in a machine that is meant to be a child, and a failure is not thrown. */
const NO_PARENT = { id: 'its parent', _send() {} };

/** For one event. A guard that the reader holds true can keep an `always` going for ever. */
const MOST_STEPS = 2000;

const isActive = (actor: AnyActorRef): boolean => (actor.getSnapshot() as ActorSnapshot).status === 'active';

/**
 * Runs machines with their own guards and built-in actions, but with nothing that reaches the world: other actions
 * are skipped, actors that are no machines wait for an outcome, and time stands still.
 */
export class Simulation {
  private readonly tracer = new Tracer();
  private readonly actors = new Set<Watchable>();
  private readonly roots = new Map<AnyActorRef, Root>();
  private readonly guards = new Map<AnyStateMachine, GuardChoice[]>();
  private readonly timers = new Map<number, Timer>();
  private serial = 0;
  private steps = 0;

  constructor(
    private readonly create: typeof createActor,
    private readonly tell: (news: News) => void,
  ) {
    this.tracer.listen((text) => tell({ type: 'line', text }));
  }

  start(name: string, machine: AnyStateMachine, input: unknown = {}): void {
    const clock = {
      setTimeout: (fire: () => void): number => {
        // XState has just listed the event that this timer will send.
        const scheduled = Object.values(actor.system.getSnapshot()._scheduledEvents);
        const known = [...this.timers.values()];
        const newest = scheduled.findLast((each) => !known.some((timer) => timer.scheduled === each));
        if (newest) this.timers.set(++this.serial, { ...newest, scheduled: newest, fire });
        return this.serial;
      },
      clearTimeout: (id: number): void => void this.timers.delete(id),
    };
    const id = machine.config.id ?? name;
    this.steps = 0;
    const actor = this.create(machine, { id, input, clock, inspect: (event) => this.inspect(event) });
    this.roots.set(actor, { name, machine, input });
    actor.start();
    this.offerChoicePoints();
  }

  obey({ actor: id, event }: Order): void {
    const actor = [...this.actors].find((each) => this.tracer.idOf(each) === id);
    if (!actor) return;
    this.steps = 0;
    const option = textOf(event.option) ?? '';
    if (event.type !== CHOICE_EVENT) actor.send(event);
    else
      this.choicePointsOf(actor)
        .find(({ id, options }) => id === event.choicePoint && options.includes(option))
        ?.choose(option, event.data);
    this.offerChoicePoints();
  }

  private inspect(event: InspectionEvent): void {
    if (event.type === '@xstate.actor') this.isolate(event.actorRef as Watchable);
    this.tracer.inspect(event);
    if (event.type === '@xstate.microstep' && ++this.steps > MOST_STEPS)
      throw new Error(
        `The simulation ended it after ${MOST_STEPS} steps without a rest. Is a guard always true?`,
      );
  }

  /** Cuts an actor off from the world. This is in time, since XState announces an actor before it works out its first state. */
  private isolate(actor: Watchable): void {
    this.actors.add(actor);
    if (!actor._parent) Reflect.set(actor, '_parent', NO_PARENT);
    const { logic } = actor;
    // A child may come from a package with an XState of its own, whose actions could not be skipped.
    if (!isSupportedMachine(logic)) return void Reflect.set(actor, 'logic', stubActor());
    if (!this.guards.has(logic)) {
      fillGaps(logic);
      this.guards.set(logic, overruleGuards(logic));
    }
    const scope = Reflect.get(actor, '_actorScope') as AnyActorScope;
    const execute = scope.actionExecutor;
    scope.actionExecutor = (action) => action.type.startsWith('xstate.') && execute(action);
  }

  private rootOf(actor: AnyActorRef): AnyActorRef {
    return this.roots.has(actor) || !actor._parent ? actor : this.rootOf(actor._parent);
  }

  private restart(old: AnyActorRef, input: unknown): void {
    const root = this.roots.get(old);
    if (!root) return;
    Reflect.set(old, '_parent', undefined);
    old.stop();
    for (const actor of [...this.actors].filter((each) => this.rootOf(each) === old)) {
      // XState leaves the children of a failed actor running.
      if (isRunning(actor)) actor.send({ type: 'xstate.stop' });
      this.actors.delete(actor);
    }
    this.roots.delete(old);
    this.start(root.name, root.machine, input ?? root.input);
  }

  private choicePointsOf(actor: Watchable): LiveChoicePoint[] {
    const { logic } = actor;
    const restart: LiveChoicePoint = {
      id: 'restart',
      kind: 'restart',
      words: '',
      options: ['restart'],
      choose: (_, input) => this.restart(this.rootOf(actor), input),
    };
    const guards = ((isMachine(logic) && this.guards.get(logic)) || []).map((choice): LiveChoicePoint => ({
      ...choice,
      id: `guard ${choice.id}`,
      choose: (option) => (choice.chosen = option),
    }));
    if (!isActive(actor)) return [...guards, restart];
    const waiting = [...this.actors].filter(
      (each) => (each === actor || each._parent === actor) && !isMachine(each.logic) && isRunning(each),
    );
    const invocations = waiting.map((child): LiveChoicePoint => ({
      id: `invocation ${child.sessionId}`,
      kind: 'invocation',
      words: nameOf(child),
      options: Object.keys(OUTCOMES),
      choose: (option, data) =>
        child.send(
          option === 'done'
            ? { type: OUTCOMES.done, data }
            : { type: OUTCOMES.error, data: data ?? new Error('simulated failure') },
        ),
    }));
    const timers = [...this.timers]
      .filter(([, { source }]) => source === actor)
      .map(([id, timer]): LiveChoicePoint => ({
        id: `timer ${id}`,
        kind: 'timer',
        words: timer.event.type,
        options: ['fire'],
        choose: () => {
          this.timers.delete(id);
          timer.fire();
        },
      }));
    return [...timers, ...invocations, ...guards, restart];
  }

  private offerChoicePoints(): void {
    for (const actor of this.actors) {
      const id = this.tracer.idOf(actor);
      const choicePoints = this.choicePointsOf(actor).map(({ id, kind, words, options, chosen }) => ({
        id,
        kind,
        words,
        options,
        chosen,
      }));
      if (id !== undefined) this.tell({ type: 'choicePoints', actor: id, choicePoints });
    }
  }
}
