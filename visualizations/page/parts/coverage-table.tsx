import type { VNode } from 'preact';
import { chartName, hasChart, isInferred, listedWords } from '../../../src/statechart/chart.ts';
import { stateName } from '../../../src/statechart/statechart.ts';
import { coveredIn } from '../model/family.ts';
import type { Machine } from '../model/recording.ts';
import { transitionPart } from '../model/selection.ts';
import type { Viewer } from '../model/viewer.ts';
import { ChartLink, StateLinks } from './chart-link.tsx';

const MOST_LISTED = 100;

function Share({ tally }: { readonly tally: readonly number[] }): VNode {
  const used = tally.filter((times) => times > 0).length;
  return (
    <td>
      <progress value={used} max={tally.length} aria-hidden="true" /> {used}/{tally.length}
    </td>
  );
}

function Unused({ machine: { chart, coverage } }: { readonly machine: Machine }): VNode {
  const states = chart.states.filter(({ index }) => !coverage.states[index]).map(({ index }) => index);
  const transitions = chart.transitions.filter(({ index }) => !coverage.transitions[index]);
  if (states.length + transitions.length === 0)
    return <p class="hint">All of {chartName(chart)} has been used.</p>;
  return (
    <>
      <h3>
        Not {isInferred(chart) ? 'seen' : 'yet used'} in {chartName(chart)}
      </h3>
      {isInferred(chart) && (
        <p class="hint">This app reports only its states, so some of these may have been used.</p>
      )}
      <ul class="effects">
        {states.length > 0 && (
          <li>
            States:{' '}
            <b>
              <StateLinks chart={chart} states={states.slice(0, MOST_LISTED)} />
            </b>
            {states.length > MOST_LISTED && ` and ${states.length - MOST_LISTED} more`}
          </li>
        )}
        {transitions.slice(0, MOST_LISTED).map((each) => (
          <li key={each.index}>
            <ChartLink chart={chart} part={transitionPart(each.index)}>
              <b>{stateName(chart, each.source)}</b>: {listedWords(chart, { ...each, actions: [] })}
            </ChartLink>
          </li>
        ))}
        {transitions.length > MOST_LISTED && <li>and {transitions.length - MOST_LISTED} more</li>}
      </ul>
    </>
  );
}

export function CoverageTable({
  viewer,
  machine,
}: {
  readonly viewer: Viewer;
  readonly machine: Machine;
}): VNode {
  const { machines: dropped } = viewer.recording.dropped;
  return (
    <div class="coverage">
      <table>
        <thead>
          <tr>
            <th>Machine</th>
            <th>States</th>
            <th>Transitions</th>
          </tr>
        </thead>
        <tbody>
          {coveredIn(viewer.recording).map((service) => {
            const { kind, chart, coverage } = service.machine;
            return (
              <tr key={kind} aria-current={service.machine === machine}>
                <th>
                  <button class="quiet" title={chartName(chart)} onClick={() => viewer.open(service)}>
                    {chartName(chart)}
                  </button>
                </th>
                <Share tally={coverage.states.slice(1)} />
                <Share tally={coverage.transitions} />
              </tr>
            );
          })}
        </tbody>
      </table>
      {dropped > 0 && (
        <p class="missing">
          The coverage of {dropped === 1 ? 'one earlier machine' : `${dropped} earlier machines`} was dropped
          to make room.
        </p>
      )}
      {hasChart(machine.chart) && <Unused machine={machine} />}
      {viewer.recording.heading.waiting !== undefined && (
        <p class="hint">What an app did before it was connected is not counted.</p>
      )}
    </div>
  );
}
