import { inReach } from '../world/reach.ts';
import type { Thing } from '../world/world.ts';
import type { Budget } from './budget.ts';
import { Levels, type Values } from './diagram/levels.ts';
import { localized } from './diagram/localize.ts';
import { movesOf, type Moves } from './diagram/moves.ts';
import { saturate } from './diagram/saturate.ts';
import { Sets } from './diagram/sets.ts';
import { EMPTY, type Node } from './diagram/store.ts';
import { endingIn, only, type Relation, type Rules } from './rules/relations.ts';
import { SetBoard, type Constraint } from './rules/set-board.ts';
import type { Possible } from './search/relaxed.ts';

/** Every state that play can reach from a start, as a decision diagram, and questions about them. */
export class Proof {
  readonly #levels: Levels;
  readonly #sets: Sets;
  readonly #relations: readonly Relation[];
  /** Also those in the middle of a turn. */
  readonly #reached: Node;
  readonly #playing: Node;
  #backwards: [Moves, Moves] | undefined;

  constructor(
    private readonly rules: Rules,
    private readonly possible: Possible,
    start: Values,
    budget: Budget,
  ) {
    this.#relations = localized(rules, possible, start, budget);
    this.#levels = new Levels(rules, { ...possible, relations: this.#relations });
    this.#sets = new Sets(this.#levels.widths, budget);
    const first = this.#setOf(this.#levels.variables.map((variable) => only(variable, start[variable] ?? 0)));
    // Endings are added afterwards. Carried along, they would tell apart sets that go on alike.
    this.#playing = saturate(this.#sets, this.#moves('forwards', 'going on'), first);
    this.#reached = saturate(this.#sets, this.#moves('forwards', 'ending'), this.#playing);
  }

  /** The reachable states between turns that meet the demands. */
  where(...constraints: Constraint[]): Node {
    return this.#sets.intersection(this.#reached, this.#setOf([only(this.rules.phase, 0), ...constraints]));
  }

  /** The reachable states from which play can get to the target. */
  leadingTo(target: Node): Node {
    const [ending, goingOn] = (this.#backwards ??= [
      this.#moves('backwards', 'ending'),
      this.#moves('backwards', 'going on'),
    ]);
    return saturate(this.#sets, goingOn, saturate(this.#sets, ending, target, this.#reached), this.#playing);
  }

  /** The reachable states, still playing, from which play cannot get to what `hopeful` leads to. */
  outside(hopeful: Node): Node {
    return this.#sets.difference(this.where(only(this.rules.world.ending.number, 0)), hopeful);
  }

  size(set: Node): bigint {
    return this.#sets.size(set);
  }

  has(set: Node, state: Values): boolean {
    const isForeseen = this.possible.values.every(
      (values, variable) =>
        values.length > 1 ||
        values[0] === state[variable] ||
        this.rules.world.variables[variable]?.kind === 'load',
    );
    return isForeseen && this.#sets.has(set, this.#levels.indexesOf(state));
  }

  /** How a state would have to change, as little as it can, to be in a set that is not empty. */
  wayInto(set: Node, state: Values): Constraint[] {
    return this.#sets
      .nearest(set, this.#levels.indexesOf(state))
      .map((index, level) => only(this.#levels.variables[level] ?? 0, this.#levels.valueAt(level, index)))
      .filter(({ variable, from }) => state[variable] !== from[0]);
  }

  ever(constraints: readonly Constraint[]): boolean {
    const cube = this.#levels.cubeOf(constraints);
    return cube !== undefined && this.#sets.meets(this.#reached, cube);
  }

  /** Whether the player, between turns, ever has it within reach. */
  everReaches(thing: Thing): boolean {
    const { world, phase } = this.rules;
    const board = new SetBoard(world, this.possible.values);
    let reaches = false;
    // Most things are first met where they start.
    for (const room of world.rooms.toSorted(
      (a, b) => Number(b.number === thing.at.start) - Number(a.number === thing.at.start),
    )) {
      if (reaches) break;
      board.explore([only(world.player.at.number, room.number), only(phase, 0)], () => {
        reaches = inReach(board, world.player, room, thing) && this.ever([...board.accesses.values()]);
        return reaches ? 'enough' : undefined;
      });
    }
    return reaches;
  }

  #setOf(constraints: readonly Constraint[]): Node {
    const cube = this.#levels.cubeOf(constraints);
    return cube ? this.#sets.fromCube(cube) : EMPTY;
  }

  #moves(sense: 'forwards' | 'backwards', kind: 'going on' | 'ending'): Moves {
    const relations = this.#relations.filter(
      (relation) => Boolean(endingIn(this.rules.world, relation)) === (kind === 'ending'),
    );
    return movesOf(
      relations.map((relation) => this.#levels.changesOf(relation, sense)),
      this.#levels.widths,
    );
  }
}
