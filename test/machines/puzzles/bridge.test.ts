import { cave } from '../../../library/index.ts';
import { ignoredIn, puzzleUnderTest } from '../../support/puzzle-coverage.ts';

const { step } = puzzleUnderTest(cave, 'bridge');

const TWO_THINGS = ['book', 'bell'];
const THREE_THINGS = ['book', 'bell', 'candle'];

describe('empty', () => {
  const walking = (room, carrying) => step({ state: 'empty', event: 'did.go', room, carrying });

  test('it bears a player who carries two things', () => {
    expect(walking('bridge', TWO_THINGS)).toMatchObject({ state: 'bearing', ending: null });
  });

  test('it breaks under one who carries three', () => {
    expect(walking('bridge', THREE_THINGS)).toMatchObject({ state: 'broken', ending: 'fall' });
  });

  test('any load is safe elsewhere', () => {
    expect(walking('near-ledge', THREE_THINGS)).toMatchObject(ignoredIn('empty'));
  });
});

describe('bearing', () => {
  const taking = { state: 'bearing', event: 'did.take', room: 'bridge' };

  test('picking up a third thing breaks it', () => {
    expect(step({ ...taking, carrying: THREE_THINGS })).toMatchObject({ state: 'broken', ending: 'fall' });
  });

  test('picking up a second does not, whatever lies on the planks', () => {
    const things = { sword: { in: 'bridge' }, shovel: { in: 'bridge' } };
    expect(step({ ...taking, carrying: TWO_THINGS, things })).toMatchObject(ignoredIn('bearing'));
  });

  test('only what is picked up on the bridge itself counts', () => {
    expect(step({ ...taking, room: 'near-ledge', carrying: THREE_THINGS })).toMatchObject(
      ignoredIn('bearing'),
    );
  });

  test('reaching the Far Ledge scores', () => {
    expect(step({ state: 'bearing', event: 'did.go', room: 'far-ledge' })).toMatchObject({
      state: 'empty',
      points: 15,
    });
  });

  test('turning back does not', () => {
    expect(step({ state: 'bearing', event: 'did.go', room: 'near-ledge' })).toMatchObject({
      state: 'empty',
      points: 0,
    });
  });
});
