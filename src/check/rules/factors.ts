import { memoized } from '../../util/lists.ts';
import type { Variable } from '../../world/variables.ts';
import { isPortable, type World } from '../../world/world.ts';
import { wanderersOf } from '../common/wanderers.ts';
import { domainOf, type Access, type Domains } from './access.ts';
import { outcomeIn, type Relation, type Rules } from './relations.ts';

// A projection keeps a pattern of variables and forgets the rest. Its pattern is the base (the map, the puzzles and
// the fixed things) and some factors. This file finds the factors, and by a cone of influence which of them matter.

/** A portable thing with its flags, a long counter, or someone who wanders. */
export interface Factor {
  readonly id: string;
  readonly kind: 'thing' | 'timer' | 'person';
  /** Its place, or its count, comes first. */
  readonly variables: readonly number[];
}

/** A counter, or the timer of a state with `after`. */
export const isCount = ({ section, kind }: Variable): boolean => section === 'counters' || kind === 'timer';

/** The counter's name, or the state's. */
export const nameOfCount = ({ timers }: World, variable: Variable): string =>
  timers.find(({ timer }) => timer.variable === variable)?.timer.state.name ?? variable.owner;

/** The counts that are long. A timer has one value more than a counter of the same length. */
export const timersIn = ({ world, budget }: Rules): Variable[] =>
  world.variables.filter(
    (one) =>
      isCount(one) && one.size > budget.thresholds.longestShortCounter + (one.kind === 'timer' ? 2 : 1),
  );

/** The counters and puzzles that the tick changes, which are all that can run out. */
export const tickedIn = memoized(({ world, relations, actors }: Rules): Variable[] => {
  const ticks = relations.filter(({ phase }) => phase > 0 && !actors[phase]);
  const written = new Set(
    ticks.flatMap(({ accesses }) =>
      accesses.filter(({ to }) => to !== undefined).map(({ variable }) => variable),
    ),
  );
  return world.variables.filter(
    ({ number, section }) => written.has(number) && (section === 'counters' || section === 'puzzles'),
  );
});

export function factorsOf(rules: Rules, values: Domains = rules.domains): Factor[] {
  const { world } = rules;
  const numbers = (...all: (Variable | undefined)[]): number[] => all.flatMap((one) => one?.number ?? []);
  const factors: Factor[] = [
    ...world.things
      .filter((thing) => thing.traits.vehicle === true || isPortable(thing))
      .map(({ id, at, bites, flags }) => ({
        id,
        kind: 'thing' as const,
        variables: numbers(at, bites, ...Object.values(flags)),
      })),
    ...timersIn(rules).map((variable) => ({
      id: nameOfCount(world, variable),
      kind: 'timer' as const,
      variables: [variable.number],
    })),
    ...wanderersOf(world).map(({ id, at }) => ({ id, kind: 'person' as const, variables: [at.number] })),
  ];
  return factors.filter(({ variables }) => variables.some((variable) => (values[variable]?.length ?? 0) > 1));
}

/** Which variables can make a difference to where the player gets and how the game ends. */
export class Influence {
  /** By variable, those that some relation asks about on its way to changing it. */
  readonly #sources = new Map<number, Set<number>>();
  readonly #factorOf: ReadonlyMap<number, Factor>;
  readonly #core: readonly number[];

  /** `values` has, by variable, those that can occur. */
  constructor(
    private readonly rules: Rules,
    relations: readonly Relation[],
    values: Domains,
    readonly factors: readonly Factor[],
  ) {
    const { world, phase, actors } = rules;
    this.#core = [phase, world.ending.number, world.player.at.number];
    this.#factorOf = new Map(
      factors.flatMap((factor) => factor.variables.map((variable) => [variable, factor] as const)),
    );
    const isIdle = ({ variable, to }: Access): boolean =>
      variable === phase || (to === undefined && this.#core.includes(variable));
    const canIdleIn = new Set(
      relations
        .filter((one) => one.phase === 0 && !one.isDoubtful && !one.isChance && one.accesses.every(isIdle))
        .map(({ room }) => room),
    );
    for (const relation of relations) {
      const { accesses, phase: at, room, isChance } = relation;
      // Whether the player could choose to lose has no bearing on whether they can win.
      if (
        at === 0 &&
        outcomeIn(world, relation) === 'lost' &&
        world.endings.some(({ outcome }) => outcome === 'won')
      )
        continue;
      const changed = accesses
        .filter(({ variable, to }) => to !== undefined && variable !== phase)
        .map(({ variable }) => variable);
      // To do one thing is also to let a turn pass, and not to do another.
      if (at === 0 && actors.length > 1 && !canIdleIn.has(room)) changed.push(phase);
      if (at > 0 && isChance) changed.push(actors[at]?.at.number ?? phase);
      const asked = accesses.filter((access) => access.from.length < domainOf(access, values).length);
      for (const variable of changed) {
        const sources = this.#sources.get(variable) ?? new Set();
        for (const { variable: source, derived } of asked) {
          sources.add(source);
          if (derived) this.#sources.set(source, derived.reads as Set<number>);
        }
        this.#sources.set(variable, sources);
      }
    }
  }

  /** Of the base and these factors, the variables that matter. What anyone carries is counted only if asked for. */
  variablesFor(kept: readonly Factor[], withLoads = false, besides: readonly number[] = []): Set<number> {
    const variables = new Set([...this.#core, ...besides]);
    for (const variable of variables) {
      for (const source of this.#sources.get(variable) ?? []) {
        const factor = this.#factorOf.get(source);
        const isLoad = this.rules.world.variables[source]?.kind === 'load';
        if (factor ? kept.includes(factor) : withLoads || !isLoad)
          for (const one of factor?.variables ?? [source]) variables.add(one);
      }
    }
    return variables;
  }

  /** Those of the factors that matter, given the rest of them. */
  mattering(kept: readonly Factor[], withLoads = false): Factor[] {
    const variables = this.variablesFor(kept, withLoads);
    return kept.filter(({ variables: [first = -1] }) => variables.has(first));
  }

  /** Whether what happens to one can turn on the other. */
  bearsOn(one: Factor, other: Factor): boolean {
    return other.variables.some((variable) =>
      one.variables.some((source) => this.#sources.get(variable)?.has(source)),
    );
  }
}
