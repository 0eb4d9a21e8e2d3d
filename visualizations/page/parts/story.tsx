import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LINE_EVENT } from '../../../inspector/journal/protocol.ts';
import type { RecordedGroup, Service } from '../model/recording.ts';
import { replyText } from '../model/rows.ts';
import type { Viewer } from '../model/viewer.ts';
import { counted } from './machine-list.tsx';
import { MissingHistory } from './missing.tsx';
import { passageElement, Passages, scrollToStartOf, type Passage } from './passages.tsx';

const LONGEST_LINE = 1000;
/** About this many are drawn at a time. A button brings more. */
const MOST_TURNS = 400;
/** Enough to fill the log. The others would hold up the first chart. */
const FIRST_TURNS = 10;

const passages = new WeakMap<RecordedGroup, Passage>();

/** Always the same object for one group, which is how `Passages` knows that it need not draw it again. */
function passageOf(group: RecordedGroup, mark: string | undefined): Passage {
  const { id, title, reply } = group;
  const input = title.startsWith('>') ? title : null;
  const known = passages.get(group);
  const passage =
    known && known.mark === mark ? known : { number: id, input, lines: reply?.lines ?? [], mark };
  passages.set(group, passage);
  return passage;
}

/** The story up to the moment on show. */
function Log({ viewer }: { readonly viewer: Viewer }): VNode {
  const { moment, recording } = viewer;
  const end = moment.group ? recording.groups.lastIndexOf(moment.group) + 1 : recording.groups.length;
  const [most, setMost] = useState(FIRST_TURNS);
  useEffect(() => setMost(MOST_TURNS), []);
  // The top moves seldom, since each move lays the whole log out again.
  const start = Math.max(0, end - most - (end % (most / 5)));
  const turns = recording.groups.slice(start, end);
  const log = useRef<HTMLDivElement>(null);
  /** The turn that was at the top when the reader asked for earlier ones. */
  const wasFirst = useRef<RecordedGroup | undefined>(undefined);
  function showEarlier(): void {
    wasFirst.current = turns[0];
    setMost(most + MOST_TURNS);
  }
  useLayoutEffect(() => {
    scrollToStartOf(log.current, passageElement((wasFirst.current ?? turns.at(-1))?.id));
    wasFirst.current = undefined;
  }, [turns[0], turns.at(-1)]);
  return (
    <>
      <div ref={log} class="log" role="region" aria-label="The story" tabIndex={0}>
        {start > 0 ? (
          <button class="quiet" onClick={showEarlier}>
            {counted(start)} earlier {start === 1 ? 'reply' : 'replies'}…
          </button>
        ) : (
          <MissingHistory viewer={viewer} unit="replies" />
        )}
        <Passages passages={turns.map((turn) => passageOf(turn, viewer.extension?.markStory(turn)))} />
      </div>
      <div class="unseen" role="status">
        <p key={turns.at(-1)?.id}>{replyText(turns.at(-1))}</p>
      </div>
    </>
  );
}

interface Props {
  readonly viewer: Viewer;
  readonly service: Service;
}

function StoryPane({ viewer, service }: Props): VNode {
  const { link } = viewer;
  const box = useRef<HTMLInputElement>(null);
  const typed = useRef({ lines: [] as string[], place: 0 }).current;
  useLayoutEffect(() => box.current?.focus({ preventScroll: true }), []);

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (!box.current) return;
    const line = box.current.value;
    viewer.send(service, { type: LINE_EVENT, line });
    if (line.trim() !== '' && line !== typed.lines.at(-1)) typed.lines.push(line);
    typed.place = typed.lines.length;
    box.current.value = '';
  }

  function recall(event: KeyboardEvent): void {
    const step = event.key === 'ArrowUp' ? -1 : event.key === 'ArrowDown' ? 1 : 0;
    if (step === 0 || !box.current) return;
    event.preventDefault();
    typed.place = Math.max(0, Math.min(typed.lines.length, typed.place + step));
    box.current.value = typed.lines[typed.place] ?? '';
  }

  return (
    <section class="story" aria-label="The game">
      <Log viewer={viewer} />
      <form onSubmit={onSubmit} style={link === 'saved' ? { display: 'none' } : undefined}>
        <input
          ref={box}
          id="command"
          aria-label="Command"
          placeholder="Type a command, such as look"
          autocomplete="off"
          spellcheck={false}
          maxLength={LONGEST_LINE}
          disabled={link === 'ended'}
          onKeyDown={recall}
        />
        <button disabled={link !== 'open'}>Send</button>
      </form>
    </section>
  );
}

export const Story = (props: Props): VNode | null =>
  props.viewer.recording.heading.isFramed ? null : <StoryPane {...props} />;
