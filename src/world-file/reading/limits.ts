/** Far above what a real world needs. A file beyond one is refused at once. */
export const WORLD_LIMITS = {
  bytes: 10_000_000,
  rooms: 20_000,
  things: 20_000,
  people: 1_000,
  puzzles: 2_000,
  verbs: 1_000,
  /** How deeply lists and maps may nest, and also things inside other things. */
  nesting: 64,
  /** Values in all, with every alias written out. */
  values: 1_000_000,
  /** Values that aliases add. */
  aliasedValues: 200_000,
  /** Characters that aliases add. */
  aliasedLetters: 10_000_000,
  idLetters: 100,
  /** For one puzzle. */
  configurations: 4_096,
  states: 5_000,
  onDone: 100,
  /** For all puzzles together. */
  allConfigurations: 100_000,
  /** For one line of grammar. */
  optionalParts: 4,
  grammarWords: 20,
  faultsShown: 50,
} as const;

export const withCommas = (number: number): string => number.toLocaleString('en');
