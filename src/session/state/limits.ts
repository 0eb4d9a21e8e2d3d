export const LIMITS = {
  lineLength: 2000,
  commandsPerLine: 100,
  undoDepth: 1000,
  saveBytes: 16_000_000,
  /** How deeply a save's JSON may nest. Ours go a few levels beyond the deepest puzzle. */
  saveNesting: 200,
  /** Lines remembered so that a transcript begun late can start at the opening. */
  recordedLines: 2000,
} as const;
