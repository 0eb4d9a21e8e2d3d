import { flow, textWidth } from '../../../../src/util/text-width.ts';
import type { TextMap } from '../../../../visualizations/floor-plan/text.ts';
import { toHeight } from '../../kit/frame.ts';
import { fit, type Paint } from '../../kit/text.ts';
import { FAINT } from '../../kit/theme.ts';
import type { Size } from '../story/scrollback.ts';
import { CHANGE_MARK, everyState, machineLines, type ShownMachine } from './machines.ts';
import { legendItems, mapLines, moreNote } from './map.ts';

export interface SideContents {
  readonly map: TextMap;
  readonly carrying: readonly string[];
  readonly machines: readonly ShownMachine[];
}

/** Lower than this, the machines give way to the map. */
const LOWEST_WITH_MACHINES = 18;
const LOWEST_MAP = 7;
/** A map that scrolls, and has this many rows, can spare some for its legend. */
const LOWEST_WITH_LEGEND = 15;
const LEGEND_ROWS = 2;
const USUALLY_CARRIED = 2;

/** The map, what is carried and the machines, in one frame of exactly this size. */
export function sidePanes({ map, carrying, machines }: SideContents, size: Size, paint: Paint): string[] {
  const width = size.width - 4;
  const withMachines = size.height >= LOWEST_WITH_MACHINES;
  const rows = size.height - (withMachines ? 4 : 3);

  const carried = carriedLines(carrying, width, Math.max(2, Math.floor(rows / 6)), paint);
  const count = withMachines ? machines.length : 0;
  // The scale is chosen from a height that ignores the inventory, so that taking and dropping do not change it.
  const usual = Math.max(LOWEST_MAP, rows - USUALLY_CARRIED - count);
  // When space is short, the margins are dropped before the boxes are.
  const isWide = !map.scaledFor(width, usual).hasBoxes && map.scaledFor(width + 2, usual).hasBoxes;
  const mapWidth = isWide ? width + 2 : width;
  const scaled = map.scaledFor(mapWidth, usual);
  // Each machine gets one line, and they share the lines that the map does not need.
  const left = rows - carried.lines.length;
  const forMachines = withMachines
    ? Math.max(Math.min(count, left - LOWEST_MAP), left - Math.max(LOWEST_MAP, scaled.height))
    : 0;
  const states = machineLines(machines, width, forMachines, paint);
  const forMap = left - states.lines.length;
  // Always as many rows, so that the map stays put as people come and go.
  const key = toHeight(flow(legendItems(map, paint), width, '  '), LEGEND_ROWS);
  const scrolls = scaled.height > forMap;
  const legend = forMap >= (scrolls ? LOWEST_WITH_LEGEND : scaled.height + key.length) ? key : [];
  const window = scaled.window(mapWidth, forMap - legend.length);
  const hasChanged = machines.some((machine) => everyState(machine.states).some(({ changed }) => changed));

  const edge = (text: string): string => paint(text, FAINT);
  const rule = (ends: string, title: string, note: string): string => {
    const tail = note === '' ? '' : ` ${note} ─`;
    const line = '─'.repeat(Math.max(0, size.width - 5 - title.length - textWidth(tail)));
    return `${edge(`${ends[0]}─`)} ${paint(title, { bold: true })} ${edge(line + tail + ends[1])}`;
  };
  const framed = (lines: readonly string[], margin = ' '): string[] =>
    lines.map(
      (line) => edge('│') + margin + fit(line, size.width - 2 - 2 * margin.length) + margin + edge('│'),
    );
  const more = (count: number): string => (count > 0 ? `${count} more` : '');

  return [
    rule('╭╮', 'Map', moreNote(window)),
    ...framed(toHeight(mapLines(window, paint), forMap - legend.length), isWide ? '' : ' '),
    ...framed(legend),
    rule('├┤', 'Carrying', more(carried.hidden)),
    ...framed(carried.lines),
    ...(withMachines
      ? [
          rule('├┤', 'Machines', more(states.hidden) || (hasChanged ? `${CHANGE_MARK} just changed` : '')),
          ...framed(states.lines),
        ]
      : []),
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
