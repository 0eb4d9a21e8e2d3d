import { isPortable } from '../../world/world.ts';
import { TooLarge, type Budget } from '../common/budget.ts';
import { EMPTY, type Node } from '../diagram/store.ts';
import type { Constraint } from '../rules/access.ts';
import { only } from '../rules/access.ts';
import { variablesOf } from '../rules/dooms.ts';
import type { Factor } from '../rules/factors.ts';
import type { SearchState } from '../search/stepper.ts';
import { fatalMovesIn, type FatalMoves } from './fatal-moves.ts';
import { type Model } from './model.ts';
import { Proof, type Region } from './proof.ts';

// Where a game can no longer be won, as far as proofs over a few of its factors can tell.

/** What one proof knows of dead ends. */
export interface Analysis {
  readonly factors: readonly Factor[];
  readonly proof: Proof;
  /** Certainly so, though a projection may hold some that no play reaches. */
  readonly hopeless: Node;
  /** Whether some state that is not hopeless may have only doubtful moves to thank for that. */
  readonly isInDoubt: boolean;
  fatalMoves(): FatalMoves;
}

/** Each way to choose so many, in order. */
function* combinations<T>(items: readonly T[], size: number): Generator<T[]> {
  if (size === 0) yield [];
  else
    for (const [i, item] of items.entries())
      for (const rest of combinations(items.slice(i + 1), size - 1)) yield [item, ...rest];
}

/** The proofs of one game from one start. What each finds hopeless is kept, and can be looked up in microseconds. */
export class DeadEnds {
  private readonly budget: Budget;
  readonly known: { readonly factors: readonly Factor[]; readonly region: Region }[] = [];
  /** The factors that matter at all. */
  readonly factors: readonly Factor[];
  readonly #reached: Region[] = [];
  readonly #outOfReach = new Map<Factor, Region>();

  /** It takes every one of the `goals`, each on its own, for a state not to be a dead end. */
  constructor(
    readonly model: Model,
    readonly goals: readonly Constraint[],
  ) {
    const { influence, rules } = model;
    this.factors = influence.mattering(influence.factors, true);
    this.budget = rules.budget;
  }

  isHopeless(state: SearchState): boolean {
    return this.known.some(({ region }) => region.has(state));
  }

  /** The sets of so many factors in which each one matters. Those that bear on each other come first. */
  *setsOf(size: number): Generator<Factor[]> {
    const { influence } = this.model;
    const closeness = (set: Factor[]): number =>
      set
        .flatMap((one) =>
          set
            .filter((other) => other !== one && influence.bearsOn(one, other))
            .map(() => (one.kind === 'timer' ? 3 : 1)),
        )
        .reduce((a, b) => a + b, 0);
    const all = combinations(this.factors, size);
    const ranked = (): Factor[][] =>
      [...all]
        .map((set) => [set, closeness(set)] as const)
        .sort((a, b) => b[1] - a[1])
        .map(([set]) => set);
    for (const set of size <= this.budget.thresholds.deepestSorted ? ranked() : all) {
      this.budget.spend(0, 16);
      if (influence.mattering(set).length === size) yield set;
    }
  }

  /** The base with these factors. */
  project(factors: readonly Factor[], withLoads = false, mostNodes?: number): Analysis {
    const proof = new Proof(this.model, this.budget, {
      kept: this.#variablesFor(factors, withLoads),
      mostNodes,
    });
    const analysis = this.judge(factors, proof);
    proof.sets.mostNodes = this.budget.maxStates;
    if (factors.length <= this.budget.thresholds.deepestKept)
      this.#reached.push(analysis.proof.keep(analysis.proof.where()));
    return analysis;
  }

  /**
   * True if these factors have no dead end even among all the states that smaller projections allow. That is most
   * often so, and spares the search for which of those states are reached, which is most of the work.
   */
  isPlainlyClear(factors: readonly Factor[]): boolean {
    if (factors.length < 2 || this.known.some((other) => other.factors.every((one) => factors.includes(one))))
      return false;
    const proof = new Proof(this.model, this.budget, {
      kept: this.#variablesFor(factors, false),
      within: this.#reached,
    });
    return this.goals.every((goal) => proof.cutOffFrom(goal, 'sure') === EMPTY);
  }

  /** Nothing is forgotten, unless there are too many things that matter to nothing for that to be worth its time. */
  proveWhole(mostNodes: number): Analysis {
    this.budget.stage = 'finding every state';
    const { influence, rules } = this.model;
    const { maxStates, thresholds } = this.budget;
    const idle = influence.factors.length - this.factors.length;
    const isCrowded = [...rules.ignored].some(isPortable) || idle > thresholds.mostIdleFactors;
    const kept = isCrowded
      ? influence.variablesFor(influence.factors, true, variablesOf(rules.dooms))
      : undefined;
    const proof = new Proof(this.model, this.budget, { kept, mostNodes: Math.min(mostNodes, maxStates) });
    const analysis = this.judge(this.factors, proof);
    // The lower limit was only to give up early. The questions still to be put to it need room as well.
    proof.sets.mostNodes = maxStates;
    return analysis;
  }

  /** Nothing if it outgrows so many nodes. */
  wholeWithin(mostNodes: number): Analysis | undefined {
    try {
      return this.proveWhole(mostNodes);
    } catch (error) {
      if (error instanceof TooLarge) return undefined;
      throw error;
    }
  }

  /** Where a thing can never be had again, whatever happens to any other. */
  outOfReach(factor: Factor): Region {
    let region = this.#outOfReach.get(factor);
    if (!region) {
      const [at = 0] = factor.variables;
      const variables = this.model.influence.variablesFor([factor], false, factor.variables);
      const proof = new Proof(this.model, this.budget, { kept: variables });
      this.#outOfReach.set(
        factor,
        (region = proof.keep(proof.cutOffFrom(only(at, this.model.rules.world.player.number)))),
      );
    }
    return region;
  }

  /** Dooms can be told only by their own variables, so those of the base are kept whether they matter or not. */
  #variablesFor(factors: readonly Factor[], withLoads: boolean): Set<number> {
    const { influence, rules } = this.model;
    const isBase = (variable: number): boolean =>
      !influence.factors.some(({ variables }) => variables.includes(variable)) &&
      rules.world.variables[variable]?.kind !== 'load';
    const marks = variablesOf(rules.dooms).filter(isBase);
    return influence.variablesFor(factors, withLoads, marks);
  }

  /** What a proof says of these goals. It may have been made for others. */
  judge(factors: readonly Factor[], proof: Proof): Analysis {
    const cutOff = (moves: 'any' | 'sure'): Node =>
      this.goals.reduce((all, goal) => proof.sets.union(all, proof.cutOffFrom(goal, moves)), EMPTY);
    const hopeless = cutOff('any');
    const isInDoubt = proof.isDoubtful && cutOff('sure') !== hopeless;
    // In a projection, what smaller ones found is hopeless too. It is kept again only if there is more.
    const lifted = this.known.reduce(
      (all, { region }) => proof.sets.union(all, proof.lift(region) ?? EMPTY),
      EMPTY,
    );
    if (proof.sets.difference(hopeless, lifted) !== EMPTY)
      this.known.push({ factors, region: proof.keep(hopeless) });
    let moves: FatalMoves | undefined;
    return {
      factors,
      proof,
      hopeless,
      isInDoubt,
      fatalMoves: () => (moves ??= fatalMovesIn(proof, hopeless)),
    };
  }
}
