import { cave, stepPuzzle } from '../../../library/index.ts';
import { ignoredIn, puzzleUnderTest } from '../../support/puzzle-coverage.ts';

const { step } = puzzleUnderTest(cave, 'goblins');

const STIRRING = { hunting: 'stirring' };
const CLOSING_IN = { hunting: 'closingIn' };

const inTheDark = { event: 'tick', room: 'grotto' };
const withALight = { ...inTheDark, things: { candle: { in: 'player', lit: true } } };
const elsewhere = { event: 'tick', room: 'crossroads' };

describe('in the dark Grotto', () => {
  test.each(['lurking', 'dazzled'])('from %s, they stir and give a warning', (state) => {
    expect(step({ state, ...inTheDark })).toMatchObject({
      state: STIRRING,
      text: expect.stringContaining('Goblins!'),
    });
  });

  test('a turn later they close in, with a last warning', () => {
    expect(step({ state: STIRRING, ...inTheDark })).toMatchObject({
      state: CLOSING_IN,
      text: expect.stringContaining('last warning'),
      ending: null,
    });
  });

  test('a turn after that they attack', () => {
    expect(step({ state: CLOSING_IN, ...inTheDark })).toMatchObject({
      state: 'attacking',
      ending: 'goblins',
    });
  });

  test('an unlit candle is no help', () => {
    expect(step({ state: CLOSING_IN, ...inTheDark, carrying: ['candle'] }).state).toBe('attacking');
  });
});

describe('in the lit Grotto', () => {
  test.each(['lurking', STIRRING, CLOSING_IN])('from %j, they are dazzled', (state) => {
    expect(step({ state, ...withALight })).toMatchObject({ state: 'dazzled', points: 10 });
  });

  test('they stay dazzled, and quiet', () => {
    expect(step({ state: 'dazzled', ...withALight })).toMatchObject(ignoredIn('dazzled'));
  });
});

describe('anywhere else', () => {
  test.each(['lurking', STIRRING, CLOSING_IN, 'dazzled'])('from %j, they lurk in silence', (state) => {
    expect(step({ state, ...elsewhere })).toMatchObject(ignoredIn('lurking'));
  });

  // The Grotto is the cave's only dark room, so this takes a cave with another.
  test.each(['lurking', STIRRING, CLOSING_IN, 'dazzled'])(
    'from %j, other dark rooms do not tempt them',
    (state) => {
      const darker = {
        ...cave,
        rooms: { ...cave.rooms, crossroads: { ...cave.rooms.crossroads, dark: true } },
      };
      expect(stepPuzzle(darker, 'goblins', { state, ...elsewhere })).toMatchObject(ignoredIn('lurking'));
    },
  );
});
