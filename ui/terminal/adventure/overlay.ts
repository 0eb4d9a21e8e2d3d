// The help, the whole map and all the machines, each of which takes the screen until it is closed.
import { flow, textWidth } from '../../../src/util/text-width.ts';
import type { Pan } from '../../../visualizations/floor-plan/text.ts';
import { toHeight, type Page } from '../kit/frame.ts';
import { hintsLine, type Hint } from '../kit/key-hints.ts';
import type { Terminal } from '../kit/terminal.ts';
import { fit } from '../kit/text.ts';
import { helpLines } from './help.ts';
import type { Overlay } from './keys.ts';
import type { ScreenModel } from './model.ts';
import { machineTrees } from './panes/machines.ts';
import { legendItems, mapLines, moreNote } from './panes/map.ts';

export interface OpenOverlay {
  readonly shows: Overlay;
  readonly pan: Pan;
}

export const HOME: Pan = { x: 0, y: 0 };

interface Body {
  readonly title: string;
  readonly lines: readonly string[];
  /** On which sides it goes on, if any. */
  readonly more: string;
  readonly pan: Pan;
}

/** The overlay after a key, or nothing if the key closes it. */
export function overlayAfter(overlay: OpenOverlay, key: string, rows: number): OpenOverlay | undefined {
  if (['escape', 'q', 'enter', 'space', 'ctrl-d'].includes(key)) return undefined;
  if (key === 'home') return { ...overlay, pan: HOME };
  const page = Math.max(1, rows - 4);
  const line = overlay.shows === 'map' ? 3 : 1;
  const steps = new Map([
    ['left', [-8, 0]],
    ['right', [8, 0]],
    ['up', [0, -line]],
    ['down', [0, line]],
    ['pageup', [0, -page]],
    ['pagedown', [0, page]],
  ]);
  const [x = 0, y = 0] = steps.get(key) ?? [];
  return { ...overlay, pan: { x: overlay.pan.x + x, y: overlay.pan.y + y } };
}

/** Also returns the pan, clamped to the edges of the content. */
export function overlayPage(
  terminal: Terminal,
  overlay: OpenOverlay,
  scene: ScreenModel,
): Page & { pan: Pan } {
  const { columns, paint } = terminal;
  const height = Math.max(0, terminal.rows - 2);
  const { title, lines, more, pan } = bodyOf(terminal, overlay, scene, Math.max(1, columns - 2), height);
  const hints: Hint[] = [
    { key: 'Esc', does: 'back to the game', vital: true },
    ...(more === '' ? [] : [{ key: overlay.shows === 'map' ? '←↑↓→' : '↑↓', does: 'scroll' }]),
    ...(more !== '' && overlay.shows === 'map' ? [{ key: 'Home', does: 'back to you' }] : []),
  ];
  const bar = ` ${fit(title, columns - textWidth(more) - 2)}${more} `;
  return {
    lines: [
      paint(bar, { inverse: true, bold: true }),
      ...toHeight(lines, height).map((line) => ` ${line}`),
      ` ${hintsLine(hints, columns - 1, paint)}`,
    ],
    pan,
  };
}

function bodyOf(
  { paint }: Terminal,
  { shows, pan }: OpenOverlay,
  scene: ScreenModel,
  width: number,
  height: number,
): Body {
  if (shows === 'map') {
    const legend = flow(legendItems(scene.map(), paint), width, '   ').slice(0, Math.floor(height / 5));
    const window = scene.map().window(width, height - legend.length, pan);
    const lines = [...mapLines(window, paint), ...legend];
    return { title: `Map · ${scene.room}`, lines, more: moreNote(window), pan: window.pan };
  }
  const all =
    shows === 'help' ? helpLines(width, paint) : ['', ...machineTrees(scene.machines, width, paint)];
  const y = Math.max(0, Math.min(pan.y, all.length - height));
  const more = { left: false, right: false, above: y > 0, below: y + height < all.length };
  const title = shows === 'help' ? 'Help' : 'Machines met so far';
  return { title, lines: all.slice(y), more: moreNote({ more }), pan: { x: 0, y } };
}
