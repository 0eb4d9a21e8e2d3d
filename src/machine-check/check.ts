// Checks one XState machine for states never entered, shadowed transitions, states with no way out, and loops.
//
// "Never" comes from the chart's own bounds, or from a search that visited everything. Parallel regions multiply the
// configurations, so a first search follows only steps that show something new (a search of width 1). If that and the
// bounds settle every question, the full search is needed only to shorten the runs.
import { isHistory, isWithin, lineage, regionsOf, stateAt } from '../statechart/statechart.ts';
import { boundsOf, mayBeLeft, mayLoop, shadowOf, type Bounds } from './bounds.ts';
import { everyCombination, sideBySide } from './forks.ts';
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
  /** A transition after which XState is in no legal configuration, so that what follows is unknown. */
  readonly illegal?: number | undefined;
  /** The states of which it could not tell whether they are entered, are left, or loop. */
  readonly undecided: readonly number[];
}

export interface Limits {
  /** How many microsteps each search may take. */
  readonly steps: number;
  isOutOfTime(): boolean;
}

/** How many microsteps are spent on looking for shorter runs, once all else is known. */
const SHORTENING_STEPS = 8192;

/** What is known of a machine, from its bounds and the searches so far. */
class Knowledge {
  /** The full search, once there is one, is first. */
  readonly surveys: Survey[] = [];
  /** Whether a search has visited everything. */
  isExhaustive = false;
  readonly bounds: Bounds;
  readonly mayLoop: ReadonlySet<number>;
  private readonly mayBeOpen: boolean;
  private readonly mayBeLeft = new Map<number, boolean>();

  constructor(readonly chart: Outline) {
    this.bounds = boundsOf(chart);
    this.mayBeOpen = [...this.bounds.states].some((state) => stateAt(chart, state).isOpen);
    this.mayLoop = new Set(mayLoop(chart, this.bounds).map(({ source }) => source));
  }

  get illegal(): Visit | undefined {
    return this.surveys.find(({ illegal }) => illegal)?.illegal;
  }

  /** From a state of which not all is known, anything may follow. */
  get isOpen(): boolean {
    if (this.illegal) return true;
    if (this.isExhaustive) return this.surveys.some(({ hasOpenState }) => hasOpenState);
    return this.mayBeOpen;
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

const finalsWithin = (chart: Outline, outer: number): OutlineState[] =>
  chart.states.filter(({ kind, index }) => kind === 'final' && isWithin(chart, index, outer));

/** A way for a state to have nothing more to do. */
interface Ending {
  readonly arrival: (survey: Survey) => Visit | undefined;
  /** If any of these is ever left, something may follow. */
  readonly states: readonly number[];
}

/** A state ends in each of its final children, or when all its regions are done, or with no children, as it is entered. */
function endingsOf(chart: Outline, { index, id, kind, children }: OutlineState): Ending[] {
  const finals = finalsWithin(chart, index).map((each) => each.index);
  if (kind === 'parallel')
    return [{ arrival: ({ completed }) => completed.get(DONE_STATE + id), states: [index, ...finals] }];
  const ends = children.length === 0 ? [index] : children.filter((child) => finals.includes(child));
  return ends.map((end) => ({ arrival: ({ entered }) => entered.get(end), states: [end] }));
}

/** The ending after which nothing follows, or false if there is none. Undefined where that is not known. */
function deadEndOf(known: Knowledge, state: OutlineState): Ending | false | undefined {
  const { chart } = known;
  const { index, children, parent = 0 } = state;
  // A region that is done is meant to wait for the others.
  const isRegion = children.length > 0 && stateAt(chart, parent).kind === 'parallel';
  if (isRegion || !needsWayOut(chart, state) || known.isLooping(index)) return false;
  if (finalsWithin(chart, index).some(({ tags }) => tags.includes(MEANT_TAG))) return false;
  const suspects = endingsOf(chart, state).filter(
    ({ arrival, states }) => known.surveys.some(arrival) && !states.some((each) => known.isLeft(each)),
  );
  if (suspects.length === 0) return false;
  return suspects.find(({ states }) => states.every((each) => known.isLeft(each) === false));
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
  const stuck = states.flatMap((state): Finding[] => {
    const end = deadEndOf(known, state);
    return end ? [{ kind: 'stuck', state: state.index, transitions: [], ...known.runBy(end.arrival) }] : [];
  });
  return [...unreachable, ...shadowed, ...stuck, ...loops];
}

function undecidedIn(known: Knowledge): number[] {
  const { chart } = known;
  const isUndecided = (state: OutlineState): boolean => {
    const isEntered = known.isEntered(state.index);
    if (!isEntered) return isEntered === undefined;
    return deadEndOf(known, state) === undefined || known.isLooping(state.index) === undefined;
  };
  return chart.states.filter((state) => !isHistory(state) && isUndecided(state)).map(({ index }) => index);
}

/** Whether searching on would add nothing, or only shorten a run at too great a cost. */
function isEnough(known: Knowledge, steps: number): boolean {
  const isSettled = undecidedIn(known).length === 0;
  if (steps >= SHORTENING_STEPS) return isSettled || known.isOpen;
  return (
    isSettled && findingsOf(known).every(({ state, isShortest }) => isShortest || !known.isEntered(state))
  );
}

/** Runs one search and adds its survey to what is known. Returns whether it came to its end. */
function survey(known: Knowledge, limits: Limits, isNarrow: boolean): boolean {
  const stepper = new Stepper(known.chart);
  let steps = 0;
  let goesOn = true;
  function spend(): boolean {
    goesOn &&= ++steps <= limits.steps && (steps % 256 > 0 || !limits.isOutOfTime());
    const isPowerOfTwo = (steps & (steps - 1)) === 0;
    return (goesOn &&= isNarrow || steps < 256 || !isPowerOfTwo || !isEnough(known, steps));
  }
  const seen = new Survey(stepper, known.mayLoop, spend);
  known.surveys.unshift(seen);
  let isNovel = true;
  // What follows with no event from outside is always followed, so that a novel step comes to rest.
  const follows = (visit: Visit): boolean => !isNarrow || isNovel || visit.event === undefined;
  for (const visit of search(stepper, isNarrow ? sideBySide : everyCombination, follows)) {
    const { size } = seen;
    seen.note(visit);
    isNovel = seen.size > size;
    if (!spend()) break;
  }
  return goesOn;
}

export function checkMachine(chart: Outline, limits: Limits): Result {
  const known = new Knowledge(chart);
  survey(known, limits, true);
  known.isExhaustive = survey(known, limits, false);
  const undecided = undecidedIn(known);
  const unfinished = known.isOpen ? 'unknown' : undecided.length > 0 ? 'limit' : undefined;
  return {
    findings: findingsOf(known),
    undecided,
    unfinished,
    illegal: known.illegal?.step?.taken[0]?.index,
  };
}
