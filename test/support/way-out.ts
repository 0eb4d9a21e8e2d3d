import { watchGame } from '../../inspector/adapters/games/watch-game.ts';
import { Journal } from '../../inspector/journal/journal.ts';
import { Adviser } from '../../src/check/adviser.ts';
import { Budget } from '../../src/check/common/budget.ts';
import { newGame } from './game.ts';
import { readerOf } from './journal-reader.ts';

/** Plays the lines, and gives the step that the page follows after the last, once its way out has come. */
export async function refusedAfter(definition, lines, seed = '1') {
  const [game, journal] = [newGame(definition, { seed }), new Journal()];
  for (const line of lines.slice(0, -1)) game.send(line);
  const adviser = new Adviser(game.world, new Budget());
  const stop = watchGame(journal, game, { findWayOut: async (refusal) => adviser.wayOut(refusal) });
  const { recording } = readerOf(journal);
  game.send(lines.at(-1));
  await new Promise(setImmediate);
  stop();
  const { service, step } = recording.followed ?? {};
  const wayOut = step?.wayOut;
  return { game, service, step, wayOut, advice: wayOut?.ways.map((way) => way.lines.join(', ')) };
}
