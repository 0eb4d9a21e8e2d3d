// What a check has established.
import { the } from '../../prose/nouns.ts';
import type { TransitionAddress } from '../../world/trace.ts';
import { isPortable, type World } from '../../world/world.ts';
import { hasThieves, wanderersOf } from './wanderers.ts';

export interface Path {
  /** Lines that `play --input parser` takes as they are. They have been replayed there. */
  readonly lines: readonly string[];
  /** The seed of that replay, where people wander and so it matters. */
  readonly seed: string | null;
}

/** One cause of dead ends. */
export interface DeadEnd {
  /** Equal for entries that are the same fault. */
  readonly key: string;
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
  /** The transition that did the harm in the path's last turn, where the cause names one. */
  readonly rule?: (TransitionAddress & { readonly puzzle: string }) | undefined;
  /** Puzzle states that provably no play can enter after the path's last line, as `Unreachable` names them. There may be more. */
  readonly closedStates?: readonly string[];
}

/** One winning ending. */
export interface EndingFindings {
  readonly id: string;
  readonly winnable: boolean | null;
  readonly walkthrough: Path | null;
  /** The causes after which the game goes on, but can no longer end this way. */
  readonly lostBy: readonly DeadEnd[];
  /** Whether it is proved that there is no other. */
  readonly isComplete: boolean;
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
  /** Those that count as a win. */
  readonly endings: readonly EndingFindings[];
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
  /** Whether every state that play can reach was looked at. */
  readonly isWhole: boolean;
  /** How many states play can reach. */
  readonly states: string | null;
  /** The names of the people who wander, and of what they could carry off. */
  readonly wanderers: readonly string[];
  readonly atRisk: readonly string[];
  /** Whether the whole proof, and so the count of states, has them standing still. */
  readonly isFrozen: boolean;
  /** Why the check ended early, if it did. */
  readonly stopped: string | null;
  /** What it was doing, if it was cut short. */
  readonly stage?: string | undefined;
}

/** The endings that count as a win: the one with this id, or else all that are won. */
export const countedEndings = (world: World, ending?: string): World['endings'] =>
  world.endings.filter(({ id, outcome }) => outcome === 'won' && id === (ending ?? id));

export function nothingKnown(world: World, ending?: string): Findings {
  const wanderers = wanderersOf(world);
  const endings = countedEndings(world, ending);
  return {
    hasWinningEnding: endings.length > 0,
    winnable: null,
    walkthrough: null,
    endings: endings.map(({ id }) => ({
      id,
      winnable: null,
      walkthrough: null,
      lostBy: [],
      isComplete: false,
    })),
    deadEnd: null,
    deadEnds: [],
    provedDepth: null,
    intended: [],
    unreachable: { rooms: [], things: [], states: [], endings: [] },
    isSurveyed: false,
    isWhole: false,
    states: null,
    wanderers: wanderers.map(the),
    atRisk: hasThieves(world) ? world.things.filter(isPortable).map(({ name }) => name) : [],
    isFrozen: false,
    stopped: null,
  };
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
