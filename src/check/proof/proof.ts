import { Budget } from '../common/budget.ts';
import { closure } from '../diagram/closure.ts';
import { movesOf, type Moves } from '../diagram/moves.ts';
import { Saturation } from '../diagram/saturate.ts';
import { Sets } from '../diagram/sets.ts';
import { EMPTY, type Node } from '../diagram/store.ts';
import type { Constraint } from '../rules/access.ts';
import { only } from '../rules/access.ts';
import { endingIn, type Relation } from '../rules/relations.ts';
import { Levels, type Values } from './levels.ts';
import type { Model } from './model.ts';
import { accelerated, projected } from './project.ts';

type Sense = 'forwards' | 'backwards';

const keyOf = ({ variable, from }: Constraint, moves: string): string =>
  `${variable} ${from.join()} ${moves}`;

export interface Extent {
  /** The variables to keep. Default: all. */
  readonly kept?: ReadonlySet<number> | undefined;
  readonly mostNodes?: number | undefined;
  /** What smaller proofs have reached. If given, every state that they all allow is taken to be reached, unsought. */
  readonly within?: readonly Region[];
}

/** A set of states that keeps none of the work that went into it. It tells states apart by some variables only. */
export class Region {
  readonly sets: Sets;
  readonly root: Node;

  constructor(
    readonly levels: Levels,
    from: Sets,
    set: Node,
  ) {
    this.sets = new Sets(levels.widths, new Budget());
    this.root = this.sets.copy(from, set, [...levels.widths.keys()]);
  }

  has(state: Values): boolean {
    return this.sets.has(this.root, this.levels.indexesOf(state));
  }
}

/**
 * Every state that play can reach from a start, as a decision diagram, and questions about them. Over only some of
 * the variables it is a projection: it reaches all that the game does and more, so what it cannot do, the game cannot.
 */
export class Proof {
  readonly levels: Levels;
  readonly sets: Sets;
  /** Whether some move in it has no known wording. */
  readonly isDoubtful: boolean;
  readonly hasEveryVariable: boolean;
  readonly #relations: readonly Relation[];
  readonly #quick: readonly Relation[];
  /** Also those in the middle of a turn. */
  readonly #reached: Node;
  readonly #playing: Node;
  readonly #cutOff = new Map<string, Node>();
  readonly #moves = new Map<string, Moves>();

  constructor(
    readonly model: Model,
    budget: Budget,
    { kept, mostNodes, within }: Extent = {},
  ) {
    const { rules, pool, start } = model;
    const isKept = (variable: number): boolean => kept?.has(variable) ?? true;
    this.levels = new Levels(model.order.filter(isKept), model.possible.values);
    this.sets = new Sets(this.levels.widths, budget, mostNodes);
    const levelled = new Set(this.levels.variables);
    this.#relations = projected(rules, model.relations, (variable) => levelled.has(variable), pool, !kept);
    budget.spend(0, 3 * model.relations.length);
    this.#quick = accelerated(rules, this.#relations, pool);
    this.hasEveryVariable = !kept;
    this.isDoubtful = this.#relations.some(({ isDoubtful }) => isDoubtful);
    if (within) {
      const between = within.reduce(
        (all, region) => this.sets.intersection(all, this.lift(region) ?? all),
        this.setOf([only(rules.phase, 0)]),
      );
      const during = this.sets.difference(
        this.setOf([only(rules.world.ending.number, 0)]),
        this.setOf([only(rules.phase, 0)]),
      );
      this.#reached = this.sets.union(between, during);
      this.#playing = this.sets.intersection(this.#reached, this.setOf([only(rules.world.ending.number, 0)]));
      return;
    }
    // Endings are added afterwards. Carried along, they would tell apart sets that go on alike.
    this.#playing = closure(
      this.sets,
      this.#by('forwards', 'going on'),
      this.setOf(this.levels.variables.map((variable) => only(variable, start[variable] ?? 0))),
    );
    this.#reached = closure(this.sets, this.#by('forwards', 'ending'), this.#playing);
  }

  setOf(constraints: readonly Constraint[]): Node {
    const cube = this.levels.cubeOf(constraints);
    return cube ? this.sets.fromCube(cube) : EMPTY;
  }

  /** The reachable states between turns that meet the constraints. */
  where(...constraints: Constraint[]): Node {
    return this.sets.intersection(
      this.#reached,
      this.setOf([only(this.model.rules.phase, 0), ...constraints]),
    );
  }

  /** The reachable states, still playing, from which play cannot get to the goal. */
  cutOffFrom(goal: Constraint, moves: 'any' | 'sure' = 'any'): Node {
    const key = keyOf(goal, moves);
    let set = this.#cutOff.get(key);
    if (set === undefined) {
      this.#cutOff.set(
        key,
        (set = this.sets.difference(this.inPlay, this.#leadingTo(goal, moves, this.#playing))),
      );
    }
    return set;
  }

  /**
   * Spares most of the work for one of several endings, where none is ever closed off by itself. Every way to any of
   * them passes a state on the brink of one. If this ending is open at all of those, it is open wherever any is.
   */
  tryAsOpenAs(goal: Constraint, any: Constraint): void {
    const { sets } = this;
    const brink = sets.intersection(this.#oneMoveFrom(any, 'any'), this.#playing);
    const hopeful = this.#leadingTo(goal, 'any', this.following(brink));
    if (sets.difference(brink, hopeful) === EMPTY) this.#cutOff.set(keyOf(goal, 'any'), this.cutOffFrom(any));
  }

  #oneMoveFrom(goal: Constraint, moves: 'any' | 'sure'): Node {
    return closure(this.sets, this.#by('backwards', 'ending', moves), this.where(goal), this.#reached);
  }

  #leadingTo(goal: Constraint, moves: 'any' | 'sure', within: Node): Node {
    return closure(
      this.sets,
      this.#by('backwards', 'going on', moves),
      this.#oneMoveFrom(goal, moves),
      within,
    );
  }

  get inPlay(): Node {
    return this.where(only(this.model.rules.world.ending.number, 0));
  }

  /** The states that one whole turn leads to from a set, and those that it passes through. */
  afterOneTurn(set: Node): Node {
    const { sets } = this;
    const own = this.#movesOf('player', 'forwards', () => this.#relations.filter(({ phase }) => phase === 0));
    const later = this.#movesOf('others', 'forwards', () => this.#relations.filter(({ phase }) => phase > 0));
    return closure(sets, later, new Saturation(sets, own).step(set));
  }

  /** The set, and all that play leads to from it. */
  following(set: Node): Node {
    return closure(this.sets, this.#by('forwards', 'going on'), set);
  }

  has(set: Node, state: Values): boolean {
    return this.sets.has(set, this.levels.indexesOf(state));
  }

  keep(set: Node): Region {
    return new Region(this.levels, this.sets, set);
  }

  /** Nothing if the region turns on a variable that this proof has forgotten. */
  lift({ levels, sets, root }: Region): Node | undefined {
    const own = levels.variables.map((variable) => this.levels.variables.indexOf(variable));
    return own.includes(-1) ? undefined : this.sets.copy(sets, root, own);
  }

  /** How a state would have to change, as little as it can, to be in a set that is not empty. */
  wayInto(set: Node, state: Values): Constraint[] {
    return this.sets
      .nearest(set, this.levels.indexesOf(state))
      .map((index, level) => only(this.levels.variables[level] ?? 0, this.levels.valueAt(level, index)))
      .filter(({ variable, from }) => state[variable] !== from[0]);
  }

  ever(constraints: readonly Constraint[]): boolean {
    const cube = this.levels.cubeOf(constraints);
    return cube !== undefined && this.sets.meets(this.#reached, cube);
  }

  #by(sense: Sense, kind: 'going on' | 'ending', moves: 'any' | 'sure' = 'any'): Moves {
    const fits = (relation: Relation): boolean =>
      Boolean(endingIn(this.model.rules.world, relation)) === (kind === 'ending') &&
      (moves === 'any' || !relation.isDoubtful);
    return this.#movesOf(`${kind} ${moves}`, sense, () => this.#quick.filter(fits));
  }

  #movesOf(name: string, sense: Sense, relations: () => readonly Relation[]): Moves {
    let known = this.#moves.get(name + sense);
    if (!known) {
      const changes = relations().map(({ accesses }) => this.levels.changesOf(accesses, sense));
      this.#moves.set(name + sense, (known = movesOf(changes, this.levels.widths, this.sets.budget)));
    }
    return known;
  }
}
