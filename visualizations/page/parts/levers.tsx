import type { VNode } from 'preact';
import type { Lever } from '../../../inspector/client/trace.ts';
import { eventLabel, type Chart } from '../../../src/statechart/chart.ts';

interface Props {
  readonly chart: Chart;
  readonly levers: readonly Lever[];
  readonly isLive: boolean;
  readonly pull: (lever: Lever, option: string) => void;
}

const HEADINGS = { timer: 'Timers', invocation: 'Invocations', guard: 'Guards' } as const;

/** What a simulation leaves to the reader. */
export function Levers({ chart, levers, isLive, pull }: Props): VNode {
  const lever = (each: Lever): VNode => {
    const words = each.kind === 'timer' ? eventLabel(chart, each.words) : each.words;
    return (
      <span key={each.id} class={`lever ${each.kind}`} role="group" aria-label={words}>
        <span title={words}>{words}</span>
        {each.options.map((option) => (
          <button
            key={option}
            disabled={!isLive}
            aria-pressed={each.chosen === undefined ? undefined : each.chosen === option}
            onClick={() => pull(each, option)}
          >
            {option}
          </button>
        ))}
      </span>
    );
  };
  return (
    <>
      {Object.entries(HEADINGS).map(([kind, heading]) => {
        const own = levers.filter((each) => each.kind === kind);
        return (
          own.length > 0 && (
            <div key={kind} class="line">
              <span>{heading}</span>
              <div>{own.map(lever)}</div>
            </div>
          )
        );
      })}
    </>
  );
}
