import type { VNode } from 'preact';
import type { Ending } from '../../../inspector/client/trace.ts';
import { truncate } from '../../../src/util/truncate.ts';

/** The output of an actor that is done, or the error of one that failed. */
export function Outcome({ ending }: { readonly ending?: Ending }): VNode | null {
  if (ending?.status === 'failed')
    return (
      <p class="ending failed">
        <b>Error</b> {ending.error ?? 'Its message was lost on the way here.'}
      </p>
    );
  if (ending?.output === undefined) return null;
  return (
    <p class="ending done">
      <b>Output</b> {truncate(JSON.stringify(ending.output, null, 1).replace(/\n\s*/g, ' '), 5000)}
    </p>
  );
}
