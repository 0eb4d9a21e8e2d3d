import type { WebSocket } from 'ws';
import { parseObject } from '../../inspector/adapters/apps/foreign-app.ts';
import { reasonOf } from '../../src/util/errors.ts';
import type { JsonObject } from '../../src/util/json.ts';
import { truncate } from '../../src/util/truncate.ts';

const POLICY_VIOLATION = 1008;

/** Hands on each message as an object. One that is malformed, or makes `take` throw, ends the connection. */
export function readMessages(
  socket: WebSocket,
  take: (message: JsonObject) => void,
  onFault: (reason: string) => void = () => {},
): void {
  socket.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH') onFault('it sent a message that is too large');
  });
  socket.on('message', (data: Buffer) => {
    if (socket.readyState !== socket.OPEN) return;
    try {
      take(parseObject(data.toString()));
    } catch (error) {
      // A close frame holds 123 bytes.
      socket.close(POLICY_VIOLATION, truncate(reasonOf(error).replace(/[^ -~]/g, '?'), 100));
      onFault(reasonOf(error));
    }
  });
}
