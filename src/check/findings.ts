export interface Path {
  /** Lines that `play --input parser` takes as they are. They have been replayed there. */
  readonly lines: readonly string[];
  /** The seed of that replay, where people wander and so it matters. */
  readonly seed: string | null;
}

export interface Unreachable {
  /** Ids. A state is `puzzle.state.substate`. */
  readonly rooms: readonly string[];
  readonly things: readonly string[];
  readonly states: readonly string[];
  readonly endings: readonly string[];
}

/** What a check has established. Null is "not decided". */
export interface Findings {
  readonly hasWinningEnding: boolean;
  readonly winnable: boolean | null;
  readonly walkthrough: Path | null;
  readonly deadEnd: boolean | null;
  /** Its last move is the one that makes the game hopeless. It has none if the start is hopeless already. */
  readonly deadEndPath: Path | null;
  /** Asked only of a world with no winning ending: whether the player can always still get to every room. */
  readonly connected: boolean | null;
  readonly cutOff: { readonly room: string; readonly path: Path | null } | null;
  /** All that is listed is proved unreachable. Until `states` is known, more may be. */
  readonly unreachable: Unreachable;
  /** How many states play can reach. */
  readonly states: string | null;
  /** The names of the people who were frozen, and of what they could have carried off. */
  readonly frozen: readonly string[];
  readonly atRisk: readonly string[];
  /** Why the check ended early, if it did. */
  readonly stopped: string | null;
}

export function overallVerdict({
  hasWinningEnding,
  winnable,
  deadEnd,
  connected,
}: Findings): 'passed' | 'failed' | 'inconclusive' {
  const verdicts = hasWinningEnding ? [winnable, deadEnd === null ? null : !deadEnd] : [connected];
  return verdicts.includes(false) ? 'failed' : verdicts.includes(null) ? 'inconclusive' : 'passed';
}
