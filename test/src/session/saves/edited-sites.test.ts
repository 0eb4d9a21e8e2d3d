// Awards and variations keep their places in a save, whatever is done to the world around them.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { wrapSave } from '../../../../src/session/saves/save-file.ts';
import { readWorld } from '../../../../src/world-file/read.ts';
import { diceFor } from '../../../support/dice.ts';
import { editor } from '../../../support/edited-worlds.ts';
import { cases } from '../../../support/full.ts';
import { newGame, play } from '../../../support/game.ts';

const fixture = (name) => readFileSync(`test/fixtures/saves/${name}`, 'utf8');
const restored = (world, text) => newGame(world, { restore: { text, name: 'the file' } });

function after(world, lines) {
  const game = newGame(world);
  for (const line of lines) game.send(line);
  return game;
}

function withoutFingerprints(text) {
  const { game } = JSON.parse(text);
  return wrapSave({ ...game, paidBy: undefined, awardSites: undefined, variationSites: undefined });
}

/** The oracle is the same game, played from the start in the edited world. */
function expectAsIfPlayedThere(seed, editsFor, convert = (text) => text) {
  const dice = diceFor(seed);
  const { world, edits, lines, everyLine } = editor(dice);
  const save = convert(after(world(), lines).save());
  for (const name of editsFor(dice, Object.keys(edits))) edits[name]();
  const edited = world();
  const future = (game) => [game.view().score, ...everyLine.map((line) => game.send(line).text)];
  expect(future(restored(edited, save))).toEqual(future(after(edited, lines)));
}

const forSeeds = (runs, check) =>
  fc.assert(fc.property(fc.nat(), check), { numRuns: cases(runs), seed: 19, endOnFailure: true });

test('after random edits, a save goes on as a game played in the edited world would', () => {
  const some = ({ pick, between }, names) => Array.from({ length: between(1, 8) }, () => pick(names));
  forSeeds(200, (seed) => expectAsIfPlayedThere(seed, some));
});

test('a save without fingerprints is exact in a world that has not changed', () => {
  forSeeds(50, (seed) => expectAsIfPlayedThere(seed, () => [], withoutFingerprints));
});

test('after random edits, a save without fingerprints ends on the score of any other game', () => {
  forSeeds(100, (seed) => {
    const dice = diceFor(seed);
    const { world, edits, lines, everyLine } = editor(dice);
    const save = withoutFingerprints(after(world(), lines).save());
    for (let i = 0; i < 5; i++) dice.pick(Object.values(edits))();
    const edited = world();
    const all = everyLine.flatMap((line) => [line.replace(/^\w+ /, 'take '), line, 'drop all']);
    expect(play(restored(edited, save), ...all).score).toBe(after(edited, all).view().score);
  });
});

/** The reef, with each text replaced by the one after it. */
function reef(...changes) {
  let yaml = fixture('reef.yaml');
  for (let i = 0; i < changes.length; i += 2) {
    expect(yaml).toContain(changes[i]);
    yaml = yaml.replace(changes[i], changes[i + 1]);
  }
  const { definition, faults } = readWorld(yaml, 'reef.yaml');
  expect(faults.filter(({ severity }) => severity === 'error')).toEqual([]);
  return definition;
}

const above = (rule) => ['did.take:\n', `did.take:\n        - ${rule}\n`];
const withKelp = ['things:\n', 'things:\n  kelp: { in: reef }\n'];
const gains = (game, ...lines) =>
  lines.map((line) => Number(/gain (\d+)/.exec(game.send(line).text)?.[1] ?? 0));

// Both are of `take pearl. drop pearl. take ducat. drop ducat. blow conch`. The first was made without fingerprints.
describe.each(['reef-1.json', 'reef-1-fingerprints.json'])('%s', (name) => {
  const open = (...changes) => restored(reef(...changes), fixture(name));
  const PAID = ['take pearl', 'take ducat', 'blow conch'];

  test('opens whole', () => {
    const game = open();
    expect(game.view().score).toBe(17);
    expect(game.send('look').text).toContain('A turtle nods.');
    expect(game.send('take pearl').text).toBe('Taken.\nIt has dried.');
    expect(gains(game, 'take ducat', 'blow conch', 'take doubloon')).toEqual([0, 0, 3]);
  });

  test.each([
    ['an old thing', [], 'conch', 2],
    ['a new thing, for the same points', withKelp, 'kelp', 10],
  ])('knows its awards below a new rule about %s', (_, more, thing, points) => {
    const game = open(...more, ...above(`{ guard: { thingIs: ${thing} }, actions: { award: ${points} } }`));
    expect(game.view().score).toBe(17);
    expect(gains(game, ...PAID, `take ${thing}`, 'take doubloon')).toEqual([0, 0, 0, points, 3]);
  });

  test('knows a variation below a new rule that has one too', () => {
    const rule = '{ guard: { thingIs: kelp }, actions: { say: { oneOf: [Slimy.], order: once } } }';
    const game = open(...withKelp, ...above(rule));
    expect(game.send('take pearl. take kelp').text).toMatch(/It has dried\.[^]*Slimy\./);
  });

  test('knows a variation that has moved within its text', () => {
    expect(open('Coral all round., ', '').send('look').text).toContain('A turtle nods.');
  });

  test('is read alike as a step to undo to, as a published page keeps them', () => {
    const game = newGame(reef(...above('{ guard: { thingIs: conch }, actions: { award: 2 } }')));
    game.recall([fixture(name)]);
    expect(play(game, 'undo').score).toBe(17);
    expect(gains(game, 'take pearl', 'take conch')).toEqual([0, 2]);
  });

  test('scores what its deeds are now worth', () => {
    const game = open('award: 10', 'award: 6', 'points: 4', 'points: 1');
    expect(game.view().score).toBe(10);
    expect(gains(game, ...PAID)).toEqual([0, 0, 0]);
  });

  test('loses the points of an award that is gone', () => {
    expect(open('{ award: { points: 4, for: music } }', '{ say: Toot. }').view().score).toBe(13);
  });

  test('follows an award that gains a `for`, or is given another', () => {
    const game = open('award: 10', 'award: { points: 10, for: diving }', 'for: music', 'for: noise');
    expect(game.view().score).toBe(17);
    expect(gains(game, ...PAID)).toEqual([0, 0, 0]);
  });
});

describe('with fingerprints', () => {
  test('they are made as they were in the first save that had them', () => {
    const game = after(reef(), ['take pearl. drop pearl. take ducat. drop ducat. blow conch']);
    const { paidBy, awardSites, variationSites } = JSON.parse(fixture('reef-1-fingerprints.json')).game;
    expect(JSON.parse(game.save()).game).toMatchObject({ paidBy, awardSites, variationSites });
  });

  const open = (...changes) => restored(reef(...changes), fixture('reef-1-fingerprints.json'));
  const SIGHTS = '{ oneOf: [A ray glides past., A turtle nods.], order: once }';

  test('a variation is known when it is reworded and another is added before it', () => {
    const game = open(
      SIGHTS,
      `{ oneOf: [Bubbles rise., All is still.], order: once }, ${SIGHTS.replace('nods', 'winks')}`,
    );
    expect(game.send('look').text).toContain('Bubbles rise. A turtle winks.');
  });

  test('a variation is known when it is wholly rewritten where it stands', () => {
    expect(open(SIGHTS, '{ oneOf: [First., Second.], order: once }').send('look').text).toContain('Second.');
  });

  test('a variation is known when it is moved to a thing, and a new one takes its place', () => {
    const game = open(
      SIGHTS,
      '{ oneOf: [First., Second.], order: once }',
      'conch: {',
      `conch: { description: ${SIGHTS},`,
    );
    expect(game.send('look. x conch').text).toMatch(/First\.[^]*A turtle nods\./);
  });

  test('an award is known in another puzzle', () => {
    const game = open('      did.take:', '      did.wave: {}\n  - id: moved\n    on:\n      did.take:');
    expect([game.view().score, ...gains(game, 'take pearl', 'take ducat')]).toEqual([17, 0, 0]);
  });

  test('an award that comes to pay for each thing has paid for the one that earned it', () => {
    const game = open(
      'thingIs: pearl',
      'thingIs: [conch, pearl]',
      'award: 10',
      'award: { points: 10, for: X }',
    );
    expect(gains(game, 'take pearl', 'take conch')).toEqual([0, 10]);
  });

  test('a rule about another thing, in place of one that was paid, is a new award', () => {
    const game = open(
      'thingIs: pearl',
      'thingIs: conch',
      'It is still wet., It has dried.',
      'Sand pours out.',
    );
    expect([game.view().score, ...gains(game, 'take conch')]).toEqual([7, 10]);
  });

  test('of two awards for the same deed, the one that was earned is what counts', () => {
    const game = open(
      ...above('{ guard: { thingIs: conch }, actions: { award: { points: 1, for: music } } }'),
    );
    expect([game.view().score, ...gains(game, 'take conch')]).toEqual([17, 0]);
  });
});

test('an award that is moved to another puzzle and given new points stays paid', () => {
  const worldWith = (id, points) => ({
    format: 1,
    id: 'moved',
    title: 'Moved',
    player: { in: 'hall' },
    rooms: { hall: {} },
    things: { gem: { in: 'hall', kind: 'prize' } },
    puzzles: [
      {
        id,
        on: {
          'did.take': {
            guard: { type: 'kindIs', params: 'prize' },
            actions: { type: 'award', params: { points, for: 'X' } },
          },
        },
      },
    ],
  });
  const keeping = (world) => ({ ...world, puzzles: [{ id: 'old' }, ...world.puzzles] });
  const game = restored(keeping(worldWith('new', 3)), after(worldWith('old', 2), ['take gem']).save());
  game.send('drop gem. take gem');
  expect(game.view().score).toBe(3);
  expect(
    restored(keeping(worldWith('new', 3)), after(worldWith('old', 2), ['take gem']).save()).view().score,
  ).toBe(3);
});
