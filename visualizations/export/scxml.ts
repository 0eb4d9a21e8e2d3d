import { caveatsOf } from '../../inspector/adapters/apps/losses.ts';
import type { Chart, ChartState, ChartTransition } from '../../src/statechart/chart.ts';
import { inAskingOrder } from '../../src/statechart/order.ts';
import { isHistory, isWithin, stateAt, transitionsOf } from '../../src/statechart/statechart.ts';
import { tag, type Attributes } from '../markup.ts';
import { GUARDS, matching, quoted } from './scxml-conditions.ts';
import { indented, stateIds } from './state-ids.ts';

const FINISHED = 'finished';

function element(name: string, attributes: Attributes, content: readonly string[] = []): string[] {
  const empty = tag(name, attributes);
  return content.length === 0 ? [empty] : [`${empty.slice(0, -2)}>`, ...indented(content), `</${name}>`];
}

const wrapper = (name: string, content: readonly string[]): string[] =>
  content.length === 0 ? [] : element(name, {}, content);

const logs = (label: string, texts: readonly string[]): string[] =>
  texts.map((text) => tag('log', { label, expr: quoted(text) }));

/** XML takes the letters of any script in an id. */
export const scxmlIds = (chart: Chart): ((state: number) => string) =>
  stateIds(chart, new RegExp(`^${FINISHED}$`), /(?![\u00c0-\ud7ff])\W|[^\p{L}\w]/gu);

export function toScxml(chart: Chart): string {
  const id = scxmlIds(chart);
  const root = stateAt(chart, 0);
  const hasGuards = chart.transitions.some(({ guard }) => guard !== undefined);
  const { eventOf, descriptorOf, conditionOf } = matching(chart, id);

  const startOf = ({ initial, children }: ChartState): readonly number[] =>
    initial === undefined ? children.filter((child) => !isHistory(stateAt(chart, child))) : [initial];

  /** In XState a transition to its own source stays inside it, unless it asks to re-enter. */
  function targetsOf({ source, targets, reenter }: ChartTransition): readonly number[] {
    if (reenter || targets.length !== 1 || targets[0] !== source) return targets;
    return startOf(stateAt(chart, source));
  }

  function transition(each: ChartTransition): string[] {
    const event = descriptorOf(each);
    const targets = targetsOf(each);
    const { kind, parent = 0 } = stateAt(chart, each.source);
    const isInside = (target: number): boolean =>
      kind === 'final'
        ? target !== parent && isWithin(chart, target, parent)
        : !each.reenter && isWithin(chart, target, each.source);
    const attributes = {
      event: event || undefined,
      cond: conditionOf(each),
      target: targets.map(id).join(' ') || undefined,
      type: targets.length > 0 && targets.every(isInside) ? 'internal' : undefined,
    };
    return element('transition', attributes, logs('action', each.actions));
  }

  /** One that names no default starts its parent as usual. */
  function history({ index, kind, defaults, parent = 0 }: ChartState): string[] {
    const outer = stateAt(chart, parent);
    const target = (defaults ?? startOf(outer)).map(id).join(' ');
    const actions = defaults ? [] : logs('action', outer.initialActions ?? []);
    const type = kind === 'history' ? 'shallow' : 'deep';
    return element('history', { id: id(index), type }, element('transition', { target }, actions));
  }

  /** An initial transition with actions needs an element. Any other is an attribute. */
  function initialOf({ initial, initialActions }: ChartState): [string | undefined, string[]] {
    if (initial === undefined || isEnding(initial)) return [undefined, []];
    if (!initialActions) return [id(initial), []];
    const actions = logs('action', initialActions);
    return [undefined, element('initial', {}, element('transition', { target: id(initial) }, actions))];
  }

  /** A machine that starts in an ending never enters its root, so the ending runs what the root would have. */
  const entryOf = ({ index, entry }: ChartState): readonly string[] =>
    index === root.initial && isEnding(index)
      ? [...root.entry, ...(root.initialActions ?? []), ...entry]
      : entry;

  function state(each: ChartState): string[] {
    const name = id(each.index);
    if (isHistory(each)) return history(each);
    const transitions = transitionsOf(chart, each.index);
    const timers = transitions.filter(({ delay, rank }) => typeof delay === 'number' && rank === 0);
    const timerId = ({ index }: ChartTransition): string => `timer.${index}`;
    const handlers = [
      ...wrapper('onentry', [
        ...logs('action', entryOf(each)),
        ...logs('invoke', each.invokes),
        ...logs('unknown', each.unknown ?? []),
        ...timers.map((timer) =>
          tag('send', { id: timerId(timer), event: eventOf(timer), delay: `${timer.delay}ms` }),
        ),
        // The done event that follows carries no data, so the answers are noted now.
        ...(each.kind === 'final' && hasGuards && each.parent !== 0
          ? ['<script>holds(_event);</script>']
          : []),
      ]),
      ...wrapper('onexit', [
        ...logs('action', each.exit),
        ...timers.map((timer) => tag('cancel', { sendid: timerId(timer) })),
      ]),
    ];
    if (each.kind === 'final') return element('final', { id: name }, handlers);
    const isRoot = each === root;
    const children = each.children.map((child) => stateAt(chart, child));
    const [initial, initialElement] = initialOf(each);
    return element(each.kind === 'parallel' ? 'parallel' : 'state', { id: name, initial }, [
      ...handlers,
      ...initialElement,
      ...(isRoot && canFinish
        ? element('transition', { event: `done.state.${name}`, target: FINISHED })
        : []),
      // A `<final>` can hold no transition, so its parent holds them, ahead of its own.
      ...[...children.filter(({ kind, index }) => kind === 'final' && !isEnding(index)), each]
        .flatMap(({ index }) => inAskingOrder(transitionsOf(chart, index)))
        .flatMap(transition),
      ...children.filter(({ index }) => !isEnding(index)).flatMap(state),
    ]);
  }

  // Only a final state at the very top ends an SCXML run, so the root's own are lifted out of it.
  const isEnding = (index: number): boolean =>
    root.kind === 'compound' && root.children.includes(index) && stateAt(chart, index).kind === 'final';
  const canFinish = root.kind === 'parallel' && chart.states.some(({ kind }) => kind === 'final');
  const attributes = {
    xmlns: 'http://www.w3.org/2005/07/scxml',
    version: '1.0',
    datamodel: 'ecmascript',
    name: id(0),
    // To start in the root's child would pass over the root's own initial transition.
    initial: id(
      root.initial === undefined || (root.initialActions && !isEnding(root.initial)) ? 0 : root.initial,
    ),
  };
  const document = element('scxml', attributes, [
    ...(hasGuards ? GUARDS : []),
    ...state(root),
    ...root.children.filter(isEnding).flatMap((index) => state(stateAt(chart, index))),
    ...(canFinish ? element('final', { id: FINISHED }) : []),
  ]);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    ...caveatsOf(chart).map((words) => `<!-- ${words} -->`),
    ...document,
    '',
  ].join('\n');
}
