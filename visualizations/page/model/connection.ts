import { createWebSocketReceiver, type ReceiverCommand } from '@xstate/inspect';
import { DRAWN_MESSAGE, GONE, HISTORY_MESSAGE } from '../../../inspector/journal/protocol.ts';
import type { Message } from './recording.ts';
import { unwrapped, type Link, type RawMessage, type Send } from './transport.ts';

interface History {
  readonly type: typeof HISTORY_MESSAGE;
  readonly events: readonly RawMessage[];
}

/** The package's own type for it is written against XState 4's types, and means nothing beside XState 5's. */
interface Receiver {
  send(command: ReceiverCommand): void;
  subscribe(listener: (message: Message | History) => void): unknown;
}

const RETRY_MS = { first: 250, longest: 5000 };
/** A hidden tab draws nothing, and a large chart takes long. Neither should keep the page from its news. */
const DRAWING_MS = 3000;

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
export function connect(
  onMessage: (message: Message) => void,
  onLink: (link: Link) => void,
  whenDrawn: () => Promise<void>,
): Send {
  let wait = RETRY_MS.first;
  let current: WebSocket;
  let receiver = open();

  async function askForTheRest(socket: WebSocket): Promise<void> {
    await Promise.race([whenDrawn(), new Promise((wake) => setTimeout(wake, DRAWING_MS))]);
    if (socket.readyState === socket.OPEN) socket.send(JSON.stringify({ type: DRAWN_MESSAGE }));
  }

  function take(message: Message): void {
    onMessage(message);
    if (message.type === 'service.reset') void askForTheRest(current);
  }

  function open(): Receiver {
    const opened = receiverWithSocket(
      `${location.host}${location.pathname.replace(/[^/]*$/, 'socket')}`,
      (socket) => {
        current = socket;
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
      (message.type === HISTORY_MESSAGE ? message.events.map(unwrapped) : [message]).forEach(take),
    );
    return opened;
  }

  return (service, event) => {
    const command: ReceiverCommand = { type: 'xstate.event', service, event: JSON.stringify(event) };
    receiver.send(command);
  };
}
