// Plain and JSON modes: lines in, lines out.
import { once } from 'node:events';
import type { Game } from '../../../src/session/game.ts';
import type { Reply } from '../../../src/session/reply.ts';
import { printable, withControlsEscaped } from '../../../src/text/printable.ts';
import type { GameRunner } from '../../host/games/runner.ts';
import { linesOf } from './read-lines.ts';

const FLUSH_AT = 32_768;

export const jsonLine = (value: unknown): string => `${withControlsEscaped(JSON.stringify(value))}\n`;

function asJson(game: Game, reply: Reply): string {
  const { input, text, outcome } = reply;
  return jsonLine({
    input,
    ...(reply === game.opening && { seed: game.state.progress.seed }),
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
    return `${printable(`${game.world.definition.title} (seed ${game.state.progress.seed})`)}\n\n${reply.text}\n${prompt}`;
  }
  const echo =
    atTerminal && isTyped ? '' : `${atTerminal ? '' : '\n> '}${printable(reply.input ?? '').slice(0, 200)}\n`;
  return `${echo}${reply.text}\n${prompt}`;
}

/** Plays until `quit` or the end of input. `batches` lets a caller that has read some lines hand over the rest. */
export async function playByLines(
  runner: GameRunner,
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
    unwritten += format === 'json' ? asJson(runner.game, reply) : asText(runner.game, reply, isReading);
    if (!isReading) flush();
  }
  // A script counts on one object for each line that it sent, so lines sent from the browser are left out.
  const follow = (game: Game): void =>
    void game.onReply((reply) => {
      if (isReading || format === 'plain') show(reply);
      // After a `quit` from the browser there is no next line to wait for.
      if (!isReading && game.hasQuit) process.stdin.push(null);
    });

  show(runner.game.opening);
  follow(runner.game);
  runner.onSwap(follow);
  runner.onNotice((message) => {
    flush();
    console.error(printable(message));
  });
  for await (const lines of batches) {
    for (const line of lines) {
      isReading = true;
      if (!runner.game.hasQuit) runner.game.send(line);
      isReading = false;
      if (unwritten.length > FLUSH_AT && !flush()) await once(process.stdout, 'drain');
    }
    if (!flush()) await once(process.stdout, 'drain');
    if (runner.game.hasQuit) return;
  }
  if (format === 'plain' && process.stdin.isTTY) process.stdout.write('\n');
}
