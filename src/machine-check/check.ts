// Checks one XState machine for states never entered, shadowed transitions, states with no way out, and loops.
//
// "Never" comes from the chart's own bounds, or from a search that visited everything. Parallel regions multiply the
// configurations, so a first search follows only steps that show something new (a search of width 1). If that and the
// bounds settle every question, the full search is needed only to shorten the runs.
import { isHistory, isWithin, lineage, regionsOf, stateAt } from '../statechart/statechart.ts';
import { boundsOf, mayBeLeft, mayLoop, shadowOf, type Bounds } from './bounds.ts';
import { Stepper } from './microstep.ts';
import { DONE_STATE, MEANT_TAG, type Outline, type OutlineState } from './outline.ts';
import { runTo, search, type RunStep, type Visit } from './search.ts';
import { Survey } from './survey.ts';

export interface Finding {
  readonly kind: 'unreachable' | 'shadowed' | 'stuck' | 'loop';
  readonly state: number;
  /** For `shadowed`, that transition and then the one in its way. For `loop`, those that go round. */
  readonly transitions: readonly number[];
  readonly run?: readonly RunStep[] | undefined;
  /** Whether no run with fewer events leads there. */
  readonly isShortest?: boolean;
}

export interface Result {
  readonly findings: readonly Finding[];
  /** Why there may be more to find. */
  readonly unfinished?: 'limit' | 'unknown' | undefined;
  /** The states of which it could not tell whether they are entered, are left, or loop. */
  readonly undecided: readonly number[];
}

export interface Limits {
  /** How many microsteps each search may take. */
  readonly steps: number;
  isOutOfTime(): boolean;
}

/** How many microsteps are spent on looking for shorter runs, once all else is known. */
const SHORTENING_STEPS = 20_000;

/** What is known of a machine, from its bounds and the searches so far. */
class Knowledge {
  /** The full search, once there is one, is first. */
  readonly surveys: Survey[] = [];
  /** Whether a search has visited everything. */
  isExhaustive = false;
  readonly bounds: Bounds;
  readonly mayLoop: ReadonlySet<number>;
  private readonly mayBeLeft = new Map<number, boolean>();

  constructor(readonly chart: Outline) {
    this.bounds = boundsOf(chart);
    this.mayLoop = new Set(mayLoop(chart, this.bounds).map(({ source }) => source));
  }

  /** From a state of which not all is known, anything may follow. */
  get isOpen(): boolean {
    if (this.isExhaustive) return this.surveys.some(({ hasOpenState }) => hasOpenState);
    return [...this.bounds.states].some((state) => stateAt(this.chart, state).isOpen);
  }

  get loops(): Survey['loops'] {
    const all = this.surveys.flatMap(({ loops }) => loops);
    const sharesWith = (a: (typeof all)[number], b: (typeof all)[number]): boolean =>
      a.transitions.some((each) => b.transitions.includes(each));
    return all.filter((loop, place) => !all.slice(0, place).some((earlier) => sharesWith(earlier, loop)));
  }

  /** Each of these three is undefined where it is not known. */
  isEntered(state: number): boolean | undefined {
    if (this.surveys.some(({ entered }) => entered.has(state))) return true;
    return (this.isExhaustive || !this.bounds.states.has(state)) && !this.isOpen ? false : undefined;
  }

  isLeft(state: number): boolean | undefined {
    const { chart } = this;
    if (this.surveys.some(({ left }) => left.has(state))) return true;
    if (this.isOpen) return undefined;
    if (this.isExhaustive) return false;
    if (!this.mayBeLeft.has(state)) this.mayBeLeft.set(state, mayBeLeft(chart, this.bounds, state));
    return this.mayBeLeft.get(state) ? undefined : false;
  }

  isLooping(state: number): boolean | undefined {
    const loops = this.surveys.flatMap((survey) => survey.loops);
    if (loops.some(({ transitions }) => transitions.some(({ source }) => source === state))) return true;
    return this.isExhaustive || !this.mayLoop.has(state) ? false : undefined;
  }

  /** The run to the first of the surveys' visits that rests on no unknown action. */
  runBy(visitIn: (survey: Survey) => Visit | undefined): Pick<Finding, 'run' | 'isShortest'> {
    const visits = this.surveys.map(visitIn);
    const visit = visits.find((each) => each && !each.isSupposed);
    return visit ? { run: runTo(this.chart, visit), isShortest: visit === visits[0] } : {};
  }
}

/** One that is active whenever the machine is has nowhere else to be. */
function needsWayOut(chart: Outline, { index, kind }: OutlineState): boolean {
  const line = lineage(chart, index).map((state) => stateAt(chart, state));
  const isChoice = (outer: OutlineState): boolean =>
    outer.kind === 'compound' && regionsOf(chart, outer.index).length > 1;
  return (
    kind !== 'final' && line.slice(1).some(isChoice) && !line.some(({ tags }) => tags.includes(MEANT_TAG))
  );
}

function stuckIn(known: Knowledge, state: OutlineState): Finding | undefined {
  const { chart } = known;
  const { index, id, children, parent = 0 } = state;
  if (!needsWayOut(chart, state) || !known.isEntered(index) || known.isLeft(index) !== false)
    return undefined;
  const finding = { kind: 'stuck', state: index, transitions: [] } as const;
  if (children.length === 0)
    return known.isLooping(index)
      ? undefined
      : { ...finding, ...known.runBy(({ entered }) => entered.get(index)) };

  // A state with children is stuck once it is done, if nothing follows. A region is meant to wait for the others.
  const finals = chart.states.filter((each) => each.kind === 'final' && isWithin(chart, each.index, index));
  const staysDone = finals.every(
    (final) => known.isLeft(final.index) === false && !final.tags.includes(MEANT_TAG),
  );
  const completion = ({ completed }: Survey): Visit | undefined => completed.get(DONE_STATE + id);
  const isStuck = stateAt(chart, parent).kind === 'compound' && staysDone && known.surveys.some(completion);
  return isStuck ? { ...finding, ...known.runBy(completion) } : undefined;
}

function findingsOf(known: Knowledge): Finding[] {
  const { chart } = known;
  const states = chart.states.filter((state) => !isHistory(state));
  const unreachable = states
    .filter(({ index, isOpen }) => !isOpen && known.isEntered(index) === false)
    .map(({ index }): Finding => ({ kind: 'unreachable', state: index, transitions: [] }));
  const shadowed = chart.transitions.flatMap((each): Finding[] => {
    const { index, source } = each;
    const shadow = shadowOf(chart, each);
    if (!shadow || stateAt(chart, source).isOpen) return [];
    const run = known.runBy(({ entered }) => entered.get(source));
    return [{ kind: 'shadowed', state: source, transitions: [index, shadow.index], ...run }];
  });
  const loops = known.loops.map((loop): Finding => ({
    kind: 'loop',
    state: loop.transitions[0]?.source ?? 0,
    transitions: loop.transitions.map(({ index }) => index),
    ...known.runBy((survey) => (survey.loops.includes(loop) ? loop.visit : undefined)),
  }));
  return [...unreachable, ...shadowed, ...states.flatMap((state) => stuckIn(known, state) ?? []), ...loops];
}

function undecidedIn(known: Knowledge): number[] {
  const { chart } = known;
  const isUndecided = (state: OutlineState): boolean => {
    const isEntered = known.isEntered(state.index);
    if (!isEntered) return isEntered === undefined;
    const mayBeStuck = state.children.length === 0 && needsWayOut(chart, state);
    return (
      (mayBeStuck && known.isLeft(state.index) === undefined) || known.isLooping(state.index) === undefined
    );
  };
  return chart.states.filter((state) => !isHistory(state) && isUndecided(state)).map(({ index }) => index);
}

/** Runs one search and adds its survey to what is known. Returns whether it came to its end. */
function survey(known: Knowledge, limits: Limits, isNarrow: boolean): boolean {
  const stepper = new Stepper(known.chart);
  let steps = 0;
  let hasTime = true;
  const spend = (): boolean =>
    (hasTime &&= ++steps <= limits.steps && (steps % 256 > 0 || !limits.isOutOfTime()));
  const seen = new Survey(stepper, known.mayLoop, spend);
  known.surveys.unshift(seen);
  let isNovel = true;
  // What follows with no event from outside is always followed, so that a novel step comes to rest.
  const follows = (visit: Visit): boolean => !isNarrow || isNovel || visit.event === undefined;
  for (const visit of search(stepper, follows)) {
    const { size } = seen;
    seen.note(visit);
    isNovel = seen.size > size;
    if (!spend()) break;
  }
  return hasTime;
}

export function checkMachine(chart: Outline, limits: Limits): Result {
  const known = new Knowledge(chart);
  survey(known, limits, true);
  const isSettled = undecidedIn(known).length === 0;
  const steps = isSettled || known.isOpen ? Math.min(limits.steps, SHORTENING_STEPS) : limits.steps;
  known.isExhaustive = survey(known, { ...limits, steps }, false);
  const undecided = undecidedIn(known);
  const unfinished = known.isOpen ? 'unknown' : undecided.length > 0 ? 'limit' : undefined;
  return { findings: findingsOf(known), undecided, unfinished };
}
