// Symbolic execution of the engine's rules. The board's variables hold sets of values. When a rule asks something that
// the set does not settle, the board splits the set and follows one side, and `explore` runs the rule again until every
// side has been followed. What one run asked and wrote is left in `accesses`.
import { holds, holdsLuckLast } from '../../puzzle/conditions.ts';
import type { Condition } from '../../schema/common.ts';
import { addTo, memoized } from '../../util/lists.ts';
import type { Situation } from '../../world/action.ts';
import { clamp, type Board, type Chooser, type Question } from '../../world/board.ts';
import type { Fact } from '../../world/fact.ts';
import type { Puzzle } from '../../world/puzzle.ts';
import type { Variable } from '../../world/variables.ts';
import type { Group, Movable, Place, World } from '../../world/world.ts';
import {
  after,
  isCompatible,
  keyOfValues,
  narrow,
  type Access,
  type Constraint,
  type Derived,
  type Domains,
  type Values,
} from './access.ts';
import { asGamble, GUARD, subjectsOf } from './guards.ts';
import { membersOf } from './nearby.ts';

export interface Derivation extends Derived {
  /** By value. */
  readonly answers: readonly unknown[];
  /** False while it is being read, when its cases are only those found so far. */
  readonly isComplete: boolean;
  /** Constraints on stored variables that hold wherever it has one of these values. */
  impliedBy(values: Values): readonly Constraint[];
}

/** What the boards of one reading share. */
export interface Source {
  readonly world: World;
  readonly domains: Domains;
  variableFor(question: Question, subjects: readonly unknown[], writes: readonly Access[]): Derivation;
}

/** False only if a run with these accesses has certainly left the puzzle at rest. */
export type MayUnsettle = (puzzle: Puzzle, accesses: ReadonlyMap<number, Access>) => boolean;

/** The ways that one question can go, and the one being followed. */
interface Fork {
  readonly sides: readonly unknown[];
  taken: number;
}

/** An answer about a stored variable, and the values that give it. */
type Side = readonly [answer: number, from: Values];

/** An answer of a derived variable, and what it takes. */
interface DerivedSide {
  readonly answer: unknown;
  readonly constraints: readonly Constraint[];
}

export class SetBoard implements Board, Chooser {
  readonly world: World;
  readonly domains: Domains;
  readonly chooser = this;
  readonly explaining = false;
  readonly accesses = new Map<number, Access>();
  facts: Fact[] = [];
  /** Whether chance had a say in this run. */
  isChance = false;
  /** How likely its draws were to go as they did. An even chance is taken to come up. */
  odds = 1;
  /** Whether this run followed a choice that was not open, or one that other runs cover. It is not to be kept. */
  isVoid = false;
  /** Every stored variable that any run has asked about. */
  readonly asked = new Set<number>();
  readonly #askedDerived = new Set<Derivation>();
  readonly #sums = new Map<string, number[]>();
  #draws = new Map<string, boolean>();
  #forks: Fork[] = [];
  #depth = 0;

  constructor(
    readonly source: Source,
    private readonly mayUnsettle: MayUnsettle = () => true,
  ) {
    ({ world: this.world, domains: this.domains } = source);
  }

  /** Another board of the same reading, which has been asked nothing. */
  fresh(): SetBoard {
    return new SetBoard(this.source, this.mayUnsettle);
  }

  /** Calls `run` once for each way that it can go, from the states where the given variables have those values. */
  explore(given: readonly Access[], run: () => void | 'enough'): void {
    this.#forks = [];
    do {
      this.#setTo(given);
      this.facts = [];
      if (this.isChance) this.#draws.clear();
      this.#depth = 0;
      this.odds = 1;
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
      derived: undefined,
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
    this.accesses.set(variable.number, {
      variable: variable.number,
      from: access.from,
      to,
      derived: undefined,
    });
  }

  derive<Answer>(question: Question<Answer>, subjects: readonly unknown[]): Answer {
    return this.#follow(this.#fork(() => this.#sidesOf(this.#variableFor(question, subjects)))) as Answer;
  }

  holds(guard: Condition, situation: Situation): boolean {
    const askSure = (sure: Condition): boolean => {
      const subjects = subjectsOf(sure, situation);
      return typeof subjects === 'boolean' ? subjects : this.derive(GUARD, subjects);
    };
    const gamble = situation.action ? undefined : asGamble(guard);
    if (!gamble) return holdsLuckLast(guard, situation, askSure);

    // A tick asks each guard once, so a draw that fails covers every way for the guard to fail, whatever the rest says.
    if (!this.#might(() => askSure(gamble.sure)) || !holds(gamble.chance, situation)) return false;
    const isMet = askSure(gamble.sure);
    this.isVoid ||= !isMet && gamble.chance.params !== 100;
    return isMet;
  }

  candidates(group: Group): readonly Movable[] {
    return membersOf(this.world)(group);
  }

  contents(place: Place): Movable[] {
    return this.world.things.filter(({ at }) => this.domains[at.number]?.includes(place.number));
  }

  /** Any open choice may be picked. The last kind is asked about first, since a walk is nearly always open. */
  pick<T>(kinds: readonly (readonly T[])[], isOpen: (choice: T) => boolean): T | undefined {
    const choices = kinds.reduce((later, kind) => kind.concat(later), []);
    const choice = this.#fork(() => [...choices, undefined]);
    this.isChance = true;
    // In the dark nothing can be taken, wherever it lies. Asking where each thing does would double the runs for each.
    const isEverOpen = (one: T): boolean => this.#might(() => isOpen(one)) && isOpen(one);
    this.isVoid ||= choice === undefined ? choices.some(isEverOpen) : !isOpen(choice);
    return this.isVoid ? undefined : choice;
  }

  draw(key: string, percent: number): boolean {
    if (percent <= 0 || percent >= 100) return percent > 0;
    const answer = this.#draws.get(key) ?? this.#fork(() => [false, true]) === true;
    if (!this.#draws.has(key)) this.odds *= (answer ? percent + 0.5 : 100 - percent) / 100;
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
    const might = this.#fork(() => {
      const { facts, isChance, odds, isVoid } = this;
      const accesses = [...this.accesses.values()];
      const own = [this.#forks, this.#depth, this.#draws] as const;
      let isPossible = false;
      this.#draws = new Map();
      this.explore(accesses, () => {
        isPossible = question() && !this.isVoid;
        return isPossible ? 'enough' : undefined;
      });
      this.#setTo(accesses);
      [this.#forks, this.#depth, this.#draws] = own;
      Object.assign(this, { facts, isChance, odds, isVoid });
      return [isPossible];
    });
    return might === true;
  }

  #setTo(accesses: readonly Access[]): void {
    this.accesses.clear();
    for (const access of accesses) this.accesses.set(access.variable, access);
  }

  #access(variable: number): Access {
    return (
      this.accesses.get(variable) ?? {
        variable,
        from: this.domains[variable] ?? [],
        to: undefined,
        derived: undefined,
      }
    );
  }

  #ask({ number }: Variable, question: ((value: number) => boolean) | undefined): number {
    const access = this.#access(number);
    const { from, to } = access;
    this.asked.add(number);
    if (from.length === 1 || typeof to === 'number') return answerFor(access, question, from[0] ?? 0);
    const [given, side] = this.#fork(() => sidesOf(access, question)) ?? [0, from];
    if (side.length < from.length)
      this.accesses.set(number, { variable: number, from: side, to, derived: undefined });
    return given;
  }

  #variableFor(question: Question, subjects: readonly unknown[]): Derivation {
    const writes: Access[] = [];
    for (const access of this.accesses.values()) if (access.to !== undefined) writes.push(access);
    const derived = this.source.variableFor(question, subjects, writes);
    if (!this.#askedDerived.has(derived)) for (const variable of derived.reads) this.asked.add(variable);
    if (derived.isComplete) this.#askedDerived.add(derived);
    return derived;
  }

  /** One side for each answer that this run leaves open. An answer with only one case takes that, and not the variable. */
  #sidesOf(derived: Derivation): DerivedSide[] {
    const { number: variable, answers, cases, isComplete } = derived;
    const values = this.accesses.get(variable)?.from ?? derived.values;
    const side = (value: number, constraints?: readonly Constraint[]): DerivedSide => ({
      answer: answers[value],
      constraints: withImplied(constraints ?? havingValue(derived)(value)),
    });
    if (!cases || !isComplete)
      return values.map((value) => ({ answer: answers[value], constraints: havingValue(derived)(value) }));

    const ways = new Map<number, (readonly Constraint[])[]>();
    for (const { value, constraints } of cases)
      if (values.includes(value) && isCompatible(withImplied(constraints), this.accesses))
        addTo(ways, value, constraints);
    return [...ways].map(([value, own]) =>
      side(value, ways.size === 1 ? NOTHING : own.length === 1 ? own[0] : undefined),
    );
  }

  /** With no side left, what this run has assumed cannot all be so. */
  #follow(side: DerivedSide | undefined): unknown {
    this.isVoid ||= !side;
    for (const constraint of side?.constraints ?? []) this.isVoid ||= !narrow(this.accesses, constraint);
    return side?.answer;
  }

  /** A rerun meets the same forks in the same order, up to the one that has moved on. */
  #fork<T>(split: () => readonly T[]): T | undefined {
    if (this.isVoid) return split()[0];
    const depth = this.#depth++;
    const { sides, taken } = (this.#forks[depth] ??= { sides: split(), taken: 0 });
    return sides[taken] as T | undefined;
  }

  #advance(): boolean {
    for (let fork = this.#forks.at(-1); fork; fork = this.#forks.at(-1)) {
      if (++fork.taken < fork.sides.length) return true;
      this.#forks.pop();
    }
    return false;
  }
}

const NOTHING: readonly Constraint[] = [];

/** With what follows from each derived value, so that no later question is split in a way that contradicts it. */
const withImplied = memoized((constraints: readonly Constraint[]): Constraint[] =>
  constraints.flatMap((one) => [one, ...impliedBy(one)]),
);

export function impliedBy({ derived, from }: Constraint): readonly Constraint[] {
  const known = derived as Derivation | undefined;
  return known?.isComplete ? known.impliedBy(from) : [];
}

const havingValue = memoized((derived: Derivation) =>
  memoized<number, Constraint[]>(
    (value) => [{ variable: derived.number, from: [value], derived }],
    new Map(),
  ),
);

function answerFor(
  access: Access,
  question: ((value: number) => boolean) | undefined,
  value: number,
): number {
  return question ? Number(question(after(access, value))) : after(access, value);
}

const splitsOf = memoized<Values, Map<string, Side[]>>(() => new Map());

/** Yes comes before no. The same few splits are made over and over, so each is made once, and its lists are shared. */
function sidesOf(access: Access, question: ((value: number) => boolean) | undefined): Side[] {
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
