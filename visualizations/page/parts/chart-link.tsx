import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Chart } from '../../../src/statechart/chart.ts';
import { stateName } from '../../../src/statechart/statechart.ts';
import { statePart, type Part } from '../model/selection.ts';
import type { Viewer } from '../model/viewer.ts';

/** Links are deep in parts that otherwise need only a chart. */
export const ViewerContext = createContext<Viewer | undefined>(undefined);

interface Props {
  readonly chart: Chart;
  readonly part: Part;
  readonly children: ComponentChildren;
}

/** Words that lead to a state or a transition on the chart. Not a `button`, which could not break across lines. */
export function ChartLink({ chart, part, children }: Props): VNode {
  const viewer = useContext(ViewerContext);
  const follow = (): void => viewer?.reveal(chart, part);
  return (
    <span
      class="chart-link"
      role="link"
      tabIndex={0}
      title={`Show ${part.kind === 'state' ? stateName(chart, part.index) : 'it'} on the chart`}
      onClick={follow}
      onKeyDown={({ key }) => key === 'Enter' && follow()}
    >
      {children}
    </span>
  );
}

/** A dotted name that may break after any of its dots, and so need not in the middle of a word. */
export const breakable = (name: string): ComponentChildren =>
  name.split(/(?<=\.)/).map((key, depth) => [depth > 0 && <wbr key={depth} />, key]);

interface StatesProps {
  readonly chart: Chart;
  readonly states: readonly number[];
  readonly nameOf?: (chart: Chart, state: number) => string;
}

/** States with commas between them. */
export function StateLinks({ chart, states, nameOf = stateName }: StatesProps): VNode {
  return (
    <>
      {states.map((state, place) => [
        place > 0 && ', ',
        <ChartLink key={state} chart={chart} part={statePart(state)}>
          {breakable(nameOf(chart, state))}
        </ChartLink>,
      ])}
    </>
  );
}
