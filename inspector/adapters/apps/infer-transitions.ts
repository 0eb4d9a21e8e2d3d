// Infers which transitions an app took, when it reports only its event and its states before and after.
//
// The method is a reachability search. Every run that could follow the event, with any answer from any guard, is laid
// out as a graph of microsteps. A backward search from the reported state finds the runs that fit. A transition was
// taken if it is on all of them, was not if it is on none, and otherwise was "perhaps" taken.
//
// With `a: { on: { GO: [{ guard: 'x', target: 'b' }, { guard: 'y', target: 'b' }, 'c'] } }`, a move from a to c
// proves that the third transition was taken. After a move to b, the first two are both "perhaps".
import type { StateValue } from 'xstate';
import type { Chart, ChartTransition } from '../../../src/statechart/chart.ts';
import { activeStates } from '../../../src/statechart/configurations.ts';
import { askInOrder, hears } from '../../../src/statechart/order.ts';
import { isWithin, stateAt, transitionsOf } from '../../../src/statechart/statechart.ts';
import { doneEventOf } from '../../../src/statechart/targets.ts';
import { ROUTE_EVENT } from '../../../src/statechart/triggers.ts';
import { addTo } from '../../../src/util/lists.ts';
import type { Considered } from '../../journal/protocol.ts';
import { verdict } from '../consider.ts';
import { isFinished, possibleSteps, TooManyChoices, type PossibleStep } from './possible-steps.ts';

/** The search stops after this many microsteps. A point that it has not expanded counts as one that may fit. */
const MOST_LINKS = 1000;

/**
 * Any other action may be a `raise`, whose event the protocols leave out, or a name that stands for one. Authors
 * also call their own actions `cancel`, `emit` and `log`.
 */
const CANNOT_RAISE = /^(inline code$|(assign|sendTo|spawnChild|stopChild)( |$))/;

/** How a run stands between two microsteps. */
interface Point {
  readonly active: readonly number[];
  /** The states whose done events are waiting. */
  readonly finished: readonly number[];
  readonly mayHaveRaised: boolean;
  /** Whether the `always` transitions have had their turn. */
  readonly isSettled: boolean;
}

interface Link {
  readonly taken: readonly ChartTransition[];
  readonly to: Point;
  /** Whether it supposes a raised event, of which the chart shows nothing. */
  readonly isSupposed?: boolean;
}

/** The runs of one macrostep, as a graph. */
class Runs {
  readonly first: readonly Link[];
  private readonly points = new Map<string, Point>();
  private readonly links = new Map<Point, readonly Link[]>();
  private readonly sources = new Map<Point, { readonly from: Point; readonly link: Link }[]>();
  private readonly ends: Point[] = [];

  constructor(
    private readonly chart: Chart,
    before: readonly number[],
    type: string,
    after: readonly number[],
  ) {
    this.first = this.follow({ active: before, finished: [], mayHaveRaised: false, isSettled: true }, type);
    let traced = 0;
    for (const point of this.points.values()) {
      const isOver = isFinished(chart, point.active);
      const links = isOver ? [] : traced < MOST_LINKS ? this.onward(point) : undefined;
      const mayRest = isOver || (point.isSettled && point.finished.length === 0);
      if (!links || (mayRest && point.active.join() === after.join())) this.ends.push(point);
      traced += links?.length ?? 0;
      if (links) this.links.set(point, links);
      for (const link of links ?? []) addTo(this.sources, link.to, { from: point, link });
    }
  }

  /** The points from which an end can be reached by the links allowed. */
  leadingToAnEnd(isAllowed: (link: Link) => boolean = () => true): Set<Point> {
    const found = new Set(this.ends);
    for (const point of found)
      for (const { from, link } of this.sources.get(point) ?? []) if (isAllowed(link)) found.add(from);
    return found;
  }

  /** What is taken after the first microstep, on runs that fit and use only the links allowed. */
  later(isAllowed: (link: Link) => boolean): Set<ChartTransition> {
    const fitting = this.leadingToAnEnd(isAllowed);
    const reached = new Set(this.first.map(({ to }) => to).filter((point) => fitting.has(point)));
    const taken = new Set<ChartTransition>();
    for (const point of reached)
      for (const link of this.links.get(point)?.filter((one) => isAllowed(one) && fitting.has(one.to)) ??
        []) {
        reached.add(link.to);
        for (const transition of link.taken) taken.add(transition);
      }
    return taken;
  }

  private point(point: Point): Point {
    const key = [point.active, point.finished, point.mayHaveRaised, point.isSettled].join('|');
    if (!this.points.has(key)) this.points.set(key, point);
    return this.points.get(key) ?? point;
  }

  private link(from: Point, { taken, active, finished, actions }: PossibleStep, isSettled = false): Link {
    return {
      taken,
      to: this.point({
        active,
        finished: [...from.finished, ...finished].sort((a, b) => a - b),
        mayHaveRaised: from.mayHaveRaised || actions.some((action) => !CANNOT_RAISE.test(action)),
        isSettled,
      }),
    };
  }

  private follow(from: Point, type: string): Link[] {
    return possibleSteps(this.chart, from.active, type).map((step) => this.link(from, step));
  }

  private onward(point: Point): Link[] | undefined {
    const { chart } = this;
    const { active, finished, mayHaveRaised, isSettled } = point;
    try {
      // XState stops asking `always` once a round has changed nothing.
      if (!isSettled)
        return possibleSteps(chart, active, '').flatMap((step) => [
          ...(step.taken.length > 0 ? [this.link(point, step)] : []),
          ...(step.active.join() === active.join() ? [this.link(point, step, true)] : []),
        ]);
      const raisable = active
        .flatMap((state) => (mayHaveRaised ? transitionsOf(chart, state) : []))
        .filter(
          ({ trigger, event, label }) => trigger === 'event' && (event === label || event === ROUTE_EVENT),
        );
      return [
        ...finished.flatMap((state, place) =>
          this.follow({ ...point, finished: finished.toSpliced(place, 1) }, doneEventOf(chart, state)),
        ),
        // The event may also be one that nothing hears, after which `always` is asked again.
        ...[...new Set(raisable.map(({ event }) => event))]
          .flatMap((type) => this.follow(point, type))
          .map((link) => ({ ...link, isSupposed: true })),
        ...(mayHaveRaised
          ? [{ taken: [], to: this.point({ ...point, isSettled: false }), isSupposed: true }]
          : []),
      ];
    } catch (error) {
      if (error instanceof TooManyChoices) return undefined;
      throw error;
    }
  }
}

/**
 * A state can forbid an event with `on: { GO: undefined }`, which JSON drops. Wherever that may have happened, and would
 * hide the event from an outer state, this adds a "ban": a guarded transition that does nothing.
 */
function withBans(chart: Chart, active: readonly number[], type: string): Chart {
  const listening = active.flatMap((state) => transitionsOf(chart, state)).filter((one) => hears(one, type));
  const bans = active
    .filter((state) => !type.startsWith('xstate.') && chart.mayForbid?.includes(state))
    .filter((state) => !listening.some(({ source, event }) => source === state && event === type))
    .filter((state) => listening.some(({ source }) => isWithin(chart, state, source)))
    .map((source, place): ChartTransition => ({
      index: chart.transitions.length + place,
      source,
      targets: [],
      trigger: 'event',
      event: type,
      label: type,
      rank: 0,
      reenter: false,
      guard: 'forbidden',
      actions: [],
      refuses: false,
    }));
  const states = [...chart.states];
  for (const { source, index } of bans) {
    const state = stateAt(chart, source);
    states[source] = { ...state, transitions: [...state.transitions, index] };
  }
  return { ...chart, states, transitions: [...chart.transitions, ...bans] };
}

function judge(
  chart: Chart,
  before: number[],
  type: string,
  after: number[],
  hasActed: boolean,
): Considered[] {
  const listed = new Map<ChartTransition, boolean>();
  askInOrder(chart, before, type, (transition, isAsked) => {
    listed.set(transition, isAsked);
    return transition.guard === undefined;
  });
  let runs: Runs | undefined;
  try {
    if (!chart.losses?.includes('depth')) runs = new Runs(withBans(chart, before, type), before, type, after);
  } catch (error) {
    if (!(error instanceof TooManyChoices)) throw error;
  }
  const ends = runs?.leadingToAnEnd();
  const isOnChart = ({ index }: ChartTransition): boolean => index < chart.transitions.length;
  const hasAlways = before.some((state) => transitionsOf(chart, state).some(({ event }) => event === ''));
  const isBanOnly = ({ taken }: Link): boolean => taken.length > 0 && !taken.some(isOnChart);
  const fitting =
    runs?.first.filter((link) => ends?.has(link.to) && !(hasActed && !hasAlways && isBanOnly(link))) ?? [];
  // If nothing fits, the chart is not the whole truth.
  if (!runs || fitting.length === 0)
    return [...listed].map(([each, isAsked]) =>
      verdict(each, isAsked && 'perhaps', isAsked ? 'unknown' : 'not asked'),
    );

  const [plain, possible] = [runs.later(({ isSupposed }) => !isSupposed), runs.later(() => true)];
  const isCertain = (transition: ChartTransition): boolean => {
    const without = runs.leadingToAnEnd(({ taken }) => !taken.includes(transition));
    return !fitting.some(({ to }) => without.has(to));
  };
  const first = [...listed].map(([each, isAsked]) => {
    const times = fitting.filter(({ taken }) => taken.includes(each)).length;
    // Passed over for this event, it may yet have taken one that followed.
    if (times === 0 && possible.has(each)) return verdict(each, isCertain(each) || 'perhaps', 'unknown');
    return verdict(
      each,
      times > 0 && (times === fitting.length || 'perhaps'),
      isAsked ? 'unknown' : 'not asked',
    );
  });
  // Of what only a supposed event would explain, no more is listed than is certain.
  const later = [...(plain.size > 0 ? plain : possible)]
    .filter((each) => isOnChart(each) && !listed.has(each))
    .flatMap((each) =>
      isCertain(each)
        ? verdict(each, true, 'unknown')
        : plain.has(each)
          ? verdict(each, 'perhaps', 'unknown')
          : [],
    );
  return [...first, ...later];
}

const MOST_REMEMBERED = 500;
const remembered = new WeakMap<Chart, Map<string, Considered[]>>();

/**
 * The transitions that heard the event, then those that may have followed. No guard's answer is claimed.
 * `hasActed` says that the context changed.
 */
export function inferTransitions(
  chart: Chart,
  from: StateValue,
  type: string,
  to: StateValue,
  hasActed = false,
): Considered[] {
  const [before = [], after = []] = [from, to].map((value) =>
    activeStates(chart, value).sort((a, b) => a - b),
  );
  const known = remembered.get(chart) ?? new Map<string, Considered[]>();
  if (known.size > MOST_REMEMBERED) known.clear();
  const key = [before, after, hasActed, type].join('|');
  const considered = known.get(key) ?? judge(chart, before, type, after, hasActed);
  remembered.set(chart, known.set(key, considered));
  return considered;
}
