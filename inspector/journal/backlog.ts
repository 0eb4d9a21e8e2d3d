/**
 * The most recent messages, numbered from the first ever. Every tab reads from this one list at its own pace,
 * so a slow tab costs no memory.
 */
export class Backlog {
  private readonly items = new Map<number, { readonly text: string }>();
  private characters = 0;
  /** The number of the oldest message kept. */
  first = 0;
  /** The number that the next message will get. */
  end = 0;

  constructor(private readonly mostCharacters: number) {}

  add(text: string): void {
    this.items.set(this.end++, { text });
    this.characters += text.length;
    while (this.characters > this.mostCharacters && this.items.size > 1) {
      this.characters -= this.items.get(this.first)?.text.length ?? 0;
      this.items.delete(this.first++);
    }
  }

  at(number: number): { readonly text: string } | undefined {
    return this.items.get(number);
  }

  /** Skips a number too, so that even a reader who was up to date finds that it has missed something. */
  clear(): void {
    this.items.clear();
    this.characters = 0;
    this.first = ++this.end;
  }
}
