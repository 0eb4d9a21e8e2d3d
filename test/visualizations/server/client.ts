import { once } from 'node:events';
import { WebSocket } from 'ws';

export const socketAddress = (pageAddress) => `${pageAddress.replace('http', 'ws')}socket`;

/** A tab without a browser. `messages` collects what it is sent, unless `onMessage` takes that over. */
export async function openTab(pageAddress, onMessage = undefined, wishes = []) {
  const socket = new WebSocket(socketAddress(pageAddress));
  const messages = [];
  socket.on('message', (data) =>
    (onMessage ?? ((message) => messages.push(message)))(JSON.parse(String(data))),
  );
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  socket.on('error', () => {});
  for (const type of [...wishes, 'xstate.inspecting']) socket.send(JSON.stringify({ type }));
  return {
    socket,
    messages,
    closed,
    ofType: (type) => messages.filter((message) => message.type === `service.${type}`),
    send: (service, event) =>
      socket.send(JSON.stringify({ type: 'xstate.event', service, event: JSON.stringify(event) })),
  };
}
