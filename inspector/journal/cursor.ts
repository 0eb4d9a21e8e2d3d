import type { Journal } from './journal.ts';

/** One page's place in the journal. It starts afresh at first, and whenever it has missed something. */
export class Cursor {
  private next = -1;
  /** What is left of catching up. */
  private batches: (() => string[])[] = [];

  constructor(private readonly journal: Journal) {}

  get isCatchingUp(): boolean {
    return this.batches.length > 0;
  }

  get isBehind(): boolean {
    return this.isCatchingUp || this.next < this.journal.backlog.end;
  }

  /** The next message, or the next batch of those that it takes to catch up. */
  take(): string[] {
    const { journal } = this;
    if (!this.isCatchingUp) {
      const message = journal.backlog.at(this.next++);
      if (message) return [message.text];
      this.next = journal.backlog.end;
      this.batches = journal.catchUpInBatches();
    }
    return this.batches.shift()?.() ?? [];
  }
}
