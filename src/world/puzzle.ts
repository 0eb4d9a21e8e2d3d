import {
  initialTransition,
  transition,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type StateValue,
} from 'xstate';
import { assume } from '../assume.ts';
import {
  activePaths,
  answersTo,
  configurationsOf,
  statesOf,
  transitionsOf,
  type ChartTransition,
} from '../puzzle/chart.ts';
import { ENTERED, runnable, TOOK } from '../puzzle/runnable.ts';
import type { PuzzleContext } from '../puzzle/vocabulary.ts';
import type { PuzzleConfig } from '../schema/puzzle.ts';
import type { Condition, Effect } from '../schema/vocabulary.ts';
import type { Declare, Variable } from './variables.ts';

/** What XState does with one event. */
export interface Reaction {
  readonly to: number;
  readonly effects: readonly Effect[];
  /** The addresses of the transitions taken. */
  readonly taken: readonly string[];
  /** The states entered, however briefly, each as `puzzle.state.substate`. */
  readonly entered: readonly string[];
}

/** What XState has been seen to do, by the answers of the guards that it asked. */
interface Remembered {
  step?: Reaction;
  question?: { readonly guard: Condition; readonly yes: Remembered; readonly no: Remembered };
}

interface Ear {
  /** The transitions that could take the event, in one configuration. */
  readonly candidates: readonly ChartTransition[];
  readonly remembered: Remembered;
}

const keyOf = (value: StateValue): string => activePaths(value).sort().join('\n');

/** A puzzle's machine, with its configurations numbered so that its state is one variable of the world. */
export class Puzzle {
  readonly id: string;
  readonly variable: Variable;
  readonly configurations: readonly StateValue[];
  readonly transitions: readonly ChartTransition[];
  /** The entry effects of its initial states. */
  readonly opening: Reaction;
  readonly #machine: AnyStateMachine;
  readonly #numbers: ReadonlyMap<string, number>;
  readonly #active: readonly ReadonlySet<string>[];
  readonly #ears = new Map<string, Ear[]>();

  constructor(
    readonly config: PuzzleConfig,
    declare: Declare,
  ) {
    this.id = config.id;
    this.#machine = runnable(config);
    this.configurations = configurationsOf(config);
    this.transitions = statesOf(config).flatMap(transitionsOf);
    this.#numbers = new Map(this.configurations.map((value, number) => [keyOf(value), number]));
    this.#active = this.configurations.map((value) => new Set(['', ...activePaths(value)]));
    this.opening = this.#stepFrom(initialTransition(this.#machine));
    const size = this.configurations.length;
    this.variable = declare({
      section: 'puzzles',
      owner: this.id,
      field: 'state',
      kind: 'state',
      size,
      start: this.opening.to,
    });
  }

  /** The number of a state value from outside. Substates that it leaves unsaid are the initial ones. */
  resolve(value: unknown): number | undefined {
    try {
      return this.#numbers.get(keyOf(this.#snapshot(value as StateValue, {}).value as StateValue));
    } catch {
      return undefined;
    }
  }

  valueOf(state: number): StateValue {
    return assume(this.configurations[state], `state of ${this.id}`);
  }

  isIn(state: number, path: string): boolean {
    return this.#active[state]?.has(path) ?? false;
  }

  everHears(event: string): boolean {
    return this.transitions.some(({ event: key }) => answersTo(key, event));
  }

  candidates(state: number, event: string): readonly ChartTransition[] {
    return this.#ear(state, event).candidates;
  }

  /**
   * Takes one event. `transition()` depends on nothing but the state, the event and its guards' answers, and
   * costs as much as the rest of a turn, so it is called once for each such case and remembered.
   */
  step(state: number, event: string, holds: (guard: Condition) => boolean): Reaction {
    const root = this.#ear(state, event).remembered;
    let known = root;
    while (known.question) known = holds(known.question.guard) ? known.question.yes : known.question.no;
    if (known.step) return known.step;

    known = root;
    const context: PuzzleContext = {
      holds(guard) {
        const answer = holds(guard);
        known.question ??= { guard, yes: {}, no: {} };
        known = answer ? known.question.yes : known.question.no;
        return answer;
      },
    };
    const snapshot = this.#snapshot(this.valueOf(state), context);
    const step = this.#stepFrom(transition(this.#machine, snapshot, { type: event }));
    return (known.step = step);
  }

  #ear(state: number, event: string): Ear {
    let ears = this.#ears.get(event);
    if (!ears) this.#ears.set(event, (ears = []));
    return (ears[state] ??= {
      candidates:
        this.#snapshot(this.valueOf(state), {}).status === 'done'
          ? []
          : this.transitions.filter(
              ({ source, event: key }) => answersTo(key, event) && this.isIn(state, source.join('.')),
            ),
      remembered: {},
    });
  }

  #snapshot(value: StateValue, context: PuzzleContext): AnyMachineSnapshot {
    return this.#machine.resolveState({ value, context });
  }

  #stepFrom([{ value }, actions]: [{ value: StateValue }, { type: string; params: unknown }[]]): Reaction {
    const own = actions.filter(
      ({ type }) => !type.startsWith('xstate.') && type !== TOOK && type !== ENTERED,
    );
    const marked = (mark: string): string[] =>
      actions.filter(({ type }) => type === mark).map(({ params }) => String(params));
    return {
      to: assume(this.#numbers.get(keyOf(value)), `state of ${this.id}`),
      effects: own.map(({ type, params }) => ({ type, params }) as Effect),
      taken: marked(TOOK),
      entered: marked(ENTERED),
    };
  }
}
