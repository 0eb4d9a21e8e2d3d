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
  /** The object in which it is written, under the address's event. */
  readonly owner: object;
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
      address: { source: path, event: key, index: transition.rank },
      owner,
      ...transition,
      event: key === 'always' ? SETTLE : transition.event,
    }),
  });
}

export const addressOf = ({ source, event, index }: TransitionAddress): string =>
  `${source.join('.')}|${event}|${index}`;

/** All that a puzzle can do, wherever it is written. */
export const effectsIn = ({ states, transitions }: PuzzleChart): Effect[] => [
  ...states.flatMap(({ config }) => [...asList(config.entry), ...asList(config.exit)]),
  ...transitions.flatMap(({ config }) => asList(config.actions)),
];
