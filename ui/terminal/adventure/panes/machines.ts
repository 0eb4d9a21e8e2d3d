import { flow, textWidth } from '../../../../src/util/text-width.ts';
import { fit, type Paint, type Style, ellipsizeStyled } from '../../kit/text.ts';
import { COLOUR, FAINT } from '../../kit/theme.ts';

export interface ShownState {
  readonly name: string;
  readonly active: boolean;
  readonly seen: boolean;
  /** Whether the last turn made it active. */
  readonly changed: boolean;
  readonly states: readonly ShownState[];
}

export interface ShownMachine {
  readonly name: string;
  readonly states: readonly ShownState[];
  /** Higher for one that moved, or was met, more lately. */
  readonly movedAt: number;
}

const ACTIVE: Style = { fg: COLOUR.green, bold: true };
const CHANGED: Style = { fg: COLOUR.orange, bold: true };
const WIDEST_NAME = 12;

export const CHANGE_MARK = '*';

function current(text: string, { changed }: ShownState, paint: Paint): string {
  return changed ? paint(text + CHANGE_MARK, CHANGED) : paint(text, ACTIVE);
}

/** The states that pass, in reading order, with substates in brackets. */
function words(
  states: readonly ShownState[],
  passes: (state: ShownState) => boolean,
  paint: Paint,
): string[] {
  return states.filter(passes).flatMap((state) => {
    const own = state.active ? current(`●${state.name}`, state, paint) : paint(state.name, FAINT);
    const below = words(state.states, passes, paint);
    if (below.length === 0) return [own];
    below[0] = paint('(', FAINT) + below[0];
    below[below.length - 1] += paint(')', FAINT);
    return [own, ...below];
  });
}

export function everyState(states: readonly ShownState[]): ShownState[] {
  return states.flatMap((state) => [state, ...everyState(state.states)]);
}

/** One line: the current states, as many of those seen as fit, and `…` for the rest. */
function abridged(states: readonly ShownState[], width: number, paint: Paint): string {
  const all = everyState(states);
  const past = all.filter(({ seen, active }) => seen && !active);
  // Each takes two columns at least, which bounds the tries.
  for (let count = Math.min(past.length - 1, width >> 1); count >= 0; count--) {
    const kept = new Set(past.slice(past.length - count));
    const line = [paint('…', FAINT), ...words(states, (one) => one.active || kept.has(one), paint)].join(' ');
    if (textWidth(line) <= width) return line;
  }
  const leaves = all.filter(({ active, states: inner }) => active && inner.length === 0);
  return leaves
    .toSorted((a, b) => Number(b.changed) - Number(a.changed))
    .map((leaf) => current(`●${ellipsizeStyled(leaf.name, width - 2)}`, leaf, paint))
    .join(' ');
}

/**
 * At most `height` lines. Every machine gets one, for its current state, and spare lines go to listing those
 * that it has been in. The rest would give its solutions away. If even that is too many, the first machine and those that moved last are kept.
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
  for (const machine of kept) {
    const whole = flow(
      words(machine.states, ({ seen, active }) => seen || active, paint),
      room,
    );
    const fits = whole.length - 1 <= spare && whole.every((line) => textWidth(line) <= room);
    if (fits) spare -= Math.max(0, whole.length - 1);
    bodies.set(machine, fits && whole.length > 0 ? whole : [abridged(machine.states, room, paint)]);
  }
  const lines = machines.flatMap((machine) =>
    (bodies.get(machine) ?? []).map(
      (body, row) => `${fit(row === 0 ? machine.name : '', nameWidth)} ${ellipsizeStyled(body, room)}`,
    ),
  );
  return { lines, hidden: machines.length - kept.length };
}

/** Every machine as a tree of its states, side by side as far as the width allows. */
export function machineTrees(machines: readonly ShownMachine[], width: number, paint: Paint): string[] {
  const tree = (states: readonly ShownState[], indent: string): string[] =>
    states.flatMap((state) => [
      indent +
        (state.active ? current(`● ${state.name}`, state, paint) : `${paint('○', FAINT)} ${state.name}`),
      ...tree(state.states, `${indent}  `),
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
