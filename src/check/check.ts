import { the } from '../prose/nouns.ts';
import type { StartCycle } from '../turn/cycle.ts';
import type { Command } from '../world/action.ts';
import { isPortable, type World } from '../world/world.ts';
import { CauseFinder } from './causes/cause-finder.ts';
import { Depths } from './causes/depths.ts';
import { Interrupted, OutOfBudget, TooLarge, type Budget } from './common/budget.ts';
import type { Findings } from './common/findings.ts';
import { EMPTY } from './diagram/store.ts';
import { DeadEnds, type Analysis } from './proof/dead-ends.ts';
import type { Proof } from './proof/proof.ts';
import { observationsMade, unreachableIn } from './proof/unreachable.ts';
import { wanderersOf } from './rules/domains.ts';
import type { Factor } from './rules/factors.ts';
import { approximatedHoldersIn, isApproximate, isUnsettled, only } from './rules/relations.ts';
import { openingOf } from './search/opening.ts';
import { RelaxedGame, type Possible } from './search/relaxed.ts';
import { routeOf, typed, typedWin, type Played } from './search/replay.ts';
import { Solver } from './search/solver.ts';
import type { SearchState } from './search/stepper.ts';
import { searchForWin, type Persistence } from './search/winning.ts';

// One check, from cheap to dear. Each stage adds to the findings as soon as it knows something.

export interface CheckOptions {
  /** The author's own way to win. */
  readonly walkthrough?: { readonly commands: readonly Command[]; readonly seed: string } | undefined;
  /** Where to be content. Default: with the whole proof. */
  readonly depth?: number | undefined;
  /** Hears all that is known, whenever that grows. */
  readonly onFindings?: (findings: Findings) => void;
}

/** Every pair is looked at before the whole proof is given all the room there is, unless there are too few to matter. */
const DEPTH_BEFORE_WHOLE = 2;

interface Win {
  readonly played: Played;
  readonly isTyped: boolean;
}

export function nothingKnown(world: World): Findings {
  const wanderers = wanderersOf(world);
  const isLightFingered = wanderers.some(({ habits }) => !habits.handsOff);
  return {
    hasWinningEnding: world.endings.some(({ outcome }) => outcome === 'won'),
    winnable: null,
    walkthrough: null,
    deadEnd: null,
    deadEnds: [],
    provedDepth: null,
    intended: [],
    unreachable: { rooms: [], things: [], states: [], endings: [] },
    isSurveyed: false,
    states: null,
    wanderers: wanderers.map(the),
    atRisk: isLightFingered ? world.things.filter(isPortable).map(({ name }) => name) : [],
    isFrozen: false,
    approximatedHolders: [],
    stopped: null,
  };
}

class CheckRun {
  readonly #start: SearchState;
  readonly #atStart: readonly string[];
  readonly #possible: Possible;
  /** Whether `always` transitions might go round for ever. */
  readonly #mayLoop: boolean;
  readonly #deadEnds: DeadEnds;
  readonly #causes: CauseFinder;
  readonly #depths: Depths;
  /** The most nodes that a whole proof was given in vain, and what it then said. */
  #outgrown: { readonly nodes: number; readonly reason: string } | undefined;

  constructor(
    private readonly solver: Solver,
    private readonly startCycle: StartCycle,
    private readonly options: CheckOptions,
    private readonly findings: () => Findings,
    private readonly learn: (news: Partial<Findings>) => void,
  ) {
    const { world, rules, relaxed, budget } = solver;
    ({ start: this.#start, observations: this.#atStart } = openingOf(rules));
    const goals = findings().hasWinningEnding
      ? [solver.won]
      : world.rooms.map(({ number }) => only(world.player.at.number, number));
    this.#possible = relaxed.possible(this.#start);
    this.#mayLoop = solver.mayNeverSettle || this.#atStart.some(isUnsettled);
    learn({ approximatedHolders: approximatedHoldersIn(rules) });
    if (!this.#mayLoop) this.#survey(undefined);
    // Before the proofs are prepared, which in a large world takes as long.
    const win = this.#seekWin(() => searchForWin(solver, this.#start, 'first'));
    this.#deadEnds = new DeadEnds(rules, this.#possible, this.#start, goals, budget);
    this.#causes = new CauseFinder(solver, this.#deadEnds, startCycle, () => this.#tell());
    this.#depths = new Depths(this.#deadEnds, this.#causes, budget);
    this.#setOutFrom(win);
  }

  run(): void {
    const { solver, options } = this;
    if (this.#mayLoop && isApproximate(solver.rules)) return;
    const { maxStates, thresholds } = solver.budget;
    if (this.#mayLoop) this.#takeWhole(this.#deadEnds.proveWhole(Infinity));
    else {
      if (this.findings().hasWinningEnding && solver.plainlyLost(this.#start)) this.#lostFromTheStart();
      else this.#causes.sweep();
      this.#takeWhole(this.#wholeWithin(thresholds.quickProofNodes));
    }

    const mayGoDeeper = (): boolean =>
      this.findings().winnable !== false &&
      !this.#depths.isSettled &&
      this.#depths.next <= (options.depth ?? Infinity);
    const deepen = (as: (depth: number) => boolean): void => {
      while (mayGoDeeper() && as(this.#depths.next)) {
        const known = this.#deadEnds.known.length;
        this.#depths.deepen();
        if (this.#deadEnds.isHopeless(this.#start) && this.findings().hasWinningEnding)
          this.#lostFromTheStart();
        this.#tell();
        // The search for a win may have been lost in the dead ends that it can now keep out of.
        if (this.findings().winnable === null && this.#deadEnds.known.length > known)
          this.#lookForAWin('again');
      }
    };
    // Where nothing is wrong with any one thing and nobody wanders, the whole proof often fits, and beats the pairs to it.
    deepen((depth) => depth < DEPTH_BEFORE_WHOLE);
    if (this.findings().winnable === null && !this.#causes.whole) this.#lookForAWin('longer');
    const isHopeful = this.#causes.found.length === 0 && !solver.hasChance && options.depth === undefined;
    if (isHopeful && !this.#causes.whole)
      this.#takeWhole(this.#wholeWithin(maxStates * thresholds.secondProofShare));
    deepen((depth) => depth <= DEPTH_BEFORE_WHOLE);
    if (isApproximate(solver.rules) && !this.findings().deadEnd) return;

    for (const nodes of options.depth === undefined
      ? [maxStates * thresholds.secondProofShare, maxStates]
      : []) {
      if (this.#causes.whole) break;
      // People who pick nothing up seldom add much, so they are frozen only once following them has failed.
      const isHandsOff = this.findings().atRisk.length === 0;
      if (isHandsOff) this.#takeWhole(this.#wholeWithin(nodes));
      if (!this.#causes.whole && this.#passesFrozen(nodes)) return;
      if (!isHandsOff) this.#takeWhole(this.#wholeWithin(nodes));
      if (!this.#causes.whole) deepen((depth) => depth <= DEPTH_BEFORE_WHOLE + 1);
    }
    this.#depths.explainTheRest();
    this.#tell();
    deepen(() => true);
    if (this.findings().winnable === null) this.#lookForAWin('harder');

    const { deadEnd, winnable, hasWinningEnding } = this.findings();
    const isUndecided =
      (hasWinningEnding && winnable === null) || (deadEnd === null && options.depth === undefined);
    if (this.#causes.hasFailedReplay && isUndecided)
      throw new OutOfBudget('a path was found, but the parser takes its lines another way');
    if (isApproximate(solver.rules) && this.findings().winnable !== false)
      throw new OutOfBudget('there are too many ways to carry things in one another to follow them all');
    if (this.#outgrown && !this.#causes.whole && options.depth === undefined)
      throw new OutOfBudget(this.#outgrown.reason);
    if (isUndecided) throw new OutOfBudget('no path was found that would settle it');
  }

  #tell(): void {
    const { found, intended } = this.#causes;
    if (this.findings().winnable === false) return;
    const deadEnd = found.length > 0 || (this.#depths.proved === 'all' ? false : null);
    this.learn({ deadEnd, deadEnds: [...found], provedDepth: this.#depths.proved, intended: [...intended] });
  }

  #lostFromTheStart(): void {
    const isPlaying = this.solver.isPlaying(this.#start);
    const start = {
      cause: 'it is so from the very start',
      things: [],
      path: { lines: [], seed: null },
      isLastMoveFatal: true,
    };
    this.learn({
      winnable: false,
      deadEnd: isPlaying,
      deadEnds: isPlaying ? [start] : [],
      provedDepth: isPlaying ? null : 'all',
    });
  }

  #lookForAWin(how: Persistence): void {
    const { solver } = this;
    const isWorthwhile = (state: SearchState): boolean => !this.#deadEnds.isHopeless(state);
    const isAssured = this.#causes.whole !== undefined;
    const win = this.#seekWin(() => searchForWin(solver, this.#start, how, isWorthwhile, isAssured));
    this.#setOutFrom(win);
    if (win && how !== 'harder') this.#causes.sweep();
  }

  /** The author's way if there is one, or else the search's. It is told of as soon as it has been typed. */
  #seekWin(search: () => Played | undefined): Win | undefined {
    const { solver, startCycle } = this;
    if (!this.findings().hasWinningEnding) return undefined;
    solver.budget.stage = 'looking for a win';
    const given = this.options.walkthrough;
    const played = given ? routeOf(solver, given.commands, given.seed) : search();
    const walkthrough = played && typed(solver, startCycle, played);
    if (walkthrough && !this.findings().walkthrough) this.learn({ winnable: true, walkthrough });
    return played && { played, isTyped: walkthrough !== null };
  }

  #setOutFrom(win: Win | undefined): void {
    if (!win) return;
    this.#causes.hasFailedReplay ||= !win.isTyped;
    this.#causes.setOutFrom(win.played);
  }

  #survey(proof: Proof | undefined): void {
    const possible = this.#possible;
    const seen = observationsMade(this.solver.rules, possible, proof, this.#atStart);
    const restless = proof && [...seen].find(isUnsettled);
    // The relations take it that every turn begins with the puzzles at rest, so only a replayed win would still stand.
    if (restless)
      throw new OutOfBudget(
        `the "always" transitions of ${restless.replace('unsettled', 'the puzzle')} go round in a loop`,
      );
    this.learn({
      unreachable: unreachableIn(this.solver, possible, proof, seen, this.#start),
      isSurveyed: proof !== undefined && isExact(proof),
    });
  }

  /** Nothing if it outgrows so many nodes, if it or a smaller one has already, or if it could prove nothing. */
  #wholeWithin(nodes: number, deadEnds = this.#deadEnds): Analysis | undefined {
    const hasFailed = deadEnds === this.#deadEnds && this.#outgrown && this.#outgrown.nodes >= nodes;
    if (isApproximate(this.solver.rules) || hasFailed) return undefined;
    try {
      return deadEnds.proveWhole(nodes);
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
      this.#outgrown = { nodes, reason: error.message };
      return undefined;
    }
  }

  #takeWhole(whole: Analysis | undefined): void {
    if (!whole) return;
    const { proof, hopeless } = whole;
    this.#survey(proof);
    this.learn({ states: countOf(proof) });
    const isLost =
      proof.has(hopeless, this.#start) ||
      (!this.solver.isPlaying(this.#start) && !this.solver.isWon(this.#start));
    if (isLost && this.findings().hasWinningEnding) this.#lostFromTheStart();
    this.#depths.takeWhole(whole);
    if (this.findings().winnable === null) this.#lookForAWin('harder');
    this.#tell();
  }

  /** The wanderers, and all that the player needs while they stand still. A carrying limit, which ties in everything, is left out. */
  #neededWithPeople({ model: { influence } }: DeadEnds): Factor[] {
    const needed = influence.mattering(influence.factors).map(({ id }) => id);
    return this.#deadEnds.factors.filter(({ id, kind }) => kind === 'person' || needed.includes(id));
  }

  /**
   * Where the whole proof does not fit with people moving, it will do that it holds with them still, and that with
   * them moving there is no dead end in any pair of factors, nor in all that the player needs taken together.
   */
  #passesFrozen(nodes: number): boolean {
    const { solver } = this;
    const { rules } = solver.stepper;
    const { provedDepth, winnable, hasWinningEnding } = this.findings();
    const isClear = this.#causes.found.length === 0 && Number(provedDepth) >= DEPTH_BEFORE_WHOLE;
    if (rules === solver.rules || !isClear || (hasWinningEnding && !winnable)) return false;
    const still = new DeadEnds(
      rules,
      new RelaxedGame(rules).possible(this.#start),
      this.#start,
      this.#deadEnds.goals,
      solver.budget,
    );
    if (!this.#depths.clears(this.#neededWithPeople(still), nodes)) return false;
    const whole = this.#wholeWithin(nodes, still);
    if (!whole) return false;
    if (still.fatalMovesIn(whole).unintended !== EMPTY || whole.isInDoubt) return false;
    const seen = observationsMade(rules, still.model.possible, whole.proof, this.#atStart);
    const missed = Object.values(
      unreachableIn(solver, still.model.possible, whole.proof, seen, this.#start),
    ).flat();
    const isSurveyed =
      isExact(whole.proof) && missed.length === Object.values(this.findings().unreachable).flat().length;
    this.learn({ deadEnd: false, isFrozen: true, states: countOf(whole.proof), isSurveyed });
    return true;
  }
}

/** Whether play reaches every state that the proof does. */
const isExact = (proof: Proof): boolean => proof.hasEveryVariable && !proof.isDoubtful;

const countOf = (proof: Proof): string | null =>
  isExact(proof) ? String(proof.sets.size(proof.where())) : null;

/** Searches every way to play. Where the budget runs out, it returns what had been established by then. */
export function check(
  world: World,
  startCycle: StartCycle,
  budget: Budget,
  options: CheckOptions = {},
): Findings {
  let findings = nothingKnown(world);
  function learn(news: Partial<Findings>): void {
    findings = { ...findings, ...news };
    options.onFindings?.(findings);
  }
  const run = (mostRuns: number): void =>
    new CheckRun(new Solver(world, budget, mostRuns), startCycle, options, () => findings, learn).run();
  // The author's own win needs no search, so it does not wait for the rules to be read.
  const walkthrough = options.walkthrough && typedWin(world, startCycle, options.walkthrough);
  learn(walkthrough ? { winnable: true, walkthrough } : {});
  try {
    run(budget.thresholds.mostRuns);
    // Approximate rules that show no fault can never show that there is none, so the time that is left goes to exact ones.
    if (findings.approximatedHolders.length > 0 && !findings.deadEnd) run(Infinity);
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    learn({ stopped: error.message, stage: error instanceof Interrupted ? budget.stage : undefined });
  }
  return findings;
}
