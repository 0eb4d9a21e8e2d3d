import { cave } from '../../../machines/worlds/cave.ts';
import { house } from '../../../machines/worlds/house.ts';
import { LIMITS } from '../../../src/session/state/limits.ts';
import { CAVE } from '../../support/cave-routes.ts';
import { slowTest } from '../../support/full.ts';
import { newGame, play } from '../../support/game.ts';
import { workshop } from '../../support/workshop.ts';

describe('undo and redo', () => {
  slowTest('go through every one of the last 1,000 turns, and no further', () => {
    const game = newGame(house);
    const states = Array.from({ length: LIMITS.undoDepth + 2 }, () => (game.send('z'), game.state)).slice(1);
    for (const state of states.toReversed().slice(1)) expect((game.send('undo'), game.state)).toBe(state);
    expect(play(game, 'undo').text).toBe('There is nothing to undo.');
    for (const state of states.slice(1)) expect((game.send('redo'), game.state)).toBe(state);
  });

  test('pass over lines that took no turn', () => {
    expect(play(newGame(cave), 'take lantern', 'blorp', 'score', 'undo')).toMatchObject({
      turn: 0,
      things: ['brass lantern'],
    });
  });

  test('a new turn ends what could be redone', () => {
    expect(play(newGame(cave), 'e. undo. z', 'redo')).toMatchObject({
      text: 'There is nothing to redo.',
      turn: 1,
    });
  });

  test('take back points and the map too', () => {
    const game = newGame(cave);
    expect(play(game, 'eat chocolate. e. move stone', 'undo. undo').score).toBe(0);
    expect(game.plan().rooms).toHaveLength(1);
  });

  describe('in a restored game', () => {
    const first = newGame(cave);
    const saves = ['take lantern', 'e', 'e', 'e'].map((line) => (first.send(line), first.save()));
    const stateOf = (text) => newGame(cave, { restore: { text, name: 'It' } }).stateById();
    function recalling(earlier) {
      const game = newGame(cave, { restore: { text: saves[3], name: 'It' } });
      game.recall(earlier);
      return game;
    }

    test('go back through the earlier saves that it is given, and no further', () => {
      const game = recalling(first.earlierSaves(2));
      for (const save of [saves[2], saves[1]])
        expect((game.send('undo'), game.stateById())).toEqual(stateOf(save));
      expect(play(game, 'undo')).toMatchObject({ text: 'There is nothing to undo.', turn: 2 });
      expect(play(game, 'redo. redo').turn).toBe(4);
    });

    test('stop at one that cannot be read', () => {
      const game = recalling(first.earlierSaves(3).with(1, '{}'));
      expect(play(game, 'undo', 'undo')).toMatchObject({ text: 'There is nothing to undo.', turn: 3 });
    });
  });

  test('take back a restart', () => {
    const game = newGame(cave);
    expect(play(game, 'e. e', 'restart')).toMatchObject({ turn: 0, room: 'Cave Mouth' });
    expect(play(game, 'undo').room).toBe('Crossroads');
  });
});

describe('"go to" and "go back"', () => {
  test('walk a turn a door', () => {
    expect(play(newGame(cave), 'e. e. n', 'go to the cave mouth')).toMatchObject({
      outcome: 'done',
      room: 'Cave Mouth',
      turn: 6,
    });
    expect(play(newGame(cave), 'e. e', 'go back')).toMatchObject({ room: 'Stone Room', turn: 3 });
  });

  test('answer alike for an unvisited room and for none at all', () => {
    const [real, unreal] = ['storeroom', 'gymnasium'].map((room) =>
      play(newGame(cave), `go to ${room}`).text.replace(room, ''),
    );
    expect(real).toBe(unreal);
  });

  test('stop when something happens', () => {
    expect(play(newGame(cave), `${CAVE.toDarkGrotto}. s`, 'go to stone room. z')).toMatchObject({
      room: 'Goblin Grotto',
      text: expect.stringContaining('You stop on your way'),
      turn: 5,
    });
  });

  test('go round where a door is one-way', () => {
    const alone = { ...workshop, people: { ada: { in: 'shed' } } };
    expect(play(newGame(alone), 'n. s. d. u. s. d', 'go back')).toMatchObject({ room: 'Shop', turn: 8 });
  });
});

test.each([
  'help',
  'verbs',
  'menu',
  'map',
  'exits',
  'score',
  'about',
  'hint',
  'topics',
  'undo',
  'redo',
  'save',
  'restore',
  'saves',
  'script',
  'unscript',
  'verbose',
  'brief',
  'quit',
])('"%s" is out of the world, and takes no turn', (line) => {
  expect(play(newGame(house), line)).toMatchObject({
    outcome: 'meta',
    turn: 0,
    text: expect.stringMatching(/\w/),
  });
});

test('"brief" leaves out the prose of rooms seen before', () => {
  const game = newGame(cave);
  expect(play(game, 'brief', 'e').text).toContain('moss');
  expect(play(game, 'w').text).not.toContain('Ferns');
  expect(play(game, 'verbose', 'e').text).toContain('moss');
});

test.each([
  ['yes', 'quit'],
  ['no', 'playing'],
  ['look', 'playing'],
])('where quitting is confirmed, "%s" leaves the game %s', (answer, status) => {
  const game = newGame(cave, {}, { confirmQuit: true });
  expect(play(game, 'quit').outcome).toBe('asked');
  expect(play(game, answer).status).toBe(status);
});
