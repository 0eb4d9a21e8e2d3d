import { openRunner } from '../../../../ui/host/games/runner.ts';
import { showAdventure } from '../../../../ui/terminal/adventure/screen.ts';
import { openHeadless } from '../../../support/headless.ts';

/** A real game on the real screen, in a headless terminal. It autosaves, so set QUESTCHART_HOME first. */
export async function openAdventure(world, { columns = 80, rows = 24, env = {}, ...options } = {}) {
  const runner = await openRunner(world, { seed: '7', mode: 'screen', ...options });
  const screen = openHeadless({ columns, rows, env });
  const done = showAdventure(screen.terminal, runner);
  await screen.settle();
  const play = (...lines) => screen.type(lines.map((line) => `${line}\r`).join(''));
  return { ...screen, runner, done, play };
}

/** The rows inside the side pane with this title. */
export function pane({ lines }, title) {
  const rows = lines();
  const top = rows.findIndex((row) => row.includes(`─ ${title} ─`));
  const left = rows[top].indexOf(`─ ${title} ─`) - 1;
  const inside = rows.slice(top + 1).map((row) => row.slice(left));
  return inside
    .slice(
      0,
      inside.findIndex((row) => !row.startsWith('│')),
    )
    .map((row) => row.slice(2, -1).trimEnd())
    .join('\n');
}

export const TO_THE_LAIR = [
  'take lantern',
  'light it',
  'eat chocolate',
  'e',
  'move stone',
  'take moneybag',
  'e',
  'n',
  'take cookie',
  's',
  'e',
];

export const TO_THE_CHAMBER = [
  ...TO_THE_LAIR,
  'give cookie to dragon. n. s. w. w. s. take shovel. dig. n. e. s. s. drop all. e. e. e',
];
