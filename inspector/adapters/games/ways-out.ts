// Asks the planner for the way out of each refusal. It answers from another thread, after the step has been recorded.
import type { FoundWayOut, Refusal } from '../../../src/check/common/ways.ts';

/** It does not reject: where the planner fails, it has found nothing. */
export type FindWayOut = (refusal: Refusal) => Promise<FoundWayOut>;

/** Refusals can come faster than they are answered, as from a pipe. The oldest beyond these are passed over. */
const MOST_WAITING = 20;

interface Request {
  readonly refusal: Refusal;
  /** Given nothing if it was passed over. */
  readonly answer: (found: FoundWayOut | undefined) => void;
}

/** One at a time, and the newest first, since that is the one that the reader is looking at. */
export class WayOutQueue {
  readonly #waiting: Request[] = [];
  #isBusy = false;
  #isClosed = false;

  constructor(private readonly find: FindWayOut) {}

  add(request: Request): void {
    if (this.#waiting.push(request) > MOST_WAITING) this.#waiting.shift()?.answer(undefined);
    if (!this.#isBusy) void this.#work();
  }

  close(): void {
    this.#isClosed = true;
  }

  async #work(): Promise<void> {
    this.#isBusy = true;
    for (let next = this.#waiting.pop(); next; next = this.#waiting.pop()) {
      const found = await this.find(next.refusal);
      if (this.#isClosed) return;
      next.answer(found);
    }
    this.#isBusy = false;
  }
}
