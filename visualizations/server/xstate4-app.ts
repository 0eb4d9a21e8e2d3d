import { WebSocket } from 'ws';
import { parseObject, Succession, type ForeignApp } from '../../inspector/adapters/apps/foreign-app.ts';
import type { Journal } from '../../inspector/journal/journal.ts';
import type { MachineEvent } from '../../inspector/journal/protocol.ts';
import { textOf, type JsonObject } from '../../src/util/json.ts';
import { readMessages } from './messages.ts';
import { LARGEST_APP_MESSAGE } from './server.ts';

const RETRY_MS = 1000;

function take(app: ForeignApp, socket: WebSocket, message: JsonObject): void {
  const session = textOf(message.sessionId) ?? '';
  // The app finds the receiver of an event by its `origin`.
  const send = (data: MachineEvent): void => {
    const event = JSON.stringify({
      name: data.type,
      data,
      $$type: 'scxml',
      type: 'external',
      origin: session,
    });
    socket.send(JSON.stringify({ type: 'xstate.event', service: session, event }));
  };
  // The app repeats its registrations to everyone whenever any inspector connects.
  if (message.type === 'service.register' && !app.has(session)) {
    const [name, parent, definition = ''] = [message.id, message.parent, message.machine].map(textOf);
    app.register({
      session,
      name,
      parent,
      definition,
      via: 'XState 4',
      snapshot: parseObject(message.state),
      send,
    });
  } else if (message.type === 'service.state' && message.state !== undefined) {
    const state = parseObject(message.state);
    app.step(session, state.event, state);
  } else if (message.type === 'service.stop') {
    app.stop(session);
  }
}

/**
 * Follows an app that runs @xstate/inspect's server, also across its restarts. Rejects if the first connection
 * fails, and otherwise gives a function that lets go.
 */
export function attach(
  address: URL,
  journal: Journal,
  report: (problem: string) => void,
): Promise<() => void> {
  return new Promise((resolve, reject) => {
    const succession = new Succession(journal);
    let app: ForeignApp | undefined;
    let socket: WebSocket;
    let retry: NodeJS.Timeout | undefined;
    let isOver = false;

    function detach(): void {
      isOver = true;
      clearTimeout(retry);
      socket.terminate();
    }

    function connect(): void {
      socket = new WebSocket(address, { maxPayload: LARGEST_APP_MESSAGE, handshakeTimeout: 5000 });
      socket.on('error', reject);
      socket.on('open', () => {
        app = succession.arrive();
        socket.send(JSON.stringify({ type: 'xstate.inspecting' }));
        resolve(detach);
      });
      readMessages(
        socket,
        (message) => app && take(app, socket, message),
        (reason) => {
          isOver = true;
          report(`The app at ${address.href} was disconnected: ${reason}.`);
        },
      );
      socket.on('close', () => {
        if (app) succession.depart(app);
        if (app && !isOver) retry = setTimeout(connect, RETRY_MS);
      });
    }
    connect();
  });
}
