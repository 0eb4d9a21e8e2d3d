import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { WorldDefinition } from '../../../../src/schema/world.ts';
import {
  passageElement,
  Passages,
  scrollToStartOf,
  type Passage,
} from '../../../../visualizations/page/parts/passages.tsx';

/** More than the space under the last line. */
const UNREAD_PIXELS = 18;

export function turnPage(direction: -1 | 1): void {
  const story = document.querySelector('.story');
  story?.scrollBy(0, direction * 0.8 * story.clientHeight);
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
    const isOpening = isWhole && passages.every(({ input }) => input === null);
    scrollToStartOf(story, isOpening ? story?.querySelector('.cover') : passageElement(latest?.number));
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
        <Passages passages={passages} isLive />
      </div>
    </div>
  );
}
