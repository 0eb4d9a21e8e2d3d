import { cave } from '../../../library/index.ts';
import { ignoredIn, puzzleUnderTest } from '../../support/puzzle-coverage.ts';

const { step } = puzzleUnderTest(cave, 'chest');

const CLOSED = { unlocked: 'closed' };
const OPEN = { unlocked: 'open' };

describe('locked', () => {
  test('it will not open', () => {
    expect(step({ state: 'locked', event: 'try.open', thing: 'chest' })).toMatchObject({
      state: 'locked',
      verdict: 'refuse',
    });
  });

  test('the key unlocks it', () => {
    expect(step({ state: 'locked', event: 'try.unlock', thing: 'chest', carrying: ['key'] })).toMatchObject({
      state: CLOSED,
      verdict: 'instead',
      points: 15,
      changes: { things: { chest: { locked: false } } },
    });
  });

  test('nothing else does', () => {
    const attempt = { event: 'try.unlock', thing: 'chest', second: 'sword', carrying: ['sword', 'key'] };
    expect(step({ state: 'locked', ...attempt })).toMatchObject({ state: 'locked', verdict: 'refuse' });
  });
});

describe('unlocked', () => {
  test('it opens', () => {
    expect(step({ state: CLOSED, event: 'did.open', thing: 'chest' }).state).toEqual(OPEN);
  });

  test('it closes', () => {
    expect(step({ state: OPEN, event: 'did.close', thing: 'chest' }).state).toEqual(CLOSED);
  });

  test.each([CLOSED, OPEN])('in %j, it never locks again', (state) => {
    expect(step({ state, event: 'try.lock', thing: 'chest', carrying: ['key'] })).toMatchObject({
      state,
      verdict: 'refuse',
    });
  });
});

test.each([
  ['locked', 'try.open'],
  ['locked', 'try.unlock'],
  [CLOSED, 'try.lock'],
  [CLOSED, 'did.open'],
  [OPEN, 'did.close'],
])('in %j, %s of anything else is not its business', (state, event) => {
  expect(step({ state, event, thing: 'book', carrying: ['key'] })).toMatchObject(ignoredIn(state));
});
