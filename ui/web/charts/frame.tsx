import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Cursor } from '../../../inspector/journal/cursor.ts';
import type { Journal } from '../../../inspector/journal/journal.ts';
import { unpack } from '../embedded.ts';

function feed(journal: Journal, frame: Window | null): void {
  const cursor = new Cursor(journal);
  function post(): void {
    // In a sandbox the frame's origin has no name.
    while (cursor.isBehind) for (const text of cursor.take()) frame?.postMessage(text, '*');
  }
  journal.onNews = () => queueMicrotask(post);
  post();
}

/** The visualizer, in a frame so that it keeps its own styles and keys. */
export function ChartsFrame({ journal }: { readonly journal: Journal }): VNode {
  const [page, setPage] = useState<string | undefined>(undefined);
  useEffect(() => {
    void unpack('charts').then(setPage);
    return () => void (journal.onNews = () => {});
  }, []);
  return (
    <aside class="charts" aria-label="Statecharts">
      {page && (
        <iframe
          title="The visualizer"
          srcdoc={page}
          onLoad={({ currentTarget }) => feed(journal, currentTarget.contentWindow)}
        />
      )}
    </aside>
  );
}
