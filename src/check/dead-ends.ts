import { isPortable } from '../world/world.ts';
import type { Budget } from './budget.ts';
import { EMPTY, type Node } from './diagram/store.ts';
import { fatalMovesIn, type FatalMoves } from './fatal-moves.ts';
import type { Feature } from './features.ts';
import { modelOf, type Model } from './model.ts';
import { Proof, type Region } from './proof.ts';
import { doomsOf, holdsIn, variablesOf, type Doom } from './rules/dooms.ts';
import { isRough, only, type Rules } from './rules/relations.ts';
import type { Constraint } from './rules/set-board.ts';
import type { Possible } from './search/relaxed.ts';
import type { SearchState } from './search/stepper.ts';

// Where a game can no longer be won, as far as proofs over a few of its features can tell.

/** What one proof knows of dead ends. */
export interface Verdict {
  readonly features: readonly Feature[];
  readonly proof: Proof;
  /** Certainly so, though a projection may hold some that no play reaches. */
  readonly hopeless: Node;
  /** Whether some state that is not hopeless may have only doubtful moves to thank for that. */
  readonly isInDoubt: boolean;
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
  readonly model: Model;
  readonly known: { readonly features: readonly Feature[]; readonly region: Region }[] = [];
  /** The features that matter at all. */
  readonly features: readonly Feature[];
  readonly #dooms: readonly Doom[];
  readonly #reached: Region[] = [];
  readonly #outOfReach = new Map<Feature, Region>();

  /** It takes every one of the `goals`, each on its own, for a state not to be a dead end. */
  constructor(
    rules: Rules,
    possible: Possible,
    start: SearchState,
    readonly goals: readonly Constraint[],
    private readonly budget: Budget,
  ) {
    this.model = modelOf(rules, possible, start, budget);
    const { influence } = this.model;
    this.features = influence.mattering(influence.features, true);
    this.#dooms = doomsOf(rules.world, possible.values);
  }

  isHopeless(state: SearchState): boolean {
    return this.known.some(({ region }) => region.has(state));
  }

  /** The name of a doom that the move from one state to the other brings about. */
  doomOf(state: SearchState, before: SearchState | undefined): string | undefined {
    return before && this.#dooms.find((doom) => holdsIn(doom, state) && !holdsIn(doom, before))?.name;
  }

  fatalMovesIn({ proof, hopeless }: Verdict): FatalMoves {
    return fatalMovesIn(proof, hopeless, this.#dooms);
  }

  /** The states in which nothing is lost track of. Only those can be found a path to. */
  unstowedIn(proof: Proof): Node {
    const { rules, possible } = this.model;
    return proof.setOf(
      [...rules.stowage]
        .filter(([{ at }]) => proof.levels.knows(at.number))
        .map(([{ at }, holders]) => ({
          variable: at.number,
          from:
            possible.values[at.number]?.filter((place) => holders.every(({ number }) => number !== place)) ??
            [],
        })),
    );
  }

  /** The sets of so many features in which each one matters. Those that bear on each other come first. */
  *setsOf(size: number): Generator<Feature[]> {
    const { influence } = this.model;
    const closeness = (set: Feature[]): number =>
      set
        .flatMap((one) =>
          set
            .filter((other) => other !== one && influence.bearsOn(one, other))
            .map(() => (one.kind === 'timer' ? 3 : 1)),
        )
        .reduce((a, b) => a + b, 0);
    const all = combinations(this.features, size);
    const ranked = (): Feature[][] =>
      [...all]
        .map((set) => [set, closeness(set)] as const)
        .sort((a, b) => b[1] - a[1])
        .map(([set]) => set);
    for (const set of size <= this.budget.thresholds.deepestSorted ? ranked() : all) {
      this.budget.spend(0, 16);
      if (influence.mattering(set).length === size) yield set;
    }
  }

  /** The base with these features. */
  project(features: readonly Feature[], withLoads = false, mostNodes?: number): Verdict {
    const proof = new Proof(this.model, this.budget, {
      kept: this.#variablesFor(features, withLoads),
      mostNodes,
    });
    const verdict = this.#judge(features, proof);
    proof.sets.mostNodes = this.budget.maxStates;
    if (features.length <= this.budget.thresholds.deepestKept)
      this.#reached.push(verdict.proof.keep(verdict.proof.where()));
    return verdict;
  }

  /**
   * True if these features have no dead end even among all the states that smaller projections allow. That is most
   * often so, and spares the search for which of those states are reached, which is most of the work.
   */
  isPlainlyClear(features: readonly Feature[]): boolean {
    if (
      features.length < 2 ||
      this.known.some((other) => other.features.every((one) => features.includes(one)))
    )
      return false;
    const proof = new Proof(this.model, this.budget, {
      kept: this.#variablesFor(features, false),
      within: this.#reached,
    });
    // Rough rules prove nothing anyway, so all that is wanted of them is whether there is something to find.
    const moves = isRough(this.model.rules) ? 'any' : 'sure';
    return this.goals.every((goal) => proof.cutOffFrom(goal, moves) === EMPTY);
  }

  /** Nothing is forgotten, unless there are too many things that matter to nothing for that to be worth its time. */
  proveWhole(mostNodes: number): Verdict {
    this.budget.stage = 'finding every state';
    const { influence, rules } = this.model;
    const { maxStates, thresholds } = this.budget;
    const idle = influence.features.length - this.features.length;
    const isCrowded = [...rules.ignored].some(isPortable) || idle > thresholds.mostIdleFeatures;
    const kept = isCrowded
      ? influence.variablesFor(influence.features, true, variablesOf(this.#dooms))
      : undefined;
    const proof = new Proof(this.model, this.budget, { kept, mostNodes: Math.min(mostNodes, maxStates) });
    const verdict = this.#judge(this.features, proof);
    // The lower limit was only to give up early. The questions still to be put to it need room as well.
    proof.sets.mostNodes = maxStates;
    return verdict;
  }

  /** Where a thing can never be had again, whatever happens to any other. */
  outOfReach(feature: Feature): Region {
    let region = this.#outOfReach.get(feature);
    if (!region) {
      const [at = 0] = feature.variables;
      const variables = this.model.influence.variablesFor([feature], false, feature.variables);
      const proof = new Proof(this.model, this.budget, { kept: variables });
      this.#outOfReach.set(
        feature,
        (region = proof.keep(proof.cutOffFrom(only(at, this.model.rules.world.player.number)))),
      );
    }
    return region;
  }

  /** Dooms can be told only by their own variables, so those of the base are kept whether they matter or not. */
  #variablesFor(features: readonly Feature[], withLoads: boolean): Set<number> {
    const { influence, rules } = this.model;
    const isBase = (variable: number): boolean =>
      !influence.features.some(({ variables }) => variables.includes(variable)) &&
      rules.world.variables[variable]?.kind !== 'load';
    const marks = variablesOf(this.#dooms).filter(isBase);
    return influence.variablesFor(features, withLoads, marks);
  }

  #judge(features: readonly Feature[], proof: Proof): Verdict {
    const cutOff = (moves: 'any' | 'sure'): Node =>
      this.goals.reduce((all, goal) => proof.sets.union(all, proof.cutOffFrom(goal, moves)), EMPTY);
    const hopeless = cutOff('any');
    const isInDoubt = isRough(this.model.rules) || (proof.isDoubtful && cutOff('sure') !== hopeless);
    // In a projection, what smaller ones found is hopeless too. It is kept again only if there is more.
    const lifted = this.known.reduce(
      (all, { region }) => proof.sets.union(all, proof.lift(region) ?? EMPTY),
      EMPTY,
    );
    if (proof.sets.difference(hopeless, lifted) !== EMPTY)
      this.known.push({ features, region: proof.keep(hopeless) });
    return { features, proof, hopeless, isInDoubt };
  }
}
