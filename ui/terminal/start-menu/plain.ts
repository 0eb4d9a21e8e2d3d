import { USUAL_RACE } from '../../../machines/race/course.ts';
import { didYouMean } from '../../../src/text/nearest.ts';
import { printable } from '../../../src/text/printable.ts';
import { drawSeed } from '../../common/seed.ts';
import { playByLines } from '../plain/play.ts';
import { plainFormat, printRace } from '../plain/race.ts';
import { linesOf } from '../plain/read-lines.ts';
import { type Choice, choicesNow, tryOpening } from './choices.ts';

async function* oneByOne(batches: AsyncIterable<string[]>): AsyncGenerator<string[], undefined> {
  for await (const lines of batches) for (const line of lines) yield [line];
}

/** The start menu as a numbered list, on lines in and out. */
export async function runPlainMenu(): Promise<void> {
  const input = oneByOne(linesOf(process.stdin));
  // A game that ends must not close the input, since the menu reads on.
  const lent = { [Symbol.asyncIterator]: () => ({ next: () => input.next() }) };

  async function ask(choices: readonly Choice[]): Promise<Choice | undefined> {
    const entries = choices.map(({ title, about }, index) => `${index + 1} - ${title}: ${about}`);
    console.log(['questchart. What would you like to play?', ...entries, 'Q - quit'].join('\n'));
    for (;;) {
      if (process.stdin.isTTY) process.stdout.write('\n> ');
      const answer = (await input.next()).value?.[0]?.trim().toLowerCase();
      if (answer === undefined || answer === 'q' || answer === 'quit') return undefined;
      const choice = choices.find(({ word, title }, index) =>
        [`${index + 1}`, word, title.toLowerCase()].includes(answer),
      );
      if (choice) return choice;
      const suggestion = didYouMean(
        answer,
        choices.map(({ word }) => word),
      );
      console.log(`Type a number from 1 to ${choices.length}, or Q to quit.${suggestion}`);
    }
  }

  for (let choice: Choice | undefined; (choice = await ask(choicesNow(choice))); console.log()) {
    if (choice.starts === 'older') continue;
    console.log();
    if (choice.starts === 'race') {
      printRace({ ...USUAL_RACE, seed: drawSeed() }, plainFormat(true));
      continue;
    }
    const runner = await tryOpening(choice.starts(process.stdin.isTTY ? 'prompt' : 'pipe'));
    if (typeof runner === 'string') console.error(printable(runner));
    else await playByLines(runner, 'plain', lent);
    if (typeof runner !== 'string' && !runner.game.hasQuit) break;
  }
  await input.return(undefined);
}
