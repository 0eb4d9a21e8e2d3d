import fc from 'fast-check';
import { watchGame } from '../../../inspector/adapters/games/watch-game.ts';
import { Journal } from '../../../inspector/journal/journal.ts';
import { cave } from '../../../machines/worlds/cave.ts';
import { house } from '../../../machines/worlds/house.ts';
import { guideTo } from '../../../visualizations/page/guide/guide.ts';
import { cases } from '../../support/full.ts';
import { newGame, play } from '../../support/game.ts';
import { readerOf } from '../../support/journal-reader.ts';

/** `earlier` is played before anyone watches, as when a lesson is reloaded. */
function guided(definition, { earlier = [], options } = {}) {
  const [game, journal] = [newGame(definition, options), new Journal()];
  for (const line of earlier) game.send(line);
  watchGame(journal, game);
  const card = () => {
    const made = guideTo(readerOf(journal).recording).cardFor(undefined);
    return made && { ...made, text: made.words.map(({ text }) => text).join('') };
  };
  /** Plays what is suggested, and gives the lines. */
  function follow() {
    const lines = [];
    for (let now = card(); now && !now.isLast && lines.length < 40; now = card()) {
      lines.push(now.suggestion.line);
      game.send(now.suggestion.line);
    }
    return lines;
  }
  return { game, card, follow };
}

test('the tour of the cave is eight commands', () => {
  const { card, follow } = guided(cave);
  expect(card()).toMatchObject({ title: 'Tour 1 of 5: States', subject: { name: 'stoneroom' } });
  expect(follow()).toEqual([
    'east',
    'move stone',
    'eat chocolate',
    'move stone',
    'east',
    'south',
    'north',
    'wait',
  ]);
  expect(card().text).toContain('playerActs → othersAct → puzzlesTick → awaitingInput');
});

test('a lesson is whatever the command really showed, in any order', () => {
  const { game, card } = guided(cave);
  play(game, 'east', 'south');
  expect(card().title).toBe('Tour 2 of 5: Transitions');
  expect(card().text).toContain('cavein went from creaking to trapped');
  play(game, 'frobnicate');
  expect(card().text).toContain('cavein went from creaking to trapped');
  play(game, 'north');
  expect(card().text).toContain('[there is an exit');
  expect(card().text).toContain('so cavein refused you, and stayed in trapped');
});

test('a command that no puzzle heard teaches nothing', () => {
  const { game, card } = guided(cave);
  play(game, 'move stone', 'wait');
  expect(card().title).toBe('Tour 1 of 5: States');
});

test('after a death it names the puzzle and its guard, and suggests undo', () => {
  const { game, card } = guided(cave);
  play(game, 'e', 'e', 's', 'wait', 'wait', 'look');
  expect(card()).toMatchObject({
    text: expect.stringMatching(
      /goblins .*, because the guard \[in grotto.*\] was true\. That ended the game/,
    ),
    suggestion: { line: 'undo' },
  });
});

test('wherever the player has strayed, following the tour finishes it', () => {
  const line = fc.constantFrom(
    ...'n,s,e,e,w,e. e,take all,drop all,eat chocolate,move stone,take lamp. light it,dig,undo,wait'.split(
      ',',
    ),
  );
  const strayings = fc.array(line, { maxLength: 14 });
  fc.assert(
    fc.property(
      strayings,
      strayings,
      fc.constantFrom('compass', 'relative'),
      (earlier, lines, directions) => {
        const { game, card, follow } = guided(cave, { earlier, options: { directions } });
        for (const each of lines) game.send(each);
        const followed = follow();
        expect(card().isLast ? [] : followed).toEqual([]);
      },
    ),
    { seed: 22, numRuns: cases(100) },
  );
});

test('another world opens on its nearest puzzle, and is led to a command that the puzzle answers', () => {
  const { game, card, follow } = guided({
    ...cave,
    puzzles: cave.puzzles.filter(({ id }) => id !== 'goblins'),
  });
  expect(card()).toMatchObject({ title: 'How to read this', subject: { name: 'stoneroom' } });
  expect(follow()).toEqual(['east', 'move stone']);
  expect([card(), game.view().turn]).toEqual([undefined, 2]);
});

test('a world with no puzzle opens on the turn cycle, and says so', () => {
  expect(guided(house).card()).toMatchObject({
    text: expect.stringContaining('no puzzles'),
    subject: { name: 'turn-cycle' },
  });
});
