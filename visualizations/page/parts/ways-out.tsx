import type { VNode } from 'preact';
import type { WayOut } from '../../../inspector/journal/protocol.ts';
import type { Chart } from '../../../src/statechart/chart.ts';
import { transitionAt } from '../../../src/statechart/statechart.ts';
import { Route } from './route.tsx';

export function WaysOut({ chart, wayOut }: { readonly chart: Chart; readonly wayOut: WayOut }): VNode {
  const { ways, isHopeless } = wayOut;
  if (ways.length === 0)
    return (
      <div class="ways none">
        <h3>{isHopeless ? 'There is no way out' : 'No way out was found'}</h3>
        <p>
          {isHopeless
            ? `${chart.id} refuses this in every state that it can still reach.`
            : 'Nothing that was tried on a copy of the game got this through without losing. There may still be a way.'}
        </p>
      </div>
    );
  return (
    <div class="ways">
      <h3>➜ The way out</h3>
      <ul>
        {ways.map(({ steps, works, transitions }, place) => (
          <li key={place}>
            <p class="advice">
              {place > 0 && <i>or </i>}
              {works && steps.length > 1
                ? `${steps.slice(0, -1).join(', ')}, then ${steps.at(-1)}`
                : steps.join(', ')}
              {works && steps.length === 1 && ' again'}
            </p>
            {!works && <p class="hint">After that, {chart.id} no longer stands in the way.</p>}
            {[...new Set(transitions)].map((index) => (
              <p key={index} class="hint">
                <Route chart={chart} transition={transitionAt(chart, index)} />
              </p>
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}
