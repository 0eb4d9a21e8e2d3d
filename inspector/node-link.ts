import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import { dirname, join } from 'node:path';
import { setInterval } from 'node:timers';
import type * as Ws from 'ws';
import { findAddress } from './directory.ts';
import { Link, RETRY_MS } from './link.ts';
import type { Tracer } from './tracer.ts';

/** The longest that an ending process waits for questchart to take its last lines. */
const PATIENCE_MS = 5000;

const load = createRequire(import.meta.url);
/** By its path, since under jsdom the name alone leads to a stub for browsers. */
const wsFile = (): string => join(dirname(load.resolve('ws/package.json')), 'index.js');

const COURIER = `
const socket = new (require(process.argv[1]))(process.env.ADDRESS);
socket.on('open', () => {
  for (const message of require('fs').readFileSync(0, 'utf8').split('\\n')) socket.send(message);
  socket.close();
});`;

/** A process that exits or crashes as it starts has no time to open a socket, so another does it. */
function deliver(address: string, messages: readonly string[]): void {
  if (messages.length === 0) return;
  spawnSync(process.execPath, ['-e', COURIER, wsFile()], {
    input: messages.join('\n'),
    env: { ...process.env, ADDRESS: address, NODE_OPTIONS: '' },
    timeout: PATIENCE_MS,
  });
}

/** Keeps the tracer linked to `url`, or to whichever `questchart inspect` is running. */
export function stayLinked(tracer: Tracer, url: string | undefined): void {
  let link: Link | undefined;

  function connect(isExpected: boolean): void {
    const address = url ?? findAddress();
    if (address === undefined) return;
    const { WebSocket } = load(wsFile()) as typeof Ws;
    const socket = new WebSocket(address, {
      perMessageDeflate: false,
      finishRequest: (request) => request.on('socket', (stream: Socket) => stream.unref()).end(),
    });
    // Unsent data keeps a process alive, which is right only while questchart is reading it.
    socket.on('upgrade', ({ socket: stream }) =>
      socket.on('open', () => {
        stream.setTimeout(PATIENCE_MS).on('timeout', () => socket.bufferedAmount > 0 && socket.terminate());
      }),
    );
    const made = (link = new Link(socket, tracer, isExpected));
    const onExit = (): void => (made.hasOpened ? made.flush() : deliver(address, made.drain()));
    process.on('exit', onExit);
    socket.on('close', () => process.off('exit', onExit));
  }

  connect(true);
  setInterval(() => (link?.isOver ?? true) && connect(false), RETRY_MS).unref();
}
