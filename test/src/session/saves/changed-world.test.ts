import { award, count, end, inRoom, inState, place, say } from '../../../../src/puzzle/vocabulary.ts';
import { memoryFiles } from '../../../../src/transcript/memory-files.ts';
import { newGame, play } from '../../../support/game.ts';

const FIRST = {
  id: 'yard',
  title: 'The Yard',
  player: { in: 'yard' },
  rooms: { yard: { exits: { east: 'shed' } }, shed: {} },
  things: { rake: { in: 'nowhere' } },
  endings: { rest: { outcome: 'won', text: 'You rest.' } },
};
const worldWith = (parts) => ({ ...FIRST, ...parts });
const withPuzzles = (...puzzles) => worldWith({ puzzles });

function saveOf(world, line = 'east') {
  const game = newGame(world);
  game.send(line);
  return game.save();
}

function atTheStart(world, text) {
  const game = newGame(world, { restore: { text, name: 'the file' } });
  return { game, text: game.opening.text };
}

function byCommand(world, text) {
  const game = newGame(world, {}, { files: memoryFiles([text]) });
  return { game, text: game.send('restore').text };
}

const gift = {
  id: 'gift',
  initial: 'given',
  states: { given: { entry: [place('rake', 'shed'), say('A rake falls.'), award(5)] } },
};

describe.each([
  ['at the start', atTheStart],
  ['by command', byCommand],
])('restoring %s', (_, restore) => {
  test('starts a new puzzle in no turn, with its words and its points', () => {
    const { game, text } = restore(withPuzzles(gift), saveOf(FIRST));
    expect(text).toMatch(/Shed[^]*rake[^]*A rake falls\.\s+\[You gain 5 points\.\]$/);
    expect(game.view()).toMatchObject({ turn: 1, score: 5, things: ['rake'] });
  });

  test('does not start it again from a later save', () => {
    const first = restore(withPuzzles(gift), saveOf(FIRST)).game;
    first.send('take rake');
    const { game, text } = restore(withPuzzles(gift), first.save());
    expect(text).not.toContain('falls');
    expect(game.view()).toMatchObject({ score: 5, carrying: ['rake'] });
  });

  test('takes the always transitions that an old puzzle has gained, and those that follow from them', () => {
    const door = (shut) => ({
      id: 'door',
      initial: 'shut',
      states: { shut, ajar: { entry: say('Creak.') } },
    });
    const owl = {
      id: 'owl',
      initial: 'asleep',
      states: { asleep: { always: { guard: inState('door.ajar'), target: 'awake' } }, awake: {} },
    };
    const later = withPuzzles(owl, door({ always: { guard: inRoom('shed'), target: 'ajar' } }));
    const { game, text } = restore(later, saveOf(withPuzzles(owl, door({}))));
    expect(text).toContain('Creak.');
    expect(game.view().machines).toEqual({ door: 'ajar', owl: 'awake' });
  });

  test('enters new substates and regions, and not the states around them', () => {
    const sky = (regions) =>
      withPuzzles({ id: 'sky', type: 'parallel', entry: say('Dawn.'), states: regions });
    const sun = { entry: say('Sun.') };
    const later = sky({
      sun: { ...sun, initial: 'low', states: { low: { entry: say('Low.') }, high: { entry: say('High.') } } },
      wind: { entry: say('Wind.') },
    });
    const { text } = restore(later, saveOf(sky({ sun })));
    expect(text.match(/Dawn|Sun|Low|High|Wind/g)).toEqual(['Low', 'Wind']);
  });

  test('tells an ending that a new puzzle brings, once', () => {
    const nap = { id: 'nap', always: { guard: inRoom('shed'), actions: end('rest') } };
    const { game, text } = restore(withPuzzles(nap), saveOf(FIRST));
    expect(text.match(/You have won/g)).toHaveLength(1);
    expect(game.actor.getSnapshot().value).toBe('won');
  });

  test('leaves a game that had ended as it ended', () => {
    const nap = { id: 'nap', on: { 'did.go': { actions: end('rest') } } };
    const { game } = restore(withPuzzles(nap, gift), saveOf(withPuzzles(nap)));
    expect(game.view()).toMatchObject({ status: 'won', score: 0, things: [] });
  });

  test('gives a loop of always transitions no more rounds', () => {
    const spin = { id: 'spin', always: { actions: count({ name: 'laps' }) } };
    const world = worldWith({ counters: { laps: { max: 900 } }, puzzles: [spin] });
    const saved = saveOf(world);
    expect(restore(world, saved).game.save()).toBe(saved);
  });
});

test('undo takes back a restore together with what it started', () => {
  const { game } = byCommand(
    withPuzzles({
      id: 'tip',
      always: { guard: inRoom('shed'), target: '.paid' },
      initial: 'owed',
      states: { owed: {}, paid: { type: 'final', entry: award(3) } },
    }),
    saveOf(FIRST),
  );
  expect(game.view().score).toBe(3);
  expect(play(game, 'undo')).toMatchObject({ room: 'Yard', score: 0 });
});

const nested = (inner) => ({
  puzzles: [{ id: 'owl', initial: 'awake', states: { awake: { initial: inner, states: { [inner]: {} } } } }],
});
const hatch = (id) => ({
  rooms: { yard: { exits: { east: 'shed', down: { to: 'shed', hidden: true, id } } }, shed: {} },
});

test.each([
  [{}, { rooms: { yard: {} } }, 'the player is in "shed", and the world no longer has such a place'],
  [{}, { things: {} }, 'it has the thing "rake", and the world no longer does'],
  [{ people: { ann: { in: 'yard' } } }, {}, 'it has the person "ann", and the world no longer does'],
  [{ puzzles: [gift] }, {}, 'it has the puzzle "gift", and the world no longer does'],
  [hatch('hatch'), {}, 'it has the hidden exit "hatch", and the world no longer does'],
  [hatch(), {}, 'it has the hidden exit "down" of "yard", and the world no longer does'],
  [nested('hooting'), nested('blinking'), 'the puzzle "owl" no longer has the state "awake.hooting"'],
  [
    { puzzles: [{ id: 'nap', entry: end('rest') }] },
    { endings: {} },
    'it has the ending "rest", and the world no longer does',
  ],
])("a refusal is in the author's words: %#", (before, after, reason) => {
  expect(() => atTheStart(worldWith(after), saveOf(worldWith(before)))).toThrow(
    `the file does not fit this world: ${reason}.`,
  );
});
