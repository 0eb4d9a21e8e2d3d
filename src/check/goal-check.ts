// The check of one question: can the game be won (or end in one way, or reach every room), and what closes that off?
// Its strategies are the planner, the sweep along each win, and the proofs. They share one `Inquiry`.
import type { StartCycle } from '../turn/cycle.ts';
import { CauseFinder, FROM_THE_START } from './causes/cause-finder.ts';
import { Depths } from './causes/depths.ts';
import { sweep, type Extent } from './causes/sweep.ts';
import type { DeadEnd, Path } from './common/findings.ts';
import { WAIT, type Strategy } from './common/schedule.ts';
import type { Analysis } from './proof/dead-ends.ts';
import type { Inquiry } from './proof/inquiry.ts';
import type { Model } from './proof/model.ts';
import { typed, withLuck, type Played } from './search/replay.ts';
import type { Route } from './search/stepper.ts';

export interface Win {
  readonly played: Played;
  readonly path: Path;
}

/** What has just been found, where another check may have a use for it. */
export interface News {
  readonly win?: Win | undefined;
  readonly loss?: { readonly check: GoalCheck; readonly route: Route };
}

/** The whole proof of most worlds that have one takes less than this, and makes a thorough sweep needless. */
const WORK_BEFORE_THOROUGH = 8_000_000;

const AT_THE_START: DeadEnd = {
  key: FROM_THE_START,
  cause: FROM_THE_START,
  things: [],
  path: { lines: [], seed: null },
  isLastMoveFatal: true,
};

/** Strategies stop where this says so, as well as where they end. */
function* unless(isOver: () => boolean, strategy: Strategy<unknown>): Strategy {
  while (!isOver()) {
    const { done, value } = strategy.next();
    if (done) return;
    yield value;
  }
}

export class GoalCheck {
  readonly causes: CauseFinder;
  /** Absent until the proofs have been prepared. */
  depths: Depths | undefined;
  /** The first that was found. */
  win: Win | undefined;
  /** Whether it is proved that no play meets the goal. */
  isLost = false;
  /** The steps of each win, or else the start alone. */
  readonly #ways: Route[][] = [];

  /** `isWinning` is false where the goals are rooms. `onNews` hears of each finding. */
  constructor(
    readonly inquiry: Inquiry,
    readonly isWinning: boolean,
    private readonly startCycle: StartCycle,
    private readonly onNews: (news?: News) => void,
  ) {
    const { solver, start, goals } = inquiry;
    this.causes = new CauseFinder(inquiry, startCycle, (route) => onNews({ loss: { check: this, route } }));
    this.isLost = isWinning && solver.plainlyLost(start, goals) !== undefined;
    if (!isWinning) this.#ways.push([...this.causes.sources]);
  }

  get winnable(): boolean | null {
    return this.win ? true : this.isLost ? false : null;
  }

  get deadEnds(): readonly DeadEnd[] {
    const { solver, start } = this.inquiry;
    if (this.isLost) return solver.isPlaying(start) ? [AT_THE_START] : [];
    return [...this.causes.found];
  }

  /** Takes a win that meets its goal, whoever found it. */
  take(win: Win): void {
    if (!this.inquiry.planners.every(({ isGoal }) => isGoal(win.played.route.state))) return;
    this.win ??= win;
    this.#ways.push(this.causes.setOutFrom(win.played));
  }

  *seekWin(): Strategy {
    const { solver, start, planners } = this.inquiry;
    const [planner] = planners;
    if (!planner || !this.isWinning) return;
    const accept = (found: Route): undefined => {
      for (const route of new Set([planner.polish(start, found), found])) {
        const played = withLuck(solver, route, planner.isGoal);
        const path = played && typed(solver, this.startCycle, played);
        if (played && path) return void this.onNews({ win: { played, path } });
        this.causes.hasFailedReplay ||= played !== undefined;
      }
    };
    yield* unless(() => this.winnable !== null, planner.search(start, accept));
  }

  /** Once there is a whole proof, that shows all that a sweep could. */
  *sweepWins(extent: Extent): Strategy {
    const isOver = (): boolean => this.isLost || this.causes.whole !== undefined;
    if (extent === 'thorough') yield WORK_BEFORE_THOROUGH;
    for (let swept = 0; !isOver();) {
      const steps = this.#ways[swept];
      if (!steps) yield WAIT;
      else yield* unless(isOver, sweep(this.inquiry, this.causes, steps, extent));
      if (steps) swept++;
    }
  }

  *prepareProofs(shared?: Model): Strategy<Depths> {
    const deadEnds = yield* this.inquiry.prepareProofs(shared);
    return (this.depths ??= new Depths(this.inquiry, deadEnds, this.causes));
  }

  *deepen(depths: Depths): Strategy {
    yield* depths.deepen();
    this.isLost ||= this.isWinning && this.inquiry.isProvedLost(this.inquiry.start);
    this.onNews();
  }

  takeWhole(depths: Depths, whole: Analysis): void {
    const { solver, start, planners } = this.inquiry;
    const hasEndedOtherwise = !solver.isPlaying(start) && !planners.some(({ isGoal }) => isGoal(start));
    this.isLost ||= this.isWinning && (whole.proof.has(whole.hopeless, start) || hasEndedOtherwise);
    depths.takeWhole(whole);
    this.onNews();
  }
}
