import { cave } from '../../../library/index.ts';
import { ignoredIn, puzzleUnderTest } from '../../support/puzzle-coverage.ts';

const { step } = puzzleUnderTest(cave, 'cavein');

describe('creaking', () => {
  test('the roof falls in behind the first visitor to the Old Mine', () => {
    expect(step({ state: 'creaking', event: 'did.go', room: 'mine' })).toMatchObject({
      state: 'trapped',
      text: expect.stringContaining('roof falls in'),
    });
  });

  test('it holds while they walk elsewhere', () => {
    expect(step({ state: 'creaking', event: 'did.go', room: 'stone-room' })).toMatchObject(
      ignoredIn('creaking'),
    );
  });
});

describe('trapped', () => {
  const trapped = { state: 'trapped', room: 'mine' };

  test('rubble blocks the way out', () => {
    expect(step({ ...trapped, event: 'try.go', direction: 'north' })).toMatchObject({
      state: 'trapped',
      verdict: 'refuse',
    });
  });

  test('a wall is still only a wall', () => {
    expect(step({ ...trapped, event: 'try.go', direction: 'south' })).toMatchObject(ignoredIn('trapped'));
  });

  test('the shovel digs through', () => {
    expect(step({ ...trapped, event: 'try.dig', carrying: ['shovel'] })).toMatchObject({
      state: 'dugOut',
      verdict: 'instead',
      points: 10,
    });
  });

  test('a shovel left on the floor does not', () => {
    expect(step({ ...trapped, event: 'try.dig', carrying: [] })).toMatchObject({
      state: 'trapped',
      verdict: 'refuse',
    });
  });
});

test('once dug out, the way stays open', () => {
  expect(step({ state: 'dugOut', event: 'try.go', room: 'mine', direction: 'north' })).toMatchObject(
    ignoredIn('dugOut'),
  );
});
