import { textWidth } from '../../../src/util/text-width.ts';
import { type Paint } from './text.ts';
import { HEADING } from './theme.ts';

export interface Hint {
  readonly key: string;
  readonly does: string;
  /** Dropped only after all the others: the way out, or the way to help. */
  readonly vital?: boolean;
}

const GAP = '  ';

/** One line of key hints, at most `width` cells. Whole hints are dropped, from the right, until it fits. */
export function hintsLine(hints: readonly Hint[], width: number, paint: Paint): string {
  const shown = [...hints];
  const line = (): string => shown.map(({ key, does }) => `${paint(key, HEADING)} ${does}`).join(GAP);
  while (shown.length > 0 && textWidth(line()) > width) {
    // With only vital hints left the index is -1, which is the last of them.
    shown.splice(
      shown.findLastIndex((hint) => !hint.vital),
      1,
    );
  }
  return line();
}
