import type { VNode } from 'preact';
import type { Chart, ChartTransition } from '../../../src/statechart/chart.ts';
import { stateName } from '../../../src/statechart/statechart.ts';

const MOST_ROUTES = 20;

export function Route({
  chart,
  transition,
}: {
  readonly chart: Chart;
  readonly transition: ChartTransition;
}): VNode {
  const { label, source, targets } = transition;
  return (
    <span class="route">
      <b>{label}</b> {source === 0 ? 'in any state' : `in ${stateName(chart, source)}`}
      {targets.length > 0 && (
        <>
          {' '}
          → <b>{targets.map((target) => stateName(chart, target)).join(', ')}</b>
        </>
      )}
    </span>
  );
}

export function Routes({
  chart,
  transitions,
}: {
  readonly chart: Chart;
  readonly transitions: readonly ChartTransition[];
}): VNode {
  return (
    <ul>
      {transitions.slice(0, MOST_ROUTES).map((transition) => (
        <li key={transition.index}>
          <Route chart={chart} transition={transition} />
          {transition.guard && <div class="condition">if {transition.guard}</div>}
        </li>
      ))}
      {transitions.length > MOST_ROUTES && <li>and {transitions.length - MOST_ROUTES} more</li>}
    </ul>
  );
}
