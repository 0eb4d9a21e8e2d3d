import type {
  AnyActorRef,
  AnyActorScope,
  AnyStateMachine,
  createActor,
  EventObject,
  InspectionEvent,
} from 'xstate';
import { textOf } from '../../src/util/json.ts';
import { fullNameOf, isMachine, isRunning, nameOf } from '../client/actors.ts';
import { CHOICE_EVENT, type Order } from '../client/trace.ts';
import { Tracer } from '../client/tracer.ts';
import { isSupportedMachine } from '../client/versions.ts';
import type { ActorSnapshot, Watchable } from '../client/watch.ts';
import { overruleGuards, type GuardChoice } from './guards.ts';
import { alwaysOf, outcomesOf, timerLabel, type LiveChoicePoint } from './choice-points.ts';
import type { News, Replay, Settings } from './messages.ts';
import { Script } from './replay.ts';
import { fillGaps, stubActor } from './stubs.ts';
import { tolerateErrors } from './tolerance.ts';

interface Timer {
  readonly source: AnyActorRef;
  readonly event: EventObject;
  readonly scheduled: object;
  fire(): void;
}

interface Root {
  readonly name: string;
  readonly machine: AnyStateMachine;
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
  private readonly names = new Map<AnyStateMachine, string>();
  private settings: Settings = { inputs: new Map(), guards: new Map() };
  private script?: Script | undefined;
  private serial = 0;
  private steps = 0;

  constructor(
    private readonly create: typeof createActor,
    private readonly tell: (news: News) => void,
  ) {
    this.tracer.listen((text) => tell({ type: 'line', text }));
  }

  /** Starts a module's machines, with what the reader had set before it was saved. */
  begin(roots: readonly Root[], settings = this.settings, replay?: Replay): void {
    this.settings = settings;
    for (const { name, machine } of roots) this.names.set(machine, name);
    for (const { name, machine } of roots)
      if (name === replay?.name) this.play(machine, replay);
      else this.start(name, machine);
  }

  start(name: string, machine: AnyStateMachine): AnyActorRef {
    const input = this.settings.inputs.get(name) ?? {};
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
    this.roots.set(actor, { name, machine });
    actor.start();
    this.offerChoicePoints();
    return actor;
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
    if (event.type === CHOICE_EVENT) this.tell({ type: 'settings', settings: this.settings });
    this.offerChoicePoints();
  }

  private play(machine: AnyStateMachine, { name, steps }: Replay): void {
    const script = (this.script = new Script());
    let actor: AnyActorRef | undefined;
    for (const { event, taken } of steps) {
      script.expect(taken);
      this.steps = 0;
      if (event === undefined) actor = this.start(name, machine);
      else actor?.send({ type: event });
    }
    this.script = undefined;
    const text = script.end()
      ? 'The run has been played, with each guard answered as it needs. From here on they run as coded.'
      : 'The run could not be played as written, since the machine’s own code raised other events.';
    this.tell({ type: 'notice', text });
    this.offerChoicePoints();
  }

  private inspect(event: InspectionEvent): void {
    if (event.type === '@xstate.actor') this.isolate(event.actorRef as Watchable);
    this.tracer.inspect(event);
    // After the tracer has described the guards as they were written.
    const { logic, _parent } = event.actorRef as Watchable;
    const isRoot = _parent === (NO_PARENT as object);
    if (event.type === '@xstate.actor' && isRoot && isMachine(logic)) this.script?.takeOver(logic);
    if (event.type === '@xstate.microstep' && isRoot) this.script?.hear(event._transitions);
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
    if (!this.guards.has(logic)) this.adopt(logic, nameOf(actor));
    const scope = Reflect.get(actor, '_actorScope') as AnyActorScope;
    const execute = scope.actionExecutor;
    scope.actionExecutor = (action) => action.type.startsWith('xstate.') && execute(action);
  }

  private adopt(machine: AnyStateMachine, actorName: string): void {
    if (!this.names.has(machine)) this.names.set(machine, actorName);
    tolerateErrors(machine);
    fillGaps(machine);
    const choices = overruleGuards(machine);
    for (const choice of choices) {
      const kept = this.settings.guards.get(this.settingOf(machine, choice));
      if (kept !== undefined && choice.options.includes(kept)) choice.chosen = kept;
    }
    this.guards.set(machine, choices);
  }

  private settingOf(machine: AnyStateMachine, { id }: GuardChoice): string {
    return `${this.names.get(machine)}\n${id}`;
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
    if (input !== undefined && input !== null) this.settings.inputs.set(root.name, input);
    this.start(root.name, root.machine);
  }

  private guardsOf({ logic }: Watchable): LiveChoicePoint[] {
    if (!isMachine(logic)) return [];
    return (this.guards.get(logic) ?? []).map((choice) => ({
      ...choice,
      id: `guard ${choice.id}`,
      choose: (option) => this.settings.guards.set(this.settingOf(logic, choice), (choice.chosen = option)),
    }));
  }

  /** The timers and invocations that an actor waits for, and then those of its children, each under the child's name. */
  private waitsOf(actor: Watchable, prefix = ''): LiveChoicePoint[] {
    if (!isActive(actor)) return [];
    const children = [...this.actors].filter((each) => each._parent === actor && isRunning(each));
    const stubs = [actor, ...children].filter((each) => !isMachine(each.logic) && isRunning(each));
    const invocations = stubs.map((stub) => outcomesOf(stub, prefix));
    const timers = [...this.timers]
      .filter(([, { source }]) => source === actor)
      .map(([id, timer]): LiveChoicePoint => ({
        id: `timer ${id}`,
        kind: 'timer',
        words: timer.event.type,
        label: prefix + timerLabel(actor, timer.event.type),
        options: ['fire'],
        choose: () => {
          this.timers.delete(id);
          timer.fire();
        },
      }));
    const inner = children
      .filter(({ logic }) => isMachine(logic))
      .flatMap((child) => this.waitsOf(child, `${prefix}${fullNameOf(child)}: `));
    return [...timers, ...invocations, ...inner];
  }

  private choicePointsOf(actor: Watchable): LiveChoicePoint[] {
    const restart: LiveChoicePoint = {
      id: 'restart',
      kind: 'restart',
      words: '',
      options: ['restart'],
      choose: (_, input) => this.restart(this.rootOf(actor), input),
    };
    return [...this.waitsOf(actor), ...this.guardsOf(actor), ...alwaysOf(actor), restart];
  }

  private offerChoicePoints(): void {
    for (const actor of this.actors) {
      const id = this.tracer.idOf(actor);
      const choicePoints = this.choicePointsOf(actor).map(({ id, kind, words, label, options, chosen }) => ({
        id,
        kind,
        words,
        label,
        options,
        chosen,
      }));
      if (id !== undefined) this.tell({ type: 'choicePoints', actor: id, choicePoints });
    }
  }
}
