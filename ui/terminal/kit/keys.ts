import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import { PassThrough } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { printable } from '../../../src/text/printable.ts';
import type { Key } from '../../common/key.ts';

export interface Paste {
  /** Printable, with `\n` between lines. */
  readonly text: string;
  /** Whether it was longer than `LONGEST_PASTE`, and lost its end. */
  readonly cut: boolean;
}

export const LONGEST_PASTE = 65_536;

const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
/** How long an Escape waits to see whether it starts another key. Node's own half second feels broken. */
const ESCAPE_MS = 40;
/** A paste whose end mark is lost must not swallow the keyboard. */
const PASTE_SILENCE_MS = 2000;

function nameKey({ sequence = '', name, ctrl, meta, shift }: Keypress): Key | undefined {
  if (sequence !== '' && !/\p{Cc}/u.test(sequence)) {
    return { name: sequence === ' ' ? 'space' : sequence, text: printable(sequence) };
  }
  if (name === undefined || name === 'undefined') return undefined;
  if (name === 'escape') return { name, text: '' };
  const held = `${ctrl ? 'ctrl-' : ''}${meta ? 'alt-' : ''}${shift ? 'shift-' : ''}`;
  return { name: held + (name === 'return' ? 'enter' : name), text: '' };
}

export interface KeyDecoder {
  feed(chunk: Buffer | string): void;
  stop(): void;
}

/** Turns a terminal's bytes, however they are split up, into keys and whole pastes. */
export function decodeKeys(onKey: (key: Key) => void, onPaste: (paste: Paste) => void): KeyDecoder {
  const utf8 = new StringDecoder('utf8');
  const typed = new PassThrough();
  let previous: string | undefined;
  /** `tail` is held back, as it may be the start of the end mark. */
  let paste: { text: string; tail: string } | undefined;
  let silence: NodeJS.Timeout | undefined;

  emitKeypressEvents(typed, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
  typed.on('keypress', (_: unknown, keypress: Keypress) => {
    const halfOfCrLf = previous === '\r' && keypress.sequence === '\n';
    previous = keypress.sequence;
    if (keypress.sequence?.endsWith(PASTE_START)) paste = { text: '', tail: '' };
    const key = paste || halfOfCrLf || keypress.sequence === PASTE_END ? undefined : nameKey(keypress);
    if (key) onKey(key);
  });

  function endPaste(whole: string): void {
    paste = undefined;
    const text = printable(whole.slice(0, LONGEST_PASTE).replace(/\r\n?/g, '\n'));
    onPaste({ text, cut: whole.length > LONGEST_PASTE });
  }

  /** Takes what it can from the front of `text`, and returns the rest. */
  function take(text: string): string {
    if (!paste) {
      // The mark that starts a paste ends with a tilde. Pasted text bypasses readline, which is slow on a megabyte.
      const length = text.indexOf('~') + 1 || text.length;
      typed.emit('data', text.slice(0, length));
      return text.slice(length);
    }
    const joined = paste.tail + text;
    const end = joined.indexOf(PASTE_END);
    if (end >= 0) {
      endPaste(paste.text + joined.slice(0, end));
      return joined.slice(end + PASTE_END.length);
    }
    if (paste.text.length <= LONGEST_PASTE) paste.text += joined.slice(0, -PASTE_END.length);
    paste.tail = joined.slice(-PASTE_END.length);
    return '';
  }

  return {
    feed(chunk) {
      clearTimeout(silence);
      for (let text = utf8.write(chunk); text !== '';) text = take(text);
      const open = paste;
      if (open) silence = setTimeout(() => endPaste(open.text + open.tail), PASTE_SILENCE_MS).unref();
    },
    stop() {
      clearTimeout(silence);
      typed.removeAllListeners('keypress');
    },
  };
}
