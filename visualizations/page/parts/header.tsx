import type { VNode } from 'preact';
import type { Link } from '../model/transport.ts';
import type { Viewer } from '../model/viewer.ts';
import { counted } from './machine-list.tsx';
import { Travel } from './timeline.tsx';

const LINKS: Record<Link, string> = {
  connecting: '○ Connecting…',
  open: '● Live',
  lost: '○ Connection lost, trying again…',
  ended: '■ Ended: questchart has closed',
  saved: '■ Saved history',
};

const SOURCES = {
  recording: '■ Recorded earlier',
  simulation: '● Simulation',
};

/** In a game, where letters are for typing, they need Alt. */
const keysWith = (alt: string): string[][] => [
  ['[ ]', 'step back, forward'],
  [`${alt}L`, 'return to live'],
  [`${alt}O`, 'overview'],
  [`${alt}J K`, 'next, previous machine'],
  [`${alt}F`, 'filter the timeline'],
  [`${alt}T`, 'light or dark'],
  ['Esc', 'leave a text box'],
  ['+ − 0', 'zoom or fit the focused picture'],
  ['← ↑ → ↓', 'pan it'],
];

export function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme
    ? dataset.theme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
  // The address keeps it, since each game has a port, and so a store, of its own.
  history.replaceState(null, '', new URL(`#${dataset.theme}`, location.href));
}

export function Header({ viewer }: { readonly viewer: Viewer }): VNode {
  const { recording, link, notice } = viewer;
  const { entry, group } = viewer.moment;
  const { source } = recording.heading;
  const behind = recording.steps - (entry?.number ?? 0);
  const steps =
    behind > 0 ? ` ${counted(behind)} ${behind === 1 ? 'step' : 'steps'}` : ', at the latest step';
  const distance = entry ? steps : `: ${group?.title}`;
  const isOutdated = link === 'open' && recording.loadError !== undefined;
  const live = isOutdated ? '▲ Earlier version' : link === 'open' && source ? SOURCES[source] : LINKS[link];
  return (
    <header class={group ? 'past' : undefined}>
      <h1>
        questchart <span>{recording.heading.title}</span>
      </h1>
      <span class={`link ${isOutdated ? '' : link}`} role="status">
        {group ? `◷ Looking back${distance}` : live}
      </span>
      {source === 'simulation' && !group && (
        <span class="caveat">Your actions are listed, but do not run</span>
      )}
      {group && (
        <button class="primary" onClick={() => viewer.choose(undefined)}>
          {link === 'saved' || source === 'recording' ? 'Go to the end' : 'Return to live'}
        </button>
      )}
      <Travel viewer={viewer} />
      {notice && (
        <span class="notice" role="alert">
          {notice}{' '}
          <button class="quiet" onClick={() => viewer.change(() => (viewer.notice = undefined))}>
            Dismiss
          </button>
        </span>
      )}
      <details class="keys">
        <summary>Keys</summary>
        <dl>
          {keysWith(viewer.game ? 'Alt+' : '').map(([key, meaning]) => (
            <div key={key}>
              <dt>{key}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
      {viewer.historyAddress && link === 'open' && (
        <a
          class="quiet history"
          href={viewer.historyAddress}
          download=""
          title="Save this page and its history as one file"
        >
          ↓ History
        </a>
      )}
      <button class="quiet theme" title="Light or dark" onClick={toggleTheme}>
        ◐ Theme
      </button>
    </header>
  );
}
