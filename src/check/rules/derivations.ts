// Derived variables, which planners define by axioms. Whether the coin is in reach depends on where it is, where that
// holder is, whether it is open, and the same again for each light. Were each command read once for each way, their
// number would be the product of all that. So such a question is read once, by itself, into a variable with cases:
//
//   "the coin's bearer" is Ann   where the coin is with Ann
//                                where the coin is in the purse, the purse is open, and "the purse's bearer" is Ann
//
// A relation then needs only a value of that variable. A question that is asked after a rule has written to something
// that it reads is a variable of its own, so that every constraint is about the state in which the run began.
import { memoized } from '../../util/lists.ts';
import type { Board, Question } from '../../world/board.ts';
import type { World } from '../../world/world.ts';
import type { Budget } from '../common/budget.ts';
import {
  common,
  keyOfWrites,
  type Access,
  type Case,
  type Constraint,
  type Domains,
  type Values,
} from './access.ts';
import { primesOf } from './primes.ts';
import { impliedBy, SetBoard, type Derivation, type Source } from './set-board.ts';
import { answerIn } from './value-board.ts';

/** For each variable that all the ways constrain, the values that any of them allows. */
function hullOf([first = [], ...rest]: readonly (readonly Constraint[])[]): Constraint[] {
  const allowedBy = (way: readonly Constraint[], variable: number): Values | undefined =>
    way.reduce<Values | undefined>(
      (all, one) => (one.variable === variable ? common(all ?? one.from, one.from) : all),
      undefined,
    );
  return [...new Set(first.map(({ variable }) => variable))].flatMap((variable) => {
    const lists = [first, ...rest].map((way) => allowedBy(way, variable));
    if (lists.includes(undefined)) return [];
    return { variable, from: [...new Set((lists as Values[]).flat())].sort((a, b) => a - b) };
  });
}

class DerivedVariable implements Derivation {
  /** A value is an index into these. */
  readonly answers: unknown[] = [];
  readonly reads = new Set<number>();
  values: Values = [];
  cases: readonly Case[] | undefined = [];
  isComplete = false;
  readonly #implied = new Map<string, readonly Constraint[]>();
  #lastState: ArrayLike<number> | undefined;
  #lastPhase = 0;
  #lastValue = 0;

  constructor(
    private readonly world: World,
    readonly number: number,
    readonly ask: (board: Board) => unknown,
    readonly writes: readonly Access[],
    readonly allCases: () => readonly Case[],
  ) {}

  valueOf(answer: unknown): number {
    if (!this.answers.includes(answer)) this.values = [...Array(this.answers.push(answer)).keys()];
    return this.answers.indexOf(answer);
  }

  impliedBy(values: Values): readonly Constraint[] {
    const key = values.join();
    let implied = this.#implied.get(key);
    if (!implied) {
      // While it is being worked out, a cycle that leads back here learns nothing from it.
      this.#implied.set(key, []);
      const ways = this.cases?.filter(({ value }) => values.includes(value)) ?? [];
      implied = hullOf(
        ways.map(({ constraints }) => constraints.flatMap((one) => (one.derived ? impliedBy(one) : one))),
      );
      this.#implied.set(key, implied);
    }
    return implied;
  }

  /** Many relations ask about one state in a row. A state is changed in place only from one phase to the next. */
  valueIn(state: ArrayLike<number>): number {
    const phase = state[this.world.variables.length] as number;
    if (state !== this.#lastState || phase !== this.#lastPhase) {
      this.#lastValue = this.answers.indexOf(answerIn(this.world, state, this.writes, this.ask));
      this.#lastState = state;
      this.#lastPhase = phase;
    }
    return this.#lastValue;
  }
}

/** A trie of questions, by their subjects and then by the writes that bear on them. */
interface Branch {
  readonly next: Map<unknown, Branch>;
  variable?: DerivedVariable;
}

function branchAt(from: Branch, key: unknown): Branch {
  let branch = from.next.get(key);
  if (!branch) from.next.set(key, (branch = { next: new Map() }));
  return branch;
}

/** All the derived variables of one reading of the rules. Each is made when it is first asked for. */
export class Derivations implements Source {
  readonly #root: Branch = { next: new Map() };
  #count = 0;
  /** Those being read, and those that rest on one that is: a bag may be in a box, and the box in the bag. */
  readonly #incomplete = new Set<DerivedVariable>();
  #depth = 0;
  /** Whether what is being read has asked about one of those. */
  #restsOnIncomplete = false;

  constructor(
    readonly world: World,
    readonly domains: Domains,
    private readonly budget: Budget,
  ) {}

  variableFor(question: Question, subjects: readonly unknown[], writes: readonly Access[]): Derivation {
    const branch = subjects.reduce(branchAt, branchAt(this.#root, question));
    const at = (own: readonly Access[]): DerivedVariable => {
      const key = keyOfWrites(own);
      const leaf = key === '' ? branch : branchAt(branch, key);
      return leaf.variable ?? this.#make(leaf, question, subjects, own);
    };
    // A write may lead the question on to read another variable that has been written.
    let variable = at([]);
    for (;;) {
      const { reads, isComplete, writes: known } = variable;
      const bears = ({ variable: one }: Access): boolean =>
        !isComplete || reads.has(one) || known.some((write) => write.variable === one);
      const bearing = writes.filter(bears);
      if (bearing.length === known.length) break;
      variable = at(bearing);
    }
    this.#restsOnIncomplete ||= !variable.isComplete;
    return variable;
  }

  #make(
    leaf: Branch,
    question: Question,
    subjects: readonly unknown[],
    writes: readonly Access[],
  ): DerivedVariable {
    const { world, domains } = this;
    const allCases = memoized(() => variable.cases ?? this.#primes(this.#read(variable, Infinity) ?? []));
    const variable: DerivedVariable = new DerivedVariable(
      world,
      world.variables.length + ++this.#count,
      (board) => question.ask(board, ...subjects),
      writes.map(({ variable: one, to }) => ({ variable: one, from: domains[one] ?? [], to })),
      () => allCases(variable),
    );
    leaf.variable = variable;
    for (const answer of question.answers?.(...subjects) ?? []) variable.valueOf(answer);

    const outer = this.#restsOnIncomplete;
    this.#restsOnIncomplete = false;
    this.#incomplete.add(variable);
    this.#depth++;
    variable.cases = this.#read(variable, question.answers ? this.budget.thresholds.mostCases : Infinity);
    if (!variable.cases) for (const { number } of world.variables) variable.reads.add(number);
    if (!this.#restsOnIncomplete) this.#complete(variable);
    if (this.#depth === 1 && this.#incomplete.size > 0) this.#readToFixpoint();
    this.#depth--;
    this.#restsOnIncomplete = outer;
    return variable;
  }

  /** Reads all that rest on one another again and again, until none gains an answer or a variable that it reads. */
  #readToFixpoint(): void {
    const size = (): number =>
      [...this.#incomplete].reduce((sum, { answers, reads }) => sum + 1 + answers.length + reads.size, 0);
    for (let before = -1; before < size();) {
      before = size();
      for (const variable of this.#incomplete) variable.cases &&= this.#read(variable, Infinity);
    }
    for (const variable of this.#incomplete) this.#complete(variable);
  }

  #complete(variable: DerivedVariable): void {
    variable.cases &&= this.#primes(variable.cases);
    variable.isComplete = true;
    this.#incomplete.delete(variable);
  }

  #primes(cases: readonly Case[]): readonly Case[] {
    return cases.length > this.budget.thresholds.mostCasesWidened ? cases : primesOf(cases, this.domains);
  }

  /** One case for each way that the question can go. Nothing if there are more than `most`. */
  #read(variable: DerivedVariable, most: number): Case[] | undefined {
    const board = new SetBoard(this);
    const cases: Case[] = [];
    const isTelling = ({ variable: one, from, derived }: Access): boolean =>
      derived !== undefined || from !== this.domains[one];
    board.explore(variable.writes, () => {
      this.budget.spend(cases.length, 15);
      const answer = variable.ask(board);
      if (!board.isVoid)
        cases.push({
          value: variable.valueOf(answer),
          constraints: [...board.accesses.values()].filter(isTelling),
        });
      return cases.length > most ? 'enough' : undefined;
    });
    for (const one of board.asked) variable.reads.add(one);
    return cases.length > most ? undefined : cases;
  }
}
