/**
 * The most recent messages, numbered from the first ever. Every tab reads from this one list at its own pace,
 * so a slow tab costs no memory.
 */
export class Backlog<Item extends { readonly text: string }> {
  private readonly items = new Map<number, Item>();
  private characters = 0;
  /** The number of the oldest message kept. */
  first = 0;
  /** The number that the next message will get. */
  end = 0;

  constructor(private readonly mostCharacters: number) {}

  add(item: Item): void {
    this.items.set(this.end++, item);
    this.characters += item.text.length;
    while (this.characters > this.mostCharacters && this.items.size > 1) {
      this.characters -= this.items.get(this.first)?.text.length ?? 0;
      this.items.delete(this.first++);
    }
  }

  at(number: number): Item | undefined {
    return this.items.get(number);
  }

  /** As many as it takes to reach this many characters, oldest first. */
  newest(characters: number): Item[] {
    const found: Item[] = [];
    let left = characters;
    for (let item = this.at(this.end - 1); item && left > 0; item = this.at(this.end - 1 - found.length)) {
      found.push(item);
      left -= item.text.length;
    }
    return found.reverse();
  }

  /** Skips a number too, so that even a reader who was up to date finds that it has missed something. */
  clear(): void {
    this.items.clear();
    this.characters = 0;
    this.first = ++this.end;
  }
}
