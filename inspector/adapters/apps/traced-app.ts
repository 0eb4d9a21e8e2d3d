import { isList, isObject, textOf, type Json, type JsonObject } from '../../../src/util/json.ts';
import {
  TRACE_VERSION,
  type ActorLine,
  type GapLine,
  type Line,
  type MachineLine,
  type Order,
  type StepsLine,
} from '../../client/trace.ts';
import { OUTSIDE, UNKNOWN_SENDER, WEIGHT } from '../../journal/protocol.ts';
import type { ForeignApp, KnownStep } from './foreign-app.ts';
import { endingIn, readSteps, tracedMachine, type TracedMachine } from './traced-steps.ts';

const MOST_MACHINES = 5000;

interface Described {
  readonly definition: string;
  readonly parts: readonly Json[];
  traced?: TracedMachine;
}

/** Reads what `questchart/inspect` says of an app. Throws, with the reason, at a line that makes no sense. */
export class TracedApp {
  private readonly machines = new Map<string, Described>();
  /** Those that have not ended. */
  private readonly actors = new Map<string, Described>();
  /** Why the inspector could not watch all that the app did. */
  readonly gaps = new Set<string>();

  /** Without `send`, as for a recording, the page can only watch. */
  constructor(
    readonly app: ForeignApp,
    private readonly send?: (order: Order) => void,
  ) {}

  /** The config of every machine that has been described, as JSON text, whether or not it has run. */
  get definitions(): string[] {
    return [...this.machines.values()].map(({ definition }) => definition);
  }

  take(given: Json): void {
    if (!isObject(given)) throw new TypeError('it sent a line that is not a JSON object');
    const line = given as unknown as Line;
    switch (line.type) {
      case 'questchart.recording':
        if (line.version === TRACE_VERSION) return;
        throw new TypeError('it was made by a later version of questchart');
      case 'machine':
        return this.takeMachine(line, given);
      case 'actor':
        return this.takeActor(line, given);
      case 'steps':
        if (!isList(given.steps) || !given.steps.every(isObject))
          throw new TypeError('it sent steps that are not a list of objects');
        return this.takeSteps(line);
      case 'gap':
        return this.takeGap(line);
      default:
        throw new TypeError('it sent a line of an unknown type');
    }
  }

  private takeMachine(line: MachineLine, given: JsonObject): void {
    if (typeof line.definition !== 'string' || !isList(given.parts))
      throw new TypeError('it described a machine without its definition');
    if (this.machines.size >= MOST_MACHINES && this.send)
      throw new RangeError(`it has more than ${MOST_MACHINES} machines`);
    this.machines.set(line.id, { definition: line.definition, parts: given.parts });
  }

  private takeActor(line: ActorLine, given: JsonObject): void {
    const machine = this.machines.get(line.machine);
    if (!machine) throw new TypeError('it named a machine that it had not described');
    const { send } = this;
    this.app.register({
      session: line.id,
      name: textOf(line.name),
      parent: line.parent,
      definition: machine.definition,
      snapshot: { value: given.value, context: given.context },
      send: send && ((event) => send({ actor: line.id, event })),
    });
    this.actors.set(line.id, machine);
  }

  private takeGap({ reason, isFinal }: GapLine): void {
    const words = textOf(reason) ?? 'The inspector could not watch all of this app.';
    this.gaps.add(words);
    this.app.journal.notice(words);
    // In the history too, for a tab that is opened later.
    this.app.journal.record(words, []);
    if (isFinal) this.app.stopAll();
  }

  private takeSteps(line: StepsLine): void {
    const { app } = this;
    const [chart, service] = [app.chartOf(line.actor), app.serviceOf(line.actor)];
    if (!chart || service === undefined) throw new TypeError('it named an actor that it had not described');
    const value = app.journal.valueOf(service);
    const ending = endingIn(line.ending);
    const described = this.actors.get(line.actor);
    const machine = described && (described.traced ??= tracedMachine(chart, described.parts));
    const [first, ...others] = machine ? readSteps(machine, value, line) : [];
    if (ending) this.actors.delete(line.actor);
    if (first) {
      const isSent = first.event.type !== 'xstate.stop';
      const sender = line.sender === undefined ? OUTSIDE : (app.serviceOf(line.sender) ?? UNKNOWN_SENDER);
      app.record(line.actor, [{ ...first, sender: isSent ? sender : undefined }, ...others]);
    } else if (ending?.status === 'failed') {
      const failure: KnownStep = {
        event: { type: 'xstate.failure' },
        to: value,
        considered: [],
        weight: WEIGHT.routine,
        ending,
      };
      app.record(line.actor, [failure]);
    } else if (ending) app.stop(line.actor, ending);
  }
}
