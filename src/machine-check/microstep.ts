// One microstep of a statechart, by the algorithm of SCXML's appendix D as XState 5 has it: drop transitions that
// conflict, leave the exit set, enter the entry set. From `a`, the transition `a → b` leaves a, and enters b and b's
// initial child. Where XState departs from SCXML this follows XState, and the property test holds it to that.
import { isHistory, lineage, regionsOf, stateAt } from '../statechart/statechart.ts';
import { DONE_STATE, type Effect, type Outline, type OutlineTransition } from './outline.ts';

export interface Configuration {
  /** In the order entered, which is the order in which XState asks their `always`. */
  readonly active: readonly number[];
  /** What each history state remembers. */
  readonly history: Readonly<Record<number, readonly number[]>>;
}

export interface Microstep {
  readonly to: Configuration;
  readonly enabled: readonly OutlineTransition[];
  /** Those of them that no other cuts off. */
  readonly taken: readonly OutlineTransition[];
  readonly effects: readonly Effect[];
  /** Whether the active states or the history are new, so that XState certainly asks `always` again. */
  readonly hasMoved: boolean;
  /** Whether the machine has reached its end. */
  readonly isDone: boolean;
}

type Move = Pick<OutlineTransition, 'source' | 'targets' | 'reenter'>;
type History = Configuration['history'];

/** The domain of a transition that leaves even the root. */
const OUTSIDE = -1;

const ascending = (states: Iterable<number>): number[] => [...states].sort((a, b) => a - b);

export class Stepper {
  private readonly ancestors: readonly (readonly number[])[];
  /** How many of each state's children are active with it. */
  private readonly childCounts: readonly number[];

  constructor(readonly chart: Outline) {
    this.ancestors = chart.states.map(({ index }) => lineage(chart, index).slice(1));
    this.childCounts = chart.states.map(({ index }) => this.defaultChildren(index).length);
  }

  /** Innermost first. */
  ancestorsOf(state: number): readonly number[] {
    return this.ancestors[state] ?? [];
  }

  isBelow(inner: number, outer: number): boolean {
    return outer === OUTSIDE || this.ancestorsOf(inner).includes(outer);
  }

  isLeaf(state: number): boolean {
    const { kind } = stateAt(this.chart, state);
    return kind === 'atomic' || kind === 'final';
  }

  /**
   * Whether each active state has its parent, and one child or every region. XState can break this, as on a transition
   * from a region to a history state beside it. It then fills the gaps in ways that are not followed here.
   */
  isLegal({ active }: Configuration): boolean {
    const children = new Map<number | undefined, number>();
    for (const state of active) {
      const { parent } = stateAt(this.chart, state);
      children.set(parent, (children.get(parent) ?? 0) + 1);
    }
    const needed = active.map((state) => this.childCounts[state] ?? 0);
    const total = needed.reduce((sum, count) => sum + count, 1);
    return (
      total === active.length && active.every((state, place) => (children.get(state) ?? 0) === needed[place])
    );
  }

  start(): Microstep {
    const initial = (state: number): number[] => [state, ...this.defaultChildren(state).flatMap(initial)];
    const move = { source: 0, targets: initial(0), reenter: true };
    const active = new Set([0]);
    const { effects, isDone } = this.enter([move], active, {});
    return {
      to: { active: [...active], history: {} },
      enabled: [],
      taken: [],
      effects,
      hasMoved: true,
      isDone,
    };
  }

  take(from: Configuration, enabled: readonly OutlineTransition[]): Microstep {
    const taken = this.withoutConflicts(from, enabled);
    const left = ascending(new Set(taken.flatMap((each) => this.exitSet(from, each)))).reverse();
    const history = this.remember(from, left);
    const active = new Set(from.active.filter((state) => !left.includes(state)));
    const entry = this.enter(taken, active, history);
    const effects = [
      ...left.flatMap((state) => stateAt(this.chart, state).onExit),
      ...taken.flatMap((each) => each.effects),
      ...entry.effects,
    ];
    const hasMoved =
      history !== from.history ||
      active.size !== from.active.length ||
      from.active.some((state) => !active.has(state));
    const to = hasMoved ? { active: [...active], history } : from;
    return { to, enabled, taken, effects, hasMoved, isDone: entry.isDone };
  }

  private defaultChildren(state: number): number[] {
    const { kind, initial } = stateAt(this.chart, state);
    if (kind === 'parallel') return regionsOf(this.chart, state);
    return initial === undefined ? [] : [initial];
  }

  /** Where a history state leads now. */
  private restored(state: number, history: History): readonly number[] {
    const { defaults, parent = 0 } = stateAt(this.chart, state);
    const isInParallel = stateAt(this.chart, parent).kind === 'parallel';
    return history[state] ?? defaults ?? (isInParallel ? [parent] : this.defaultChildren(parent));
  }

  private effectiveTargets(targets: readonly number[], history: History): number[] {
    return targets.flatMap((target) =>
      isHistory(stateAt(this.chart, target))
        ? this.effectiveTargets(this.restored(target, history), history)
        : target,
    );
  }

  private domainOf({ source, targets, reenter }: Move, history: History): number {
    const effective = this.effectiveTargets(targets, history);
    if (!reenter && effective.every((target) => target === source || this.isBelow(target, source)))
      return source;
    const holdsAll = (outer: number): boolean => effective.every((target) => this.isBelow(target, outer));
    return this.ancestorsOf(source).find(holdsAll) ?? (reenter ? OUTSIDE : 0);
  }

  private exitSet({ active, history }: Configuration, move: Move): number[] {
    if (move.targets.length === 0) return [];
    const domain = this.domainOf(move, history);
    return active.filter((state) => this.isBelow(state, domain));
  }

  /** Of two that would leave the same state, the earlier wins, unless the later starts inside its source. */
  private withoutConflicts(
    from: Configuration,
    enabled: readonly OutlineTransition[],
  ): readonly OutlineTransition[] {
    if (enabled.length < 2) return enabled;
    const exits = new Map(enabled.map((each) => [each, this.exitSet(from, each)]));
    let kept: OutlineTransition[] = [];
    for (const [later, left] of exits) {
      const rivals = kept.filter((earlier) => exits.get(earlier)?.some((state) => left.includes(state)));
      if (rivals.every((earlier) => this.isBelow(later.source, earlier.source)))
        kept = [...kept.filter((earlier) => !rivals.includes(earlier)), later];
    }
    return kept;
  }

  private remember({ active, history }: Configuration, left: readonly number[]): History {
    let remembered = history;
    for (const parent of left)
      for (const child of stateAt(this.chart, parent).children) {
        const state = stateAt(this.chart, child);
        if (!isHistory(state)) continue;
        const isKept = (each: number): boolean =>
          state.kind === 'deep history'
            ? this.isLeaf(each) && this.isBelow(each, parent)
            : this.ancestorsOf(each)[0] === parent;
        remembered = { ...remembered, [child]: ascending(active.filter(isKept)) };
      }
    return remembered;
  }

  /** The states to enter, and those of them whose initial transition's actions run. */
  private entrySet(moves: readonly Move[], history: History): [Set<number>, Set<number>] {
    const { chart } = this;
    const [entered, byDefault] = [new Set<number>(), new Set<number>()];
    const isEmpty = (region: number): boolean => ![...entered].some((each) => this.isBelow(each, region));
    const upTo = (state: number, outer: number): readonly number[] =>
      this.ancestorsOf(state).filter((each) => state !== outer && this.isBelow(each, outer));

    const addAncestors = (ancestors: readonly number[], domain = OUTSIDE): void => {
      for (const state of ancestors) {
        if (this.isBelow(state, domain)) entered.add(state);
        if (stateAt(chart, state).kind !== 'parallel') continue;
        for (const region of regionsOf(chart, state).filter(isEmpty)) addWithDescendants(region);
      }
    };
    const addWithDescendants = (state: number): void => {
      entered.add(state);
      addDescendants(state);
    };
    const addByDefault = (state: number): void => {
      if (isHistory(stateAt(chart, state))) return addDescendants(state);
      byDefault.add(state);
      addWithDescendants(state);
    };
    const addDescendants = (index: number): void => {
      const state = stateAt(chart, index);
      if (state.kind === 'parallel') return regionsOf(chart, index).filter(isEmpty).forEach(addByDefault);
      if (!isHistory(state)) return this.defaultChildren(index).forEach(addByDefault);
      const { parent = 0, defaults } = state;
      if (!history[index] && !defaults && stateAt(chart, parent).kind === 'compound') byDefault.add(parent);
      const restored = this.restored(index, history);
      restored.forEach(addWithDescendants);
      for (const each of restored) addAncestors(upTo(each, parent));
    };

    for (const move of moves.filter(({ targets }) => targets.length > 0)) {
      const domain = this.domainOf(move, history);
      for (const target of move.targets)
        if (target === move.source && target === domain) addDescendants(target);
        else addByDefault(target);
      const regionsAround = domain !== OUTSIDE && stateAt(chart, domain).kind === 'parallel' ? [domain] : [];
      for (const target of this.effectiveTargets(move.targets, history))
        addAncestors([...upTo(target, domain), ...regionsAround], domain);
    }
    return [entered, byDefault];
  }

  /** Adds the entry set to `active`. */
  private enter(
    moves: readonly Move[],
    active: Set<number>,
    history: History,
  ): Pick<Microstep, 'effects' | 'isDone'> {
    const [entered, byDefault] = this.entrySet(moves, history);
    const effects: Effect[] = [];
    const completed = new Set<number>();
    let isDone = false;
    for (const index of ascending(entered)) {
      const state = stateAt(this.chart, index);
      active.add(index);
      effects.push(...state.onEntry, ...(byDefault.has(index) ? state.onInitial : []));
      if (state.kind !== 'final') continue;
      const done = this.completedBy(index, active, completed);
      for (const each of done)
        effects.push({ kind: 'raise', event: DONE_STATE + stateAt(this.chart, each).id });
      isDone ||= index === 0 || done.includes(0);
    }
    return { effects, isDone };
  }

  /** The states that are done now that this final state has been entered. */
  private completedBy(final: number, active: ReadonlySet<number>, completed: Set<number>): number[] {
    const { chart } = this;
    const isComplete = (state: number): boolean => {
      const { kind, children } = stateAt(chart, state);
      if (kind === 'parallel') return regionsOf(chart, state).every(isComplete);
      return (
        kind === 'final' || children.some((each) => active.has(each) && stateAt(chart, each).kind === 'final')
      );
    };
    const done: number[] = [];
    for (const [height, state] of this.ancestorsOf(final).entries()) {
      const isParallel = stateAt(chart, state).kind === 'parallel';
      if (isParallel ? completed.has(state) || !isComplete(state) : height > 0) break;
      completed.add(state);
      done.push(state);
    }
    return done;
  }
}
