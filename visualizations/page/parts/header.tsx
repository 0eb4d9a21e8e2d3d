import type { VNode } from 'preact';
import type { Link } from '../model/transport.ts';
import type { Viewer } from '../model/viewer.ts';
import { counted } from './machine-list.tsx';

const LINKS: Record<Link, string> = {
  connecting: '○ Connecting…',
  open: '● Live',
  lost: '○ Connection lost, trying again…',
  ended: '■ Ended: questchart has closed',
};

const KEYS = [
  ['[ ]', 'step back, forward'],
  ['L', 'return to live'],
  ['O', 'overview'],
  ['J K', 'next, previous machine'],
  ['/', 'command box'],
  ['F', 'filter the timeline'],
  ['T', 'light or dark'],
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
  history.replaceState(null, '', `#${dataset.theme}`);
}

export function Header({ viewer }: { readonly viewer: Viewer }): VNode {
  const { recording, link, notice } = viewer;
  const { entry } = viewer.moment;
  const behind = recording.steps - (entry?.number ?? 0);
  const distance = ` ${counted(behind)} ${behind === 1 ? 'step' : 'steps'}`;
  return (
    <header class={entry ? 'past' : undefined}>
      <h1>
        questchart <span>{recording.heading.title}</span>
      </h1>
      <span class={`link ${link}`} role="status">
        {entry ? `◷ Looking back${behind > 0 ? distance : ', at the latest step'}` : LINKS[link]}
      </span>
      {entry && (
        <button class="primary" onClick={() => viewer.choose(undefined)}>
          Return to live
        </button>
      )}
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
          {KEYS.map(([key, meaning]) => (
            <div key={key}>
              <dt>{key}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
      <button class="quiet" title="Light or dark (T)" onClick={toggleTheme}>
        ◐ Theme
      </button>
    </header>
  );
}
