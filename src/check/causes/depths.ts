import { assume } from '../../util/errors.ts';
import { TooLarge, type Budget } from '../common/budget.ts';
import type { Strategy } from '../common/schedule.ts';
import { EMPTY, type Node } from '../diagram/store.ts';
import type { Analysis, DeadEnds } from '../proof/dead-ends.ts';
import type { Inquiry } from '../proof/inquiry.ts';
import type { Region } from '../proof/proof.ts';
import type { Factor } from '../rules/factors.ts';
import type { SearchState } from '../search/stepper.ts';
import type { CauseFinder } from './cause-finder.ts';
import { plainFactorsOf } from './cause.ts';

// How deep the absence of dead ends has been proved.

/** Hopeless states of a projection that no path has been found to, and no larger proof has shown to be out of reach. */
interface Suspicion {
  readonly factors: readonly Factor[];
  readonly region: Region;
}

/** Looks at the base, then at each factor, then at each pair, and so on. */
export class Depths {
  /** The depth that has yet to be looked at. */
  next = 0;
  private readonly budget: Budget;
  #suspicions: Suspicion[] = [];
  /** The least depth at which there is certainly a dead end, or at which a move's wording is in doubt. */
  #flawed = Infinity;
  /** Of the whole proof: the fatal moves that are not meant, and all that follows from them. */
  #trouble: { readonly entrances: Node; readonly states: Node } | undefined;
  #isExplained = false;

  constructor(
    private readonly inquiry: Inquiry,
    private readonly deadEnds: DeadEnds,
    private readonly causes: CauseFinder,
  ) {
    this.budget = inquiry.solver.budget;
  }

  get proved(): number | 'all' | null {
    if (this.#trouble?.entrances === EMPTY && !this.causes.whole?.isInDoubt) return 'all';
    const doubts = [
      ...this.#suspicions.map(({ factors }) => factors.length),
      ...this.causes.found.map(({ things }) => things.length),
    ];
    const depth = Math.min(this.next, this.#flawed, ...doubts) - 1;
    return depth < 0 ? null : depth;
  }

  /** Whether the whole proof has no fatal move that the causes found do not account for. */
  get isComplete(): boolean {
    const { whole } = this.causes;
    if (!whole || !this.#trouble || whole.isInDoubt) return false;
    return this.causes.unexplained(whole.proof, this.#trouble.entrances) === EMPTY;
  }

  /** Whether going deeper could find no more, and prove no more. */
  get isSettled(): boolean {
    const { proved } = this;
    const whole = this.causes.whole?.proof;
    const isExplained =
      this.#isExplained ||
      (whole && this.#trouble && this.causes.unexplained(whole, this.#trouble.entrances) === EMPTY);
    return (
      proved === 'all' || this.next > this.deadEnds.factors.length || (isExplained === true && this.#isCapped)
    );
  }

  get #isCapped(): boolean {
    return Math.min(this.#flawed, ...this.causes.found.map(({ things }) => things.length)) <= this.next;
  }

  takeWhole(whole: Analysis): void {
    this.causes.whole = whole;
    const entrances = this.causes.unintended(whole);
    this.#trouble = { entrances, states: whole.proof.following(entrances) };
    for (const { factors, region } of this.#suspicions.splice(0))
      if (this.#isReal(region)) this.#flawed = Math.min(this.#flawed, factors.length);
  }

  *deepen(): Strategy {
    for (const factors of this.deadEnds.setsOf(this.next)) {
      yield;
      this.budget.stage = 'looking for dead ends';
      if (!this.deadEnds.isPlainlyClear(factors)) yield* this.#examine(this.deadEnds.project(factors));
      if (this.causes.whole && this.isSettled) break;
    }
    this.next++;
  }

  /** Looks at one set of factors out of its turn. False if it may have a dead end, or outgrows so many nodes. */
  *clears(factors: readonly Factor[], mostNodes: number): Strategy<boolean> {
    try {
      const analysis = this.deadEnds.project(factors, false, mostNodes);
      yield* this.#examine(analysis);
      return !analysis.isInDoubt && this.causes.unintended(analysis) === EMPTY;
    } catch (error) {
      if (error instanceof TooLarge) return false;
      throw error;
    }
  }

  /** Finds the causes of whatever the whole proof has that no projection so far has shown. */
  *explainTheRest(): Strategy {
    const { whole } = this.causes;
    if (
      !whole ||
      !this.#trouble ||
      (whole.proof.has(whole.hopeless, this.deadEnds.model.start) === true && this.causes.found.length > 0)
    )
      return;
    this.budget.stage = 'drawing paths';
    yield* this.causes.explain(whole, this.#trouble.entrances, (state, before) =>
      this.inquiry.plainlyLost(state)
        ? plainFactorsOf(this.inquiry, state, before)
        : this.#fewestFactorsFor(state),
    );
    this.#isExplained = true;
  }

  *#examine(analysis: Analysis): Strategy {
    const { proof, factors, hopeless, isInDoubt } = analysis;
    const { sets } = proof;
    const entrances = this.causes.unintended(analysis);
    const isRuledOut = ({ region }: Suspicion): boolean => {
      const lifted = proof.lift(region);
      return lifted !== undefined && (entrances === EMPTY || sets.intersection(lifted, hopeless) === EMPTY);
    };
    this.#suspicions = this.#suspicions.filter((suspicion) => !isRuledOut(suspicion));
    if (isInDoubt) this.#flawed = Math.min(this.#flawed, factors.length);
    if (entrances === EMPTY) return;

    const region = proof.keep(hopeless);
    if (this.#trouble) {
      if (!this.#isReal(region)) return;
      this.#flawed = Math.min(this.#flawed, factors.length);
    } else this.#suspicions.push({ factors, region });
    // What a part of these factors makes hopeless has been looked into already.
    const parts = this.deadEnds.known.filter(
      (other) => other.factors.length < factors.length && other.factors.every((one) => factors.includes(one)),
    );
    const own = parts.reduce(
      (rest, part) => sets.difference(rest, proof.lift(part.region) ?? EMPTY),
      entrances,
    );
    yield* this.causes.explain(analysis, own);
  }

  #isReal(region: Region): boolean {
    const proof = assume(this.causes.whole, 'whole proof').proof;
    return proof.sets.intersection(proof.lift(region) ?? EMPTY, this.#trouble?.states ?? EMPTY) !== EMPTY;
  }

  /** Forgets one factor after another, for as long as the state stays hopeless. */
  #fewestFactorsFor(state: SearchState): readonly Factor[] {
    const { influence } = this.deadEnds.model;
    return this.deadEnds.factors.reduce((kept, factor) => {
      const fewer = influence.mattering(
        kept.filter((other) => other !== factor),
        true,
      );
      if (!kept.includes(factor)) return kept;
      const { proof, hopeless } = this.deadEnds.project(fewer, true);
      return proof.has(hopeless, state) ? fewer : kept;
    }, this.deadEnds.factors);
  }
}
