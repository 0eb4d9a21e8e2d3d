import { THRESHOLDS, type Thresholds } from './thresholds.ts';

export type Stage =
  | 'reading the rules'
  | `reading the rules, of which most were for ${string}`
  | 'looking for a win'
  | 'preparing the proof'
  | 'finding every state'
  | 'looking for dead ends'
  | 'drawing paths';

export interface SearchStatus {
  readonly stage: Stage;
  /** Relations, states or diagram nodes, as the stage has it. */
  readonly stored: number;
}

/** Ends a search early. The message says why. */
export class OutOfBudget extends Error {}

/** Ends it from outside, in the middle of a stage. */
export class Interrupted extends OutOfBudget {}

/** Ends only the one proof that has outgrown its memory. */
export class TooLarge extends OutOfBudget {}

export const DEFAULT_MAX_STATES = 4_000_000;

const WORK_BETWEEN_LOOKS = 2048;

/**
 * What a check may spend. It has no clock: `shouldStop` is asked now and then, and may give a reason. Strategies share
 * it by counting work, in units of about a microsecond, so what they find does not depend on the machine's speed.
 */
export class Budget {
  stage: Stage = 'reading the rules';
  work = 0;
  #nextLook = WORK_BETWEEN_LOOKS;

  constructor(
    readonly maxStates = DEFAULT_MAX_STATES,
    private readonly shouldStop: (progress: SearchStatus) => string | undefined = () => undefined,
    readonly thresholds: Thresholds = THRESHOLDS,
  ) {}

  spend(stored: number, work = 1): void {
    if ((this.work += work) < this.#nextLook) return;
    this.#nextLook = this.work + WORK_BETWEEN_LOOKS;
    const reason = this.shouldStop({ stage: this.stage, stored });
    if (reason !== undefined) throw new Interrupted(reason);
  }
}
