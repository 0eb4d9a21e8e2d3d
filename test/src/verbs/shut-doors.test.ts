import { newGame, play } from '../../support/game.ts';

const world = {
  format: 1,
  id: 'doors',
  title: 'Doors',
  player: { in: 'hall' },
  rooms: {
    hall: {
      exits: {
        north: { to: 'vault', name: 'gate', if: { type: 'worn', params: 'badge' }, message: 'Staff only.' },
        south: { name: 'hatch', message: 'It is painted shut.' },
      },
    },
    vault: {},
  },
  things: { badge: { in: 'player', wearable: true } },
};

test.each(['open', 'unlock'])('"%s" on a door that is shut says why, and not to go through', (verb) => {
  const game = newGame(world);
  expect(play(game, `${verb} hatch`).text).toBe('It is painted shut.');
  expect(play(game, `${verb} gate`).text).toBe('Staff only.');
  expect(play(game, 'wear badge', `${verb} gate`).text).toContain('just go through');
});
