import type { VNode } from 'preact';
import type { ChoicePoint } from '../../../inspector/client/trace.ts';

interface Props {
  readonly choicePoints: readonly ChoicePoint[];
  readonly isLive: boolean;
  readonly choose: (choicePoint: ChoicePoint, option: string) => void;
}

const HEADINGS = { timer: 'Timers', invocation: 'Invocations', guard: 'Guards', always: 'Always' } as const;

/** What a simulation leaves to the reader. */
export function ChoicePoints({ choicePoints, isLive, choose }: Props): VNode {
  const choicePoint = (each: ChoicePoint): VNode => {
    const words = each.label ?? each.words;
    return (
      <span key={each.id} class={`choice-point ${each.kind}`} role="group" aria-label={words}>
        <span title={words}>{words}</span>
        {each.options.map((option) => (
          <button
            key={option}
            disabled={!isLive}
            aria-pressed={each.chosen === undefined ? undefined : each.chosen === option}
            onClick={() => choose(each, option)}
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
        const own = choicePoints.filter((each) => each.kind === kind);
        return (
          own.length > 0 && (
            <div key={kind} class="line">
              <span>{heading}</span>
              <div>{own.map(choicePoint)}</div>
            </div>
          )
        );
      })}
    </>
  );
}
