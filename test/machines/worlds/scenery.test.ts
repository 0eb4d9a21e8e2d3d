import { cave } from '../../../machines/worlds/cave.ts';
import { house } from '../../../machines/worlds/house.ts';
import { wordsOf } from '../../../src/text/words.ts';
import { CAVE_WON } from '../../support/cave-routes.ts';
import { newGame } from '../../support/game.ts';

/** Every word of a room's prose must be one of these, or part of the name of something that can be examined. */
const NO_NOUNS = new Set(
  wordsOf(`a another be been before below beside between but by for from has his in is it its itself more most
  no nobody of on one over round that the through to under where with you your all and at aside across hardly
  than together utterly strangely better bare black quiet smooth little left carved fused laid cooked moved rolled used
  breathes climb creak crowd disapproves drums ends faces fills gleams glint glitters goes grows hang hangs hold hums
  kept leads licks lie lies lights litter meet rumbles runs sags shimmers show smells squats sway thinks ticks warns`),
);

const partsOf = (text) =>
  typeof text === 'string'
    ? [text]
    : Array.isArray(text)
      ? text.flatMap(partsOf)
      : partsOf([text.then, text.else ?? []]);

const stillHouse = { ...house, people: {} };
const TOURS = [
  [stillHouse, ['e. take key. e. w. w. n. w. e. e']],
  [cave, [CAVE_WON, 'e. e. e. n. take sword. s. fight dragon']],
];

describe.each(TOURS.map(([world, tours]) => [world.id, world, tours]))('in the %s', (_, world, tours) => {
  const seen = new Set();
  const unexamined = new Set();
  for (const tour of tours) {
    const game = newGame(world);
    for (const line of ['look', ...tour.split('. ')]) {
      game.send(line);
      if (game.view().status !== 'playing') break;
      const tried = (attempt) => {
        const { turn } = game.view();
        const reply = game.send(attempt);
        if (game.view().turn > turn) game.send('undo');
        return reply;
      };
      const prose = tried('look').lines[1].text;
      if (seen.has(prose)) continue;
      seen.add(prose);
      // Capitals are what a sign says, not what is in the room.
      const words = wordsOf(prose.replace(/\b[A-Z]{2,}\b/g, ''));
      const isExaminable = (at) =>
        [1, 2].some((length) => tried(`x ${words.slice(at, at + length).join(' ')}`).outcome === 'done');
      for (const [at, word] of words.entries())
        if (!NO_NOUNS.has(word) && !isExaminable(at)) unexamined.add(word);
    }
  }

  test('the tours show every room in every state', () => {
    const parts = Object.values(world.rooms).flatMap(({ description }) => partsOf(description));
    expect(parts.filter((part) => ![...seen].some((prose) => prose.includes(part)))).toEqual([]);
  });

  test('every noun in a description can be examined', () => {
    expect([...unexamined]).toEqual([]);
  });
});
