import { cave } from '../../../library/index.ts';
import { ignoredIn, puzzleUnderTest } from '../../support/puzzle-coverage.ts';

const { step } = puzzleUnderTest(cave, 'stoneroom');

test('a hungry player cannot move the stone', () => {
  expect(step({ state: 'weak', event: 'try.move', thing: 'stone' })).toMatchObject({
    state: 'weak',
    verdict: 'refuse',
    text: expect.stringContaining('too weak'),
  });
});

test('a bite of chocolate makes them strong', () => {
  expect(step({ state: 'weak', event: 'did.eat', thing: 'chocolate' })).toMatchObject({
    state: 'strong',
    text: expect.stringContaining('stronger'),
  });
});

test('a bite of cookie does not', () => {
  expect(step({ state: 'weak', event: 'did.eat', thing: 'cookie' })).toMatchObject(ignoredIn('weak'));
});

test('a strong player moves the stone, and finds the moneybag', () => {
  expect(step({ state: 'strong', event: 'try.move', thing: 'stone' })).toMatchObject({
    state: 'moved',
    verdict: 'instead',
    points: 10,
    changes: { things: { moneybag: { in: 'stone-room' } } },
  });
});

test('moving it again finds nothing more', () => {
  const again = step({ state: 'moved', event: 'try.move', thing: 'stone', carrying: ['moneybag'] });
  expect(again).toMatchObject({ state: 'moved', verdict: 'instead', points: 0 });
  expect(again.changes).toEqual({});
});

test.each(['weak', 'strong', 'moved'])('in %s, moving anything else is not its business', (state) => {
  expect(step({ state, event: 'try.move', thing: 'chest' })).toMatchObject(ignoredIn(state));
});
