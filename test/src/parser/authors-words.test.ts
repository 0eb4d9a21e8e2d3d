import { newGame, play } from '../../support/game.ts';

const world = {
  format: 1,
  id: 'words',
  title: 'Words',
  player: { in: 'hall' },
  rooms: { hall: {} },
  people: { ada: { in: 'hall', topics: { 'engine, mill': 'It weaves numbers.' } } },
  verbs: { excuse: { grammar: ['let X off'], reply: 'You let {X} off.' } },
  puzzles: [
    {
      id: 'echo',
      on: {
        'did.say': { guard: { type: 'topicIs', params: 'mill' }, actions: { type: 'say', params: 'Echo.' } },
      },
    },
  ],
};

test('a person answers on every word of a topic, even one that a puzzle listens for', () => {
  const game = newGame(world);
  expect(play(game, 'ask ada about the mill').text).toBe('It weaves numbers.');
  expect(play(game, 'say mill').text).toContain('Echo.');
});

test('"let" can begin a verb of the world, and is still only manners before a command', () => {
  const game = newGame(world);
  expect(play(game, 'let ada off').text).toBe('You let Ada off.');
  expect(play(game, 'let me ask ada about engine').text).toBe('It weaves numbers.');
});
