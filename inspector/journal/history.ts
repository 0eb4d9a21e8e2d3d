/** A step group, as the message that told of it. */
export interface KeptGroup {
  readonly id: number;
  readonly steps: number;
  text: string;
}

/** A service that is remembered only because the step groups before this point name it. */
export interface KeptService {
  readonly service: string;
  readonly characters: number;
}

type Item = KeptGroup | KeptService;

/** A full history drops this share of itself at once, so that tabs seldom have to be told. */
const SHARE_DROPPED = 1 / 16;

const sizeOf = (item: Item): number => ('text' in item ? item.text.length : item.characters);

/** The past, oldest first, up to a limit on its size. It counts what it drops. */
export class History {
  private readonly items: Item[] = [];
  private characters = 0;
  droppedGroups = 0;
  droppedSteps = 0;

  constructor(private readonly mostCharacters: number) {}

  /** Returns the items that were dropped to make room. The newest is always kept. */
  add(item: Item): Item[] {
    this.items.push(item);
    this.characters += sizeOf(item);
    if (this.characters <= this.mostCharacters) return [];
    let count = 0;
    for (const old of this.items) {
      if (old === item || this.characters <= this.mostCharacters * (1 - SHARE_DROPPED)) break;
      count++;
      this.characters -= sizeOf(old);
      if (!('text' in old)) continue;
      this.droppedGroups++;
      this.droppedSteps += old.steps;
    }
    return this.items.splice(0, count);
  }

  /** Does nothing to a group that has been dropped. */
  rewrite(id: number, change: (text: string) => string): void {
    const group = this.items.findLast((item): item is KeptGroup => 'text' in item && item.id === id);
    if (!group) return;
    this.characters -= group.text.length;
    group.text = change(group.text);
    this.characters += group.text.length;
  }

  /** The step groups in runs of about this many characters. The newest run comes first, and each is oldest first. */
  pages(characters: number): KeptGroup[][] {
    const pages: KeptGroup[][] = [];
    let room = 0;
    for (const item of this.items.toReversed()) {
      if (!('text' in item)) continue;
      if (room <= 0) {
        pages.push([]);
        room = characters;
      }
      pages.at(-1)?.push(item);
      room -= item.text.length;
    }
    return pages.map((page) => page.reverse());
  }
}
