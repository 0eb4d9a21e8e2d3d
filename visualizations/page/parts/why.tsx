import type { VNode } from 'preact';
import { valueWords } from '../../../src/statechart/configurations.ts';
import type { Chapter, Entry } from '../model/recording.ts';
import { outcomeWords, triggerWords } from '../model/rows.ts';
import type { Viewer } from '../model/viewer.ts';
import { Explanation } from './explanation.tsx';

const MOST_NEIGHBOURS = 20;

/** The other steps that the same machine made in the same episode. */
function Neighbours({ viewer, entry }: { readonly viewer: Viewer; readonly entry: Entry }): VNode | null {
  const entries = entry.chapter.entries.filter(({ service }) => service === entry.service);
  if (entries.length < 2) return null;
  return (
    <>
      <h3>{entries.length} steps in a row</h3>
      <ol class="neighbours">
        {entries.slice(-MOST_NEIGHBOURS).map((each) => (
          <li key={each.number}>
            <button class="quiet" aria-current={each === entry} onClick={() => viewer.choose(each)}>
              {valueWords(each.step.from)}: {triggerWords(each)} {outcomeWords(each.step)}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

/** For a line that failed with no puzzle to blame. */
function excuse({ reply, entries }: Chapter): string | undefined {
  if (!reply || reply.outcome === 'done' || reply.outcome === 'meta') return undefined;
  if (entries.some(({ step }) => step.verdict === 'refuse')) return undefined;
  if (reply.outcome === 'refused') return '✕ Refused by the rules of the world, not by a puzzle';
  return reply.outcome === 'asked'
    ? 'The game asked a question, so no turn passed'
    : 'Not understood, so no puzzle heard it';
}

export function Why({ viewer }: { readonly viewer: Viewer }): VNode {
  const { moment, shown, opened, recording } = viewer;
  const entry = shown && moment.entryOf(shown);
  const newest = recording.chapters.at(-1);
  const chapter = !moment.entry && !opened && newest && excuse(newest) ? newest : entry?.chapter;
  const failure = chapter && excuse(chapter);
  return (
    <section class="why" aria-label="Why" tabIndex={0}>
      <h2>Why {chapter && <span>{chapter.title}</span>}</h2>
      {failure && (
        <div class={`verdict ${chapter.reply?.outcome}`}>
          <p class="headline">{failure}</p>
          <p class="event">{chapter.reply?.text}</p>
        </div>
      )}
      {entry && entry.chapter === chapter && (
        <>
          <Explanation entry={entry} />
          <Neighbours viewer={viewer} entry={entry} />
        </>
      )}
      {!chapter && (
        <p class="empty">
          When {opened?.name ?? 'a machine'} hears an event, this shows the transitions that it considered and
          what each guard said.
        </p>
      )}
    </section>
  );
}
