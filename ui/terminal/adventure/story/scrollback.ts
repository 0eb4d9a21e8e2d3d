// A virtualized list of paragraphs. The scroll position is a paragraph and a line within it, not a row number, so only
// the paragraphs on screen are ever wrapped, and the reader keeps their place when the window is resized.
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A row of the story: a paragraph, and a line of it as it is wrapped now. */
interface Position {
  readonly paragraph: number;
  readonly line: number;
}

export const MOST_PARAGRAPHS = 20_000;
/** Dropped in batches, so that a full scrollback is not shifted on every turn. */
const BATCH = 1000;

/** The story so far. */
export class Scrollback<Paragraph extends object> {
  private paragraphs: Paragraph[] = [];
  /** The top row, while the reader is anywhere but at the end. */
  private top: Position | undefined;
  private wrapped = new WeakMap<Paragraph, readonly string[]>();
  private wrappedAt = 0;

  /** `rowsOf` gives at least one row. */
  constructor(private readonly rowsOf: (paragraph: Paragraph, width: number) => readonly string[]) {}

  get isEmpty(): boolean {
    return this.paragraphs.length === 0;
  }

  /** With `fromStart`, text too long for the pane is shown from its start and not from its end. */
  add(paragraphs: readonly Paragraph[], fromStart = false): void {
    if (fromStart) this.top = { paragraph: this.paragraphs.length, line: 0 };
    for (const paragraph of paragraphs) this.paragraphs.push(paragraph);
    const excess = this.paragraphs.length - MOST_PARAGRAPHS;
    if (excess < BATCH) return;
    this.paragraphs = this.paragraphs.slice(excess);
    if (this.top) this.top = { ...this.top, paragraph: Math.max(0, this.top.paragraph - excess) };
  }

  toEnd(): void {
    this.top = undefined;
  }

  scroll(rows: number, size: Size): void {
    this.top = this.moved(this.topFor(size), rows, size.width);
  }

  window(size: Size): { rows: string[]; below: boolean } {
    const top = this.topFor(size);
    const rows: string[] = [];
    for (let at = top.paragraph; at < this.paragraphs.length && rows.length < size.height; at++) {
      const first = at === top.paragraph ? top.line : 0;
      rows.push(...this.rowsAt(at, size.width).slice(first, first + size.height - rows.length));
    }
    return { rows, below: this.top !== undefined };
  }

  /** The top row to show. If the end is in view it also clears `top`, so that the pane follows new text again. */
  private topFor({ width, height }: Size): Position {
    const last = this.moved({ paragraph: this.paragraphs.length, line: 0 }, -height, width);
    const top = this.top && {
      ...this.top,
      line: Math.max(0, Math.min(this.top.line, this.rowsAt(this.top.paragraph, width).length - 1)),
    };
    const isEarlier = top && (top.paragraph - last.paragraph || top.line - last.line) < 0;
    this.top = isEarlier ? top : undefined;
    return this.top ?? last;
  }

  private moved(from: Position, rows: number, width: number): Position {
    let [paragraph, line] = [from.paragraph, from.line + rows];
    while (line < 0 && paragraph > 0) line += this.rowsAt(--paragraph, width).length;
    while (paragraph < this.paragraphs.length && line >= this.rowsAt(paragraph, width).length)
      line -= this.rowsAt(paragraph++, width).length;
    return { paragraph, line: Math.max(0, line) };
  }

  private rowsAt(index: number, width: number): readonly string[] {
    const paragraph = this.paragraphs[index];
    if (!paragraph) return [];
    if (width !== this.wrappedAt) [this.wrapped, this.wrappedAt] = [new WeakMap(), width];
    const rows = this.wrapped.get(paragraph) ?? this.rowsOf(paragraph, width);
    this.wrapped.set(paragraph, rows);
    return rows;
  }
}
