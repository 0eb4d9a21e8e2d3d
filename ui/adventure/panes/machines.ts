import { flow, textWidth } from '../../../visualizations/text-width.ts';
import { fit, type Paint, type Style, truncate } from '../../terminal/text.ts';
import { COLOUR, FAINT } from '../../theme.ts';

export interface ShownState {
  readonly name: string;
  readonly active: boolean;
  readonly states: readonly ShownState[];
}

export interface ShownMachine {
  readonly name: string;
  readonly states: readonly ShownState[];
  /** Higher for one that moved, or was met, more lately. */
  readonly movedAt: number;
}

const ACTIVE: Style = { fg: COLOUR.green, bold: true };
const WIDEST_NAME = 12;

/** All states in reading order, with substates in brackets. */
function words(states: readonly ShownState[], paint: Paint): string[] {
  return states.flatMap(({ name, active, states: inner }) => {
    const own = active ? paint(`●${name}`, ACTIVE) : paint(name, FAINT);
    const below = words(inner, paint);
    if (below.length === 0) return [own];
    below[0] = paint('(', FAINT) + below[0];
    below[below.length - 1] += paint(')', FAINT);
    return [own, ...below];
  });
}

function activeLeaves(states: readonly ShownState[]): string[] {
  return states.flatMap(({ name, active, states: inner }) =>
    !active ? [] : inner.length === 0 ? [name] : activeLeaves(inner),
  );
}

/**
 * At most `height` lines. Every machine gets one, for its current state, and spare lines go to listing all
 * states. If even that is too many, the first machine and those that moved last are kept.
 */
export function machineLines(
  machines: readonly ShownMachine[],
  width: number,
  height: number,
  paint: Paint,
): { lines: string[]; hidden: number } {
  const [first, ...others] = machines;
  const byInterest = [...(first ? [first] : []), ...others.toSorted((a, b) => b.movedAt - a.movedAt)];
  const kept = byInterest.slice(0, height);
  const nameWidth = Math.min(WIDEST_NAME, Math.max(0, ...kept.map(({ name }) => textWidth(name))));
  const room = width - nameWidth - 1;

  let spare = height - kept.length;
  const bodies = new Map<ShownMachine, string[]>();
  // The first machine comes last here: the turn cycle always rests in the same state.
  for (const machine of [...kept.slice(1), ...kept.slice(0, 1)]) {
    const whole = flow(words(machine.states, paint), room);
    const current = activeLeaves(machine.states).map((name) => paint(`●${name}`, ACTIVE));
    const fits = whole.length - 1 <= spare;
    if (fits) spare -= Math.max(0, whole.length - 1);
    bodies.set(machine, fits && whole.length > 0 ? whole : [`${current.join(' ')} ${paint('…', FAINT)}`]);
  }
  const lines = machines.flatMap((machine) =>
    (bodies.get(machine) ?? []).map(
      (body, row) => `${fit(row === 0 ? machine.name : '', nameWidth)} ${truncate(body, room)}`,
    ),
  );
  return { lines, hidden: machines.length - kept.length };
}

/** Every machine as a tree of its states, side by side as far as the width allows. */
export function machineTrees(machines: readonly ShownMachine[], width: number, paint: Paint): string[] {
  const tree = (states: readonly ShownState[], indent: string): string[] =>
    states.flatMap(({ name, active, states: inner }) => [
      indent + (active ? paint(`● ${name}`, ACTIVE) : `${paint('○', FAINT)} ${name}`),
      ...tree(inner, `${indent}  `),
    ]);
  const cards = machines.map(({ name, states }) => [paint(name, { bold: true }), ...tree(states, ''), '']);
  const widest = cards.flat().reduce((most, line) => Math.max(most, textWidth(line)), 0);
  const count = Math.max(1, Math.floor((width + 2) / (widest + 2)));
  const lines: string[] = [];
  for (let start = 0; start < cards.length; start += count) {
    const shelf = cards.slice(start, start + count);
    const height = Math.max(...shelf.map((card) => card.length));
    for (let row = 0; row < height; row++)
      lines.push(shelf.map((card) => fit(card[row] ?? '', Math.min(widest, width))).join('  '));
  }
  return lines;
}
