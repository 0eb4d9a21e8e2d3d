import type { VNode } from 'preact';
import type { Chart, ChartTransition } from '../../../src/statechart/chart.ts';
import { transitionPart } from '../model/selection.ts';
import { ChartLink, StateLinks } from './chart-link.tsx';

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
      <ChartLink chart={chart} part={transitionPart(transition.index)}>
        <b>{label}</b>
      </ChartLink>{' '}
      in {source === 0 ? 'any state' : <StateLinks chart={chart} states={[source]} />}
      {targets.length > 0 && (
        <>
          {' '}
          →{' '}
          <b>
            <StateLinks chart={chart} states={targets} />
          </b>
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
