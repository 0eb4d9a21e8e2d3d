import { hasRivals, type Chart, type ChartState, type ChartTransition } from '../../src/statechart/chart.ts';
import { transitionsOf } from '../../src/statechart/statechart.ts';
import { heightOf, widthOf, wrap, type TextRow } from './lettering.ts';

export const PADDING = { x: 9, y: 5 };
/** Between the cards inside a state: enough for the badge that the page pins on each. */
export const GAP = 10;
const TEXT_WIDTH = 310;
const BRIEF_WIDTH = 180;
const MOST_ACTIONS = 5;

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

function actionLines(prefix: string, actions: readonly string[], isBrief: boolean): TextRow[] {
  if (isBrief && actions.length > 0) {
    const firstWords = actions.map((action) => action.replace(/ .*/s, '…'));
    return wrap(
      `${prefix}/ ${(actions.length > 1 ? firstWords : actions).join(', ')}`,
      'action',
      BRIEF_WIDTH,
      1,
    );
  }
  const shown = actions.length > MOST_ACTIONS ? actions.slice(0, MOST_ACTIONS - 1) : actions;
  const more = shown === actions ? [] : [`and ${actions.length - shown.length} more`];
  return [...shown, ...more].flatMap((action) => wrap(`${prefix}/ ${action}`, 'action', TEXT_WIDTH, 1));
}

export function transitionCard(chart: Chart, transition: ChartTransition, isBrief: boolean): TransitionCard {
  const { index, label, trigger, guard, rank, actions } = transition;
  const title = hasRivals(chart, transition) ? `${rank + 1}. ${label}` : label;
  const condition = guard ?? (rank > 0 ? 'otherwise' : undefined);
  const width = isBrief ? BRIEF_WIDTH : TEXT_WIDTH;
  const lines = [
    ...wrap(title, trigger === 'event' ? 'event' : 'automatic', width, 2),
    ...(condition === undefined ? [] : wrap(`[${condition}]`, 'guard', width, isBrief ? 2 : 5)),
    ...actionLines('', actions, isBrief),
  ];
  return { ...card(lines), transition: index };
}

/** All that is written in a state. */
export interface Contents {
  readonly name: Card;
  readonly notes: Card;
  /** The name, with the notes beneath it. */
  readonly heading: Size;
  /** The transitions that leave it where it is. */
  readonly cards: readonly TransitionCard[];
  readonly stack: Size;
}

export function contentsOf(chart: Chart, state: ChartState, isBare: boolean, isBrief: boolean): Contents {
  const name = card(wrap(state.key.trim() || '""', 'name', TEXT_WIDTH, 1));
  const written = [
    ...wrap(state.description ?? '', 'note', isBrief ? BRIEF_WIDTH : TEXT_WIDTH, isBrief ? 1 : 3),
    ...actionLines('entry ', state.entry, isBrief),
    ...actionLines('initial ', state.initialActions ?? [], isBrief),
    ...actionLines('exit ', state.exit, isBrief),
    ...actionLines('invoke ', state.invokes, isBrief),
  ];
  const notes = card(isBare ? [] : written);
  const cards = transitionsOf(chart, state.index)
    .filter(({ targets }) => !isBare && targets.length === 0)
    .map((transition) => transitionCard(chart, transition, isBrief));
  const marks = state.kind === 'parallel' ? 100 : state.children.length > 0 && !isBare ? 44 : 22;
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
