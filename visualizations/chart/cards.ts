import { hasRivals, type Chart, type ChartState, type ChartTransition } from '../../src/statechart/chart.ts';
import { isWithin, stateAt, transitionsOf } from '../../src/statechart/statechart.ts';
import { heightOf, widthOf, wrap, type TextRow } from './lettering.ts';

export const PADDING = { x: 9, y: 5 };
/** Between the cards inside a state: enough for the badge that the page pins on each. */
export const GAP = 10;
export const HISTORY = { width: 34, height: 34 };
export const START = { width: 12, height: 12 };

/** How much of long texts is written: so little that a wordy chart fits, the usual amount, or all. */
export type Detail = 'brief' | 'usual' | 'whole';

/** The width of text in pixels, the most lines that each kind of text gets, and the most actions that are listed. */
const LIMITS = {
  brief: { width: 180, name: 1, event: 2, guard: 2, note: 1, action: 1, actions: 1 },
  usual: { width: 310, name: 1, event: 2, guard: 5, note: 3, action: 1, actions: 5 },
  whole: { width: 310, name: 99, event: 99, guard: 99, note: 99, action: 99, actions: 99 },
} satisfies Record<Detail, object>;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A few lines of text with a margin. */
export interface Card extends Size {
  readonly lines: readonly TextRow[];
}

export interface TransitionCard extends Card {
  readonly transition: number;
}

export function card(lines: readonly TextRow[]): Card {
  if (lines.length === 0) return { lines, width: 0, height: 0 };
  return {
    lines,
    width: Math.max(...lines.map(widthOf)) + 2 * PADDING.x,
    height: lines.reduce((sum, line) => sum + heightOf(line), 2 * PADDING.y),
  };
}

function actionLines(prefix: string, actions: readonly string[], detail: Detail): TextRow[] {
  const limits = LIMITS[detail];
  const lines = (words: string): TextRow[] =>
    wrap(`${prefix}/ ${words}`, 'action', limits.width, limits.action);
  if (actions.length <= limits.actions) return actions.flatMap(lines);
  if (detail === 'brief') return lines(actions.map((action) => action.replace(/ .*/s, '…')).join(', '));
  const shown = actions.slice(0, limits.actions - 1);
  return [...shown, `and ${actions.length - shown.length} more`].flatMap(lines);
}

function transitionLines(chart: Chart, transition: ChartTransition, detail: Detail): TextRow[] {
  const { label, trigger, guard, rank, actions } = transition;
  const limits = LIMITS[detail];
  const title = hasRivals(chart, transition) ? `${rank + 1}. ${label}` : label;
  const condition = guard ?? (rank > 0 ? 'otherwise' : undefined);
  return [
    ...wrap(title, trigger === 'event' ? 'event' : 'automatic', limits.width, limits.event),
    ...(condition === undefined ? [] : wrap(`[${condition}]`, 'guard', limits.width, limits.guard)),
    ...actionLines('', actions, detail),
  ];
}

/** The label of an arrow. */
export const transitionCard = (
  chart: Chart,
  transition: ChartTransition,
  detail: Detail,
): TransitionCard => ({
  ...card(transitionLines(chart, transition, detail)),
  transition: transition.index,
});

/** The shortest end of a state's path that names no other state. */
export function shortName(chart: Chart, index: number): string {
  const { path, key } = stateAt(chart, index);
  const namesakes = chart.states.filter((other) => other.key === key && other.index !== index);
  const ends = path.map((_, place) => path.slice(-place - 1));
  const isShared = (end: readonly string[]): boolean =>
    namesakes.some((other) => other.path.slice(-end.length).join('.') === end.join('.'));
  return (ends.find((end) => !isShared(end)) ?? path).join('.') || chart.id;
}

/** A transition with no arrow. It is written inside its source, and names its targets if it has any. */
function innerCard(chart: Chart, transition: ChartTransition, detail: Detail): TransitionCard {
  const { width, event } = LIMITS[detail];
  const targets = transition.targets.flatMap((target) =>
    wrap(`→ ${shortName(chart, target)}`, 'target', width, event).map((line) => ({ ...line, target })),
  );
  return {
    ...card([...transitionLines(chart, transition, detail), ...targets]),
    transition: transition.index,
  };
}

/** All that is written in a state. */
export interface Contents {
  readonly name: Card;
  readonly notes: Card;
  /** The name, with the notes beneath it. */
  readonly heading: Size;
  /** Its transitions that have no arrow. */
  readonly cards: readonly TransitionCard[];
  readonly stack: Size;
}

function contents(
  state: ChartState,
  detail: Detail,
  written: readonly TextRow[],
  cards: readonly TransitionCard[],
  canFold: boolean,
): Contents {
  const name = card(wrap(state.key.trim() || '""', 'name', LIMITS.usual.width, LIMITS[detail].name));
  const notes = card(written);
  const marks = state.kind === 'parallel' ? 100 : canFold ? 44 : 22;
  return {
    name,
    notes,
    heading: { width: Math.max(name.width + marks, notes.width), height: name.height + (notes.height || 4) },
    cards,
    stack: {
      width: Math.max(0, ...cards.map(({ width }) => width + 2 * PADDING.x)),
      height: cards.reduce((sum, { height }) => sum + height + GAP, cards.length > 0 ? GAP / 2 : 0),
    },
  };
}

type HasArrow = (transition: ChartTransition) => boolean;

export function contentsOf(chart: Chart, state: ChartState, detail: Detail, hasArrow: HasArrow): Contents {
  const written = [
    ...wrap(state.description ?? '', 'note', LIMITS[detail].width, LIMITS[detail].note),
    ...actionLines('unknown ', state.unknown ?? [], detail),
    ...actionLines('entry ', state.entry, detail),
    ...actionLines('initial ', state.initialActions ?? [], detail),
    ...actionLines('exit ', state.exit, detail),
    ...actionLines('invoke ', state.invokes, detail),
  ];
  const cards = transitionsOf(chart, state.index)
    .filter((transition) => !hasArrow(transition))
    .map((transition) => innerCard(chart, transition, detail));
  return contents(state, detail, written, cards, state.children.length > 0);
}

/** A collapsed state of a large chart says how many states it hides, and keeps only its own ways out. */
export function foldedContentsOf(
  chart: Chart,
  state: ChartState,
  detail: Detail,
  hasArrow: HasArrow,
): Contents {
  const inside = ({ children }: ChartState): number =>
    children.reduce((sum, child) => sum + 1 + inside(stateAt(chart, child)), 0);
  const count = inside(state);
  const cards = transitionsOf(chart, state.index)
    .filter((each) => !hasArrow(each) && each.targets.some((to) => !isWithin(chart, to, state.index)))
    .map((transition) => innerCard(chart, transition, detail));
  return contents(
    state,
    detail,
    [{ text: `${count} ${count === 1 ? 'state' : 'states'}`, style: 'note' }],
    cards,
    true,
  );
}

/** Only its name, for a sketch. */
export const bareContentsOf = (state: ChartState): Contents => contents(state, 'usual', [], [], false);
