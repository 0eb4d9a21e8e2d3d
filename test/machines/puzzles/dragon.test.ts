import { cave } from '../../../library/index.ts';
import { ignoredIn, puzzleUnderTest } from '../../support/puzzle-coverage.ts';

const { step } = puzzleUnderTest(cave, 'dragon');

describe('dozing', () => {
  test('it wakes when the player walks into the Lair', () => {
    const { state, text } = step({ state: 'dozing', event: 'did.go', room: 'lair' });
    expect(state).toBe('guarding');
    expect(text).toContain('eye opens');
  });

  test('it sleeps through a walk anywhere else', () => {
    expect(step({ state: 'dozing', event: 'did.go', room: 'crossroads' })).toMatchObject(ignoredIn('dozing'));
  });
});

describe('guarding', () => {
  const inTheLair = { state: 'guarding', room: 'lair' };
  const refused = (words) => ({ state: 'guarding', verdict: 'refuse', text: expect.stringContaining(words) });

  test('it bars the way out', () => {
    expect(step({ ...inTheLair, event: 'try.go', direction: 'west' })).toMatchObject(refused('bars the way'));
  });

  test.each([
    ['into the Hoard', 'lair', 'north'],
    ['back from the Hoard', 'hoard', 'south'],
    ['into a wall', 'lair', 'south'],
  ])('it lets the player walk %s', (_, room, direction) => {
    expect(step({ state: 'guarding', event: 'try.go', room, direction })).toMatchObject(
      ignoredIn('guarding'),
    );
  });

  test('the sword slays it', () => {
    expect(step({ ...inTheLair, event: 'try.fight', thing: 'dragon', carrying: ['sword'] })).toMatchObject({
      state: 'slain',
      verdict: 'instead',
      points: 20,
      changes: { things: { dragon: { in: 'nowhere' } } },
    });
  });

  test('bare hands do not', () => {
    expect(step({ ...inTheLair, event: 'try.fight', thing: 'dragon' })).toMatchObject(refused('weapon'));
  });

  test('nor does a shovel, even with the sword in the other hand', () => {
    const fight = { event: 'try.fight', thing: 'dragon', second: 'shovel', carrying: ['sword', 'shovel'] };
    expect(step({ ...inTheLair, ...fight })).toMatchObject(refused('weapon'));
  });

  test('a fight with something else is not its business', () => {
    const fight = { event: 'try.fight', thing: 'bell', carrying: ['sword'] };
    expect(step({ ...inTheLair, ...fight })).toMatchObject(ignoredIn('guarding'));
  });

  const offering = (thing, second) => ({ ...inTheLair, event: 'try.give', thing, second });

  test('the cookie befriends it', () => {
    expect(step({ ...offering('cookie', 'dragon'), carrying: ['cookie'] })).toMatchObject({
      state: 'befriended',
      verdict: 'instead',
      points: 20,
      changes: { things: { cookie: { in: 'nowhere' } } },
    });
  });

  test('a cookie on the floor has to be picked up first', () => {
    const things = { cookie: { in: 'lair' } };
    expect(step({ ...offering('cookie', 'dragon'), things })).toMatchObject(refused('pick the cookie up'));
  });

  test('it turns down any other gift', () => {
    const carrying = ['chocolate', 'cookie'];
    expect(step({ ...offering('chocolate', 'dragon'), carrying })).toMatchObject(refused('something baked'));
  });

  test('a cookie given to something else is not its business', () => {
    expect(step({ ...offering('cookie', 'bell'), carrying: ['cookie'] })).toMatchObject(
      ignoredIn('guarding'),
    );
  });
});

describe('befriended', () => {
  const friends = { state: 'befriended', room: 'lair', carrying: ['sword'] };

  test('it cannot be fought', () => {
    expect(step({ ...friends, event: 'try.fight', thing: 'dragon' })).toMatchObject({
      state: 'befriended',
      verdict: 'refuse',
    });
  });

  test('other things can', () => {
    expect(step({ ...friends, event: 'try.fight', thing: 'bell' })).toMatchObject(ignoredIn('befriended'));
  });

  test('the way out is open', () => {
    expect(step({ ...friends, event: 'try.go', direction: 'west' })).toMatchObject(ignoredIn('befriended'));
  });
});
