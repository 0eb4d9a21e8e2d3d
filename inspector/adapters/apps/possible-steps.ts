// Every microstep that XState could make on a chart, where no guard's answer and no history is known.
//
// It follows SCXML's algorithm (select transitions, remove conflicts, work out the exit and entry sets), but keeps
// every alternative where that would ask a guard or a history. For `a: { on: { GO: { guard: 'x', target: 'b' } } }`
// and GO there are two steps: one that ends in b, and one that takes nothing and stays in a.
import type { Chart, ChartTransition } from '../../../src/statechart/chart.ts';
import {
  activeStates,
  configurationsOf,
  countConfigurations,
} from '../../../src/statechart/configurations.ts';
import { hears, inAskingOrder } from '../../../src/statechart/order.ts';
import {
  domainOf,
  isBelow,
  isHistory,
  lineage,
  regionsOf,
  stateAt,
  transitionsOf,
  withDefaultEntries,
} from '../../../src/statechart/statechart.ts';

const MOST_CHOICES = 128;

export class TooManyChoices extends Error {}

/** Each way to take one item from every list. */
function combinations<T>(lists: readonly (readonly T[])[]): T[][] {
  return lists.reduce<T[][]>(
    (sofar, list) => {
      if (sofar.length * list.length > MOST_CHOICES) throw new TooManyChoices();
      return sofar.flatMap((chosen) => list.map((item) => [...chosen, item]));
    },
    [[]],
  );
}

/** Each set of transitions that the guards might enable, the empty set included if they might enable none. */
function selections(chart: Chart, active: readonly number[], type: string, state = 0): ChartTransition[][] {
  const listening = inAskingOrder(transitionsOf(chart, state).filter((one) => hears(one, type)));
  const last = listening.findIndex(({ guard }) => guard === undefined);
  const own = [...listening.map((one) => [one]), []].slice(0, last < 0 ? undefined : last + 1);
  const children = stateAt(chart, state).children.filter((child) => active.includes(child));
  return combinations(children.map((child) => selections(chart, active, type, child))).flatMap((regions) => {
    const below = regions.flat();
    if (below.length === 0) return own;
    // Each innermost state looks upwards for an `always` on its own, while an event stops at the first answer.
    const above = own.filter(({ length }) => length > 0).map((one) => [...below, ...one]);
    return type === '' ? [below, ...above] : [below];
  });
}

/** The states that a target might stand for: itself, or whatever a history state might remember. */
function resolutions(chart: Chart, target: number): number[][] {
  const state = stateAt(chart, target);
  if (!isHistory(state)) return [[target]];
  const parent = stateAt(chart, state.parent ?? 0);
  const first = state.defaults ? [[...state.defaults]] : [];
  const children = regionsOf(chart, parent.index);
  if (state.kind === 'history')
    return [...first, ...(parent.kind === 'parallel' ? [children] : children.map((child) => [child]))];
  if (countConfigurations(chart, parent) > MOST_CHOICES) throw new TooManyChoices();
  // A value names every child of a parallel state, its history too.
  const isOnlyNamed = (one: number): boolean =>
    isHistory(stateAt(chart, one)) && stateAt(chart, stateAt(chart, one).parent ?? 0).kind === 'parallel';
  const remembered = configurationsOf(chart, parent).map((value) =>
    activeStates(chart, value, parent.index).filter((one) => one !== parent.index && !isOnlyNamed(one)),
  );
  return [...first, ...remembered.filter((inner) => inner.every((one) => !isHistory(stateAt(chart, one))))];
}

interface Move {
  readonly transition: ChartTransition;
  readonly exited: readonly number[];
  readonly entered: readonly number[];
}

function movesOf(chart: Chart, active: readonly number[], transition: ChartTransition): Move[] {
  const { source, reenter } = transition;
  if (transition.targets.length === 0) return [{ transition, exited: [], entered: [] }];
  return combinations(transition.targets.map((target) => resolutions(chart, target))).flatMap((chosen) => {
    const targets = chosen.flat();
    const domain = domainOf(chart, { source, targets, reenter });
    const isMoved = (state: number): boolean => isBelow(chart, state, domain) || (reenter && source === 0);
    const reached = targets.flatMap((target) => lineage(chart, target));
    const move = { transition, exited: active.filter(isMoved), entered: reached.filter(isMoved) };
    // XState 4 may leave a region as it is, if no target lies in it.
    const isSpared = (state: number): boolean => {
      const outer = lineage(chart, state).find((each) => reached.includes(each));
      return outer !== state && stateAt(chart, outer ?? 0).kind === 'parallel';
    };
    return chart.isXState4 && move.exited.some(isSpared)
      ? [move, { ...move, exited: move.exited.filter((state) => !isSpared(state)) }]
      : move;
  });
}

/**
 * Of moves that leave the same state only one is made. Any may be, since the order of regions may have been lost.
 * XState 4 makes them all, and there is no telling where that ends.
 */
function compatible(chart: Chart, moves: readonly Move[]): (readonly Move[])[] {
  const clash = (a: Move, b: Move): boolean => a !== b && a.exited.some((state) => b.exited.includes(state));
  const contested = moves.filter((a) => moves.some((b) => clash(a, b)));
  if (contested.length > (chart.isXState4 ? 0 : 6)) throw new TooManyChoices();
  if (contested.length === 0) return [moves];
  return contested.flatMap((winner) =>
    compatible(
      chart,
      moves.filter((other) => !clash(winner, other)),
    ),
  );
}

export function isFinished(chart: Chart, active: readonly number[], state = 0): boolean {
  const { kind, children } = stateAt(chart, state);
  if (kind === 'parallel')
    return regionsOf(chart, state).every((region) => isFinished(chart, active, region));
  return (
    kind === 'final' ||
    children.some((child) => active.includes(child) && stateAt(chart, child).kind === 'final')
  );
}

export interface PossibleStep {
  readonly taken: readonly ChartTransition[];
  /** In ascending order. */
  readonly active: readonly number[];
  /** The states whose done events it raises. */
  readonly finished: readonly number[];
  readonly actions: readonly string[];
}

function stepOf(chart: Chart, before: readonly number[], moves: readonly Move[]): PossibleStep {
  const exited = moves.flatMap((move) => move.exited);
  const stayed = before.filter((state) => !exited.includes(state));
  const all = withDefaultEntries(chart, [...stayed, ...moves.flatMap(({ entered }) => entered)]);
  const active = [...all].sort((a, b) => a - b);
  // A history state that is entered by default could lead anywhere.
  if (active.some((state) => isHistory(stateAt(chart, state)))) throw new TooManyChoices();
  const entered = active.filter((state) => !stayed.includes(state)).map((state) => stateAt(chart, state));
  const finished = entered
    .filter(({ kind }) => kind === 'final')
    .flatMap(({ index }) => {
      const around = lineage(chart, index).slice(1);
      const end = around.findIndex(
        (state, place) =>
          !isFinished(chart, active, state) || (place > 0 && stateAt(chart, state).kind !== 'parallel'),
      );
      // XState 4 calls the final state itself done, and a parallel state as soon as a child of its own is final.
      const done = end < 0 ? around : around.slice(0, chart.isXState4 ? Math.max(1, end) : end);
      return chart.isXState4 ? [index, ...done] : done;
    });
  const taken = moves.map(({ transition }) => transition);
  const actions = [
    ...exited.flatMap((state) => stateAt(chart, state).exit),
    ...taken.flatMap((transition) => transition.actions),
    ...entered.flatMap(({ entry, initialActions = [] }) => [...entry, ...initialActions]),
  ];
  return { taken, active, finished: [...new Set(finished)], actions };
}

/** For an event, or with the empty type for `always`. Throws `TooManyChoices` rather than leave any out. */
export function possibleSteps(chart: Chart, active: readonly number[], type: string): PossibleStep[] {
  return selections(chart, active, type)
    .flatMap((selected) => combinations(selected.map((transition) => movesOf(chart, active, transition))))
    .flatMap((moves) => compatible(chart, moves))
    .map((moves) => stepOf(chart, active, moves));
}
