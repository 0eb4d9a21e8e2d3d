// The proofs of one check: the steps of `proof/steps.ts` for its verdict, and what they show of each ending and of all
// that play reaches.
import type { Depths } from './causes/depths.ts';
import { OutOfBudget, TooLarge } from './common/budget.ts';
import type { Findings } from './common/findings.ts';
import { WAIT, type Strategy } from './common/schedule.ts';
import { hasThieves } from './common/wanderers.ts';
import { EMPTY } from './diagram/store.ts';
import type { GoalCheck } from './goal-check.ts';
import { DeadEnds, type Analysis } from './proof/dead-ends.ts';
import { modelOf } from './proof/model.ts';
import type { Proof } from './proof/proof.ts';
import { proofSteps, workBeforeProofs } from './proof/steps.ts';
import { observationsMade, unreachableIn } from './proof/unreachable.ts';
import { frozen, isUnsettled } from './rules/relations.ts';

/** Every pair of factors is looked at before wanderers may be frozen. */
const PAIRS = 2;

const OUTGROWN = 'the proof needs more than --max-states, or its 512 MB, allow';

/** What the proofs add to the findings, beside the verdict. */
export type Survey = Pick<Findings, 'unreachable' | 'isSurveyed' | 'states' | 'isFrozen'>;

/** Whether play reaches every state that the proof does. */
const isExact = (proof: Proof): boolean => proof.hasEveryVariable && !proof.isDoubtful;

const countOf = (proof: Proof): string | null =>
  isExact(proof) ? String(proof.sets.size(proof.where())) : null;

const sizeOf = ({ unreachable }: Pick<Survey, 'unreachable'>): number =>
  Object.values(unreachable).flat().length;

export class Proving {
  survey: Survey = {
    unreachable: { rooms: [], things: [], states: [], endings: [] },
    isSurveyed: false,
    states: null,
    isFrozen: false,
  };
  /** The most nodes that a whole proof was given in vain, and what it then said. */
  outgrown: { readonly nodes: number; readonly reason: string } | undefined;
  /** Whether `always` transitions might go round for ever. Then only the whole proof can be trusted. */
  readonly #mayLoop: boolean;
  #hasEnded = false;

  /** `atStart` is what was observed before the first turn. `depth` is where to be content, if not with the whole proof. */
  constructor(
    private readonly main: GoalCheck,
    private readonly atStart: readonly string[],
    private readonly depth: number | undefined,
  ) {
    this.#mayLoop = main.inquiry.solver.mayNeverSettle || atStart.some(isUnsettled);
    if (!this.#mayLoop) this.survey = this.#surveyed(undefined);
  }

  *forVerdict(): Strategy {
    yield workBeforeProofs(this.main.inquiry.solver.rules);
    try {
      const depths = yield* this.main.prepareProofs();
      if (this.#mayLoop) this.#takeWhole(depths, this.#deadEnds.proveWhole(Infinity));
      yield* this.#takeSteps(depths);
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
      this.outgrown = { nodes: Infinity, reason: error.message };
    } finally {
      this.#hasEnded = true;
    }
  }

  /** An ending that is closed off is no fault, so it has the verdict's whole proof, or else each factor alone. */
  *forEnding(ending: GoalCheck): Strategy {
    const { main } = this;
    const whole = (): Analysis | undefined => main.causes.whole;
    while (!whole() && !this.#hasEnded && (main.depths?.next ?? 0) <= PAIRS) yield WAIT;
    if (!main.inquiry.deadEnds || ending.isLost) return;
    const depths = yield* ending.prepareProofs(this.#deadEnds.model);
    const deepest = Math.min(1, this.depth ?? 1);
    const mayDeepen = (): boolean => !ending.isLost && !depths.isSettled && depths.next <= deepest;
    while (!whole() && mayDeepen()) yield* ending.deepen(depths);
    while (!whole() && !this.#hasEnded) yield WAIT;
    const analysis = whole();
    if (analysis) yield* this.#judgeEnding(ending, depths, analysis);
  }

  *#judgeEnding(ending: GoalCheck, depths: Depths, analysis: Analysis): Strategy {
    if (!ending.inquiry.deadEnds) return;
    const [own, any] = [ending.inquiry.goals[0], this.main.inquiry.goals[0]];
    if (own && any) analysis.proof.tryAsOpenAs(own, any);
    ending.takeWhole(depths, ending.inquiry.deadEnds.judge(analysis.factors, analysis.proof));
    while (ending.winnable === null) yield WAIT;
    if (ending.winnable) yield* depths.explainTheRest();
  }

  get #deadEnds(): DeadEnds {
    return this.main.inquiry.deadEnds as DeadEnds;
  }

  get #hasThieves(): boolean {
    return hasThieves(this.main.inquiry.solver.world);
  }

  *#takeSteps(depths: Depths): Strategy {
    const { main } = this;
    const { budget } = main.inquiry.solver;
    const mayDeepen = (): boolean =>
      !main.isLost && !depths.isSettled && depths.next <= (this.depth ?? Infinity);
    const isPromising = (): boolean => main.causes.found.length === 0 && !this.#hasThieves;
    let isExplained = false;
    for (const step of proofSteps(budget, isPromising)) {
      if (step.kind === 'whole') yield* this.#tryWhole(depths, step.nodes);
      else if (mayDeepen()) yield* main.deepen(depths);
      if (this.survey.isFrozen) return;
      const isPastPairs = step.kind === 'projections' && step.depth >= PAIRS;
      if (isPastPairs && main.causes.whole && !isExplained) {
        isExplained = true;
        yield* depths.explainTheRest();
      }
      const mayTryWhole =
        this.depth === undefined && !main.causes.whole && (this.outgrown?.nodes ?? 0) < budget.maxStates;
      if (isPastPairs && !mayDeepen() && !mayTryWhole) return;
    }
  }

  *#tryWhole(depths: Depths, nodes: number): Strategy {
    const { main } = this;
    const isQuick = this.outgrown === undefined;
    if (main.causes.whole || (!isQuick && this.depth !== undefined)) return;
    yield nodes;
    // People who pick nothing up seldom add much, so they are frozen only once following them has failed.
    if (this.#hasThieves && (yield* this.#passesFrozen(depths, nodes))) return;
    const whole = (this.outgrown?.nodes ?? -1) < nodes ? this.#deadEnds.wholeWithin(nodes) : undefined;
    if (whole) return this.#takeWhole(depths, whole);
    this.outgrown = { nodes, reason: OUTGROWN };
    if (!this.#hasThieves) yield* this.#passesFrozen(depths, nodes);
  }

  #takeWhole(depths: Depths, whole: Analysis): void {
    this.survey = this.#surveyed(whole.proof);
    this.main.takeWhole(depths, whole);
  }

  /** Without a proof, whatever the relaxed game allows is taken to be reached. */
  #surveyed(proof: Proof | undefined): Survey {
    const { solver, start } = this.main.inquiry;
    const possible = proof?.model.possible ?? solver.relaxed.possible(start);
    const seen = observationsMade(solver.rules, possible, proof, this.atStart);
    const restless = proof && [...seen].find(isUnsettled);
    // The relations take it that every turn begins with the puzzles at rest, so only a replayed win would still stand.
    if (restless)
      throw new OutOfBudget(
        `the "always" transitions of ${restless.replace('unsettled', 'the puzzle')} go round in a loop`,
      );
    return {
      unreachable: unreachableIn(solver, possible, proof, seen, start),
      isSurveyed: proof !== undefined && isExact(proof),
      states: proof ? countOf(proof) : null,
      isFrozen: false,
    };
  }

  /**
   * Where the whole proof does not fit with people moving, it will do that it holds with them still, and that with
   * them moving there is no dead end in any pair of factors, nor in all that the player needs taken together.
   */
  *#passesFrozen(depths: Depths, nodes: number): Strategy<boolean> {
    const { main } = this;
    const { model, goals, factors } = this.#deadEnds;
    const isClear = main.causes.found.length === 0 && Number(depths.proved ?? -1) >= PAIRS;
    const rules = isClear ? frozen(model.rules) : model.rules;
    if (rules === model.rules || (main.isWinning && !main.win)) return false;
    const still = new DeadEnds(modelOf(rules, model.start), goals);
    // The wanderers, and all that the player needs while they stand still. A carrying limit, which ties in everything, is left out.
    const { influence } = still.model;
    const needed = influence.mattering(influence.factors).map(({ id }) => id);
    const withPeople = factors.filter(({ id, kind }) => kind === 'person' || needed.includes(id));
    const whole = (yield* depths.clears(withPeople, nodes)) && still.wholeWithin(nodes);
    if (!whole || whole.fatalMoves().unintended !== EMPTY || whole.isInDoubt) return false;
    const own = this.#surveyed(whole.proof);
    const isSurveyed = own.isSurveyed && sizeOf(own) === sizeOf(this.survey);
    this.survey = { ...this.survey, isFrozen: true, states: own.states, isSurveyed };
    return true;
  }
}
