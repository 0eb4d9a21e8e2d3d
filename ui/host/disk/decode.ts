// From bytes to text.
import { isUtf8 } from 'node:buffer';
import { printable } from '../../../src/text/printable.ts';

export type Warn = (warning: string) => void;

/** Told when the encoding is a guess, with the line of the first byte that is not UTF-8 text. */
type OnGuess = (encoding: string, line: number) => void;

export const guessWarning = (file: string, encoding: string, line: number): string =>
  printable(
    `${file}:${line}: warning: This is not UTF-8, so it was read as ${encoding}. Some letters may be wrong. Save it as UTF-8.`,
  );

/** A decoder for bytes that begin with UTF-16's byte order mark, or with two ASCII characters in it. */
export function utf16Of([a, b, c, d]: Uint8Array, onGuess: OnGuess): TextDecoder | undefined {
  if (a === 0xff && b === 0xfe) return new TextDecoder('utf-16le');
  if (a === 0xfe && b === 0xff) return new TextDecoder('utf-16be');
  if (!(a && b === 0 && c && d === 0) && !(a === 0 && b && c === 0 && d)) return undefined;
  onGuess('UTF-16', 1);
  return new TextDecoder(a ? 'utf-16le' : 'utf-16be');
}

/** UTF-8, or UTF-16 either way round, with or without a byte order mark. Failing those, Windows-1252. */
export function decode(bytes: Buffer, onGuess: OnGuess): string {
  const decoder = utf16Of(bytes, onGuess) ?? (isUtf8(bytes) && new TextDecoder());
  if (decoder) return decoder.decode(bytes);
  const lines = bytes.toString('latin1').split(/\r\r?\n|\r|\n/);
  onGuess('Windows-1252', 1 + lines.findIndex((line) => !isUtf8(Buffer.from(line, 'latin1'))));
  // Streaming, because some releases of Node read this encoding as Latin-1 in one go, and lose curly quotes.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}
