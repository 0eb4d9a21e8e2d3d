// The part of XState's config that a puzzle may use.
import { z } from 'zod';
import { condition, effects, oneOrMore, roomId, type Condition, type Effect } from './vocabulary.ts';

const description = z.string().optional().describe('Shown in the visualizer.');

const transition = z
  .strictObject({
    guard: condition.optional().describe('Must hold for the transition to be taken.'),
    target: oneOrMore(z.string().min(1))
      .optional()
      .describe('A sibling, a .child or an #id. Several must be in parallel regions.'),
    actions: effects.optional().describe('Its effects, in order.'),
    reenter: z.boolean().optional().describe('Runs exit and entry effects even if the state stays active.'),
    description,
  })
  .meta({ called: 'transition' });

const oneTransition = z.union([z.string().min(1), transition]);
const transitions = z
  .union([z.string().min(1), transition, z.array(oneTransition)])
  .meta({ called: 'transitions' });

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
  readonly always?: Transitions | undefined;
  readonly onDone?: Transitions | undefined;
  readonly states?: Readonly<Record<string, StateConfig>> | undefined;
}

const state: z.ZodType<StateConfig> = z.lazy(() => z.strictObject(stateKeys).meta({ called: 'state' }));

const stateKeys = {
  id: z.string().min(1).optional().describe('Lets a transition anywhere in the puzzle target `#id`.'),
  type: z.enum(['parallel', 'final', 'compound', 'atomic']).optional(),
  initial: z.string().min(1).optional().describe('The substate to start in.'),
  description,
  entry: effects.optional().describe('Effects of entering the state.'),
  exit: effects.optional().describe('Effects of leaving the state.'),
  on: z
    .record(z.string(), transitions)
    .optional()
    .describe('By event: try.VERB, did.VERB, try.*, did.* or tick.'),
  always: transitions.optional().describe('Taken as soon as its guard holds.'),
  onDone: transitions.optional().describe('Taken when a substate is final.'),
  states: z.record(z.string(), state).optional(),
};

const meta = z.strictObject({
  hears: z.enum(['player', 'everyone']).optional().describe('Whose actions it hears. Default: player.'),
  rooms: oneOrMore(roomId).optional().describe('Where the player meets it. Default: when it first speaks.'),
});

export interface PuzzleConfig extends StateConfig {
  readonly id: string;
  readonly meta?: z.output<typeof meta> | undefined;
}

export const puzzleConfig: z.ZodType<PuzzleConfig> = z
  .strictObject({
    ...stateKeys,
    id: z.string().min(1).describe("The puzzle's name."),
    meta: meta.optional(),
  })
  .meta({ called: 'puzzle' });
