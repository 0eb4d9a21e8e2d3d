/** One finite piece of the world's state: a whole number from 0 to below `size`. */
export interface Variable {
  readonly number: number;
  readonly size: number;
  readonly start: number;
  /** Its name outside the engine: `things`, `lantern`, `lit`. */
  readonly section: 'things' | 'people' | 'exits' | 'counters' | 'puzzles' | 'rooms' | 'game';
  readonly owner: string;
  readonly field: string;
  /** How a value is written outside the engine. A `pointer` is the number of a place, or 0 for none. */
  readonly kind:
    'place' | 'pointer' | 'flag' | 'number' | 'timer' | 'load' | 'behaviour' | 'state' | 'ending';
}

export type Declare = (variable: Omit<Variable, 'number'>) => Variable;
