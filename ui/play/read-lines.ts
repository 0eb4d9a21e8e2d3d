import type { Readable } from 'node:stream';

/** Far beyond the longest line that a game accepts. The rest of such a line is dropped, not stored. */
const LONGEST_KEPT = 65_536;

/** The input's lines, in batches as they arrive. Takes LF, CRLF or CR, a byte order mark, and UTF-16 with one. */
export async function* linesOf(input: Readable): AsyncGenerator<string[]> {
  let decoder: TextDecoder | undefined;
  let unfinished = '';
  let afterReturn = false;
  for await (const bytes of input as AsyncIterable<Buffer>) {
    decoder ??= new TextDecoder(
      bytes[0] === 0xff && bytes[1] === 0xfe
        ? 'utf-16le'
        : bytes[0] === 0xfe && bytes[1] === 0xff
          ? 'utf-16be'
          : 'utf-8',
    );
    const text = decoder.decode(bytes, { stream: true });
    const lines = (unfinished + (afterReturn ? text.replace(/^\n/, '') : text))
      .split(/\r\n?|\n/)
      .map((line) => line.slice(0, LONGEST_KEPT));
    afterReturn = text.endsWith('\r');
    unfinished = lines.pop() ?? '';
    if (lines.length > 0) yield lines;
  }
  if (unfinished !== '') yield [unfinished];
}
