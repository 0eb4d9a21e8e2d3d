import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Cursor } from '../../../inspector/journal/cursor.ts';
import type { Journal } from '../../../inspector/journal/journal.ts';
import { unpack } from '../embedded.ts';
import type { FrameMessage } from './messages.ts';

function feed(journal: Journal, frame: Window | null): void {
  const cursor = new Cursor(journal);
  function post(): void {
    // In a sandbox the frame's origin has no name.
    while (cursor.isBehind) for (const text of cursor.take()) frame?.postMessage(text, '*');
  }
  journal.onNews = () => queueMicrotask(post);
  post();
}

interface Props {
  readonly journal: Journal;
  /** Hears each key that is typed in the frame and meant for the prompt. */
  readonly onKey?: (key: string) => void;
}

/** The visualizer, in a frame so that it keeps its own styles and keys. */
export function ChartsFrame({ journal, onKey }: Props): VNode {
  const [page, setPage] = useState<string | undefined>(undefined);
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => {
    function onMessage({ source, data }: MessageEvent<FrameMessage>): void {
      if (!source || source !== frame.current?.contentWindow) return;
      if ('key' in data) onKey?.(data.key);
      else journal.deliver(data.service, data.event);
    }
    void unpack('charts').then(setPage);
    addEventListener('message', onMessage);
    return () => {
      removeEventListener('message', onMessage);
      journal.onNews = () => {};
    };
  }, []);
  return (
    <aside class="charts" aria-label="Statecharts">
      {page && (
        <iframe
          ref={frame}
          title="The visualizer"
          srcdoc={page}
          onLoad={({ currentTarget }) => feed(journal, currentTarget.contentWindow)}
        />
      )}
    </aside>
  );
}
