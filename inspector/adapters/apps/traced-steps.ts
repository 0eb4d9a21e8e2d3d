// Turns the trace of one event into the journal's steps, with each transition found on the chart.
//
// A trace names a machine's parts by number. If part 3 is `idle: GO [isReady]`, then `asked: [[3, [false]]]` becomes
// "that transition was considered, its guard said false, and it was not taken".
//
// The trace comes from another process or from a file, so nothing in it is taken on trust.
import type { StateValue } from 'xstate';
import { eventLabel, hasChart, type Chart, type ChartTransition } from '../../../src/statechart/chart.ts';
import { activeStates } from '../../../src/statechart/configurations.ts';
import { askInOrder } from '../../../src/statechart/order.ts';
import { stateName } from '../../../src/statechart/statechart.ts';
import { stateByPath, transitionByAddress } from '../../../src/statechart/targets.ts';
import { isObject, listOf, textOf, type Json } from '../../../src/util/json.ts';
import { addTo } from '../../../src/util/lists.ts';
import type { ExecutedAction, Ending, StepsLine } from '../../client/trace.ts';
import { WEIGHT, type Answer, type Considered, type MachineEvent } from '../../journal/protocol.ts';
import { invokedAs, stateValueOf, type KnownStep } from './foreign-app.ts';

/** One of a machine's parts, found on its chart. */
interface Piece {
  readonly transition?: ChartTransition;
  readonly guard?: Json;
  /** What heads the actions that follow, such as `exit idle`. */
  readonly heading?: string;
  readonly action?: string;
}

export interface TracedMachine {
  readonly chart: Chart;
  readonly pieces: readonly Piece[];
  /** Guards as the inspector words them, by transition. */
  readonly guards: ReadonlyMap<number, Json | undefined>;
}

export function tracedMachine(chart: Chart, parts: readonly Json[]): TracedMachine {
  const pieces = parts.map((part): Piece => {
    const { kind, path, event, rank, guard, words } = isObject(part) ? part : {};
    if (kind === 'action') return { action: textOf(words) };
    const keys = listOf(path).map(String);
    if (kind === 'transition')
      return { transition: transitionByAddress(chart, keys, textOf(event) ?? '', Number(rank)), guard };
    const state = stateByPath(chart, keys);
    return state === undefined ? {} : { heading: `${textOf(kind)} ${stateName(chart, state)}` };
  });
  const guards = new Map(pieces.map(({ transition, guard }) => [transition?.index ?? -1, guard]));
  return { chart, pieces, guards };
}

function answerOf(shape: Json, said: Json | undefined): Answer {
  const { words, parts } = isObject(shape) ? shape : {};
  const [result, ...inner] = listOf(said);
  return {
    words: textOf(words) ?? '',
    result: result === undefined ? 'not asked' : result === null ? 'threw' : result ? 'true' : 'false',
    parts: listOf(parts).map((part, place) => answerOf(part, inner[place])),
  };
}

interface Question {
  readonly transition: ChartTransition;
  readonly said?: Json;
  readonly isEnabled: boolean;
}

/** Each region asks an `always` that stands above them all, and the same answer need not be shown twice. */
function questionsOf({ pieces }: TracedMachine, asked: unknown): Question[] {
  const distinct = new Map(listOf(asked as Json).map((each) => [JSON.stringify(each), each]));
  return [...distinct.values()].flatMap((each) => {
    const [number, said] = listOf(each);
    const transition = pieces[Number(number)]?.transition;
    return transition ? { transition, said, isEnabled: said === undefined || listOf(said)[0] === true } : [];
  });
}

function considering(machine: TracedMachine, transition: number, said?: Json, taken = false): Considered {
  const shape = machine.guards.get(transition);
  return { transition, taken, guard: shape === undefined ? undefined : answerOf(shape, said) };
}

function executedWords(chart: Chart, { kind, name, to, delay }: ExecutedAction): string {
  const event = eventLabel(chart, String(name));
  const length = typeof delay === 'number' ? `${delay} ms` : 'an unknown time';
  const wait = delay === undefined ? '' : ` in ${length}`;
  switch (kind) {
    case 'raise':
      return String(name).startsWith('xstate.after.')
        ? `start timer: ${event}${/^after \d/.test(event) ? '' : wait}`
        : `raise ${event}${wait}`;
    case 'send':
      return `send ${name} to ${to}${wait}`;
    case 'cancel':
      return `cancel timer: ${event}`;
    case 'start':
    case 'stop':
      return `${kind} child ${invokedAs(String(name), chart) ?? name}`;
    case 'missing':
      return `${name} has no implementation, so nothing ran`;
    case 'restore':
      return 'restored from a snapshot, so no entry action ran';
    case 'emit':
      return `emit ${name}`;
    case 'run':
    case 'threw':
      return String(name);
  }
}

const DROPPED = ' (never happened: the actor failed first)';

/** An action's words are its name, and then any parameters. */
const saysIsMissing = (executed: Json | undefined, action: string): boolean =>
  isObject(executed) && executed.kind === 'missing' && `${action} `.startsWith(`${textOf(executed.name)} `);

function effectsOf(
  { chart, pieces }: TracedMachine,
  did: readonly Json[],
  dropped: readonly Json[],
  type: string,
): string[] {
  const neverHappened = new Set(dropped);
  let heading: string | undefined;
  return did.flatMap((each, place) => {
    const piece = typeof each === 'number' ? (pieces[each] ?? {}) : undefined;
    if (piece && piece.action === undefined) {
      heading = piece.heading;
      return [];
    }
    if (piece?.action !== undefined && saysIsMissing(did[place + 1], piece.action)) return [];
    const executed = each as unknown as ExecutedAction;
    // Leaving a state cancels all its timers, even the one that has just run out.
    if (!piece && executed.kind === 'cancel' && executed.name === type) return [];
    const words =
      (piece?.action ?? executedWords(chart, executed)) + (neverHappened.has(place) ? DROPPED : '');
    return heading === undefined ? words : `${heading} / ${words}`;
  });
}

export function endingIn(ending: unknown): Ending | undefined {
  if (!isObject(ending)) return undefined;
  const status = (['done', 'failed', 'stopped'] as const).find((known) => known === ending.status);
  return { status: status ?? 'stopped', output: ending.output, error: textOf(ending.error) };
}

/** Where the inspector could not name the event, the last transition asked does. */
function eventOf(sent: Json | undefined, questions: readonly Question[]): MachineEvent {
  const fields = isObject(sent) ? sent : { type: 'always' };
  const last = questions.at(-1)?.transition;
  if (fields.type === 'xstate.failure' && last) return { type: last.event || 'always' };
  return { ...fields, type: textOf(fields.type) || '(unnamed event)' };
}

/** What the trace says of one microstep. */
interface Attempt {
  readonly from: StateValue;
  /** The event's type, which is empty for `always`. */
  readonly type: string;
  readonly asked: readonly Question[];
  readonly did: readonly Json[];
  readonly hasFailed: boolean;
}

/** Every transition that heard the event, in XState's order, whether or not the trace says that it was asked. */
function consideredIn(machine: TracedMachine, { from, type, asked, did, hasFailed }: Attempt): Considered[] {
  const { chart, pieces } = machine;
  const questions = new Map<number, Question[]>();
  for (const question of asked) addTo(questions, question.transition.index, question);
  const taken = new Set(
    did.map((each) => (typeof each === 'number' ? pieces[each]?.transition?.index : undefined)),
  );

  const listed = new Set<number>();
  if (questions.size > 0)
    askInOrder(chart, activeStates(chart, from), type, ({ index }) => {
      listed.add(index);
      return questions.get(index)?.some(({ isEnabled }) => isEnabled) ?? false;
    });

  function outcomeOf({ transition: { index }, said, isEnabled }: Question): Considered {
    const outcome = considering(machine, index, said, isEnabled && !hasFailed && taken.has(index));
    return isEnabled && !outcome.taken
      ? { ...outcome, blockedBy: hasFailed ? 'failure' : 'conflict' }
      : outcome;
  }
  return [...new Set([...listed, ...questions.keys()])].flatMap(
    (index) => questions.get(index)?.map(outcomeOf) ?? considering(machine, index),
  );
}

/** A child's start or stop must not draw the page away from the step that caused it. */
const isMinor = (chart: Chart, { type }: MachineEvent, { sender }: StepsLine): boolean =>
  type === 'xstate.stop' || (type === 'xstate.init' && sender !== undefined) || !hasChart(chart);

export function readSteps(machine: TracedMachine, start: StateValue, line: StepsLine): KnownStep[] {
  const { chart } = machine;
  const ending = endingIn(line.ending);
  const steps: (KnownStep & { readonly considered: Considered[] })[] = [];

  /** `always` transitions that said no belong to the step after which they were asked. */
  function addToLast(questions: readonly Question[]): void {
    const { considered = [] } = steps.at(-1) ?? {};
    for (const { transition, said } of questions)
      considered.push({ ...considering(machine, transition.index, said), isAfterwards: true });
  }

  line.steps.forEach((step, place) => {
    const all = questionsOf(machine, step.asked);
    const event = eventOf(step.event, all);
    const isAlways =
      step.event === undefined || (event.type === 'always' && all.at(-1)?.transition.event === '');
    const isOwn = ({ transition }: Question): boolean =>
      isAlways || place === 0 || transition.trigger !== 'always';
    addToLast(all.filter((question) => !isOwn(question)));
    const isLast = place === line.steps.length - 1;
    // A transition is taken only once all its actions have run, and the actor is in its target.
    const hasFailed = (isLast && ending?.status === 'failed') || step.isCutShort === true;
    const did = listOf(step.did as Json);
    const considered = consideredIn(machine, {
      from: steps.at(-1)?.to ?? start,
      type: isAlways ? '' : event.type,
      asked: all.filter(isOwn),
      did,
      hasFailed,
    });
    steps.push({
      event,
      to: stateValueOf(step.to),
      considered,
      effects: effectsOf(machine, did, listOf(step.dropped), event.type),
      context: step.context,
      weight: isMinor(chart, event, line) ? WEIGHT.background : WEIGHT.routine,
      ending: isLast ? ending : undefined,
    });
  });
  addToLast(questionsOf(machine, line.rest));
  return steps;
}
