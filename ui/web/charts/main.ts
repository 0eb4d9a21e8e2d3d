// The visualizer with no server. It shows a saved history, or else the game in the page around its frame.
import { byGraph, withReadyLayouts } from '../../../visualizations/chart/ready-layouts.ts';
import { readMessage, type Transport } from '../../../visualizations/page/model/transport.ts';
import { mountPage } from '../../../visualizations/page/mount.tsx';
import type { ChartsData } from '../../common/page-data.ts';
import { embeddedData } from '../embedded.ts';
import { typesCharacter } from '../typing.ts';
import type { FrameMessage } from './messages.ts';

const { layouts, history } = embeddedData() as ChartsData;
const sendNothing = (): void => {};

const fromHistory: Transport = (onMessage, onLink) => {
  queueMicrotask(() => {
    onLink('saved');
    for (const text of history ?? []) onMessage(readMessage(text));
  });
  return sendNothing;
};

const post = (message: FrameMessage): void => parent.postMessage(message, '*');

/** Sends what is typed here to the prompt, which then takes the focus. It listens before the visualizer's shortcuts. */
function forwardTyping(isGame: () => boolean): void {
  // Until the focus has gone, the rest of the line must follow its start.
  let isTyping = false;
  for (const event of ['blur', 'pointerdown']) addEventListener(event, () => (isTyping = false));
  function onKeyDown(event: KeyboardEvent): void {
    const { key, target } = event;
    const isField = target instanceof Element && target.matches('input, textarea, select');
    const begins = !isField && typesCharacter(event) && !'[]'.includes(key);
    const goesOn = typesCharacter(event) || [' ', 'Enter', 'Backspace'].includes(key);
    if (!isGame() || event.defaultPrevented || !(isTyping ? goesOn : begins)) return;
    isTyping = true;
    event.preventDefault();
    event.stopImmediatePropagation();
    post({ key });
  }
  // A focused chart or button has its keys first, except in the middle of a line.
  addEventListener('keydown', (event) => isTyping && onKeyDown(event), { capture: true });
  addEventListener('keydown', onKeyDown);
}

/** The page around the frame has the story and the race's buttons, so they are left out here. */
const fromParent: Transport = (onMessage, onLink) => {
  document.documentElement.dataset.framed = '';
  let isGame = false;
  forwardTyping(() => isGame);
  addEventListener('message', ({ source, data }: MessageEvent<string>) => {
    if (source !== parent) return;
    const message = readMessage(data);
    if (message.type === 'service.reset') {
      isGame = !message.isRace;
      onLink('open');
      onMessage({ ...message, isFramed: true });
    } else onMessage(message.type === 'service.register' && !isGame ? { ...message, accepts: [] } : message);
  });
  return (service, event) => post({ service, event });
};

const noElk = { layout: () => Promise.reject(new Error('This file has no such layout.')) };
mountPage(history ? fromHistory : fromParent, {
  ...withReadyLayouts(layouts, noElk, byGraph),
  isFixed: true,
});
