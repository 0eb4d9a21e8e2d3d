import { unwrapSave, wrapSave } from '../../../src/session/saves/save-file.ts';
import { gameOf, restored, rule, texts } from '../../support/small-world.ts';

const handing = (to = 'player', thing = 'sconce') => ({
  'try.pull': { actions: [{ instead: 'Off it comes.' }, { place: { thing, in: to } }] },
});
const sconce = { in: 'hall', scenery: true };
const parts = { things: { sconce }, ...rule(handing()) };
const FIXED = 'The sconce is not something you can carry.';

test.each([
  ['scenery', parts],
  ['a fixed thing', { ...parts, things: { sconce: { in: 'hall', fixed: true } } }],
  ['the X of a general rule', { ...parts, ...rule(handing('player', 'X')) }],
  [
    'one of a kind',
    {
      things: { sconce: { ...sconce, kind: 'fitting' } },
      ...rule({ 'did.pull': { actions: { placeOne: { kind: 'fitting', from: 'here', in: 'player' } } } }),
    },
  ],
])('%s that is handed over is dropped, listed and taken again', (_, world) => {
  const game = gameOf(world);
  expect(game.send('take sconce').text).toBe(FIXED);
  texts(game, 'pull sconce', 'drop sconce');
  expect(game.view().things).toEqual(['sconce']);
  expect(texts(game, 'take sconce', 'drop sconce', 'take all')).toEqual([
    'Taken.',
    'Dropped.',
    'sconce: Taken.',
  ]);
});

test('it is listed in a container, and taken out unasked', () => {
  const bin = { in: 'hall', container: true, fixed: true };
  const game = gameOf({ ...parts, implicit: true, things: { sconce, bin }, people: { Ada: { in: 'hall' } } });
  expect(texts(game, 'pull sconce', 'put sconce in bin', 'x bin')[2]).toBe('In the bin you see a sconce.');
  expect(game.send('give sconce to ada').text).toMatch(/first taking the sconce\)\s+You give/);
});

test('it is loose where it falls from full hands', () => {
  const game = gameOf({ ...parts, carryLimit: 1, things: { sconce, mop: { in: 'player' } } });
  expect(texts(game, 'pull sconce', 'drop mop', 'take sconce')[2]).toBe('Taken.');
});

test('it is scenery again once a puzzle puts it back, but not where a puzzle only moves it', () => {
  const moving = (room) => ({ actions: { place: { thing: 'sconce', in: room } } });
  const world = {
    ...parts,
    ...rule({ ...handing(), 'did.jump': moving('hall'), 'did.sing': moving('yard') }),
  };
  expect(texts(gameOf(world), 'pull sconce', 'jump', 'take sconce')[2]).toBe(FIXED);
  expect(texts(gameOf(world), 'sing', 'e', 'take sconce')[2]).toBe(FIXED);
  expect(texts(gameOf(world), 'pull sconce', 'sing', 'e', 'take sconce')[3]).toBe('Taken.');
});

test('undo fixes it again, and a save keeps it loose', () => {
  const game = gameOf(parts);
  texts(game, 'pull sconce', 'drop sconce');
  expect(restored(game).send('take sconce').text).toBe('Taken.');
  expect(texts(game, 'undo', 'undo', 'take sconce')[2]).toBe(FIXED);
});

describe('a save that does not say what is loose', () => {
  const moving = { 'did.sing': { actions: { place: { thing: 'sconce', in: 'shed' } } } };
  const rooms = { hall: { exits: { east: 'yard', west: 'shed' } }, yard: {}, shed: {} };

  const after = (...lines) => afterIn(rule({ ...handing(), ...moving }), ...lines);

  function afterIn(puzzles, ...lines) {
    const game = gameOf({ ...parts, rooms, ...puzzles });
    texts(game, ...lines);
    const saved = unwrapSave(game.save(), 'it');
    delete saved.state.things.sconce.loose;
    return restored(game, wrapSave(saved));
  }

  test('has it loose if it is carried, or lies where only a person could have left it', () => {
    expect(texts(after('pull sconce'), 'drop sconce', 'take sconce')).toEqual(['Dropped.', 'Taken.']);
    expect(after('pull sconce', 'e', 'drop sconce').send('take sconce').text).toBe('Taken.');
  });

  test('has it loose where it started, if the state of a puzzle shows that it was handed over', () => {
    const states = {
      firm: { on: { 'did.push': 'wobbly' } },
      wobbly: {
        on: { 'did.pull': { target: 'off', actions: { place: { thing: 'sconce', in: 'player' } } } },
      },
      off: { on: { 'did.sing': 'sung' } },
      sung: {},
    };
    const taking = (...lines) =>
      afterIn({ puzzles: [{ id: 'p', initial: 'firm', states }] }, ...lines).send('take sconce').text;
    expect(taking('push sconce')).toBe(FIXED);
    expect(taking('push sconce', 'pull sconce', 'drop sconce')).toBe('Taken.');
    expect(taking('push sconce', 'pull sconce', 'drop sconce', 'sing')).toBe('Taken.');
  });

  test('has it loose where it started, if a puzzle has spoken that speaks only to hand it over', () => {
    expect(after('pull sconce', 'drop sconce').send('take sconce').text).toBe('Taken.');
    const chatty = rule({ ...handing(), 'did.jump': { actions: { say: 'Thud.' } } });
    expect(afterIn(chatty, 'jump').send('take sconce').text).toBe(FIXED);
  });

  test('has it fixed where it started, or where a puzzle puts it', () => {
    expect(after('wait').send('take sconce').text).toBe(FIXED);
    expect(after('sing', 'w').send('take sconce').text).toBe(FIXED);
  });
});
