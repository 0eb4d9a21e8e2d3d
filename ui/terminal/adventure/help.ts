import type { Paint } from '../kit/text.ts';
import { HEADING } from '../kit/theme.ts';
import { wrap } from '../kit/wrap.ts';

const SECTIONS: Readonly<Record<string, readonly (readonly [string, string])[]>> = {
  Playing: [
    ['north, n, up…', 'go through a door'],
    ['look, i, x key', 'look around, list what you carry, examine a thing'],
    ['take key, drop all', 'plain sentences work; “help” lists the verbs'],
    ['undo, save, hint', 'these take no turn, nor do restore, restart and quit'],
  ],
  Screens: [
    ['F2 or Ctrl-R', 'the whole map, with the meaning of its marks'],
    ['F3 or Ctrl-T', 'all states of the machines met; ● current, * just changed'],
    ['F4 or Ctrl-O', 'watch the machines in a browser'],
    ['PgUp, PgDn', 'scroll the story; Shift-↑ and Shift-↓ go by a line'],
    ['Ctrl-D', 'quit, on an empty line; Ctrl-C leaves at once'],
  ],
  Typing: [
    ['Tab', 'complete a word; again for the next choice'],
    ['↑ ↓', 'earlier commands'],
    ['← → Home End', 'move in the line; Ctrl-← and Ctrl-→ go by a word'],
    ['Ctrl-W, Ctrl-U, Ctrl-K', 'erase a word, to the start, to the end; Esc erases all'],
    ['paste', 'several lines are played one after another'],
  ],
};

const KEYS_WIDTH = 24;

export function helpLines(width: number, paint: Paint): string[] {
  const entry = ([keys, does]: readonly [string, string]): string[] =>
    width < 2 * KEYS_WIDTH
      ? [paint(keys, { bold: true }), ...wrap(`  ${does}`, width)]
      : wrap(does, width - KEYS_WIDTH).map(
          (line, row) => paint((row === 0 ? keys : '').padEnd(KEYS_WIDTH), { bold: true }) + line,
        );
  return Object.entries(SECTIONS).flatMap(([title, entries]) => [
    '',
    paint(title, HEADING),
    ...entries.flatMap(entry),
  ]);
}
