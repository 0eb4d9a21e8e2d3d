import { exchangeText, headingText } from '../session/transcript.ts';
import type { Transcript } from './read.ts';
import type { Replay } from './replay.ts';

const block = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');

/** The transcript with the game's own answers, and its commands, saves and comments as they were. */
export function rewritten({ entries, closingComments }: Transcript, { heading, answers }: Replay): string {
  const exchanges = answers.map(({ entry, played, text = entry.expected
      .map((line) => line.text)
      .join('\n') }) => {
    const exchange = exchangeText({ ...entry, text, played }).slice(1);
    if (entry.input === null) return `\n${block(entry.commentsWithin)}${exchange}`;
    const afterCommand = exchange.indexOf('\n') + 1;
    const [command, answer] = [exchange.slice(0, afterCommand), exchange.slice(afterCommand)];
    return `\n${block(entry.commentsAbove)}${command}${block(entry.commentsWithin)}${answer}`;
  });
  const closing = closingComments.length > 0 ? `\n${block(closingComments)}` : '';
  return block(entries[0].commentsAbove) + headingText(heading) + exchanges.join('') + closing;
}
