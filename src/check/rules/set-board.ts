import { addTo, memoized } from '../../lists.ts';
import { clamp, type Board, type Chooser } from '../../world/board.ts';
import type { Fact } from '../../world/fact.ts';
import type { Puzzle } from '../../world/puzzle.ts';
import type { Variable } from '../../world/variables.ts';
import { GROUPS, type Group, type Movable, type Place, type Room, type World } from '../../world/world.ts';
import { nearbyIn } from './nearby.ts';

/** That a variable have one of some values. */
export interface Constraint {
  readonly variable: number;
  readonly from: readonly number[];
}

/** What one run demands of a variable at the start, and does to it. */
export interface Access extends Constraint {
  /** The value at the end: unchanged if absent, or a constant, or a table by the value at the start. */
  readonly to: undefined | number | readonly number[];
}

export function after({ to }: Access, value: number): number {
  return to === undefined ? value : typeof to === 'number' ? to : (to[value] ?? value);
}

const ids = new WeakMap<readonly number[], string>();

/** Equal for equal values, and quick for a list that has been asked about before. */
export function keyOfValues(values: Access['to']): string {
  if (typeof values !== 'object') return `=${values}`;
  let id = ids.get(values);
  if (id === undefined) {
    // Long counters make long lists, but of few runs.
    id = '';
    for (let i = 0; i < values.length; i++) {
      const value = values[i] as number;
      if (value - 1 !== values[i - 1] || value + 1 !== values[i + 1]) id += `${i}:${value},`;
    }
    ids.set(values, id);
  }
  return id;
}

/** A question about a set, its answers, and the one being followed. */
interface Fork {
  readonly sides: Sides;
  taken: number;
}

type Sides = [answer: number, from: readonly number[]][];

/** By variable number, the values that it might ever have. */
export type Domains = readonly (readonly number[])[];

/**
 * A board whose variables hold sets of values. When a rule asks something that the set does not settle, the board
 * splits the set and follows one side. `explore` reruns the rule until every side has been followed.
 */
export class SetBoard implements Board, Chooser {
  readonly chooser = this;
  readonly explaining = false;
  readonly accesses = new Map<number, Access>();
  facts: Fact[] = [];
  /** Whether chance had a say in this run. */
  isChance = false;
  /** Whether this run followed a choice that was not open, or one that other runs cover. It is not to be kept. */
  isVoid = false;
  /** Every variable that any run has asked about. */
  readonly asked = new Set<number>();
  readonly #groups = new Map<Group, Movable[]>();
  readonly #draws = new Map<string, boolean>();
  readonly #sums = new Map<string, number[]>();
  #nearby: ((room: Room) => Map<Movable, number[]>) | undefined;
  /** Those that have answered `someIn` in this run. */
  #witnesses: Movable[] = [];
  #forks: Fork[] = [];
  #depth = 0;

  /** `watched` has, for each puzzle, the variables that its `always` transitions depend on. */
  constructor(
    readonly world: World,
    readonly domains: Domains,
    private readonly watched?: ReadonlyMap<Puzzle, readonly number[]>,
  ) {}

  /** Calls `run` once for each way that it can go, from the states where the given variables have those values. */
  explore(given: readonly Access[], run: () => void | 'enough'): void {
    this.#forks = [];
    do {
      this.accesses.clear();
      for (const access of given) this.accesses.set(access.variable, access);
      this.facts = [];
      this.#witnesses = [];
      if (this.isChance) this.#draws.clear();
      this.#depth = 0;
      this.isChance = this.isVoid = false;
    } while (run() !== 'enough' && this.#advance());
  }

  test(variable: Variable, question: (value: number) => boolean): boolean {
    return this.#ask(variable, question) === 1;
  }

  read(variable: Variable): number {
    return this.#ask(variable, undefined);
  }

  write({ number }: Variable, to: number): void {
    const { from } = this.#access(number);
    this.accesses.set(number, {
      variable: number,
      from,
      to: from.length === 1 && from[0] === to ? undefined : to,
    });
  }

  adjust(variable: Variable, by: number): void {
    const access = this.#access(variable.number);
    if (typeof access.to === 'number') return this.write(variable, clamp(variable, access.to + by));
    const sum = (): number[] =>
      Array.from({ length: variable.size }, (_, value) => clamp(variable, after(access, value) + by));
    const key = `${variable.number} ${keyOfValues(access.to)} ${by}`;
    const to = this.#sums.get(key) ?? sum();
    this.#sums.set(key, to);
    this.accesses.set(variable.number, { variable: variable.number, from: access.from, to });
  }

  candidates(group: Group): readonly Movable[] {
    let members = this.#groups.get(group);
    if (!members) {
      const movables = [this.world.player, ...this.world.people, ...this.world.things];
      this.#groups.set(group, (members = movables.filter(GROUPS[group]).sort((a, b) => a.number - b.number)));
    }
    return members;
  }

  /** Follows each member that would do apart. Asked in turn, each would multiply the ways for those before it to fail. */
  someIn(group: Group, room: Room, question: (member: Movable) => boolean): boolean {
    this.#nearby ??= memoized(nearbyIn(this.world, this.domains, new Set()));
    const near = this.#nearby(room);
    const members = this.candidates(group).filter((member) => near.has(member));
    const serves = (member: Movable): boolean =>
      this.test(member.at, (place) => near.get(member)?.includes(place) === true) && question(member);
    if (members.length < 2) return members.some(serves);
    if (members.some((member) => this.#witnesses.includes(member) && serves(member))) return true;
    const witness = members[this.choose(members.length + 1)];
    if (witness && serves(witness)) return this.#witnesses.push(witness) > 0;
    this.isVoid ||= witness !== undefined;
    const holds = members.some(serves);
    this.isVoid ||= holds;
    return holds;
  }

  contents(place: Place): Movable[] {
    return this.world.things.filter(({ at }) => this.domains[at.number]?.includes(place.number));
  }

  /** Any open choice may be picked. The last kind is asked about first, since a walk is nearly always open. */
  pick<T>(kinds: readonly (readonly T[])[], isOpen: (choice: T) => boolean): T | undefined {
    const choices = kinds.toReversed().flat();
    const choice = choices[this.choose(choices.length + 1)];
    this.isChance = true;
    this.isVoid ||= choice === undefined ? choices.some(isOpen) : !isOpen(choice);
    return this.isVoid ? undefined : choice;
  }

  draw(key: string, percent: number): boolean {
    if (percent <= 0 || percent >= 100) return percent > 0;
    const answer = this.#draws.get(key) ?? this.choose(2) === 1;
    this.#draws.set(key, answer);
    this.isChance = true;
    return answer;
  }

  tell(fact: Fact): void {
    this.facts.push(fact);
  }

  /** Every run starts from a settled world, so only what it has itself written can have unsettled a puzzle. */
  isStillSettled(puzzle: Puzzle): boolean {
    return (
      this.watched?.get(puzzle)?.every((variable) => this.accesses.get(variable)?.to === undefined) ?? false
    );
  }

  #access(variable: number): Access {
    return this.accesses.get(variable) ?? { variable, from: this.domains[variable] ?? [], to: undefined };
  }

  #ask({ number }: Variable, question: ((value: number) => boolean) | undefined): number {
    const access = this.#access(number);
    const { from, to } = access;
    this.asked.add(number);
    if (from.length === 1 || typeof to === 'number') return answerFor(access, question, from[0] ?? 0);
    const [given, side] = this.#fork(() =>
      (question ? halves : classes)(from, (value) => answerFor(access, question, value)),
    );
    if (side.length < from.length) this.accesses.set(number, { variable: number, from: side, to });
    return given;
  }

  /** Each number below `count`, a run at a time. */
  protected choose(count: number): number {
    return this.#fork(() => Array.from({ length: count }, (_, i) => [i, []]))[0];
  }

  /** A rerun meets the same forks in the same order, up to the one that has moved on. */
  #fork(split: () => Sides): Sides[number] {
    if (this.isVoid) return split()[0] ?? [0, []];
    const { sides, taken } = (this.#forks[this.#depth++] ??= { sides: split(), taken: 0 });
    return sides[taken] ?? [0, []];
  }

  #advance(): boolean {
    for (let fork = this.#forks.at(-1); fork; fork = this.#forks.at(-1)) {
      if (++fork.taken < fork.sides.length) return true;
      this.#forks.pop();
    }
    return false;
  }
}

function answerFor(
  access: Access,
  question: ((value: number) => boolean) | undefined,
  value: number,
): number {
  return question ? Number(question(after(access, value))) : after(access, value);
}

function halves(values: readonly number[], answer: (value: number) => number): Sides {
  const yes: number[] = [];
  const no: number[] = [];
  for (const value of values) (answer(value) ? yes : no).push(value);
  if (yes.length === 0 || no.length === 0) return [[Number(no.length === 0), values]];
  return [
    [1, yes],
    [0, no],
  ];
}

function classes(values: readonly number[], answer: (value: number) => number): Sides {
  const sides = new Map<number, number[]>();
  for (const value of values) addTo(sides, answer(value), value);
  return [...sides];
}

export function admits(constraints: readonly Constraint[], state: ArrayLike<number>): boolean {
  for (const { variable, from } of constraints) if (!from.includes(state[variable] as number)) return false;
  return true;
}
