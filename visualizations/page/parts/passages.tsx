// The story of a game, as both the visualizer and a published page show it. Each page has its own styles for it.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Paragraph } from '../../../src/prose/paragraph.ts';
import { printable } from '../../../src/text/printable.ts';
import { truncate } from '../../../src/util/truncate.ts';
import { addTo } from '../../../src/util/lists.ts';
import { blockWidth } from '../../../src/util/text-width.ts';

/** One reply in the story, or a word from the page itself. */
export interface Passage {
  readonly number: number;
  /** The line that it answers, if any. */
  readonly input: string | null;
  readonly lines: readonly Paragraph[];
  /** What the checker says of this move. */
  readonly mark?: string | undefined;
}

const LONGEST_ECHO = 200;
const PASSAGES_PER_CHUNK = 20;

/** The styles use `--columns` to shrink the drawing until it fits. */
function mapNode(drawing: string): VNode {
  return (
    <pre role="img" aria-label="Map" tabIndex={0} style={{ '--columns': blockWidth(drawing) }}>
      {drawing}
    </pre>
  );
}

function paragraphNode({ text, style }: Paragraph): VNode | VNode[] {
  if (style === 'title') return <h2>{text}</h2>;
  if (style === 'map') return mapNode(text);
  if (style === 'map-words') return text.split('\n').map((line) => <p data-style="list">{line}</p>);
  return <p data-style={style}>{text.replace(/^\n/, '')}</p>;
}

/** Preact skips a node that it has drawn before, so a turn costs the same however long the story is. */
const drawn = new WeakMap<Passage, VNode>();

function passageNode(passage: Passage, isLive: boolean): VNode {
  const { number, input, lines, mark } = passage;
  const node = drawn.get(passage) ?? (
    <div key={number} id={`passage-${number}`} class="passage">
      {input !== null && (
        <p class="echo" aria-hidden={isLive || undefined}>
          {truncate(printable(input), LONGEST_ECHO)}
        </p>
      )}
      {lines.map(paragraphNode)}
      {mark && <p class="fatal-move">{mark}</p>}
    </div>
  );
  drawn.set(passage, node);
  return node;
}

/** The browser moves a chunk as one box, where it would otherwise lay out every passage on every turn. */
function chunksOf(passages: readonly Passage[], isLive: boolean): VNode[] {
  const chunks = new Map<number, VNode[]>();
  for (const passage of passages)
    addTo(chunks, Math.floor(passage.number / PASSAGES_PER_CHUNK), passageNode(passage, isLive));
  return [...chunks].map(([chunk, nodes]) => (
    <div key={chunk} class="chunk">
      {nodes}
    </div>
  ));
}

interface Props {
  readonly passages: readonly Passage[];
  /** Whether a screen reader says each new reply. It then skips the command, which it said as it was typed. */
  readonly isLive?: boolean;
}

export function Passages({ passages, isLive = false }: Props): VNode {
  const chunks = useMemo(() => chunksOf(passages, isLive), [passages]);
  if (!isLive) return <div>{chunks}</div>;
  return (
    <div role="log" aria-live="polite" aria-atomic="false" aria-relevant="additions">
      {chunks}
    </div>
  );
}

export const passageElement = (number: number | undefined): Element | null =>
  document.getElementById(`passage-${number}`);

/** Scrolls towards the end, but no further than keeps the top of `start` in view: a long reply is read from its top. */
export function scrollToStartOf(scroller: Element | null, start: Element | null | undefined): void {
  if (scroller && start)
    scroller.scrollTop += start.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
}
