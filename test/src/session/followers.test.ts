import { gameOf, rule, texts } from '../../support/small-world.ts';

const corridor = (dark = false) => ({
  hall: { exits: { east: 'nave' } },
  nave: { dark, description: 'Tall pillars.', exits: { east: 'choir' } },
  choir: { dark, description: 'Oak stalls.', exits: { east: 'crypt' } },
  crypt: { dark },
});
const follower = { in: 'hall', behaviour: 'follow' };
const candle = { in: 'Bea', lit: true };

function walkBack(parts) {
  const game = gameOf({ rooms: corridor(), ...parts });
  return texts(game, 'e', 'e', 'e', 'go to hall').at(-1);
}

describe('a walk', () => {
  test('goes on while followers keep up', () => {
    expect(walkBack({ people: { Abe: follower, Bea: follower } })).toMatch(
      /^\(through Choir\)\s+\(through Nave\)\s+Hall[^]*Abe enters from the east\.\s+Bea enters from the east\.$/,
    );
  });

  test('goes on by the light of a follower', () => {
    expect(walkBack({ rooms: corridor(true), people: { Bea: follower }, things: { candle } })).toMatch(
      /^\(through Choir\)\s+\(through Nave\)\s+Hall/,
    );
  });

  test('still stops for anything else, and then tells of the follower too', () => {
    const on = { 'did.go': { guard: { cameFrom: 'crypt' }, actions: { say: 'A bell tolls.' } } };
    expect(walkBack({ people: { Abe: follower }, ...rule(on) })).toMatch(
      /A bell tolls\.\s+Abe enters from the east\.\s+You stop on your way to Hall\./,
    );
  });

  test('stops when someone who is no follower comes in', () => {
    const on = {
      'did.go': { guard: { cameFrom: 'crypt' }, actions: { send: { person: 'Abe', to: 'crypt' } } },
    };
    expect(walkBack({ people: { Abe: { in: 'nave' } }, ...rule(on) })).toMatch(/Abe enters[^]*You stop/);
  });
});

describe('a follower with the light', () => {
  const parts = { rooms: corridor(true), people: { Abe: follower, Bea: follower }, things: { candle } };

  test('gives one lit description of each room, with everyone in it', () => {
    const [first, second] = texts(gameOf(parts), 'e', 'e').map((text) => text.split(/\n+/));
    const rest = ['Exits: east, west.', 'People: Abe, Bea.', 'Bea follows you with the candle.'];
    expect(first).toEqual(['Nave', 'Tall pillars.', ...rest]);
    expect(second).toEqual(['Choir', 'Oak stalls.', ...rest]);
  });

  test('does so when a puzzle has moved the player', () => {
    const on = { 'did.jump': { actions: { place: { thing: 'player', in: 'nave' } } } };
    const text = gameOf({ ...parts, ...rule(on) }).send('jump').text;
    expect(text.match(/Nave|dark/g)).toEqual(['Nave']);
  });

  test('leaves the player in the dark where they cannot follow', () => {
    const game = gameOf({ ...parts, people: { Bea: { ...follower, rooms: ['hall', 'nave'] } } });
    expect(texts(game, 'e', 'e')[1]).toMatch(/pitch dark/);
  });
});
