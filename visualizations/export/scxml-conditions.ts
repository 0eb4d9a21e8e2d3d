import type { Chart, ChartTransition } from '../../src/statechart/chart.ts';
import { hears } from '../../src/statechart/order.ts';
import { lineage, stateAt } from '../../src/statechart/statechart.ts';
import { INLINE } from '../../src/statechart/wording.ts';

/** A guard is code that SCXML cannot run, so whoever sends an event says which guards hold. */
export const GUARDS = [
  '<datamodel>',
  '  <data id="guards" expr="({})"/>',
  '</datamodel>',
  '<script>',
  '  // Send each event with the data { guards: { "the words of a guard": true } }.',
  '  function holds(event, words) {',
  '    guards = ((event || {}).data || {}).guards || guards;',
  '    return guards[words] === true;',
  '  }',
  '</script>',
];

export const quoted = (text: string): string =>
  `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;

/** What SCXML allows in a transition's `event`. */
const DESCRIPTOR = /^(\*|[\w:-]+(\.[\w:-]+)*(\.\*)?)?$/;

const isWildcard = (event: string): boolean => event === '*' || event.endsWith('.*');

/** A timer's event is the document's own, so it can be given a name that SCXML allows. */
const timerName = (type: string): string => type.replace(/[^\w.:-]/gu, (sign) => `_${sign.codePointAt(0)}_`);

interface Matching {
  readonly eventOf: (transition: ChartTransition) => string;
  /** For the `event` attribute. Where that cannot hold the name it is `*`, and the condition tests the name. */
  readonly descriptorOf: (transition: ChartTransition) => string;
  readonly conditionOf: (transition: ChartTransition) => string | undefined;
}

/** The `event` and `cond` that make an SCXML transition fire exactly when XState's would. */
export function matching(chart: Chart, id: (state: number) => string): Matching {
  const eventOf = ({ trigger, event, source }: ChartTransition): string =>
    trigger === 'done' ? `done.state.${id(source)}` : trigger === 'after' ? timerName(event) : event;
  const descriptorOf = (transition: ChartTransition): string =>
    transition.trigger === 'done' || DESCRIPTOR.test(eventOf(transition)) ? eventOf(transition) : '*';
  /** Guards that have no name, or luck of their own, are numbered, so that each can be given its own answer. */
  const guardOf = ({ guard, index, isChancy }: ChartTransition): string[] =>
    guard === undefined
      ? []
      : [`holds(_event, ${quoted(isChancy || guard.includes(INLINE) ? `${guard} #${index}` : guard)})`];

  function nameTest(transition: ChartTransition): string {
    const event = eventOf(transition);
    if (event === '*') return 'true';
    if (!isWildcard(event)) return `_event.name === ${quoted(event)}`;
    return `(_event.name + '.').indexOf(${quoted(event.slice(0, -1))}) === 0`;
  }

  /** Once any region has answered an event, XState asks no state above it. SCXML asks again for each region. */
  function unanswered(outer: ChartTransition): string[] {
    const isInRegion = ({ source }: ChartTransition): boolean => {
      const above = lineage(chart, source).slice(1);
      return above
        .slice(0, above.indexOf(outer.source) + 1)
        .some((state) => stateAt(chart, state).kind === 'parallel');
    };
    return chart.transitions
      .filter(
        (inner) =>
          outer.event !== '' && (hears(inner, outer.event) || hears(outer, inner.event)) && isInRegion(inner),
      )
      .map(
        (inner) =>
          `!(${[`In(${quoted(id(inner.source))})`, nameTest(inner), ...guardOf(inner)].join(' && ')})`,
      );
  }

  function conditionOf(transition: ChartTransition): string | undefined {
    // SCXML's `a` also matches `a.b`, which XState's does not.
    const isPrefix = transition.trigger === 'event' && !isWildcard(transition.event);
    const isLoose = isPrefix || descriptorOf(transition) !== eventOf(transition);
    const { source } = transition;
    const where = stateAt(chart, source).kind === 'final' ? [`In(${quoted(id(source))})`] : [];
    return (
      [
        ...where,
        ...(isLoose ? [nameTest(transition)] : []),
        ...unanswered(transition),
        ...guardOf(transition),
      ].join(' && ') || undefined
    );
  }
  return { eventOf, descriptorOf, conditionOf };
}
