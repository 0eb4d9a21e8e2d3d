import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { truncate } from '../../../src/util/truncate.ts';
import { counted } from './machine-list.tsx';

/** The start of a text, and a button for all of it. */
export function LongText({ text, most = 200 }: { readonly text: string; readonly most?: number }): VNode {
  const [isWhole, setWhole] = useState(false);
  const start = truncate(text, most);
  if (start === text) return <>{text}</>;
  return (
    <>
      {isWhole ? text : start}{' '}
      <button class="quiet more-text" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
        {isWhole ? 'Show less' : `Show all ${counted(text.length)} characters`}
      </button>
    </>
  );
}
