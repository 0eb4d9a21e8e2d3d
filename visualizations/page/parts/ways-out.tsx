import type { VNode } from 'preact';
import type { WayOut } from '../../../inspector/journal/protocol.ts';
import type { Chart } from '../../../src/statechart/chart.ts';
import { transitionAt } from '../../../src/statechart/statechart.ts';
import { Route } from './route.tsx';

const WITHOUT_A_WAY: Readonly<
  Record<WayOut['status'], (puzzle: string) => [heading: string, words: string]>
> = {
  pending: () => ['Looking for a way out…', 'The planner is trying commands on a copy of the game.'],
  hopeless: (puzzle) => [
    'There is no way out',
    `${puzzle} does this in every state that the game can still reach.`,
  ],
  searched: () => [
    'No way out was found',
    'The planner found no commands that get this through. There may still be some.',
  ],
  'passed over': () => ['No way out was sought', 'Too many refusals came after this one.'],
};

interface WaysOutProps {
  readonly chart: Chart;
  readonly wayOut: WayOut;
  /** Whether the step lost the game, so that the way starts from before it. */
  readonly wasFatal: boolean;
}

export function WaysOut({ chart, wayOut: { status, ways }, wasFatal }: WaysOutProps): VNode {
  if (ways.length === 0) {
    const [heading, words] = WITHOUT_A_WAY[status](chart.id);
    return (
      <div class={status === 'pending' ? 'ways none pending' : 'ways none'}>
        <h3>{heading}</h3>
        <p>{words}</p>
      </div>
    );
  }
  return (
    <div class="ways">
      <h3>➜ The way out</h3>
      <ul>
        {ways.map(({ lines, works, takesLuck, transitions }, place) => {
          const steps = wasFatal ? ['undo', ...lines] : lines;
          return (
            <li key={place}>
              <p class="advice">
                {place > 0 && <i>or </i>}
                {works && steps.length > 1
                  ? `${steps.slice(0, -1).join(', ')}, then ${steps.at(-1)}`
                  : steps.join(', ')}
                {works && steps.length === 1 && ' again'}
              </p>
              {takesLuck && <p class="hint">This takes some luck, so it may need more than one try.</p>}
              {!works && <p class="hint">After that, {chart.id} no longer stands in the way.</p>}
              {[...new Set(transitions)].map((index) => (
                <p key={index} class="hint">
                  <Route chart={chart} transition={transitionAt(chart, index)} />
                </p>
              ))}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
