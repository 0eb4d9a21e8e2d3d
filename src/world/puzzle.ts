// One puzzle, ready to run. Every configuration of its machine (a set of states that can be active at once) is given a
// number, so that its state is one variable of the world. `step` asks XState's pure `transition()` what an event does,
// and memoizes the answer in a decision tree whose branches are the guards that XState asked:
//
//   in `locked`, on `try.open`:   carrying the key? ─ yes ─▶ to `open`, with these effects
//                                                   └ no ──▶ not met yet, so XState is asked
import {
  initialTransition,
  transition,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type StateValue,
} from 'xstate';
import type { Condition, Effect } from '../schema/common.ts';
import type { PuzzleConfig } from '../schema/puzzle.ts';
import { activePaths, activeStates, configurationsOf } from '../statechart/configurations.ts';
import { hears } from '../statechart/order.ts';
import { enteredBy, lineage, stateAt, transitionAt, transitionsOf } from '../statechart/statechart.ts';
import { assume } from '../util/errors.ts';
import { asList } from '../util/lists.ts';
import { addressOf, chartOf, type PuzzleChart, type PuzzleTransition } from './puzzle-chart.ts';
import { JUMP, mark, runnable, type Mark, type PuzzleContext } from './runnable.ts';
import { timersOf, woundUp, type Timer } from './timers.ts';
import type { Declare, Variable } from './variables.ts';

/** An effect, and a name for where it is written. Points are given once for each such name. */
export interface DueEffect extends Effect {
  readonly site: string;
}

/** What XState does with one event. */
export interface Reaction {
  readonly to: number;
  readonly effects: readonly DueEffect[];
  readonly taken: readonly PuzzleTransition[];
  /** The states entered, however briefly, each as `puzzle.state.substate`. */
  readonly entered: readonly string[];
  /** In order, each timer that it starts or stops, with its new value. */
  readonly timers: readonly (readonly [Variable, number])[];
}

export function due(effects: Effect | readonly Effect[] | undefined, where: string): DueEffect[] {
  return asList(effects).map(({ type, params }, i, all) => {
    const earlier = all.slice(0, i).filter((other) => other.type === type);
    return { type, params, site: `${where}|${earlier.length}` };
  });
}

/** A leaf has the `step` that XState took. A branch has the guard that it asked next. An empty node is unexplored. */
interface DecisionNode {
  step?: Reaction;
  question?: { readonly guard: Condition; readonly yes: DecisionNode; readonly no: DecisionNode };
}

/** What is known of one event in one configuration. */
interface EventCase {
  /** The transitions that could take the event. */
  readonly candidates: readonly PuzzleTransition[];
  readonly decisions: DecisionNode;
}

const keyOf = (value: StateValue): string => activePaths(value).sort().join('\n');

/** A puzzle's machine, with its configurations numbered so that its state is one variable of the world. */
export class Puzzle {
  readonly id: string;
  readonly variable: Variable;
  readonly configurations: readonly StateValue[];
  readonly chart: PuzzleChart;
  /** The entry effects of its initial states. */
  readonly opening: Reaction;
  readonly timers: readonly Timer[] = [];
  #runnable: AnyStateMachine | undefined;
  readonly #numbers: ReadonlyMap<string, number>;
  readonly #active: readonly ReadonlySet<string>[];
  readonly #cases = new Map<string, EventCase[]>();

  constructor(
    readonly config: PuzzleConfig,
    declare: Declare,
  ) {
    this.id = config.id;
    this.chart = chartOf(config);
    this.configurations = configurationsOf(this.chart);
    this.#numbers = new Map(this.configurations.map((value, number) => [keyOf(value), number]));
    this.#active = this.configurations.map((value) => new Set(['', ...activePaths(value)]));
    this.opening = this.#start();
    const size = this.configurations.length;
    this.variable = declare({
      section: 'puzzles',
      owner: this.id,
      field: 'state',
      kind: 'state',
      size,
      start: this.opening.to,
    });
    this.timers = timersOf(this.chart, declare, ({ path }) => this.isIn(this.opening.to, path.join('.')));
  }

  /** The number of a state value from outside. Substates that it leaves unsaid are the initial ones. */
  resolve(value: unknown): number | undefined {
    try {
      return this.#numbers.get(keyOf(this.#snapshot(value as StateValue, {}).value as StateValue));
    } catch {
      return undefined;
    }
  }

  /** The entry effects of the states that `resolve` adds to a value, outermost first. */
  entriesBeyond(value: StateValue): DueEffect[] {
    const said = new Set(['', ...activePaths(value)]);
    const state = assume(this.resolve(value), `state of ${this.id}`);
    return this.chart.states
      .filter(({ path }) => this.isIn(state, path.join('.')) && !said.has(path.join('.')))
      .flatMap(({ name, config }) => due(config.entry, `${name}|entry`));
  }

  valueOf(state: number): StateValue {
    return assume(this.configurations[state], `state of ${this.id}`);
  }

  isIn(state: number, path: string): boolean {
    return this.#active[state]?.has(path) ?? false;
  }

  everHears(event: string): boolean {
    return this.chart.transitions.some((transition) => hears(transition, event));
  }

  candidates(state: number, event: string): readonly PuzzleTransition[] {
    return this.#caseOf(state, event).candidates;
  }

  /**
   * Takes one event. `transition()` depends on nothing but the state, the event and its guards' answers, so it is
   * called once for each such case. Without that, 25 games of the lighthouse take half as many instructions again. No
   * guard is asked twice.
   */
  step(state: number, event: string, holds: (guard: Condition) => boolean): Reaction {
    let known = this.#caseOf(state, event).decisions;
    const answers = new Map<Condition, boolean>();
    function ask(guard: Condition): boolean {
      const answer = holds(guard);
      answers.set(guard, answer);
      known.question ??= { guard, yes: {}, no: {} };
      known = answer ? known.question.yes : known.question.no;
      return answer;
    }
    while (known.question) ask(known.question.guard);
    if (known.step) return known.step;

    const context: PuzzleContext = { holds: (guard) => answers.get(guard) ?? ask(guard) };
    const snapshot = this.#snapshot(this.valueOf(state), context);
    const step = this.#stepFrom(transition(this.#machine, snapshot, { type: event }));
    return (known.step = step);
  }

  /** What a transition to a state that is not active would do, from the nearest state around it that is. */
  jump(state: number, target: number, holds: (guard: Condition) => boolean): Reaction {
    const isActive = (index: number): boolean => this.isIn(state, stateAt(this.chart, index).path.join('.'));
    const machine = runnable(this.chart, { source: lineage(this.chart, target).find(isActive) ?? 0, target });
    const snapshot = machine.resolveState({ value: this.valueOf(state), context: { holds } });
    // Even a puzzle that has finished can be put back.
    const running = { ...snapshot, status: 'active' } as AnyMachineSnapshot;
    return this.#stepFrom(transition(machine, running, { type: JUMP }));
  }

  /** Made when first asked, so that a game opens without waiting for puzzles that are far off. */
  get #machine(): AnyStateMachine {
    return (this.#runnable ??= runnable(this.chart));
  }

  /** Only a final state can lead on from the initial ones, or end the machine. */
  #hasFinal(states: readonly number[]): boolean {
    return states.some((index) => stateAt(this.chart, index).kind === 'final');
  }

  /**
   * The initial transition, worked out from the chart where that is simple. XState's `initialTransition` needs every
   * machine built at start-up, which costs the cave 10 million more instructions (1.3%) before its first reply.
   */
  #start(): Reaction {
    const initial = [...enteredBy(this.chart, [0])].sort((a, b) => a - b);
    if (this.#hasFinal(initial)) return this.#stepFrom(initialTransition(this.#machine));
    const paths = initial.map((index) => stateAt(this.chart, index).path.join('.'));
    const value = this.valueOf(this.#active.findIndex((active) => paths.every((path) => active.has(path))));
    return this.#stepFrom([{ value }, initial.map((index) => mark('entered', index))]);
  }

  #caseOf(state: number, event: string): EventCase {
    let cases = this.#cases.get(event);
    if (!cases) this.#cases.set(event, (cases = []));
    if (cases[state]) return cases[state];
    const value = this.valueOf(state);
    const active = activeStates(this.chart, value);
    const isDone = this.#hasFinal(active) && this.#snapshot(value, {}).status === 'done';
    const candidates = (isDone ? [] : active)
      .flatMap((one) => transitionsOf(this.chart, one))
      .filter((one) => hears(one, event));
    return (cases[state] = { candidates, decisions: {} });
  }

  #snapshot(value: StateValue, context: PuzzleContext): AnyMachineSnapshot {
    return this.#machine.resolveState({ value, context });
  }

  #stepFrom([{ value }, actions]: [{ value: StateValue }, { type: string; params: unknown }[]]): Reaction {
    const effects: DueEffect[] = [];
    const taken: PuzzleTransition[] = [];
    const entered: string[] = [];
    const timers: [Variable, number][] = [];
    for (const { type, params: index } of actions as { type: Mark; params: number }[]) {
      if (type === 'took') {
        const transition = transitionAt(this.chart, index);
        taken.push(transition);
        effects.push(...due(transition.config.actions, `${this.id}.${addressOf(transition.address)}`));
      } else if (type === 'entered' || type === 'left') {
        const { name, config } = stateAt(this.chart, index);
        const when = type === 'entered' ? 'entry' : 'exit';
        if (type === 'entered') entered.push(name);
        const timer = this.timers.find(({ state }) => state.index === index);
        if (timer) timers.push([timer.variable, type === 'entered' ? woundUp(timer) : 0]);
        effects.push(...due(config[when], `${name}|${when}`));
      }
    }
    const to = assume(this.#numbers.get(keyOf(value)), `state of ${this.id}`);
    return { to, effects, taken, entered, timers };
  }
}
