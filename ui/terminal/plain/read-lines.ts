import type { Readable } from 'node:stream';
import { decode, guessWarning, utf16Of } from '../../host/disk/decode.ts';

/** Far beyond the longest line that a game accepts. The rest of such a line is dropped, not stored. */
const LONGEST_KEPT = 65_536;

/** The input's lines, in batches as they arrive. Takes LF, CRLF or CR, and the encodings that `decode` does. */
export async function* linesOf(input: Readable): AsyncGenerator<string[]> {
  let utf16: TextDecoder | false | undefined;
  let lineNumber = 0;
  let hasWarned = false;
  function warn(encoding: string): void {
    if (!hasWarned) console.error(guessWarning('stdin', encoding, Math.max(1, lineNumber)));
    hasWarned = true;
  }
  /** Lines are cut as bytes, and each is then decoded as a file would be. */
  const finished = (lines: string[]): string[] =>
    lines.map((line) => {
      lineNumber++;
      return !utf16 && /[\x80-\xff]/.test(line) ? decode(Buffer.from(line, 'latin1'), warn) : line;
    });
  let unfinished = '';
  let afterReturn = false;
  for await (const bytes of input as AsyncIterable<Buffer>) {
    utf16 ??= utf16Of(bytes, warn) ?? false;
    const text = utf16 ? utf16.decode(bytes, { stream: true }) : bytes.toString('latin1');
    const lines = (unfinished + (afterReturn ? text.replace(/^\n/, '') : text))
      .split(/\r\n?|\n/)
      .map((line) => line.slice(0, LONGEST_KEPT));
    afterReturn = text.endsWith('\r');
    unfinished = lines.pop() ?? '';
    if (lines.length > 0) yield finished(lines);
  }
  // Old Windows editors end a file with Ctrl-Z.
  if (unfinished !== '' && unfinished !== '\x1a') yield finished([unfinished]);
}
