import type { Cursor } from './blessed.ts';
import type { Terminal } from './terminal.ts';
import { ellipsizeStyled } from './text.ts';

/** A whole screen of styled text. */
export interface Page {
  readonly lines: readonly string[];
  readonly cursor?: Cursor;
}

export interface Display {
  /** Schedules one redraw for after the current work, so that a burst of keys or turns costs one frame. */
  readonly refresh: () => void;
  remove(): void;
}

/** Keeps the terminal showing what `compose` returns, through resizes too. */
export function display(terminal: Terminal, compose: () => Page): Display {
  // A box for each row, since blessed parses all of a box's text again when any of it changes.
  const rows: { box: ReturnType<Terminal['box']>; line: string }[] = [];
  let state: 'shown' | 'stale' | 'removed' = 'shown';

  function clear(): void {
    for (const { box } of rows.splice(0)) box.destroy();
  }

  function draw(): void {
    if (state === 'removed') return;
    state = 'shown';
    const { lines, cursor } = compose();
    for (let top = 0; top < terminal.rows; top++) {
      const row = (rows[top] ??= {
        box: terminal.box({ top, height: 1, width: terminal.columns }),
        line: '',
      });
      const line = lines[top] ?? '';
      if (line !== row.line) row.box.setContent(ellipsizeStyled(line, terminal.columns));
      row.line = line;
    }
    const onScreen = cursor && cursor.x < terminal.columns && cursor.y >= 0 && cursor.y < terminal.rows;
    terminal.draw(onScreen ? cursor : undefined);
  }

  function refresh(): void {
    if (state !== 'shown') return;
    state = 'stale';
    queueMicrotask(draw);
  }

  const stopResizing = terminal.onResize(() => {
    clear();
    refresh();
  });
  refresh();
  return {
    refresh,
    remove() {
      state = 'removed';
      stopResizing();
      clear();
      terminal.screen.clearRegion(0, terminal.columns, 0, terminal.rows);
    },
  };
}

/** Exactly `height` lines: cut short, or filled with empty ones. */
export function toHeight(lines: readonly string[], height: number): string[] {
  return Array.from({ length: Math.max(0, height) }, (_, row) => lines[row] ?? '');
}
