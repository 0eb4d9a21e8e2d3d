export interface Path {
  /** Lines that `play --input parser` takes as they are. They have been replayed there. */
  readonly lines: readonly string[];
  /** The seed of that replay, where people wander and so it matters. */
  readonly seed: string | null;
}

/** One cause of dead ends. */
export interface DeadEnd {
  /** In the author's words, to follow "when". */
  readonly cause: string;
  /** The ids of the things, timers and people that it takes. */
  readonly things: readonly string[];
  /** It ends where the game is lost. It is empty if the start is hopeless already. */
  readonly path: Path;
  /** Whether the game could provably still be saved before the path's last line. If not, the harm may be earlier. */
  readonly isLastMoveFatal: boolean;
  /** In a world with no winning ending, a room that can then never be reached. */
  readonly room?: string | undefined;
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
  /** In a world with no winning ending, a dead end is a state from which some room can never be reached. */
  readonly deadEnd: boolean | null;
  readonly deadEnds: readonly DeadEnd[];
  /** The largest N for which no dead end is caused by any N things, timers or people together. */
  readonly provedDepth: number | 'all' | null;
  /** The names of the author's dooms that were met, and passed over. */
  readonly intended: readonly string[];
  /** All that is listed is proved unreachable. */
  readonly unreachable: Unreachable;
  /** Whether the rest was seen to be reached. */
  readonly isSurveyed: boolean;
  /** How many states play can reach. */
  readonly states: string | null;
  /** The names of the people who wander, and of what they could carry off. */
  readonly wanderers: readonly string[];
  readonly atRisk: readonly string[];
  /** Whether the whole proof, and so the count of states, has them standing still. */
  readonly isFrozen: boolean;
  /** The names of the holders whose contents were only approximated. With any, faults can be found but none ruled out. */
  readonly approximatedHolders: readonly string[];
  /** Why the check ended early, if it did. */
  readonly stopped: string | null;
  /** What it was doing, if it was cut short. */
  readonly stage?: string | undefined;
}

/** `depth` is how deep a proof has to go to pass, where less than the whole will do. */
export function overallVerdict(
  { hasWinningEnding, winnable, deadEnd, provedDepth }: Findings,
  depth?: number,
): 'passed' | 'failed' | 'inconclusive' {
  const isDeepEnough =
    deadEnd === false || (depth !== undefined && typeof provedDepth === 'number' && provedDepth >= depth);
  if (winnable === false) return 'failed';
  if (isDeepEnough && (winnable === true || !hasWinningEnding)) return 'passed';
  return deadEnd ? 'failed' : 'inconclusive';
}
