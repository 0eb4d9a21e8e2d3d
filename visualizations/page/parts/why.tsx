import type { VNode } from 'preact';
import { WEIGHT } from '../../../inspector/journal/protocol.ts';
import { valueWords } from '../../../src/statechart/configurations.ts';
import type { RecordedGroup, Entry } from '../model/recording.ts';
import { outcomeWords, replyText, triggerWords } from '../model/rows.ts';
import type { Viewer } from '../model/viewer.ts';
import { Explanation } from './explanation.tsx';

const MOST_NEIGHBOURS = 20;

/** The other steps that the same machine made in the same step group. */
function Neighbours({ viewer, entry }: { readonly viewer: Viewer; readonly entry: Entry }): VNode | null {
  const entries = entry.group.entries.filter(({ service }) => service === entry.service);
  if (entries.length < 2) return null;
  return (
    <>
      <h3>
        {entries.length > MOST_NEIGHBOURS && `The last ${MOST_NEIGHBOURS} of `}
        {entries.length} steps in a row
      </h3>
      <ol class="neighbours">
        {entries.slice(-MOST_NEIGHBOURS).map((each) => (
          <li key={each.number}>
            <button class="quiet" aria-current={each === entry} onClick={() => viewer.choose(each)}>
              {[valueWords(each.step.from), triggerWords(each)].filter(Boolean).join(': ')}{' '}
              {outcomeWords(each)}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

const FAILURES: Readonly<Record<string, string>> = {
  asked: 'The game asked a question',
  'unknown-verb': 'Not understood',
  'unknown-thing': 'That names nothing at hand',
  unclear: 'The game could not act on that',
};

/** For a line that failed with no puzzle to blame. Its earlier commands may have been played. */
function failureWords({ reply, entries }: RecordedGroup): string | undefined {
  if (reply?.outcome === 'refused')
    return entries.some(({ step }) => step.weight === WEIGHT.refused)
      ? undefined
      : '✕ Refused by the rules of the game, not by a puzzle';
  const failure = FAILURES[reply?.outcome ?? ''];
  if (failure === undefined) return undefined;
  return entries.length === 0
    ? `${failure}, so no turn passed and no puzzle heard it`
    : `The line was played up to a command that took no turn. ${failure}.`;
}

/** The step group to explain: the chosen one, a line that has just failed, or else that of the machine's last step. */
function groupToExplain(
  { moment, opened, recording }: Viewer,
  entry: Entry | undefined,
): RecordedGroup | undefined {
  if (moment.group) return moment.entry ? entry?.group : moment.group;
  const newest = recording.groups.at(-1);
  return !opened && newest && failureWords(newest) ? newest : entry?.group;
}

export function Why({ viewer }: { readonly viewer: Viewer }): VNode {
  const { moment, shown, opened } = viewer;
  const entry = shown && moment.entryOf(shown);
  const group = groupToExplain(viewer, entry);
  const failure = group && failureWords(group);
  const isOwn = entry !== undefined && entry.group === group;
  return (
    <section class="why" aria-label="Why" tabIndex={0}>
      <h2>Why {group && <span>{group.title}</span>}</h2>
      {failure && (
        <div class={`verdict ${group.reply?.outcome}`}>
          <p class="headline">{failure}</p>
          {group.entries.length === 0 && <p class="event">{replyText(group)}</p>}
        </div>
      )}
      {isOwn && (
        <>
          <Explanation entry={entry} />
          <Neighbours viewer={viewer} entry={entry} />
        </>
      )}
      {group && !failure && !isOwn && <p class="empty">No machine took a step.</p>}
      {!group && (
        <p class="empty">
          When {opened?.name ?? 'a machine'} hears an event, this shows the transitions that it considered and
          what each guard said.
        </p>
      )}
    </section>
  );
}
