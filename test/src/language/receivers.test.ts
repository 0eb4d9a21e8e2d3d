import { newGame, play } from '../../support/game.ts';

const world = {
  format: 1,
  id: 'receivers',
  title: 'Receivers',
  player: { in: 'hall' },
  rooms: { hall: {} },
  things: { letter: { in: 'player' }, cap: { in: 'player' } },
  people: { ada: { in: 'hall' } },
};

test('a thing named alone after "give" is the gift', () => {
  expect(play(newGame(world), 'give letter').text).toContain('You give the letter to Ada.');
});

test('a person named alone after "give" is the receiver', () => {
  expect(play(newGame(world), 'give ada').text).toContain('What do you want to give Ada?');
});
