import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Paragraph } from '../../../../src/prose/paragraph.ts';
import type { WorldDefinition } from '../../../../src/schema/world.ts';
import { printable } from '../../../../src/text/printable.ts';
import { truncate } from '../../../../src/util/truncate.ts';
import { blockWidth } from '../../../../src/util/text-width.ts';
import type { Passage } from '../model/page-session.ts';

const LONGEST_ECHO = 200;
const PASSAGES_TO_A_LEAF = 20;
/** More than the space under the last line. */
const UNREAD_PIXELS = 18;

export function turnPage(direction: -1 | 1): void {
  const story = document.querySelector('.story');
  story?.scrollBy(0, direction * 0.8 * story.clientHeight);
}

/** The drawing shrinks to fit. */
function mapOf(drawing: string): VNode {
  return (
    <pre role="img" aria-label="Map" tabIndex={0} style={{ '--columns': blockWidth(drawing) }}>
      {drawing}
    </pre>
  );
}

function lineOf({ text, style }: Paragraph): VNode | VNode[] {
  if (style === 'title') return <h2>{text}</h2>;
  if (style === 'map-words') return text.split('\n').map((line) => <p class="list">{line}</p>);
  return style === 'map' ? mapOf(text) : <p class={style}>{text.replace(/^\n/, '')}</p>;
}

/** Preact passes over a node that it has drawn before, so a turn costs the same however long the story is. */
const drawn = new WeakMap<Passage, VNode>();

function nodeOf(passage: Passage): VNode {
  const { number, input, lines } = passage;
  const node = drawn.get(passage) ?? (
    <div key={number} id={`passage-${number}`} class="passage">
      {/* A screen reader has just said it, as it was typed or tapped. */}
      {input !== null && (
        <p class="echo" aria-hidden="true">
          {truncate(printable(input), LONGEST_ECHO)}
        </p>
      )}
      {lines.map(lineOf)}
    </div>
  );
  drawn.set(passage, node);
  return node;
}

/** The browser moves a leaf as one box, where it would otherwise go over every passage on every turn. */
function leavesOf(passages: readonly Passage[]): VNode[] {
  const leaves = new Map<number, VNode[]>();
  for (const passage of passages) {
    const leaf = Math.floor(passage.number / PASSAGES_TO_A_LEAF);
    leaves.set(leaf, [...(leaves.get(leaf) ?? []), nodeOf(passage)]);
  }
  return [...leaves].map(([leaf, nodes]) => (
    <div key={leaf} class="leaf">
      {nodes}
    </div>
  ));
}

interface Props {
  readonly passages: readonly Passage[];
  readonly definition: WorldDefinition;
}

export function Story({ passages, definition: { title, about, author } }: Props): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [hasMore, setMore] = useState(false);
  const latest = passages.at(-1);
  const isWhole = passages[0]?.number === 1;

  // The scroller counts from its end, which keeps the end in view when a keyboard comes up.
  useLayoutEffect(() => {
    const story = scroller.current;
    const start =
      isWhole && passages.every(({ input }) => input === null)
        ? story?.firstElementChild
        : document.getElementById(`passage-${latest?.number}`);
    if (!story || !start) return;
    story.scrollTop = 0;
    // A reply too long for the screen is read from its top.
    story.scrollTop = Math.min(0, start.getBoundingClientRect().top - story.getBoundingClientRect().top);
  }, [latest]);

  return (
    <div
      class="story"
      ref={scroller}
      tabIndex={0}
      role="region"
      aria-label="Story"
      onScroll={({ currentTarget }) => setMore(currentTarget.scrollTop < -UNREAD_PIXELS)}
    >
      {hasMore && (
        <div class="more" aria-hidden="true">
          <button tabIndex={-1} onMouseDown={(event) => event.preventDefault()} onClick={() => turnPage(1)}>
            More ↓
          </button>
        </div>
      )}
      <div class="column">
        {isWhole ? (
          <div class="cover">
            <p class="name" aria-hidden="true">
              {title}
            </p>
            {author && <p>by {author}</p>}
            {about && <p>{about}</p>}
          </div>
        ) : (
          <p class="cover">What came before is in the transcript, in the menu.</p>
        )}
        <div role="log" aria-live="polite" aria-atomic="false" aria-relevant="additions">
          {useMemo(() => leavesOf(passages), [passages])}
        </div>
      </div>
    </div>
  );
}
