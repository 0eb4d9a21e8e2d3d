import type { VNode } from 'preact';
import { remember } from '../model/address.ts';
import type { Link } from '../model/transport.ts';
import type { Viewer } from '../model/viewer.ts';
import { Find } from './find.tsx';
import { counted } from './machine-list.tsx';
import { SideButton } from './sides.tsx';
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
  [`${alt}S`, 'find a state, event or guard'],
  [`${alt}F`, 'filter the timeline'],
  [`${alt}P`, 'put the side panels away, or back'],
  [`${alt}T`, 'light or dark'],
  ['Esc', 'leave a text box, clear the selection'],
  ['+ − 0', 'zoom or fit the focused picture'],
  ['← ↑ → ↓', 'pan it'],
];

export function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme
    ? dataset.theme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
  remember('theme', dataset.theme);
}

function distanceWords({ moment: { entry, group }, recording }: Viewer): string {
  if (!entry) return `: ${group?.title}`;
  const behind = recording.steps - entry.number;
  return behind > 0 ? ` ${counted(behind)} ${behind === 1 ? 'step' : 'steps'}` : ', at the latest step';
}

/** Whether the page shows the past, or else how it is connected. */
function Status({ viewer }: { readonly viewer: Viewer }): VNode {
  const { recording, link, moment } = viewer;
  const { source } = recording.heading;
  const isOutdated = link === 'open' && recording.loadError !== undefined;
  const live = isOutdated ? '▲ Earlier version' : link === 'open' && source ? SOURCES[source] : LINKS[link];
  return (
    <span class={`link ${isOutdated ? '' : link}`} role="status">
      {moment.group ? `◷ Looking back${distanceWords(viewer)}` : live}
    </span>
  );
}

export function Header({ viewer }: { readonly viewer: Viewer }): VNode {
  const { recording, link, notice } = viewer;
  const { group } = viewer.moment;
  const { source } = recording.heading;
  return (
    <header class={group ? 'past' : undefined}>
      <h1>
        questchart <span>{recording.heading.title}</span>
      </h1>
      <Status viewer={viewer} />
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
      {viewer.shown && <Find viewer={viewer} service={viewer.shown} />}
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
      <SideButton side="left" />
      <SideButton side="right" />
    </header>
  );
}
