import type { TextMap } from '../../../visualizations/floor-plan/text.ts';
import { flow, textWidth } from '../../../visualizations/text-width.ts';
import { toHeight } from '../../page.ts';
import { fit, type Paint } from '../../terminal/text.ts';
import { FAINT } from '../../theme.ts';
import type { Size } from '../story/scrollback.ts';
import { machineLines, type ShownMachine } from './machines.ts';
import { legendItems, mapLines, moreNote } from './map.ts';

export interface SideContents {
  readonly map: TextMap;
  readonly carrying: readonly string[];
  readonly machines: readonly ShownMachine[];
}

/** Lower than this, the machines give way to the map. */
const LOWEST_WITH_MACHINES = 18;
const LOWEST_MAP = 7;
/** A map that has this many rows can spare some for its legend. */
const LOWEST_WITH_LEGEND = 13;

/** The map, what is carried and the machines, in one frame of exactly this size. */
export function sidePanes({ map, carrying, machines }: SideContents, size: Size, paint: Paint): string[] {
  const width = size.width - 4;
  const withMachines = size.height >= LOWEST_WITH_MACHINES;
  const rows = size.height - (withMachines ? 4 : 3);

  const carried = carriedLines(carrying, width, Math.max(2, Math.floor(rows / 6)), paint);
  // The map keeps half, unless a machine would go without its one line.
  const oneEach = Math.min(machines.length, rows - carried.lines.length - LOWEST_MAP);
  const forMachines = withMachines ? Math.max(oneEach, Math.floor(rows / 2) - carried.lines.length) : 0;
  const states = machineLines(machines, width, forMachines, paint);
  const forMap = rows - carried.lines.length - states.lines.length;
  const legend = forMap >= LOWEST_WITH_LEGEND ? flow(legendItems(map, paint), width, '  ').slice(0, 2) : [];
  const window = map.window(width, forMap - legend.length);

  const edge = (text: string): string => paint(text, FAINT);
  const rule = (ends: string, title: string, note: string): string => {
    const tail = note === '' ? '' : ` ${note} ─`;
    const line = '─'.repeat(Math.max(0, size.width - 5 - title.length - textWidth(tail)));
    return `${edge(`${ends[0]}─`)} ${paint(title, { bold: true })} ${edge(line + tail + ends[1])}`;
  };
  const framed = (lines: readonly string[]): string[] =>
    lines.map((line) => `${edge('│')} ${fit(line, width)} ${edge('│')}`);
  const more = (count: number): string => (count > 0 ? `${count} more` : '');

  return [
    rule('╭╮', 'Map', moreNote(window)),
    ...framed([...toHeight(mapLines(window, paint), forMap - legend.length), ...legend]),
    rule('├┤', 'Carrying', more(carried.hidden)),
    ...framed(carried.lines),
    ...(withMachines ? [rule('├┤', 'Machines', more(states.hidden)), ...framed(states.lines)] : []),
    edge(`╰${'─'.repeat(size.width - 2)}╯`),
  ];
}

function carriedLines(
  names: readonly string[],
  width: number,
  height: number,
  paint: Paint,
): { lines: string[]; hidden: number } {
  if (names.length === 0) return { lines: [paint('nothing', FAINT)], hidden: 0 };
  const listed = (count: number): string[] =>
    flow(
      names.slice(0, count).map((name, index) => (index < names.length - 1 ? `${name},` : name)),
      width,
    );
  let count = 1;
  while (count < names.length && listed(count + 1).length <= height) count++;
  return { lines: listed(count), hidden: names.length - count };
}
