import { addTo, memoized } from '../../util/lists.ts';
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

export const keyOfAccess = ({ variable, from, to }: Access): string =>
  `${variable} ${keyOfValues(from)} ${keyOfValues(to)}`;

/** A question about a set, its answers, and the one being followed. */
interface Fork {
  readonly sides: Sides;
  taken: number;
}

type Sides = [answer: number, from: readonly number[]][];

/** By variable number, the values that it might ever have. */
export type Domains = readonly (readonly number[])[];

/** False only if a run with these accesses has certainly left the puzzle at rest. */
export type MayUnsettle = (puzzle: Puzzle, accesses: ReadonlyMap<number, Access>) => boolean;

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
  #draws = new Map<string, boolean>();
  readonly #sums = new Map<string, number[]>();
  #nearby: ((room: Room) => Map<Movable, number[]>) | undefined;
  /** Those that have answered `someIn` in this run. */
  #witnesses: Movable[] = [];
  #hasAskedAll = false;
  #forks: Fork[] = [];
  #depth = 0;

  constructor(
    readonly world: World,
    readonly domains: Domains,
    private readonly mayUnsettle: MayUnsettle = () => true,
  ) {}

  /** Calls `run` once for each way that it can go, from the states where the given variables have those values. */
  explore(given: readonly Access[], run: () => void | 'enough'): void {
    this.#runEachWay(given, run);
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
    // Once all have been asked about, asking again splits next to nothing.
    if (members.length < 2 || this.#hasAskedAll) return members.some(serves);
    if (members.some((member) => this.#witnesses.includes(member) && serves(member))) return true;
    const witness = members[this.choose(members.length + 1)];
    if (witness && serves(witness)) return this.#witnesses.push(witness) > 0;
    this.isVoid ||= witness !== undefined;
    this.#hasAskedAll = true;
    const holds = members.some(serves);
    this.isVoid ||= holds;
    return holds;
  }

  contents(place: Place): Movable[] {
    return this.world.things.filter(({ at }) => this.domains[at.number]?.includes(place.number));
  }

  /** Any open choice may be picked. The last kind is asked about first, since a walk is nearly always open. */
  pick<T>(kinds: readonly (readonly T[])[], isOpen: (choice: T) => boolean): T | undefined {
    const choices = kinds.reduce((later, kind) => kind.concat(later), []);
    const choice = choices[this.choose(choices.length + 1)];
    this.isChance = true;
    // In the dark nothing can be taken, wherever it lies. Asking where each thing does would double the runs for each.
    const isEverOpen = (one: T): boolean => this.#might(() => isOpen(one)) && isOpen(one);
    this.isVoid ||= choice === undefined ? choices.some(isEverOpen) : !isOpen(choice);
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

  isStillSettled(puzzle: Puzzle): boolean {
    return !this.mayUnsettle(puzzle, this.accesses);
  }

  /** False only if a question that changes nothing must be answered no from here. It splits nothing. */
  #might(question: () => boolean): boolean {
    const [might] = this.#fork(() => {
      const { facts, isChance, isVoid } = this;
      const accesses = [...this.accesses.values()];
      const own = [this.#forks, this.#depth, this.#witnesses, this.#hasAskedAll, this.#draws] as const;
      let isPossible = false;
      this.#draws = new Map();
      this.#runEachWay(accesses, () => {
        isPossible = question() && !this.isVoid;
        return isPossible ? 'enough' : undefined;
      });
      this.#setTo(accesses);
      [this.#forks, this.#depth, this.#witnesses, this.#hasAskedAll, this.#draws] = own;
      Object.assign(this, { facts, isChance, isVoid });
      return [[Number(isPossible), []]];
    });
    return might === 1;
  }

  #runEachWay(given: readonly Access[], run: () => void | 'enough'): void {
    this.#forks = [];
    do {
      this.#setTo(given);
      this.facts = [];
      this.#witnesses = [];
      if (this.isChance) this.#draws.clear();
      this.#depth = 0;
      this.isChance = this.isVoid = this.#hasAskedAll = false;
    } while (run() !== 'enough' && this.#advance());
  }

  #setTo(accesses: readonly Access[]): void {
    this.accesses.clear();
    for (const access of accesses) this.accesses.set(access.variable, access);
  }

  #access(variable: number): Access {
    return this.accesses.get(variable) ?? { variable, from: this.domains[variable] ?? [], to: undefined };
  }

  #ask({ number }: Variable, question: ((value: number) => boolean) | undefined): number {
    const access = this.#access(number);
    const { from, to } = access;
    this.asked.add(number);
    if (from.length === 1 || typeof to === 'number') return answerFor(access, question, from[0] ?? 0);
    const [given, side] = this.#fork(() => sidesOf(access, question));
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

const splitsOf = memoized<readonly number[], Map<string, Sides>>(() => new Map());

/** Yes comes before no. The same few splits are made over and over, so each is made once, and its lists are shared. */
function sidesOf(access: Access, question: ((value: number) => boolean) | undefined): Sides {
  const { from } = access;
  let key = question ? '?' : '';
  for (let i = 0, last = -1; i < from.length; i++) {
    const answer = answerFor(access, question, from[i] as number);
    if (answer !== last) key += `${i}:${(last = answer)},`;
  }
  const known = splitsOf(from);
  let sides = known.get(key);
  if (!sides) {
    const groups = new Map<number, number[]>();
    for (const value of from) addTo(groups, answerFor(access, question, value), value);
    sides = [...groups].map(([answer, side]) => [answer, groups.size > 1 ? side : from]);
    known.set(key, question ? sides.sort(([a], [b]) => b - a) : sides);
  }
  return sides;
}

export function admits(constraints: readonly Constraint[], state: ArrayLike<number>): boolean {
  for (const { variable, from } of constraints) if (!from.includes(state[variable] as number)) return false;
  return true;
}
