import type { Effect } from '../schema/common.ts';
import type { PuzzleConfig, StateConfig, TransitionConfig } from '../schema/puzzle.ts';
import { readStatechart } from '../statechart/read.ts';
import type { State, Statechart, Transition } from '../statechart/statechart.ts';
import type { JsonObject } from '../util/json.ts';
import { asList } from '../util/lists.ts';
import type { TransitionAddress } from './trace.ts';

export interface PuzzleState extends State {
  /** With dots, from the puzzle's id. */
  readonly name: string;
  readonly config: StateConfig;
}

export interface PuzzleTransition extends Transition {
  readonly config: TransitionConfig;
  readonly address: TransitionAddress;
  /** The object in which it is written, and under which key. */
  readonly owner: object;
  readonly key: string;
}

export type PuzzleChart = Statechart<PuzzleState, PuzzleTransition>;

/**
 * XState would ask `always` guards before the engine has applied the effects that led there. So in a puzzle they are
 * transitions on this event, which the engine sends once the world is up to date.
 */
export const SETTLE = 'settle';

export function chartOf(puzzle: PuzzleConfig): PuzzleChart {
  return readStatechart(puzzle as unknown as JsonObject, {
    state: (state, config): PuzzleState => ({ name: [puzzle.id, ...state.path].join('.'), config, ...state }),
    transition: (transition, config, { path }, { owner, key }): PuzzleTransition => ({
      config,
      address: {
        source: path,
        event: transition.trigger === 'after' ? `after ${key}` : key,
        index: transition.rank,
      },
      owner,
      key,
      ...transition,
      event: key === 'always' ? SETTLE : transition.event,
    }),
  });
}

/** Whether it is never asked about an action. An `onDone` is, where an action led to it. */
export const hasNoAction = ({ trigger, event }: PuzzleTransition): boolean =>
  trigger === 'after' || trigger === 'always' || event === 'tick';

export const addressOf = ({ source, event, index }: TransitionAddress): string =>
  `${source.join('.')}|${event}|${index}`;

/** As authors are told of it: `show.running: always #2`. */
export const transitionName = (puzzle: string, { source, event, index }: TransitionAddress): string =>
  `${[puzzle, ...source].join('.')}: ${event} #${index + 1}`;

/** All that a puzzle can do, wherever it is written. */
export const effectsIn = ({ states, transitions }: PuzzleChart): Effect[] => [
  ...states.flatMap(({ config }) => [...asList(config.entry), ...asList(config.exit)]),
  ...transitions.flatMap(({ config }) => asList(config.actions)),
];
