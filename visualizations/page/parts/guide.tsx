import type { VNode } from 'preact';
import { LINE_EVENT } from '../../../inspector/journal/protocol.ts';
import type { Card, Span } from '../guide/card.ts';
import { guideTo } from '../guide/guide.ts';
import type { Service } from '../model/recording.ts';
import type { Viewer } from '../model/viewer.ts';

/** A saved history takes no commands, so there is nothing to try in it. */
const cardOf = ({ recording, shown, link }: Viewer): Card | undefined =>
  link === 'saved' ? undefined : guideTo(recording).cardFor(shown);

/** The button that is pressed goes, so the focus moves to the one that takes its place. */
function setDismissed(viewer: Viewer, isDismissed: boolean): void {
  viewer.change(() => (guideTo(viewer.recording).isDismissed = isDismissed));
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>('.guide button, .recall')?.focus({ preventScroll: true }),
  );
}

function spanNode({ text, kind }: Span): VNode | string {
  if (kind === 'plain') return text;
  return kind === 'term' ? <dfn>{text}</dfn> : <code>{text}</code>;
}

/** The chart to offer: the one that the card speaks of, or in the race a balloon's and then the parent's again. */
function chartToOffer({ recording, shown }: Viewer, { subject, isLast }: Card): Service | undefined {
  if (!recording.heading.isRace) return subject === shown || isLast ? undefined : subject;
  const [race, balloon] = recording.services.values();
  return shown === race ? balloon : race;
}

export function GuideCard({ viewer }: { readonly viewer: Viewer }): VNode | null {
  const card = guideTo(viewer.recording).isDismissed ? undefined : cardOf(viewer);
  const [root] = viewer.recording.services.values();
  if (!card || !root) return null;
  const { title, words, suggestion, isLast } = card;
  const offered = chartToOffer(viewer, card);
  const play = (line: string): void =>
    viewer.send(root, viewer.game ? { type: LINE_EVENT, line } : { type: line });
  function show(service: Service): void {
    viewer.choose(undefined);
    // The overview is tried first, since an opened machine would stay when the tour moves on.
    viewer.open(undefined);
    if (viewer.shown !== service) viewer.open(service);
  }
  return (
    <section class="guide" aria-label="Guide">
      <p class="lesson" aria-live="polite" aria-atomic="true">
        <b>{title}.</b> {words.map(spanNode)}
      </p>
      <p class="next">
        {suggestion && 'Try '}
        {/* One button throughout, so that the keyboard's focus stays on it. */}
        {(suggestion ?? isLast) && (
          <button
            key="next"
            class="primary"
            aria-label={suggestion && `Try ${suggestion.line}`}
            disabled={!isLast && viewer.link !== 'open'}
            onClick={() => (suggestion ? play(suggestion.line) : setDismissed(viewer, true))}
          >
            {suggestion?.line ?? 'Finish'}
          </button>
        )}{' '}
        <span>{suggestion?.purpose}</span>
        {offered && (
          <button key="show" class="show" onClick={() => show(offered)}>
            Show {offered.parent && !viewer.game ? 'a balloon' : offered.name}
          </button>
        )}
      </p>
      <button
        class="quiet dismiss"
        aria-label="Dismiss the guide"
        title="Dismiss the guide"
        onClick={() => setDismissed(viewer, true)}
      >
        ✕
      </button>
    </section>
  );
}

/** Brings a dismissed guide back. */
export function RecallGuide({ viewer }: { readonly viewer: Viewer }): VNode | null {
  if (!guideTo(viewer.recording).isDismissed || !cardOf(viewer)) return null;
  return (
    <button class="quiet recall" onClick={() => setDismissed(viewer, false)}>
      Guide
    </button>
  );
}
