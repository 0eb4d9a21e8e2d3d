import type { VNode } from 'preact';
import { stateName } from '../../../src/statechart/statechart.ts';
import { hasChart, listedWords } from '../../chart/chart.ts';
import { liveliest } from '../model/family.ts';
import type { Machine } from '../model/recording.ts';
import type { Viewer } from '../model/viewer.ts';
import { titleOf } from './machine-list.tsx';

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
  const states = chart.states
    .filter(({ index }) => !coverage.states[index])
    .map(({ index }) => stateName(chart, index));
  const transitions = chart.transitions.filter(({ index }) => !coverage.transitions[index]);
  if (states.length + transitions.length === 0) return <p class="hint">All of {chart.id} has been used.</p>;
  return (
    <>
      <h3>Not yet used in {chart.id}</h3>
      <ul class="effects">
        {states.length > 0 && (
          <li>
            States: <b>{states.slice(0, MOST_LISTED).join(', ')}</b>
          </li>
        )}
        {transitions.slice(0, MOST_LISTED).map((each) => (
          <li key={each.index}>
            <b>{stateName(chart, each.source)}</b>: {listedWords(chart, { ...each, actions: [] })}
          </li>
        ))}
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
          {[...viewer.recording.machines.values()]
            .filter(({ chart }) => hasChart(chart))
            .map((each) => (
              <tr key={each.kind} aria-current={each === machine}>
                <th>
                  <button class="quiet" onClick={() => viewer.open(liveliest(each.services))}>
                    {titleOf(each)}
                  </button>
                </th>
                <Share tally={each.coverage.states.slice(1)} />
                <Share tally={each.coverage.transitions} />
              </tr>
            ))}
        </tbody>
      </table>
      <Unused machine={machine} />
    </div>
  );
}
