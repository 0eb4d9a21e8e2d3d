import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { WEIGHT } from '../../../inspector/journal/protocol.ts';
import { valueWords } from '../../../src/statechart/configurations.ts';
import { accountOf } from '../model/account.ts';
import type { RecordedGroup, Entry } from '../model/recording.ts';
import { outcomeWords, replyText, triggerWords } from '../model/rows.ts';
import type { Viewer } from '../model/viewer.ts';
import { Explanation } from './explanation.tsx';
import { RecallGuide } from './guide.tsx';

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

/** For a line that no puzzle accounts for. Its earlier commands may have been played. */
function failureWords({ reply, entries }: RecordedGroup): string | undefined {
  if (reply?.outcome === 'meta' && entries.length === 0)
    return 'A command about the game, so no turn passed and no puzzle heard it';
  if (reply?.outcome === 'refused')
    return entries.some(({ step }) => step.weight >= WEIGHT.refused)
      ? undefined
      : '✕ Refused by the rules of the game, not by a puzzle';
  const failure = FAILURES[reply?.outcome ?? ''];
  if (failure === undefined) return undefined;
  return entries.length === 0
    ? `${failure}, so no turn passed and no puzzle heard it`
    : `The line was played up to a command that took no turn. ${failure}.`;
}

/** What became of a line, where no machine's step says it. */
function Summary({
  group,
  isExplained,
}: {
  readonly group: RecordedGroup;
  readonly isExplained: boolean;
}): VNode | null {
  const failure = failureWords(group);
  const outcome = group.reply?.outcome;
  if (failure !== undefined)
    return (
      <div class={`verdict ${outcome}`}>
        <p class="headline">{failure}</p>
        {outcome !== 'meta' && !isExplained && <p class="event">{replyText(group)}</p>}
      </div>
    );
  if (isExplained) return null;
  return (
    <p class="empty">
      {group.entries.length > 0
        ? 'No puzzle took a transition, so the ordinary rules of the game applied.'
        : 'No machine took a step.'}
    </p>
  );
}

/** Says whose step follows, where that is not the machine on the stage, and leads to its chart. */
function Elsewhere({ viewer, entry }: { readonly viewer: Viewer; readonly entry: Entry }): VNode | null {
  const { shown, moment } = viewer;
  if (!shown || shown === entry.service) return null;
  const show = (): void => (moment.group ? viewer.choose(entry) : viewer.open(entry.service));
  return (
    <p class="elsewhere">
      <b>{shown.name}</b> {moment.entryOf(shown) ? 'did not decide this.' : 'took no part in this.'}{' '}
      <button onClick={show}>Show {entry.service.name}</button>
    </p>
  );
}

export function Why({ viewer }: { readonly viewer: Viewer }): VNode {
  const { moment, shown, opened } = viewer;
  const { group, entries } = accountOf(moment, shown);
  const [first] = entries;
  // The verdict is at the top, where a reader who has scrolled would miss the next command's.
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (panel.current?.scrollTop) panel.current.scrollTop = 0;
  }, [moment.command]);
  return (
    <section ref={panel} class="why" aria-label="Why" tabIndex={0}>
      <RecallGuide viewer={viewer} />
      <h2>Why {group && <span>{group.title}</span>}</h2>
      {group && <Summary group={group} isExplained={first !== undefined} />}
      {first && <Elsewhere viewer={viewer} entry={first} />}
      {entries.map((entry) => (
        <div key={entry.service.id} class="account">
          <Explanation entry={entry} />
          <Neighbours viewer={viewer} entry={entry} />
        </div>
      ))}
      {!group && (
        <p class="empty">
          When {opened?.name ?? 'a machine'} hears an event, this shows the transitions that it considered and
          what each guard said.
        </p>
      )}
    </section>
  );
}
