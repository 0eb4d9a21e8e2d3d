// One check. The rules are read, and then the planner, the sweeps and the proofs take turns until all have ended or
// the budget has. Whatever one of them learns is told at once.
import type { StartCycle } from '../turn/cycle.ts';
import type { Command } from '../world/action.ts';
import { type World } from '../world/world.ts';
import { Interrupted, OutOfBudget, type Budget } from './common/budget.ts';
import {
  countedEndings,
  nothingKnown,
  type DeadEnd,
  type EndingFindings,
  type Findings,
} from './common/findings.ts';
import { finish, inTurn } from './common/schedule.ts';
import { GoalCheck, type News } from './goal-check.ts';
import { Inquiry } from './proof/inquiry.ts';
import { Proving } from './proving.ts';
import { only, type Constraint } from './rules/access.ts';
import { openingOf } from './search/opening.ts';
import { routeOf, typedWin } from './search/replay.ts';
import { endingIs, Solver } from './search/solver.ts';

export interface CheckOptions {
  /** The author's own way to win. */
  readonly walkthrough?: { readonly commands: readonly Command[]; readonly seed: string } | undefined;
  /** Where to be content. Default: with the whole proof. */
  readonly depth?: number | undefined;
  /** The id of the one winning ending that counts. Default: any does. */
  readonly ending?: string | undefined;
  /** Hears all that is known, whenever that grows. */
  readonly onFindings?: (findings: Findings) => void;
}

/** Wins, and the dead ends that a sweep finds, are what an author can act on soonest. They go ahead of the proofs. */
const SEARCH_SHARE = 6;

const covers = ({ key }: DeadEnd, other: string): boolean => other === key || other.startsWith(`${key} `);

class CheckRun {
  /** Of any win, or in a world with none, of every room. It gives the verdict. */
  readonly #main: GoalCheck;
  /** By id. Where only one ending counts, its check is the main one. */
  readonly #endings: ReadonlyMap<string, GoalCheck>;
  readonly #proving: Proving;

  constructor(
    private readonly solver: Solver,
    startCycle: StartCycle,
    private readonly options: CheckOptions,
    private readonly learn: (news: Partial<Findings>) => void,
  ) {
    const { world, rules } = solver;
    const { start, observations } = openingOf(rules);
    const endings = countedEndings(world, options.ending);
    const checkOf = (goals: Constraint[]): GoalCheck =>
      new GoalCheck(new Inquiry(solver, start, goals), endings.length > 0, startCycle, (news) =>
        this.hear(news),
      );
    const rooms = world.rooms.map(({ number }) => only(world.player.at.number, number));
    this.#main = checkOf(endings.length > 0 ? [endingIs(world, endings)] : rooms);
    this.#endings = new Map(
      endings.map((one) => [one.id, endings.length > 1 ? checkOf([endingIs(world, [one])]) : this.#main]),
    );
    this.#proving = new Proving(this.#main, observations, options.depth);
  }

  get #checks(): GoalCheck[] {
    return [...new Set([this.#main, ...this.#endings.values()])];
  }

  /** A win is of use to every check whose goal it meets, and what closes off one ending may close off all. */
  hear({ win, loss }: News = {}): void {
    const main = this.#main;
    if (win) for (const one of this.#checks) one.take(win);
    if (loss && loss.check !== main && main.inquiry.plainlyLost(loss.route.state))
      main.causes.follow(loss.route);
    this.learn(this.#findings());
  }

  run(): void {
    const { budget } = this.solver;
    const [, ...others] = this.#checks;
    budget.stage = 'looking for a win';
    // What loses every ending loses each one, so their sweeps find it too.
    const swept = others.length > 0 ? others : [this.#main];
    const searches = [
      ...this.#checks.map((one) => one.seekWin()),
      ...swept.map((one) => one.sweepWins('quick')),
    ];
    const strategies = [
      ...searches.map((strategy) => ({ strategy, share: SEARCH_SHARE })),
      ...swept.map((one) => one.sweepWins('thorough')),
      this.#proving.forVerdict(),
      ...others.map((one) => this.#proving.forEnding(one)),
    ];
    finish(inTurn(budget, strategies), budget);
    const findings = this.#findings();
    this.learn({ ...findings, endings: this.#endingFindings(true) });
    const reason = this.#whyUndecided(findings);
    if (reason !== undefined) throw new OutOfBudget(reason);
  }

  #findings(): Omit<Findings, 'hasWinningEnding' | 'wanderers' | 'atRisk' | 'stopped'> {
    const { winnable, win, deadEnds, depths, causes, isLost } = this.#main;
    const { survey } = this.#proving;
    const provedDepth = isLost ? (deadEnds.length > 0 ? null : 'all') : (depths?.proved ?? null);
    return {
      ...survey,
      winnable: this.#main.isWinning ? winnable : null,
      walkthrough: win?.path ?? null,
      endings: this.#endingFindings(false),
      deadEnd: deadEnds.length > 0 || (provedDepth === 'all' || survey.isFrozen ? false : null),
      deadEnds,
      provedDepth,
      isWhole: causes.whole?.isInDoubt === false,
      intended: isLost ? [] : [...causes.intended],
    };
  }

  /** Whether a list is complete takes work in the diagrams, so it is asked only at the end. */
  #endingFindings(isOver: boolean): EndingFindings[] {
    const main = this.#main;
    return [...this.#endings].map(([id, one]) => {
      const winnable = main.isLost ? false : one.winnable;
      // What loses every ending loses this one, unless it is the same fault as one that is listed.
      const shared = main.deadEnds.filter(({ key }) => !one.deadEnds.some((own) => covers(own, key)));
      return {
        id,
        winnable,
        walkthrough: one.win?.path ?? null,
        lostBy: winnable === false && one !== main ? [] : [...one.deadEnds, ...shared],
        isComplete: isOver && one.depths?.isComplete === true,
      };
    });
  }

  #whyUndecided({ winnable, deadEnd }: Pick<Findings, 'winnable' | 'deadEnd'>): string | undefined {
    const { isWinning, causes } = this.#main;
    const { outgrown, survey } = this.#proving;
    const wantsWhole = this.options.depth === undefined;
    const isUndecided = (isWinning && winnable === null) || (deadEnd === null && wantsWhole);
    if (isUndecided && causes.hasFailedReplay)
      return 'a path was found, but the parser takes its lines another way';
    const lacksProof = wantsWhole ? !causes.whole && !survey.isFrozen : outgrown?.nodes === Infinity;
    if (outgrown && lacksProof) return outgrown.reason;
    return isUndecided ? 'no path was found that would settle it' : undefined;
  }
}

/** Searches every way to play. Where the budget runs out, it returns what had been established by then. */
export function check(
  world: World,
  startCycle: StartCycle,
  budget: Budget,
  options: CheckOptions = {},
): Findings {
  let findings = nothingKnown(world, options.ending);
  function learn(news: Partial<Findings>): void {
    findings = { ...findings, ...news };
    options.onFindings?.(findings);
  }
  // The author's own win needs no search, so it does not wait for the rules to be read.
  const given = options.walkthrough;
  const typed = given && typedWin(world, startCycle, given);
  const endings = findings.endings.map((one) =>
    one.id === typed?.ending ? { ...one, winnable: true, walkthrough: typed.path } : one,
  );
  learn(typed ? { winnable: true, walkthrough: typed.path, endings } : {});
  try {
    const solver = new Solver(world, budget);
    const run = new CheckRun(solver, startCycle, options, learn);
    run.hear({ win: typed && { path: typed.path, played: routeOf(solver, given.commands, given.seed) } });
    run.run();
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    learn({ stopped: error.message, stage: error instanceof Interrupted ? budget.stage : undefined });
  }
  return findings;
}
