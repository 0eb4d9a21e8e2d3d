import { cave } from '../../../library/index.ts';
import { ignoredIn, puzzleUnderTest } from '../../support/puzzle-coverage.ts';

const { step } = puzzleUnderTest(cave, 'spell');

describe('uncast', () => {
  const READY = { bell: { in: 'player' }, book: { in: 'chamber' }, candle: { in: 'player', lit: true } };
  const cast = (things, room = 'chamber') => step({ state: 'uncast', event: 'try.cast', room, things });

  test('bell, book and lit candle open the portal, carried or set down', () => {
    expect(cast(READY)).toMatchObject({
      state: 'portalOpen',
      verdict: 'instead',
      points: 10,
      changes: { exits: { portal: { revealed: true } } },
    });
  });

  test("it works only in the Wizard's Chamber", () => {
    expect(cast({ ...READY, book: { in: 'player' } }, 'far-ledge')).toMatchObject({
      state: 'uncast',
      verdict: 'refuse',
      text: expect.stringContaining('chamber'),
    });
  });

  test.each([
    ['The bell is missing.', { bell: { in: 'hoard' } }],
    ['The book is missing.', { book: { in: 'hoard' } }],
    ['The lit candle is missing.', { candle: { in: 'hoard', lit: true } }],
    ['The candle needs lighting.', { candle: { in: 'player', lit: false } }],
  ])('it fizzles, and says why: %s', (reason, lack) => {
    expect(cast({ ...READY, ...lack })).toMatchObject({
      state: 'uncast',
      verdict: 'refuse',
      text: `The spell fizzles. ${reason}`,
    });
  });
});

describe('portalOpen', () => {
  const walk = (room, direction, carrying) =>
    step({ state: 'portalOpen', event: 'try.go', room, direction, carrying });

  test('a second casting is refused', () => {
    expect(step({ state: 'portalOpen', event: 'try.cast', room: 'chamber' })).toMatchObject({
      state: 'portalOpen',
      verdict: 'refuse',
    });
  });

  test('the bearer of the moneybag steps through, and wins', () => {
    expect(walk('chamber', 'north', ['moneybag'])).toMatchObject({
      state: 'steppedThrough',
      points: 10,
      ending: 'escape',
    });
  });

  test('anyone else is pushed back', () => {
    expect(walk('chamber', 'north', [])).toMatchObject({
      state: 'portalOpen',
      verdict: 'refuse',
      ending: null,
    });
  });

  test.each([
    ['chamber', 'west'],
    ['crossroads', 'north'],
  ])('from the %s, %s is an ordinary walk', (room, direction) => {
    expect(walk(room, direction, ['moneybag'])).toMatchObject(ignoredIn('portalOpen'));
  });
});
