// A program of its own, which hands `questchart inspect` the last messages of an app that had no time to connect.
// The build embeds it in the inspector as text, since a bundled app has none of questchart's files beside it.
import { WebSocket } from 'ws';

/** Appended to the program's text by whoever runs it. */
declare const unsent: () => { readonly address: string; readonly messages: readonly string[] };

const { address, messages } = unsent();
const socket = new WebSocket(address);
socket.on('open', () => {
  for (const message of messages) socket.send(message);
  socket.close();
});
