import { TRACE_MESSAGE, type Order } from './trace.ts';
import type { Tracer } from './tracer.ts';
import { warn } from './warn.ts';

export const RETRY_MS = 1000;
const BATCH_CHARACTERS = 100_000;
/** The limit on lines that questchart has yet to read. Past it the link is dropped, and a new one starts from the present. */
const MOST_WAITING_CHARACTERS = 64_000_000;

/** What Node's and the browser's WebSocket have in common. */
export interface Socket {
  readonly readyState: number;
  readonly bufferedAmount: number;
  send(text: string): void;
  close(): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { readonly data: unknown }) => void): void;
}

const OPEN = 1;

/** One connection to `questchart inspect`. */
export class Link {
  private messages: string[] = [];
  private lines: string[] = [];
  private batched = 0;
  private waiting = 0;
  private isDue = false;
  private stopListening?: () => void;
  isOver = false;
  hasOpened = false;

  /** With `isExpected` it takes notes before the socket opens, so that the app's start is not lost. */
  constructor(
    private readonly socket: Socket,
    private readonly tracer: Tracer,
    isExpected: boolean,
  ) {
    const listen = (): void =>
      void (this.stopListening ??= tracer.listen((line) => this.write(line), { canSend: true }));
    socket.addEventListener('open', () => {
      this.hasOpened = true;
      listen();
      tracer.safely(() => this.flush());
    });
    socket.addEventListener('message', ({ data }) =>
      tracer.safely(() => tracer.obey(JSON.parse(String(data)) as Order)),
    );
    socket.addEventListener('error', () => this.end());
    socket.addEventListener('close', () => this.end());
    if (isExpected) listen();
  }

  /** Takes the messages that have not been sent. */
  drain(): string[] {
    this.seal();
    this.waiting = 0;
    return this.messages.splice(0);
  }

  flush(): void {
    this.isDue = false;
    if (this.socket.readyState === OPEN) for (const message of this.drain()) this.socket.send(message);
  }

  private seal(): void {
    if (this.lines.length === 0) return;
    this.messages.push(`{"type":"${TRACE_MESSAGE}","lines":[${this.lines.join()}]}`);
    this.lines = [];
    this.batched = 0;
  }

  private write(line: string): void {
    this.lines.push(line);
    this.waiting += line.length;
    if ((this.batched += line.length) > BATCH_CHARACTERS) {
      this.seal();
      if (this.waiting + this.socket.bufferedAmount > MOST_WAITING_CHARACTERS) {
        warn('the inspector fell too far behind, and will begin again from the present.');
        this.socket.close();
        return this.end();
      }
    }
    if (this.isDue) return;
    this.isDue = true;
    // A promise, since tests fake every kind of timer.
    void Promise.resolve().then(() => this.tracer.safely(() => this.flush()));
  }

  private end(): void {
    this.isOver = true;
    this.stopListening?.();
    this.drain();
  }
}
