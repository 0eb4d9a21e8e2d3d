// Between the command and the thread that runs a user's module.
import type { ChoicePoint, Order } from '../client/trace.ts';

/** Drawing only reads a machine's config, so it works with more versions of XState than simulating does. */
export type Purpose = 'draw' | 'simulate';

/** What the thread is started with. */
export interface Job {
  readonly code: string;
  readonly purpose: Purpose;
}

export type Request =
  { readonly type: 'start'; readonly names: readonly string[] } | ({ readonly type: 'order' } & Order);

export type News =
  | { readonly type: 'loaded'; readonly machines: readonly Exported[] }
  | { readonly type: 'line'; readonly text: string }
  | { readonly type: 'choicePoints'; readonly actor: string; readonly choicePoints: readonly ChoicePoint[] }
  | { readonly type: 'notice'; readonly text: string };

/** A machine that a module exports. */
export interface Exported {
  readonly name: string;
  readonly id: string;
  /** Whether it is also exported under an earlier name. */
  readonly isAlias: boolean;
  /** Its config as JSON text. */
  readonly definition: string;
}
