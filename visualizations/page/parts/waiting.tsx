import type { VNode } from 'preact';

const CAPTION = /^(\S.*:)\n\n(?= {2})/m;

/** Why there is no machine to show: a fault as it was printed, or indented snippets under their captions. */
export function Waiting({ text = '' }: { readonly text?: string }): VNode {
  const [fault, ...parts] = text.split(CAPTION);
  return (
    <div class="waiting" tabIndex={0}>
      {fault && <pre>{fault}</pre>}
      {parts.map((part, place) =>
        place % 2 === 0 ? (
          <p key={part}>{part}</p>
        ) : (
          <pre key={part}>{part.replace(/^ {2}/gm, '').trim()}</pre>
        ),
      )}
    </div>
  );
}
