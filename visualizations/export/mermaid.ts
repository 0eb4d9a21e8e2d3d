import { caveatsOf } from '../../inspector/adapters/apps/losses.ts';
import {
  hasRivals,
  stateNotes,
  transitionWords,
  type Chart,
  type ChartState,
  type ChartTransition,
} from '../../src/statechart/chart.ts';
import { isHistory, stateAt, transitionsOf } from '../../src/statechart/statechart.ts';
import { printable } from '../../src/text/printable.ts';
import { indented, stateIds } from './state-ids.ts';

const KEYWORDS =
  /^(note|state|class|style|direction|default|scale|hide|click|href|as|end|root|acc)|(direction|_start|_end)$/i;

/** Mermaid reads `#59;` as a character, so this keeps its syntax, HTML and Markdown out of the text. */
const escape = (text: string): string =>
  printable(text)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(
      /[^\p{L}\p{N} .,'!?/()[\]-]|(?<=direction) |(?<=\[)\[|(?<=\])\(|\[(?=fork|join|choice)/giu,
      (character) => {
        return `#${character.codePointAt(0)};`;
      },
    ) || '#32;';

export function toMermaid(chart: Chart): string {
  const id = stateIds(chart, KEYWORDS);
  const root = stateAt(chart, 0);
  // Not `1.`, as on the charts, which Mermaid would read as a Markdown list.
  const wordsOf = (each: ChartTransition): string =>
    `${hasRivals(chart, each) ? `(${each.rank + 1}) ` : ''}${transitionWords(each)}`;
  const notesOf = (state: ChartState): string[] =>
    [
      ...stateNotes(state),
      ...transitionsOf(chart, state.index).flatMap((each) => (each.targets.length ? [] : wordsOf(each))),
    ].map(escape);

  // Mermaid puts a state in the block that last names it, so arrows between blocks go outside them all.
  const blockOf = (source: number, target: number): number | undefined => {
    const { parent } = stateAt(chart, source);
    const areSiblings = parent !== undefined && parent === stateAt(chart, target).parent;
    return areSiblings && stateAt(chart, parent).kind === 'compound' ? parent : undefined;
  };
  const arrows = [
    ...chart.states.map(({ index, defaults = [] }) => ({
      source: index,
      targets: defaults,
      words: 'default',
    })),
    ...chart.transitions.map((each) => ({ ...each, words: wordsOf(each) })),
  ].filter(({ targets }) => targets.length > 0);
  const arrowsIn = (block: number | undefined): string[] =>
    arrows.flatMap(({ source, targets, words }) =>
      targets
        .filter((target) => blockOf(source, target) === block)
        .map((target) => `${id(source)} --> ${id(target)} : ${escape(words)}`),
    );

  function inside(state: ChartState): string[] {
    const children = state.children.map((child) => stateAt(chart, child));
    if (state.kind === 'parallel')
      return children.flatMap((child, place) => [...(place > 0 ? ['--'] : []), ...declare(child)]);
    return [
      ...children.flatMap(declare),
      ...(state.initial === undefined ? [] : [`[*] --> ${id(state.initial)}`]),
      ...arrowsIn(state.index),
      ...children.filter(({ kind }) => kind === 'final').map(({ index }) => `${id(index)} --> [*]`),
    ];
  }

  function declare(state: ChartState): string[] {
    const name = id(state.index);
    const mark = state.kind === 'history' ? 'H' : 'H*';
    const heading = `state "${escape(isHistory(state) ? `${state.key} (${mark})` : state.key)}" as ${name}`;
    const notes = notesOf(state);
    if (state.children.length === 0) return [heading, ...notes.map((note) => `${name} : ${note}`)];
    const aside = notes.length === 0 ? [] : [`note right of ${name} : ${notes.join('<br>')}`];
    return [`${heading} {`, ...indented(inside(state)), '}', ...aside];
  }

  const touchesRoot = chart.transitions.some(({ source, targets }) => source === 0 || targets.includes(0));
  const needsFrame = root.kind !== 'compound' || touchesRoot || notesOf(root).length > 0;
  const body = [...(needsFrame ? declare(root) : inside(root)), ...arrowsIn(undefined)];
  return [
    'stateDiagram-v2',
    ...indented([...caveatsOf(chart).map((words) => `%% ${words}`), ...body]),
    '',
  ].join('\n');
}
