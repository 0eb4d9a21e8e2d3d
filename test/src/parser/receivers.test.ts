import { newGame, play } from '../../support/game.ts';

const world = {
  format: 1,
  id: 'receivers',
  title: 'Receivers',
  player: { in: 'hall' },
  rooms: { hall: {} },
  things: { letter: { in: 'player' }, cap: { in: 'player' } },
  people: { ada: { in: 'hall', pronoun: 'her' } },
};

test('a thing named alone after "give" is the gift', () => {
  expect(play(newGame(world), 'give letter').text).toContain('You give the letter to Ada.');
});

test('"her" is a receiver after "give", and elsewhere only says whose a thing is', () => {
  const game = newGame(world);
  expect(play(game, 'give her letter').text).toBe('You give the letter to Ada.');
  expect(play(game, 'ask ada for her letter').text).toBe('Ada hands you the letter.');
});

test('a person named alone after "give" is the receiver', () => {
  expect(play(newGame(world), 'give ada').text).toContain('What do you want to give Ada?');
});

describe('coins in a bag', () => {
  const coin = { name: 'coin', in: 'bag' };
  const purse = {
    ...world,
    things: { bag: { in: 'player', container: true }, one: coin, two: coin },
    people: { ada: { in: 'hall' }, bo: { in: 'hall' } },
  };

  test.each(['give all from bag to ada and bo', 'give coins to everyone'])(
    'are dealt out by "%s"',
    (line) => {
      expect(play(newGame(purse), line).text).toMatch(/coin to Ada[^]*coin to Bo/);
    },
  );

  test("count as the player's", () => {
    expect(play(newGame({ ...purse, implicit: true }), 'give a coin to ada and bo').text).toMatch(
      /coin to Ada[^]*coin to Bo/,
    );
    expect(play(newGame(purse), 'give a coin to ada and bo').text).not.toContain('only one');
  });
});
