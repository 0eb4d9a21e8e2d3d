import { spawnSync } from 'node:child_process';
import type { Socket } from 'node:net';
import { setInterval } from 'node:timers';
import type * as Ws from 'ws';
import { findAddress } from './directory.ts';
import { Link, RETRY_MS } from './link.ts';
import type { Tracer } from './tracer.ts';

/** The longest that an ending process waits for questchart to take its last lines. */
const PATIENCE_MS = 5000;

/** The text of exit-sender.ts, from the build. */
declare const EXIT_SENDER: string;

/** Not before it is needed, since most runs of an app have no inspector to connect to. */
// eslint-disable-next-line @typescript-eslint/no-require-imports
const loadWs = (): typeof Ws => require('ws') as typeof Ws;

/** A process that exits or crashes as it starts has no time to open a socket, so another does it. */
function deliver(address: string, messages: readonly string[]): void {
  if (messages.length === 0) return;
  spawnSync(process.execPath, ['-'], {
    input: `${EXIT_SENDER}\nfunction unsent() { return ${JSON.stringify({ address, messages })}; }`,
    env: { ...process.env, NODE_OPTIONS: '' },
    timeout: PATIENCE_MS,
  });
}

/** Keeps the tracer linked to `url`, or to whichever `questchart inspect` is running. */
export function stayLinked(tracer: Tracer, url: string | undefined): void {
  let link: Link | undefined;

  function connect(isExpected: boolean): void {
    const address = url ?? findAddress();
    if (address === undefined) return;
    const { WebSocket } = loadWs();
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
    const onExit = (): void =>
      tracer.safely(() => (made.hasOpened ? made.flush() : deliver(address, made.drain())));
    process.on('exit', onExit);
    socket.on('close', () => process.off('exit', onExit));
  }

  connect(true);
  const retry = (): unknown => (link?.isOver ?? true) && tracer.safely(() => connect(false));
  setInterval(retry, RETRY_MS).unref();
}
