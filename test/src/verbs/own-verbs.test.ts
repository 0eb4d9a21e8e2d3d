import { newGame, play } from '../../support/game.ts';

test('a verb called "constructor" gives its own reply on a thing that has replies to others', () => {
  const game = newGame({
    format: 1,
    id: 'yard',
    title: 'Yard',
    player: { in: 'yard' },
    rooms: { yard: {} },
    things: { wall: { in: 'yard', replies: { push: 'It holds.' } } },
    verbs: { constructor: { grammar: ['construct X'], reply: 'You add a brick to {X}.' } },
  });
  expect(play(game, 'construct wall').text).toContain('You add a brick to the wall.');
});
