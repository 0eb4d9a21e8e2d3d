import type { Sighting } from '../../../machines/race.ts';
import { letterOf } from '../../../machines/race-words.ts';
import { fit, type Paint } from '../kit/text.ts';
import { liveryOf } from './palette.ts';

const HEADING = 'balloon';

const nameWidth = (sightings: readonly Sighting[]): number =>
  Math.max(HEADING.length, ...sightings.map(({ colour }) => colour.name.length));

function row(width: number, mark: string, name: string, phase: string, y: string, target: string): string {
  return `${fit(mark, 3)} ${name.padEnd(width)} ${phase.padEnd(8)} ${y.padStart(8)} ${target.padStart(6)}`;
}

/** With its border. */
export const paneWidth = (sightings: readonly Sighting[]): number =>
  row(nameWidth(sightings), '', '', '', '', '').length + 3;

/** How many balloons a pane of this height lists at once. The rest is border, heading and footing. */
export const paneCapacity = (height: number): number => Math.max(1, height - 4);

/** The side pane's table, from balloon number `first` on. */
export function paneLines(
  sightings: readonly Sighting[],
  first: number,
  height: number,
  { paint, colour }: { readonly paint: Paint; readonly colour: boolean },
): string[] {
  const width = nameWidth(sightings);
  const shown = sightings.slice(first, first + paneCapacity(height));
  const rows = shown.map(({ colour: { name, hex }, phase, y, target }, offset) => {
    const mark = colour
      ? ` ${paint('██', { fg: liveryOf(hex).body })}`
      : letterOf(first + offset).padStart(3);
    return row(width, mark, name, phase, String(y), String(target));
  });
  const heading = paint(row(width, '', HEADING, 'phase', 'altitude', 'target'), { bold: true });
  const more = ` ${first + 1}–${first + shown.length} of ${sightings.length}; ↑ ↓ scroll`;
  return [heading, ...rows, shown.length < sightings.length ? more : ''];
}
