import { Adviser } from '../../src/check/adviser.ts';
import { Budget } from '../../src/check/common/budget.ts';
import { valuesOf } from '../../src/world/state.ts';
import { newGame } from './game.ts';

/** A game whose hints are worked out in this thread. */
export function hinted(world, seed = '1') {
  const adviser = new Adviser(world, new Budget());
  const advise = (states) => adviser.advise(states.map((state) => valuesOf(world, state)));
  return newGame(world.definition, { seed }, { advise });
}

/** Types what the hints say to the end of the game. */
export function followed(game) {
  const [said, typed] = [[], []];
  while (said.length < 600 && game.view().status === 'playing') {
    said.push(game.send('hint').text);
    const [, line] = /Type: (.*)/.exec(said.at(-1)) ?? [];
    if (line) game.send(line);
    if (line) typed.push(line);
  }
  return { said: said.join('\n'), typed, status: game.view().status };
}
