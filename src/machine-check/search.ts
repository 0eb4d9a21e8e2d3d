// Breadth-first search over a machine's configurations, each with the events that it has raised and not yet handled.
//
// It follows XState's macrostep: `always` until none is taken, then the oldest raised event, and only then an event from
// outside. What an unknown action might raise is followed last, and gives no run. So all that the machine can do is
// visited, and a run rests on nothing but its guards' answers.
import { domainOf, isWithin, lineage, stateAt, transitionsOf } from '../statechart/statechart.ts';
import { forksOfAlways, forksOn, isConsistent, type Combine, type Enabled } from './forks.ts';
import type { Configuration, Microstep, Stepper } from './microstep.ts';
import { DONE_STATE, type Effect, type Outline } from './outline.ts';

/** In a queue: any number of events that an unknown action raised. */
const SOME = '?';
/** In place of a queue that is no longer followed exactly: any events at all, those of `onDone` included. */
const ANY = '!';
const LONGEST_QUEUE = 24;

export interface Visit {
  readonly configuration: Configuration;
  /** Events are marked with a leading `:`, so that none is taken for `SOME` or `ANY`. */
  readonly queue: readonly string[];
  readonly phase: 'always' | 'events' | 'done';
  /** Whether it is reached only if an unknown action does something, or a guard changes its answer within a step. */
  readonly isSupposed: boolean;
  readonly previous?: Visit;
  /** The event from outside that led here from `previous`, if one did. */
  readonly event?: string | undefined;
  readonly step?: Microstep;
}

export const keyOf = ({ active, history }: Configuration, keepsOrder: boolean): string =>
  `${(keepsOrder ? active : active.toSorted((a, b) => a - b)).join()}${JSON.stringify(history)}`;

/**
 * XState asks regions for `always` in the order in which they last moved. That matters only if one region's can
 * cut off another's or raise an event, and telling the orders apart multiplies the search.
 */
export function isOrderSensitive(chart: Outline): boolean {
  const parallels = chart.states.filter(({ kind }) => kind === 'parallel').map(({ index }) => index);
  return chart.transitions.some((each) => {
    if (each.trigger !== 'always') return false;
    const raises = each.effects.some(({ kind }) => kind !== 'change');
    const reachesAcross = (parallel: number): boolean =>
      each.targets.length > 0 && isWithin(chart, parallel, domainOf(chart, each));
    return parallels.some(
      (parallel) =>
        isWithin(chart, parallel, each.source) ||
        (lineage(chart, each.source).includes(parallel) && (raises || reachesAcross(parallel))),
    );
  });
}

/** One event of each kind that the active states tell apart. */
function eventsHeard(chart: Outline, { active }: Configuration, withDone: boolean): Set<string> {
  const written = active.flatMap((state) => transitionsOf(chart, state).map(({ event }) => event));
  const sent = written.filter((event) => event !== '' && (withDone || !event.startsWith(DONE_STATE)));
  return new Set(sent.map((event) => event.replace(/(?<=^|\.)\*$/, '(other)')));
}

function enqueue(queue: readonly string[], effects: readonly Effect[]): readonly string[] {
  if (queue[0] === ANY) return queue;
  const longer = [...queue];
  for (const effect of effects)
    if (effect.kind === 'raise') longer.push(`:${effect.event}`);
    else if (effect.kind === 'unknown' && longer.at(-1) !== SOME) longer.push(SOME);
  return longer.length > LONGEST_QUEUE ? [ANY] : longer;
}

/** Whether XState is sure to ask `always` again after this `always`. It does not if the snapshot is the same. */
export const mustGoOn = ({ hasMoved, effects }: Microstep): boolean =>
  hasMoved || effects.some(({ kind }) => kind === 'change');

function after(previous: Visit, step: Microstep, rest: readonly string[], event?: string): Visit {
  const queue = step.isDone ? [] : enqueue(rest, step.effects);
  const isSupposed = previous.isSupposed || rest[0] === ANY;
  const phase = step.isDone ? 'done' : 'always';
  return { configuration: step.to, queue, phase, isSupposed, previous, event, step };
}

/** The same moment, without the step that led to it. */
const onward = (visit: Visit, changes: Partial<Visit>): Visit => ({
  ...visit,
  previous: visit,
  event: undefined,
  step: undefined,
  ...changes,
});

const isAtRest = ({ phase, queue }: Visit): boolean =>
  phase === 'events' && queue.every((each) => each === SOME);

function* byAlways(stepper: Stepper, visit: Visit, combine: Combine): Generator<Visit> {
  for (const enabled of forksOfAlways(stepper, visit.configuration, combine)) {
    if (enabled.length === 0) {
      yield onward(visit, { phase: 'events' });
      continue;
    }
    const step = stepper.take(visit.configuration, enabled);
    const isSupposed = visit.isSupposed || !isConsistent(stepper, visit.configuration, enabled);
    const next = { ...after(visit, step, visit.queue), isSupposed };
    if (step.isDone || mustGoOn(step)) {
      yield next;
      continue;
    }
    yield { ...next, phase: 'events' };
    if (step.effects.some(({ kind }) => kind === 'unknown')) yield { ...next, isSupposed: true };
  }
}

function* byEvents(stepper: Stepper, visit: Visit, combine: Combine): Generator<Visit> {
  const { configuration, queue } = visit;
  const [first = '', ...rest] = queue;
  const take = (enabled: Enabled): Microstep => stepper.take(configuration, enabled);
  if (isAtRest(visit) || first === ANY) {
    for (const event of eventsHeard(stepper.chart, configuration, first === ANY))
      for (const enabled of forksOn(stepper, configuration, event, combine))
        yield after(visit, take(enabled), first === ANY ? queue : [], event);
    // Even an event that nothing hears makes XState ask `always` again.
    yield after(visit, take([]), first === ANY ? queue : [], '(other)');
  } else if (first === SOME) {
    yield onward(visit, { queue: rest });
    yield onward(visit, { queue: [ANY], isSupposed: true });
  } else
    for (const enabled of forksOn(stepper, configuration, first.slice(1), combine))
      yield after(visit, take(enabled), rest);
}

/**
 * Yields each visit as it is made, repeats included, in order of the number of events from outside.
 * A visit is followed if it is new and `follows` it.
 */
export function* search(
  stepper: Stepper,
  combine: Combine,
  follows: (visit: Visit) => boolean,
): Generator<Visit> {
  const keepsOrder = isOrderSensitive(stepper.chart);
  const seen = new Set<string>();
  const step = stepper.start();
  const blank: Visit = { configuration: step.to, queue: [], phase: 'always', isSupposed: false };
  const supposed: Visit[] = [];
  let isSupposing = false;

  /** Visits these and all that follows with no event from outside. Adds where that comes to rest to `resting`. */
  function* settle(first: Iterable<Visit>, resting: Visit[]): Generator<Visit> {
    const pending = [first];
    for (const visits of pending)
      for (const visit of visits) {
        if (visit.isSupposed && !isSupposing) {
          supposed.push(visit);
          continue;
        }
        yield visit;
        if (visit.phase === 'done' || !follows(visit) || !stepper.isLegal(visit.configuration)) continue;
        const key = `${visit.phase}${keyOf(visit.configuration, keepsOrder)}${visit.queue.join('\n')}`;
        if (seen.has(key)) continue;
        seen.add(key);
        if (isAtRest(visit)) resting.push(visit);
        else pending.push((visit.phase === 'always' ? byAlways : byEvents)(stepper, visit, combine));
      }
  }

  for (const first of [[after(blank, step, [])], supposed]) {
    isSupposing = first === supposed;
    const resting: Visit[] = [];
    yield* settle(first, resting);
    for (const visit of resting) yield* settle(byEvents(stepper, visit, combine), resting);
  }
}

/** One event from outside, or the start, with all that follows from it. */
export interface RunStep {
  /** Absent for the start. */
  readonly event?: string | undefined;
  /** The transitions that each microstep enables, which may be none. The guards of these said true, and all other guards false. */
  readonly taken: readonly (readonly number[])[];
  /** The innermost states that it led to. */
  readonly states: readonly number[];
}

export function runTo(chart: Outline, last: Visit): RunStep[] {
  const visits: Visit[] = [];
  for (let visit: Visit | undefined = last; visit; visit = visit.previous) visits.push(visit);
  const run: RunStep[] = [];
  // The first visit is a blank from before the start, which is itself no microstep.
  for (const [place, { event, step, configuration }] of visits.reverse().slice(1).entries()) {
    const before = event === undefined ? run.pop() : undefined;
    run.push({
      event: event ?? before?.event,
      taken: [
        ...(before?.taken ?? []),
        ...(step && place > 0 ? [step.enabled.map(({ index }) => index)] : []),
      ],
      states: configuration.active.filter((state) => stateAt(chart, state).children.length === 0),
    });
  }
  return run;
}
