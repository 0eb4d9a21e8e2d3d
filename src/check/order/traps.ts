// What the relaxed game cannot see: that a puzzle holds the player somewhere until it is solved.
import { memoized } from '../../util/lists.ts';
import type { Puzzle } from '../../world/puzzle.ts';
import { after, keyOfValues } from '../rules/access.ts';
import { endingIn, type Relation, type Rules } from '../rules/relations.ts';
import type { SearchState } from '../search/stepper.ts';

/** From each position in which a relation can be taken, to the one that it leaves, unless it ends the game. */
type Effect = ReadonlyMap<number, number | undefined>;

/** The game with everything forgotten but its position: the player's room and the state of one puzzle. */
export class Positions {
  readonly #effectOf: (relation: Relation) => Effect;
  readonly #start: number;

  constructor({ world, domains }: Rules, puzzle: Puzzle, start: SearchState) {
    const [room, state] = [world.player.at.number, puzzle.variable.number];
    const position = (inRoom: number, inState: number): number => inRoom * puzzle.variable.size + inState;
    const known = new Map<string, Effect>();
    this.#start = position(start[room] ?? 0, start[state] ?? 0);
    this.#effectOf = memoized((relation: Relation) => {
      const on = (variable: number): Relation['accesses'][number] =>
        relation.accesses.find((access) => access.variable === variable) ?? {
          variable,
          from: domains[variable] ?? [],
          to: undefined,
        };
      const [walk, step, ends] = [on(room), on(state), endingIn(world, relation) !== undefined];
      const key = [walk.from, walk.to, step.from, step.to].map(keyOfValues).join(' ') + ends;
      const pairs = (): [number, number | undefined][] =>
        walk.from.flatMap((from) =>
          step.from.map((was): [number, number | undefined] => [
            position(from, was),
            ends ? undefined : position(after(walk, from), after(step, was)),
          ]),
        );
      const effect = known.get(key) ?? new Map(pairs());
      known.set(key, effect);
      return effect;
    });
  }

  /** Where only the `allowed` moves are made: given some first moves, whether one of some others can come after. */
  sequels(
    allowed: Iterable<Relation>,
  ): (first: readonly Relation[]) => (later: readonly Relation[]) => boolean {
    const effectsOf = (moves: Iterable<Relation>): Effect[] => [
      ...new Set(Array.from(moves, this.#effectOf)),
    ];
    const all = effectsOf(allowed);
    function closure(from: Iterable<number>): number[] {
      const reached = new Set(from);
      for (const at of reached) for (const effect of all) reached.add(effect.get(at) ?? at);
      return [...reached];
    }
    const reached = closure([this.#start]);
    return (first) => {
      const ahead = closure(
        effectsOf(first).flatMap((effect) => reached.flatMap((at) => effect.get(at) ?? [])),
      );
      return (later) => effectsOf(later).some((effect) => ahead.some((at) => effect.has(at)));
    };
  }
}
