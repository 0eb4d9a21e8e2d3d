// The visualizer with no server. It shows a saved history, or else the game in the page around its frame.
import { byGraph, withReadyLayouts } from '../../../visualizations/chart/ready-layouts.ts';
import { readMessage, type Transport } from '../../../visualizations/page/model/transport.ts';
import { mountPage } from '../../../visualizations/page/mount.tsx';
import type { ChartsData } from '../../common/page-data.ts';
import { embeddedData } from '../embedded.ts';

const { layouts, history } = embeddedData() as ChartsData;
const sendNothing = (): void => {};

const fromHistory: Transport = (onMessage, onLink) => {
  queueMicrotask(() => {
    onLink('saved');
    for (const text of history ?? []) onMessage(readMessage(text));
  });
  return sendNothing;
};

/** The page around the frame has the story and the controls, so no service takes events here. */
const fromParent: Transport = (onMessage, onLink) => {
  addEventListener('message', ({ source, data }: MessageEvent<string>) => {
    if (source !== parent) return;
    const message = readMessage(data);
    if (message.type === 'service.reset') onLink('open');
    onMessage(message.type === 'service.register' ? { ...message, accepts: [] } : message);
  });
  return sendNothing;
};

const noElk = { layout: () => Promise.reject(new Error('This file has no such layout.')) };
mountPage(history ? fromHistory : fromParent, {
  ...withReadyLayouts(layouts, noElk, byGraph),
  isFixed: true,
});
