import type { Journal } from './journal.ts';

/** One page's place in the journal. It starts afresh at first, and whenever it has missed something. */
export class Cursor {
  private next = -1;

  constructor(private readonly journal: Journal) {}

  get isBehind(): boolean {
    return this.next < this.journal.backlog.end;
  }

  /** The next message, or all that it takes to catch up. */
  take(): string[] {
    const { journal } = this;
    const message = journal.backlog.at(this.next);
    this.next = message ? this.next + 1 : journal.backlog.end;
    return message ? [message.text] : journal.catchUp();
  }
}
