import { newGame, play } from '../../support/game.ts';

test('someone who comes by a revealed exit is said to come from that way', () => {
  const game = newGame({
    format: 1,
    id: 'arrivals',
    title: 'Arrivals',
    player: { in: 'hall' },
    rooms: { hall: { exits: { north: { to: 'den', id: 'panel', hidden: true } } }, den: {} },
    people: { ada: { in: 'hall', behaviour: 'follow' } },
    puzzles: [{ id: 'secret', entry: { type: 'reveal', params: 'panel' } }],
  });
  expect(play(game, 'north').text).toContain('Ada enters from the south.');
});
