// Strategies take turns over one shared record of what is known, so that none can starve the others.
import type { Budget } from './budget.ts';

/**
 * A strategy pauses whenever it can. Before a step that cannot be paused, it yields the work that it expects that step
 * to take, and waits until the others have had as much. Limits grow from one such step to the next.
 */
export type Strategy<Result = void> = Generator<number | void, Result>;

/** Pauses for as long as any other strategy can get on without this one. */
export const WAIT = Infinity;

/** The same strategy, with so many times the usual share of the work. */
export interface Favoured {
  readonly strategy: Strategy<unknown>;
  readonly share: number;
}

interface Running extends Favoured {
  spent: number;
  next: number;
}

const dueAt = (one: Running | undefined): number => (one ? one.spent + one.next : Infinity);

/**
 * Always resumes the strategy that will have done least work, and of equals the first. It ends when all have ended or
 * wait, or when `isDone`. It is itself a strategy, so schedules nest.
 */
export function* inTurn(
  budget: Budget,
  strategies: readonly (Strategy<unknown> | Favoured)[],
  isDone: () => boolean = () => false,
): Strategy {
  const running = new Set(
    strategies.map((one): Running => ({
      ...('share' in one ? one : { strategy: one, share: 1 }),
      spent: 0,
      next: 0,
    })),
  );
  function resume(one: Running): void {
    const before = budget.work;
    const { done, value } = one.strategy.next();
    one.spent += (budget.work - before) / one.share;
    one.next = done ? 0 : (value ?? 0);
    if (done) running.delete(one);
  }

  while (!isDone()) {
    const due = [...running].reduce<Running | undefined>(
      (best, one) => (dueAt(one) < dueAt(best) ? one : best),
      undefined,
    );
    // One that has waited joins the rest as an equal, and has no claim to the time that it missed.
    const waiting = [...running].filter(({ next }) => next === WAIT);
    for (const one of waiting) {
      one.spent = Math.max(one.spent, due?.spent ?? 0);
      resume(one);
    }
    if (waiting.some(({ next }) => next !== WAIT)) continue;
    if (!due) return;
    yield due.next;
    resume(due);
  }
}

/** Runs a strategy to its end, or until it has done so much work. Returns nothing in that case. */
export function finish<Result>(
  strategy: Strategy<Result>,
  budget: Budget,
  mostWork = Infinity,
): Result | undefined {
  const limit = budget.work + mostWork;
  for (let step = strategy.next(); ; step = strategy.next()) {
    if (step.done) return step.value;
    if (budget.work + (step.value ?? 0) > limit) return undefined;
  }
}
