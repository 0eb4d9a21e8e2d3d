// Asks the engine a question about one bare list of values.
import type { Board, Question } from '../../world/board.ts';
import type { Variable } from '../../world/variables.ts';
import type { Group, Movable, World } from '../../world/world.ts';
import { after, type Access } from './access.ts';
import { membersOf } from './nearby.ts';

/** More than any world may nest things. Only a cycle of holders, which no play makes, goes deeper. */
const DEEPEST = 100;

class Cycle extends Error {}

const refuse = (): never => {
  throw new Error('A derived question may only read.');
};

/** A board that can only be read. It shows the values as they are after some writes. */
class ValueBoard implements Board {
  readonly chooser = undefined;
  readonly explaining = false;
  #depth = 0;

  constructor(
    readonly world: World,
    private readonly values: ArrayLike<number>,
    private readonly writes: readonly Access[],
  ) {}

  read({ number }: Variable): number {
    const value = this.values[number] as number;
    for (const write of this.writes) if (write.variable === number) return after(write, value);
    return value;
  }

  test(variable: Variable, question: (value: number) => boolean): boolean {
    return question(this.read(variable));
  }

  candidates(group: Group): readonly Movable[] {
    return membersOf(this.world)(group);
  }

  derive<Answer>(question: Question<Answer>, subjects: readonly unknown[]): Answer {
    if (++this.#depth > DEEPEST) throw new Cycle();
    const answer = question.ask(this, ...subjects);
    this.#depth--;
    return answer;
  }

  write(): never {
    return refuse();
  }

  adjust(): never {
    return refuse();
  }

  draw(): never {
    return refuse();
  }

  tell(): never {
    return refuse();
  }
}

/** Stands for the answer where the values have a cycle of holders. */
export const NO_ANSWER = Symbol('no answer');

export function answerIn(
  world: World,
  values: ArrayLike<number>,
  writes: readonly Access[],
  ask: (board: Board) => unknown,
): unknown {
  try {
    return ask(new ValueBoard(world, values, writes));
  } catch (error) {
    if (error instanceof Cycle) return NO_ANSWER;
    throw error;
  }
}
