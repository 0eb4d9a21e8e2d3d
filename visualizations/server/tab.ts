import type { WebSocket } from 'ws';
import { parseObject } from '../../inspector/adapters/apps/foreign-app.ts';
import { Cursor } from '../../inspector/journal/cursor.ts';
import type { Journal } from '../../inspector/journal/journal.ts';
import { DRAWN_MESSAGE, HISTORY_MESSAGE } from '../../inspector/journal/protocol.ts';
import { reasonOf } from '../../src/util/errors.ts';
import { textOf, type JsonObject } from '../../src/util/json.ts';
import { readMessages } from './messages.ts';

const MOST_UNSENT_BYTES = 1_000_000;
const MOST_MESSAGES_A_SECOND = 500;

/** One open page. It is fed from the journal as fast as it reads, and starts afresh if it falls too far behind. */
export class Tab {
  /** Nothing is sent until the page asks. */
  private cursor?: Cursor;
  private rate = { since: 0, messages: 0 };
  private takesHistory = false;
  private isDrawing = false;
  private hasAnswered = true;

  constructor(
    private readonly socket: WebSocket,
    private readonly journal: Journal,
  ) {
    socket.on('pong', () => (this.hasAnswered = true));
    readMessages(socket, (message) => this.take(message));
  }

  feed(): void {
    while (this.isBehind && !this.isDrawing && this.socket.bufferedAmount <= MOST_UNSENT_BYTES)
      this.sendNext();
  }

  /** Sends all that is left, however slow the tab is. Otherwise it would show some earlier step as the last. */
  flush(): void {
    while (this.isBehind) this.sendNext();
  }

  /** Drops a tab that has not answered since the last call. If it wakes, it connects again. */
  checkPulse(): void {
    if (!this.hasAnswered) return this.socket.terminate();
    this.hasAnswered = false;
    this.socket.ping();
  }

  private readonly onSent = (): void => this.feed();

  private get isBehind(): boolean {
    return this.socket.readyState === this.socket.OPEN && this.cursor?.isBehind === true;
  }

  private sendNext(): void {
    const { socket, cursor, takesHistory } = this;
    if (!cursor) return;
    const wasCatchingUp = cursor.isCatchingUp;
    const texts = cursor.take();
    if (takesHistory && !wasCatchingUp) this.isDrawing = cursor.isCatchingUp;
    if (takesHistory && texts.length > 1)
      socket.send(`{"type":"${HISTORY_MESSAGE}","events":[${texts.join()}]}`, this.onSent);
    else for (const text of texts) socket.send(text, this.onSent);
  }

  private take(message: JsonObject): void {
    const now = performance.now();
    if (now - this.rate.since > 1000) this.rate = { since: now, messages: 0 };
    if (++this.rate.messages > MOST_MESSAGES_A_SECOND) throw new RangeError('it sent too many messages');

    if (message.type === HISTORY_MESSAGE) return void (this.takesHistory = true);
    if (message.type === DRAWN_MESSAGE) {
      this.isDrawing = false;
      return this.feed();
    }
    if (message.type === 'xstate.inspecting') {
      this.cursor ??= new Cursor(this.journal);
      return this.feed();
    }
    if (message.type !== 'xstate.event') throw new TypeError('it sent an unknown message');
    const event = parseObject(message.event);
    const [service, type] = [textOf(message.service), textOf(event.type)];
    if (service === undefined || type === undefined) throw new TypeError('it sent an event with no address');
    try {
      this.journal.deliver(service, { ...event, type });
    } catch (error) {
      this.journal.notice(`That could not be done: ${reasonOf(error)}`);
    }
  }
}
