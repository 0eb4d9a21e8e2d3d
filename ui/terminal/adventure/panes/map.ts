import type { MapRole, MapWindow, TextMap } from '../../../../visualizations/floor-plan/text.ts';
import type { Paint, Style } from '../../kit/text.ts';
import { COLOUR, FAINT, HEADING } from '../../kit/theme.ts';

const STYLES: Readonly<Record<MapRole, Style>> = {
  blank: {},
  wall: FAINT,
  door: FAINT,
  name: {},
  'here-wall': { fg: COLOUR.blue },
  'here-name': HEADING,
  player: HEADING,
  person: { fg: COLOUR.violet, bold: true },
  obstacle: { fg: COLOUR.orange },
  'loose-end': { fg: COLOUR.green, bold: true },
};

export function mapLines({ rows }: MapWindow, paint: Paint): string[] {
  return rows.map((spans) => spans.map(({ text, role }) => paint(text, STYLES[role])).join(''));
}

export function legendItems({ legend }: TextMap, paint: Paint): string[] {
  return legend.map(({ mark, role, meaning }) => `${paint(mark, STYLES[role])} ${paint(meaning, FAINT)}`);
}

/** Says on which sides the map goes on. Empty if all of it shows. */
export function moreNote({ more }: Pick<MapWindow, 'more'>): string {
  const arrows = [more.left && '←', more.above && '↑', more.below && '↓', more.right && '→'].filter(Boolean);
  return arrows.length === 0 ? '' : `more ${arrows.join(' ')}`;
}
