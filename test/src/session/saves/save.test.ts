import fc from 'fast-check';
import { cave } from '../../../../machines/worlds/cave.ts';
import { house } from '../../../../machines/worlds/house.ts';
import { wrapSave } from '../../../../src/session/saves/save-file.ts';
import { UserError } from '../../../../src/util/errors.ts';
import { CAVE } from '../../../support/cave-routes.ts';
import { cases, slowTest } from '../../../support/full.ts';
import { newGame, play } from '../../../support/game.ts';
import { brokenInvariant } from '../../../support/invariants.ts';
import { picker, randomLine } from '../../../support/random-lines.ts';
import { workshop, workshopWith } from '../../../support/workshop.ts';

const restored = (world, text) => newGame(world, { seed: 'other', restore: { text, name: 'the file' } });

function saveAfter(world, line) {
  const game = newGame(world);
  game.send(line);
  return game.save();
}

test.each([house, cave, workshop].map((world) => [world.id, world]))(
  'a restored %s goes on as the saved one does',
  (_, world) => {
    const property = fc.property(
      fc.nat().map(String),
      fc.constantFrom('compass', 'relative'),
      (seed, directions) => {
        const game = newGame(world, { seed, directions });
        const pick = picker(seed);
        for (let step = 0; step < 80; step++) game.send(randomLine(game, pick));
        game.send('');
        const twin = restored(world, game.save());
        for (let step = 0; step < 60; step++) {
          const line = randomLine(game, pick);
          expect(play(twin, line)).toEqual(play(game, line));
        }
        expect(twin.save()).toBe(game.save());
      },
    );
    fc.assert(property, { numRuns: 5, endOnFailure: true });
  },
);

slowTest('a save does not grow with the length of the game', () => {
  const game = newGame(house);
  const sizeAfter = (turns) => (Array.from({ length: turns }, () => game.send('z')), game.save().length);
  expect(sizeAfter(10) * 1.1).toBeGreaterThan(sizeAfter(2000));
});

test('a save that does not say which states were seen knows the first and the current, and keeps them', () => {
  const { game } = JSON.parse(saveAfter(cave, 'eat chocolate. e. s'));
  delete game.seen;
  const twin = restored(cave, wrapSave(game));
  twin.send('take shovel. dig. n. move stone');
  const [stoneroom] = twin.paneContents().puzzles;
  expect(stoneroom.substates.map(({ name, seen, changed }) => [name, seen, changed])).toEqual([
    ['weak', true, false],
    ['strong', true, false],
    ['moved', true, true],
  ]);
});

describe('a later release of a world', () => {
  const text = saveAfter(workshop, 'take note. flip lever. e');
  const reversed = (all) => Object.fromEntries(Object.entries(all).reverse());

  test('may reword and reorder it', () => {
    const rooms = reversed({ ...workshop.rooms, office: { name: 'Counting House' } });
    const things = reversed({ ...workshop.things, note: { in: 'shop', name: 'apology' } });
    expect(restored(workshopWith({ title: 'New', rooms, things }), text).view()).toMatchObject({
      room: 'Counting House',
      carrying: ['apology', 'hat'],
      turn: 3,
    });
  });

  test('may add to it, and what is new starts as the world says', () => {
    const grown = workshopWith({
      rooms: { attic: { exits: { down: 'office' } }, ...workshop.rooms },
      things: { abacus: { in: 'attic' }, ...workshop.things, note: { lightable: true } },
      people: { ...workshop.people, al: { in: 'attic' } },
      puzzles: [{ id: 'fresh', initial: 'new', states: { new: {} } }],
    });
    expect(play(restored(grown, text), 'light note. up')).toMatchObject({
      room: 'Attic',
      things: ['abacus'],
      machines: { fresh: 'new' },
    });
  });

  test('may give a puzzle new states and substates', () => {
    const withStates = (states) => workshopWith({ puzzles: [{ id: 'p', initial: 'a', states }] });
    const old = saveAfter(withStates({ a: { on: { tick: 'b' } }, b: {} }), 'z');
    const grown = withStates({ z: {}, a: {}, b: { initial: 'inner', states: { inner: {} } } });
    expect(restored(grown, old).view().machines).toEqual({ p: { b: 'inner' } });
  });
});

describe('the save reader', () => {
  const text = saveAfter(cave, CAVE.gathered);

  /** Either a `UserError`, or a sound game that can be played and saved. */
  function expectSoundOrRefused(file) {
    let game;
    try {
      game = restored(cave, file);
    } catch (error) {
      return expect(error).toBeInstanceOf(UserError);
    }
    for (const line of ['again', 'x it', 'look', 'take all', 'go back', 'map', 'score', 'n']) game.send(line);
    game.paneContents();
    expect(brokenInvariant(game.world, game.state)).toBeUndefined();
    expect(restored(cave, game.save()).view()).toEqual(game.view());
  }

  test('refuses a save that is cut short anywhere', () => {
    for (let length = 0; length < text.trimEnd().length; length += 7)
      expect(() => restored(cave, text.slice(0, length))).toThrow(UserError);
  });

  test('survives any change to the text', () => {
    const property = fc.property(
      fc.nat(text.length),
      fc.nat(5),
      fc.string({ unit: 'binary' }),
      (at, cut, put) => expectSoundOrRefused(text.slice(0, at) + put + text.slice(at + cut)),
    );
    fc.assert(property, { numRuns: cases(200) });
  });

  slowTest('survives any change to a field, with the checksum made right', () => {
    const pathsOf = (value) =>
      Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, inner]) => [
        [key],
        ...pathsOf(inner).map((path) => [key, ...path]),
      ]);
    const plausible = fc.constantFrom(
      'player',
      'chest',
      'nowhere',
      'book',
      'bridge',
      'fall',
      'hunting',
      '__proto__',
      -1,
      0,
      2,
      0.5,
      2 ** 53 - 1,
      ['again'],
      ['chest'],
      { unlocked: 7 },
      undefined,
    );
    const change = fc.tuple(
      fc.constantFrom(...pathsOf(JSON.parse(text).game)),
      fc.oneof(plausible, plausible, fc.jsonValue()),
    );
    const property = fc.property(change, ([path, value]) => {
      const { game } = JSON.parse(text);
      path.slice(0, -1).reduce((inner, key) => inner[key], game)[path.at(-1)] = value;
      expectSoundOrRefused(wrapSave(game));
    });
    fc.assert(property, { numRuns: cases(800) });
  });

  test('refuses a turn too high to count on from', () => {
    const file = wrapSave({ ...JSON.parse(text).game, turn: Number.MAX_SAFE_INTEGER });
    expect(() => restored(cave, file)).toThrow(/"turn"/);
  });

  test('refuses deep nesting without parsing it', () => {
    expect(() => restored(cave, `{"format":"questchart save","game":${'['.repeat(1e6)}`)).toThrow(
      /levels deep/,
    );
  });
});
