import { createWebSocketReceiver, type ReceiverCommand } from '@xstate/inspect';
import { GONE, HISTORY_MESSAGE } from '../../inspection/protocol.ts';
import type { Message } from './recording.ts';
import type { Link, Send } from './transport.ts';

interface History {
  readonly type: typeof HISTORY_MESSAGE;
  readonly events: readonly Message[];
}

/** The package's own type for it is written against XState 4's types, and means nothing beside XState 5's. */
interface Receiver {
  send(command: ReceiverCommand): void;
  subscribe(listener: (message: Message | History) => void): unknown;
}

const RETRY_MS = { first: 250, longest: 5000 };

/** The receiver hides its socket and never says that it closed, so we catch the socket as it is made. */
function receiverWithSocket(server: string, onSocket: (socket: WebSocket) => void): Receiver {
  const Native = WebSocket;
  window.WebSocket = class extends Native {
    constructor(address: string | URL) {
      super(address);
      onSocket(this);
    }
  };
  try {
    return createWebSocketReceiver({ server, serialize: undefined }) as unknown as Receiver;
  } finally {
    window.WebSocket = Native;
  }
}

/** Listens to the server that served this page, and connects again whenever the line drops. */
export function connect(onMessage: (message: Message) => void, onLink: (link: Link) => void): Send {
  let wait = RETRY_MS.first;
  let receiver = open();

  function open(): Receiver {
    const opened = receiverWithSocket(
      `${location.host}${location.pathname.replace(/[^/]*$/, 'socket')}`,
      (socket) => {
        socket.addEventListener('open', () => {
          socket.send(JSON.stringify({ type: HISTORY_MESSAGE }));
          wait = RETRY_MS.first;
          onLink('open');
        });
        socket.addEventListener('close', ({ code }) => {
          onLink(code === GONE ? 'ended' : 'lost');
          if (code !== GONE) setTimeout(() => (receiver = open()), wait);
          wait = Math.min(2 * wait, RETRY_MS.longest);
        });
      },
    );
    opened.subscribe((message) =>
      (message.type === HISTORY_MESSAGE ? message.events : [message]).forEach(onMessage),
    );
    return opened;
  }

  return (service, event) => {
    const command: ReceiverCommand = { type: 'xstate.event', service, event: JSON.stringify(event) };
    receiver.send(command);
  };
}
