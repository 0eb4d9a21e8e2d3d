// Plain and JSON modes: lines in, lines out.
import { once } from 'node:events';
import { printable } from '../../src/language/printable.ts';
import type { Game } from '../../src/session/game.ts';
import type { Reply } from '../../src/session/reply.ts';
import { linesOf } from './read-lines.ts';
import type { Sitting } from './sitting.ts';

const FLUSH_AT = 32_768;

/** JSON leaves these raw, but a terminal would obey them and some readers would break the line there. */
export function jsonLine(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[\u007f-\u009f\u2028\u2029]/g, escape)}\n`;
}

function asJson(game: Game, reply: Reply): string {
  const { input, text, outcome } = reply;
  return jsonLine({
    input,
    ...(reply === game.opening && { seed: game.state.ledger.seed }),
    text,
    outcome,
    ...game.view(),
  });
}

/** On a terminal the player's own typing follows the prompt. From a pipe it is echoed, to read the same. */
function asText(game: Game, reply: Reply, isTyped: boolean): string {
  const atTerminal = process.stdin.isTTY;
  const prompt = atTerminal && !game.hasQuit ? '\n> ' : '';
  if (reply === game.opening) {
    return `${printable(`${game.world.definition.title} (seed ${game.state.ledger.seed})`)}\n\n${reply.text}\n${prompt}`;
  }
  const echo =
    atTerminal && isTyped ? '' : `${atTerminal ? '' : '\n> '}${printable(reply.input ?? '').slice(0, 200)}\n`;
  return `${echo}${reply.text}\n${prompt}`;
}

/** Plays until `quit` or the end of input. `batches` lets a caller that has read some lines hand over the rest. */
export async function playByLines(
  sitting: Sitting,
  format: 'plain' | 'json',
  batches: AsyncIterable<string[]> = linesOf(process.stdin),
): Promise<void> {
  let unwritten = '';
  let isReading = false;
  function flush(): boolean {
    const text = unwritten;
    unwritten = '';
    return text === '' || process.stdout.write(text);
  }
  function show(reply: Reply): void {
    unwritten += format === 'json' ? asJson(sitting.game, reply) : asText(sitting.game, reply, isReading);
    if (!isReading) flush();
  }
  // A script counts on one object for each line that it sent, so lines sent from the browser are left out.
  const follow = (game: Game): void =>
    void game.onReply((reply) => {
      if (isReading || format === 'plain') show(reply);
      // After a `quit` from the browser there is no next line to wait for.
      if (!isReading && game.hasQuit) process.stdin.push(null);
    });

  show(sitting.game.opening);
  follow(sitting.game);
  sitting.onSwap(follow);
  sitting.onNotice((message) => {
    flush();
    console.error(printable(message));
  });
  for await (const lines of batches) {
    for (const line of lines) {
      isReading = true;
      if (!sitting.game.hasQuit) sitting.game.send(line);
      isReading = false;
      if (unwritten.length > FLUSH_AT && !flush()) await once(process.stdout, 'drain');
    }
    if (!flush()) await once(process.stdout, 'drain');
    if (sitting.game.hasQuit) return;
  }
  if (format === 'plain' && process.stdin.isTTY) process.stdout.write('\n');
}
