import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ENDING_WORDS } from '../model/endings.ts';
import { triggerWords } from '../model/rows.ts';
import { sequenceOf, type Arrow, type Lane } from '../model/sequence.ts';
import type { Viewer } from '../model/viewer.ts';
import { counted } from './machine-list.tsx';
import { MissingHistory } from './missing.tsx';

const OWN_WORDS: Readonly<Record<string, string>> = {
  'xstate.init': 'start',
  'xstate.stop': '',
  'xstate.failure': '',
  'xstate.promise.resolve': '',
  'xstate.promise.reject': '',
};

interface Props {
  readonly viewer: Viewer;
  readonly arrow: Arrow;
  readonly lanes: readonly Lane[];
}

function labelOf(
  sender: string | undefined,
  receiver: string | undefined,
  words: string,
  ending?: string,
): string {
  return [words && `${sender} to ${receiver}: ${words}`, ending && `${receiver} ${ending}`]
    .filter(Boolean)
    .join('; ');
}

function Message({ viewer, arrow: { entry, from, to }, lanes }: Props): VNode {
  const { step } = entry;
  const words = step.sender === undefined ? '' : (OWN_WORDS[step.event.type] ?? triggerWords(entry));
  const ending = step.ending && ENDING_WORDS[step.ending.status];
  const at = (lane: number): string => `${(100 * (lane + 0.5)) / lanes.length}%`;
  const width = `${(100 * Math.max(0.5, Math.abs(to - from))) / lanes.length}%`;
  const kind = from === to ? 'loop' : from < to ? 'forth' : 'back';
  const label = labelOf(lanes[from]?.name, lanes[to]?.name, words, ending);
  const chosen = viewer.moment.entry;
  return (
    <button
      class="message"
      title={label}
      aria-label={label}
      aria-current={chosen?.group === entry.group}
      onClick={() => viewer.choose(entry)}
    >
      {words && (
        <span
          class={`flight ${kind} ${step.event.type === 'xstate.init' ? 'starting' : ''}`}
          style={{ left: at(Math.min(from, to)), width }}
        >
          <span>{words}</span>
        </span>
      )}
      {ending && (
        <span class={`end ${step.ending?.status} ${words && 'below'}`} style={{ left: at(to) }}>
          {ending}
        </span>
      )}
    </button>
  );
}

/** The messages between an app's actors, as a sequence diagram. */
export function SequenceView({ viewer }: { readonly viewer: Viewer }): VNode {
  const { entry } = viewer.moment;
  const entries = viewer.rows.flatMap((row) => (row.kind === 'entry' ? row.entry : []));
  const { lanes, arrows, earlier, later } = sequenceOf(entries, entry);
  const frame = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);

  useLayoutEffect(() => {
    frame.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
    isAtEnd.current = !entry;
  }, [entry]);
  useLayoutEffect(() => {
    if (frame.current && isAtEnd.current && !entry) frame.current.scrollTop = frame.current.scrollHeight;
  });

  return (
    <div
      ref={frame}
      class="sequence"
      role="group"
      aria-label="Messages"
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
        (isAtEnd.current = scrollHeight - scrollTop - clientHeight < 20)
      }
    >
      <div class="sheet" style={{ '--lanes': lanes.length }}>
        <div class="lanes">
          {lanes.map(({ name }, place) => (
            <b key={place} title={name}>
              {name}
            </b>
          ))}
        </div>
        <MissingHistory viewer={viewer} unit="steps" />
        {earlier > 0 && (
          <p class="hint">{counted(earlier)} earlier: choose a step in the timeline to see them</p>
        )}
        {arrows.map((arrow) => (
          <Message key={arrow.entry.number} viewer={viewer} arrow={arrow} lanes={lanes} />
        ))}
        {later > 0 && <p class="hint">{counted(later)} later</p>}
      </div>
    </div>
  );
}
