import { reveal } from '../../../src/puzzle/vocabulary.ts';
import { newGame, play } from '../../support/game.ts';
import { workshop, workshopWith } from '../../support/workshop.ts';

const after = (...lines) => play(newGame(workshop), ...lines);

describe('exits', () => {
  test('are listed by the compass first, with blocked doors but no hidden ones or excuses', () => {
    expect(after('look').exits).toEqual(['north', 'east', 'northeast', 'down']);
  });

  test('have relative names on the level only', () => {
    expect(newGame(workshop, { directions: 'relative' }).view().exits).toEqual([
      'ahead',
      'right',
      'ahead-right',
      'down',
    ]);
    expect(play(newGame(workshop, { directions: 'relative' }), 'ahead-right').exits).toEqual(['behind-left']);
  });

  test('with a condition give their message until it holds', () => {
    expect(after('z', 'e')).toMatchObject({ outcome: 'refused', text: 'A bolt holds it.' });
    expect(after('flip lever. enter red door').room).toBe('Office');
  });

  test('with only a message refuse, in a turn', () => {
    expect(after('z', 's')).toMatchObject({ outcome: 'refused', text: 'The street can wait.', turn: 2 });
  });

  test('may bend', () => {
    expect(after('ne').exits).toEqual(['west']);
    expect(after('ne. w').room).toBe('Shop');
  });

  test('may go one way', () => {
    expect(after('d. u')).toMatchObject({ room: 'Yard', exits: ['south'] });
  });

  test('that are hidden are walls until a puzzle reveals them', () => {
    const knock = {
      id: 'knock',
      initial: 'on',
      states: { on: { on: { 'did.knock': { actions: reveal('panel') } } } },
    };
    const game = newGame(workshopWith({ puzzles: [knock] }));
    expect(play(game, 'z', 'w').text).toBe(play(game, 'nw').text);
    expect(play(game, 'knock').text).toContain('There is a new way to the west.');
    expect(play(game, 'w')).toMatchObject({ room: 'Vault', exits: ['east'] });
  });
});

describe('darkness', () => {
  test.each([
    ['d', false],
    ['flip lever. d', true],
    ['take torch. light it. d', true],
    ['take torch and bag. light torch. put torch in bag. d', true],
    ['take torch and box. light torch. open box. put torch in box. close box. d', false],
  ])('after "%s", whether the coal is seen is %s', (line, isSeen) => {
    expect(after(line).things.includes('coal')).toBe(isSeen);
  });

  test('is announced as it comes, and the room is described as it goes', () => {
    const game = newGame(workshop);
    expect(play(game, 'take torch. d', 'light torch').text).toContain('Things: a coal');
    expect(play(game, 'put out torch').text).toContain('It is now pitch dark.');
  });

  test('hides who comes in', () => {
    const { text, people } = after('z', 'd');
    expect(text).not.toContain('dog');
    expect(people).toEqual([]);
  });
});

describe('people', () => {
  test('a follower comes after the player, from next door', () => {
    expect(after('z').text).toBe('Time passes.\nThe dog enters from the north.');
    expect(after('z. ne').people).toEqual(['dog']);
  });

  test('a wanderer keeps to their rooms, and their hands to themselves', () => {
    const ada = { in: 'shop', behaviour: 'wander', rooms: ['shop', 'yard'], handsOff: true };
    const game = newGame(workshopWith({ people: { ada } }));
    const { things } = game.stateById();
    const rooms = Array.from({ length: 50 }, () => (game.send('z'), game.stateById().people.ada.in));
    expect(new Set(rooms)).toEqual(new Set(['shop', 'yard']));
    expect(game.stateById().things).toEqual(things);
  });
});
