import type { VNode } from 'preact';
import type { Viewer } from '../model/viewer.ts';
import { counted } from './machine-list.tsx';

/** Says what came before the history that the page has, if anything did. A story counts in replies. */
export function MissingHistory({
  viewer: { recording, link },
  unit,
}: {
  readonly viewer: Viewer;
  readonly unit: 'steps' | 'replies';
}): VNode | null {
  const { groupsBefore, stepsBefore, dropped, heading } = recording;
  const count = unit === 'steps' ? stepsBefore : groupsBefore;
  if (groupsBefore === 0)
    // The workbench plays a game again from its start, so nothing of it is missing.
    return heading.hasReplaced && !heading.workbench ? (
      <p class="missing">Earlier {heading.isRace ? 'races' : 'games'} are not kept.</p>
    ) : null;
  if (groupsBefore > dropped.groups && link === 'open') return <p class="missing">Reading earlier {unit}…</p>;
  const what = count > 1 ? `The first ${counted(count)} ${unit} were` : 'The start of the history was';
  return <p class="missing">{what} dropped to make room.</p>;
}
