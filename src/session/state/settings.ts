// What a session keeps beside the world's state, and a save holds too.
import type { Pronoun } from '../../world/world.ts';

export interface Settings {
  input: 'menu' | 'parser';
  directions: 'compass' | 'relative';
  brief: boolean;
}

/** What the parser carries from one line to the next. */
export interface Memory {
  pronouns: Partial<Record<Pronoun, readonly string[]>>;
  /** The sentences that `again` repeats. */
  again: readonly string[];
}
