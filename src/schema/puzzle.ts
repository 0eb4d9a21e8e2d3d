import { condition, effects, roomId, type Condition, type Effect } from './common.ts';
import {
  anyText,
  either,
  fields,
  flag,
  list,
  number,
  oneOf,
  oneOrMore,
  optional,
  required,
  table,
  word,
  type Output,
  type Typed,
} from './schema.ts';

// The part of XState's config that a puzzle may use.

export interface TransitionConfig {
  readonly guard?: Condition | undefined;
  readonly target?: string | readonly string[] | undefined;
  readonly actions?: Effect | readonly Effect[] | undefined;
  readonly reenter?: boolean | undefined;
  readonly description?: string | undefined;
}

export type Transitions = string | TransitionConfig | readonly (string | TransitionConfig)[];

export interface StateConfig {
  readonly id?: string | undefined;
  readonly type?: 'parallel' | 'final' | 'compound' | 'atomic' | undefined;
  readonly initial?: string | undefined;
  readonly description?: string | undefined;
  readonly entry?: Effect | readonly Effect[] | undefined;
  readonly exit?: Effect | readonly Effect[] | undefined;
  readonly on?: Readonly<Record<string, Transitions>> | undefined;
  readonly after?: Readonly<Record<number, Transitions>> | undefined;
  readonly always?: Transitions | undefined;
  readonly onDone?: Transitions | undefined;
  readonly states?: Readonly<Record<string, StateConfig>> | undefined;
}

export interface PuzzleConfig extends StateConfig {
  readonly id: string;
  readonly meta?: Output<typeof meta> | undefined;
}

const description = optional(anyText, 'Shown in the visualizer.');

const transition = fields(
  () => ({
    guard: optional(condition, 'Must hold for the transition to be taken.'),
    target: optional(oneOrMore(word), 'A sibling, a .child or an #id. Several must be in parallel regions.'),
    actions: optional(effects, 'Its effects, in order.'),
    reenter: optional(
      flag,
      'With a target that is this state or within it: leaves the state and enters it again, running exit and entry effects.',
    ),
    description,
  }),
  'transition',
);

const transitions = either([word, transition, list(either([word, transition]), 0)], 'transitions');

const stateKeys = {
  id: optional(word, 'Lets a transition anywhere in the puzzle target `#id`.'),
  type: optional(oneOf(['parallel', 'final', 'compound', 'atomic'])),
  initial: optional(word, 'The substate to start in.'),
  description,
  entry: optional(effects, 'Effects of entering the state.'),
  exit: optional(effects, 'Effects of leaving the state.'),
  on: optional(table(transitions), 'By event: try.VERB, did.VERB, try.*, did.* or tick.'),
  after: optional(
    table(transitions, number(1, 1000)),
    'By a number of turns. Asked at the end of that turn, counting those that began with the state active.',
  ),
  always: optional(transitions, 'Taken as soon as its guard holds.'),
  onDone: optional(transitions, 'Taken when a substate is final.'),
};

const state: Typed<StateConfig> = fields(() => ({ ...stateKeys, states: optional(table(state)) }), 'state');

const meta = fields(() => ({
  hears: optional(oneOf(['player', 'everyone']), 'Whose actions it hears. Default: player.'),
  rooms: optional(oneOrMore(roomId), 'Where the player meets it. Default: when it first speaks.'),
}));

export const puzzleConfig: Typed<PuzzleConfig> = fields(
  () => ({
    ...stateKeys,
    id: required(word, "The puzzle's name."),
    states: optional(table(state)),
    meta: optional(meta),
  }),
  'puzzle',
);
