import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Journal } from '../../inspector/journal/journal.ts';
import { GONE } from '../../inspector/journal/protocol.ts';
import { drawToken, isFromOwnPage, isFromThisComputer, pathAfter } from './admission.ts';
import { serveBundle } from './bundle.ts';
import { Tab } from './tab.ts';

export const LARGEST_APP_MESSAGE = 4_000_000;
const LARGEST_TAB_MESSAGE = 64_000;
const MOST_TABS = 32;
const MOST_APPS = 16;
const MOST_REFUSALS_TOLD = 20;
const FAREWELL_MS = 500;

export interface ServerOptions {
  readonly journal: Journal;
  /** Where the built page is. */
  readonly folder: string;
  /** Makes the file that the page offers as its history. */
  readonly historyPage?: () => Promise<string>;
  /** 0 for a free one. */
  readonly port: number;
  /** Without this, no app can connect. */
  readonly onApp?: (socket: WebSocket) => void;
  /** Hears, once each, the origins of pages that had the apps' address and were turned away. */
  readonly onRefusal?: (origin: string) => void;
  /** Hears that an app was turned away because this many are connected. Once, until one is let in again. */
  readonly onFull?: (apps: number) => void;
  /** The secret part of the apps' address, if it is to outlast this server. */
  readonly appToken?: string;
  /** How long a tab may stay silent when pinged. */
  readonly patienceMs?: number;
}

export interface Server {
  readonly pageAddress: string;
  /** Has a token of its own, so that an app's source never holds the key to the page. */
  readonly appAddress: string;
  close(): Promise<void>;
}

export async function startServer({
  journal,
  folder,
  historyPage,
  port,
  onApp,
  onRefusal,
  onFull,
  appToken = drawToken(),
  patienceMs = 30_000,
}: ServerOptions): Promise<Server> {
  const pageToken = drawToken();
  const http = createServer(serveBundle(folder, pageToken, historyPage));
  const pages = new WebSocketServer({ noServer: true, maxPayload: LARGEST_TAB_MESSAGE });
  const apps = new WebSocketServer({ noServer: true, maxPayload: LARGEST_APP_MESSAGE });
  const tabs = new Set<Tab>();
  http.maxConnections = 256;

  function openTab(socket: WebSocket): void {
    const tab = new Tab(socket, journal);
    tabs.add(tab);
    socket.on('close', () => tabs.delete(tab));
  }

  const refusedOrigins = new Set<string>();
  function tellOfRefusal(origin = ''): void {
    if (refusedOrigins.has(origin) || refusedOrigins.size === MOST_REFUSALS_TOLD) return;
    refusedOrigins.add(origin);
    onRefusal?.(origin);
  }

  let wasFull = false;
  function tellIfFull(): void {
    const isFull = apps.clients.size >= MOST_APPS;
    if (isFull && !wasFull) onFull?.(MOST_APPS);
    wasFull = isFull;
  }

  http.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    stream.on('error', () => stream.destroy());
    const refuse = (status: string): void => {
      stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
    };
    const admit = (door: WebSocketServer, most: number, welcome: (socket: WebSocket) => void): void =>
      door.clients.size < most
        ? door.handleUpgrade(request, stream, head, welcome)
        : refuse('503 Service Unavailable');

    const isForApps = onApp !== undefined && pathAfter(appToken, request) === '';
    if (isForApps && !isFromThisComputer(request)) tellOfRefusal(request.headers.origin);
    if (pathAfter(pageToken, request) === '/socket' && isFromOwnPage(request))
      admit(pages, MOST_TABS, openTab);
    else if (isForApps && isFromThisComputer(request)) {
      tellIfFull();
      admit(apps, MOST_APPS, onApp);
    } else refuse('403 Forbidden');
  });

  await once(http.listen(port, '127.0.0.1'), 'listening');
  // Running out of file descriptors loses one connection, and must not stop the game.
  http.on('error', () => {});

  // The terminal draws first, and a burst of steps goes out together.
  let feeding: NodeJS.Immediate | undefined;
  function feed(): void {
    feeding = undefined;
    for (const tab of tabs) tab.feed();
  }
  journal.onNews = () => {
    if (tabs.size > 0) feeding ??= setImmediate(feed);
  };
  const pulse = setInterval(() => tabs.forEach((tab) => tab.checkPulse()), patienceMs);

  const host = `127.0.0.1:${(http.address() as AddressInfo).port}`;
  return {
    pageAddress: `http://${host}/${pageToken}/`,
    appAddress: `ws://${host}/${appToken}`,
    async close() {
      clearInterval(pulse);
      for (const tab of tabs) tab.flush();
      const sockets = [...pages.clients, ...apps.clients];
      for (const socket of sockets) socket.close(GONE);
      const impatience = setTimeout(() => sockets.forEach((socket) => socket.terminate()), FAREWELL_MS);
      const closed = new Promise((resolve) => http.close(resolve));
      http.closeAllConnections();
      await closed;
      clearTimeout(impatience);
    },
  };
}
