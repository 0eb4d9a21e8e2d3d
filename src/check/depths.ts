import { assume } from '../util/errors.ts';
import { TooLarge, type Budget } from './budget.ts';
import type { DeadEnds, Verdict } from './dead-ends.ts';
import { EMPTY, type Node } from './diagram/store.ts';
import type { Feature } from './features.ts';
import type { Hunt } from './hunt.ts';
import type { Region } from './proof.ts';
import type { SearchState } from './search/stepper.ts';

// How deep the absence of dead ends has been proved.

/** Hopeless states of a projection that no path has been found to, and no larger proof has shown to be out of reach. */
interface Suspicion {
  readonly features: readonly Feature[];
  readonly region: Region;
}

/** Looks at the base, then at each feature, then at each pair, and so on. */
export class Depths {
  /** The depth that has yet to be looked at. */
  next = 0;
  #suspicions: Suspicion[] = [];
  /** The least depth at which there is certainly a dead end, or at which a move's wording is in doubt. */
  #flawed = Infinity;
  /** Of the whole proof: the fatal moves that are not meant, and all that follows from them. */
  #trouble: { readonly entrances: Node; readonly states: Node } | undefined;
  #isExplained = false;

  constructor(
    private readonly deadEnds: DeadEnds,
    private readonly hunt: Hunt,
    private readonly budget: Budget,
  ) {}

  get proved(): number | 'all' | null {
    if (this.#trouble?.entrances === EMPTY && !this.hunt.whole?.isInDoubt) return 'all';
    const doubts = [
      ...this.#suspicions.map(({ features }) => features.length),
      ...this.hunt.found.map(({ things }) => things.length),
    ];
    const depth = Math.min(this.next, this.#flawed, ...doubts) - 1;
    return depth < 0 ? null : depth;
  }

  /** Whether going deeper could find no more, and prove no more. */
  get isSettled(): boolean {
    const { proved } = this;
    const whole = this.hunt.whole?.proof;
    const isExplained =
      this.#isExplained ||
      (whole && this.#trouble && this.hunt.unexplained(whole, this.#trouble.entrances) === EMPTY);
    return (
      proved === 'all' ||
      this.next > this.deadEnds.features.length ||
      (isExplained === true && this.#isCapped)
    );
  }

  get #isCapped(): boolean {
    return Math.min(this.#flawed, ...this.hunt.found.map(({ things }) => things.length)) <= this.next;
  }

  takeWhole(whole: Verdict): void {
    this.hunt.whole = whole;
    const entrances = this.hunt.unintended(whole);
    this.#trouble = { entrances, states: whole.proof.following(entrances) };
    for (const { features, region } of this.#suspicions.splice(0))
      if (this.#isReal(region)) this.#flawed = Math.min(this.#flawed, features.length);
  }

  deepen(): void {
    const depth = this.next;
    for (const features of this.deadEnds.setsOf(depth)) {
      this.budget.stage = `looking for dead ends of depth ${depth}`;
      if (!this.deadEnds.isPlainlyClear(features)) this.#examine(this.deadEnds.project(features));
      if (this.hunt.whole && this.isSettled) break;
    }
    this.next++;
  }

  /** Looks at one set of features out of its turn. False if it may have a dead end, or outgrows so many nodes. */
  clears(features: readonly Feature[], mostNodes: number): boolean {
    try {
      const verdict = this.deadEnds.project(features, false, mostNodes);
      this.#examine(verdict);
      return !verdict.isInDoubt && this.hunt.unintended(verdict) === EMPTY;
    } catch (error) {
      if (error instanceof TooLarge) return false;
      throw error;
    }
  }

  /** Finds the causes of whatever the whole proof has that no projection so far has shown. */
  explainTheRest(): void {
    const { whole } = this.hunt;
    if (
      !whole ||
      !this.#trouble ||
      (whole.proof.has(whole.hopeless, this.deadEnds.model.start) === true && this.hunt.found.length > 0)
    )
      return;
    this.budget.stage = 'drawing paths';
    this.hunt.explain(whole, this.#trouble.entrances, (state) => this.#fewestFeaturesFor(state));
    this.#isExplained = true;
  }

  #examine(verdict: Verdict): void {
    const { proof, features, hopeless, isInDoubt } = verdict;
    const { sets } = proof;
    const entrances = this.hunt.unintended(verdict);
    const isRuledOut = ({ region }: Suspicion): boolean => {
      const lifted = proof.lift(region);
      return lifted !== undefined && (entrances === EMPTY || sets.intersection(lifted, hopeless) === EMPTY);
    };
    this.#suspicions = this.#suspicions.filter((suspicion) => !isRuledOut(suspicion));
    if (isInDoubt) this.#flawed = Math.min(this.#flawed, features.length);
    if (entrances === EMPTY) return;

    const region = proof.keep(hopeless);
    if (this.#trouble) {
      if (!this.#isReal(region)) return;
      this.#flawed = Math.min(this.#flawed, features.length);
    } else this.#suspicions.push({ features, region });
    // What a part of these features makes hopeless has been looked into already.
    const parts = this.deadEnds.known.filter(
      (other) =>
        other.features.length < features.length && other.features.every((one) => features.includes(one)),
    );
    const own = parts.reduce(
      (rest, part) => sets.difference(rest, proof.lift(part.region) ?? EMPTY),
      entrances,
    );
    this.hunt.explain(verdict, own);
  }

  #isReal(region: Region): boolean {
    const proof = assume(this.hunt.whole, 'whole proof').proof;
    return proof.sets.intersection(proof.lift(region) ?? EMPTY, this.#trouble?.states ?? EMPTY) !== EMPTY;
  }

  /** Forgets one feature after another, for as long as the state stays hopeless. */
  #fewestFeaturesFor(state: SearchState): readonly Feature[] {
    const { influence } = this.deadEnds.model;
    return this.deadEnds.features.reduce((kept, feature) => {
      const fewer = influence.mattering(
        kept.filter((other) => other !== feature),
        true,
      );
      if (!kept.includes(feature)) return kept;
      const { proof, hopeless } = this.deadEnds.project(fewer, true);
      return proof.has(hopeless, state) ? fewer : kept;
    }, this.deadEnds.features);
  }
}
