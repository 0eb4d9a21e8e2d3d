// A save opens after things, people, counters and states have gained or lost properties.
import fc from 'fast-check';
import { send } from '../../../../src/puzzle/vocabulary.ts';
import { checkDefinition } from '../../../../src/world-file/check.ts';
import { diceFor } from '../../../support/dice.ts';
import { cases } from '../../../support/full.ts';
import { newGame, play } from '../../../support/game.ts';
import { brokenInvariant } from '../../../support/invariants.ts';
import { picker, randomLine } from '../../../support/random-lines.ts';
import { randomWorld } from '../../../support/random-world.ts';

const restored = (world, text) => newGame(world, { restore: { text, name: 'the file' } });
const YARD = {
  id: 'yard',
  title: 'Yard',
  player: { in: 'yard' },
  rooms: { yard: { exits: { east: 'shed' } }, shed: {} },
};

/** Plays a line in the yard with some parts, and goes on in the yard with others. */
function across(before, line, after) {
  const game = newGame({ ...YARD, ...before });
  game.send(line);
  const next = restored({ ...YARD, ...after }, game.save());
  expect(brokenInvariant(next.world, next.state)).toBeUndefined();
  return next;
}

const things = (all) => ({
  things: Object.fromEntries(Object.entries(all).map(([id, traits]) => [id, { in: 'yard', ...traits }])),
});

test('someone who was sent stops where they are, once nothing sends anyone', () => {
  const people = { ann: { in: 'yard' } };
  const puzzles = (actions) => [{ id: 'call', on: { 'did.wait': { actions } } }];
  const game = across({ people, puzzles: puzzles(send({ person: 'ann', to: 'shed' })) }, 'z', {
    people,
    puzzles: puzzles([]),
  });
  expect(game.stateById().people.ann).toEqual({ in: expect.any(String), behaviour: 'stay' });
});

test('a number above its new maximum comes down to it', () => {
  const game = across({ ...things({ bun: { bites: 5 } }), counters: { laps: { max: 9, start: 7 } } }, 'z', {
    ...things({ bun: { bites: 2 } }),
    counters: { laps: { max: 5 } },
  });
  expect(game.stateById()).toMatchObject({ things: { bun: { bites: 2 } }, counters: { laps: { value: 5 } } });
});

test('a thing may lose what it could do', () => {
  const able = { lit: true, switchable: true, wearable: true, bites: 2, open: true, locked: false };
  const game = across(things({ hat: able }), 'take hat. wear hat', things({ hat: {} }));
  expect(game.stateById().things.hat).toEqual({ in: 'player' });
});

test('what is in a thing that holds nothing any more lies where that is', () => {
  const game = across(
    things({ box: { container: true }, nut: { in: 'box' } }),
    'take box. e. drop box',
    things({ box: {}, nut: {} }),
  );
  expect(game.view().things).toEqual(['box', 'nut']);
});

test('a carry limit puts down what is too much, what is new first, and says so', () => {
  const before = things({ axe: {}, bun: {}, cup: {} });
  const game = across(before, 'take all. e', {
    things: { ant: { in: 'player' }, ...before.things },
    carryLimit: 2,
  });
  expect(game.opening.text).toContain('You cannot carry so much, and put down the cup and the ant.');
  expect(game.view()).toMatchObject({ carrying: ['axe', 'bun'], things: ['ant', 'cup'] });
});

test('a thing that now starts worn is not worn where it lies', () => {
  const game = across(things({ hat: {} }), 'z', things({ hat: { in: 'player', worn: true } }));
  expect(game.stateById().things.hat).toEqual({ in: 'yard', worn: false });
});

test('a thing that was moved before it had an `initial` paragraph does not show it', () => {
  const initial = { initial: 'It hangs on a nail.' };
  const game = across(
    things({ axe: {}, saw: {} }),
    'take axe. e. drop axe',
    things({ axe: initial, saw: initial }),
  );
  expect([game.opening.text, game.send('w').text].map((text) => text.includes('nail'))).toEqual([
    false,
    true,
  ]);
});

test('a thing may become a person', () => {
  const game = across(things({ cat: {} }), 'take cat. e', { people: { cat: { in: 'yard' } } });
  expect(game.stateById().people.cat.in).toBe('shed');
});

describe('a seat', () => {
  const crate = { container: true, enterable: true, fixed: true };

  test('that is none any more leaves the player standing', () => {
    const game = across(things({ crate, bed: crate }), 'enter crate', things({ crate: {}, bed: crate }));
    expect(play(game, 'e').room).toBe('Shed');
  });

  test('that gains a lid does not shut the player in', () => {
    const game = across(things({ crate }), 'enter crate', things({ crate: { ...crate, locked: true } }));
    expect(play(game, 'exit. e').room).toBe('Shed');
  });
});

describe('a door', () => {
  const gate = (traits, exit = {}) => ({
    rooms: { yard: { exits: { east: { to: 'shed', door: 'gate', ...exit } } }, shed: {} },
    things: { gate: traits },
  });

  test('that stands open is not locked by a new lock', () => {
    const game = across(gate({ openable: true }), 'open gate', gate({ locked: true }));
    expect(game.stateById().things.gate).toMatchObject({ open: true, locked: false });
  });

  test('that loses its lock is not mapped as locked', () => {
    const game = across(gate({ locked: true }), 'open gate', gate({ openable: true }));
    expect(JSON.parse(game.save()).game.doors).toEqual({ gate: 'closed' });
  });

  test('that is hidden no more can be used', () => {
    const game = across(
      gate({ open: true }, { id: 'gap', hidden: true }),
      'z',
      gate({ open: true }, { id: 'gap' }),
    );
    expect(play(game, 'e').room).toBe('Shed');
  });
});

describe('a puzzle', () => {
  const sky = (config) => ({ puzzles: [{ id: 'sky', ...config }] });
  const states = { sun: {}, wind: {} };

  test.each([
    ['gains its first states', {}, { initial: 'wind', states }, 'wind'],
    ['has its states made regions', { initial: 'wind', states }, { type: 'parallel', states }, states],
    ['has its regions made states', { type: 'parallel', states }, { initial: 'sun', states }, 'sun'],
    [
      'gains regions in a state',
      { initial: 'day', states: { day: {} } },
      { initial: 'day', states: { day: { type: 'parallel', states } } },
      { day: states },
    ],
    ['starts elsewhere', { initial: 'wind', states }, { initial: 'sun', states }, 'wind'],
  ])('that %s goes on', (_, before, after, value) => {
    expect(across(sky(before), 'z', sky(after)).view().machines.sky).toEqual(value);
  });
});

const PROPERTIES = {
  ...{ lightable: true, lit: true, openable: true, open: true, locked: true, wearable: true, worn: true },
  ...{ switchable: true, container: true, supporter: true, enterable: true, vehicle: true, fixed: true },
  ...{ bites: 1, capacity: 1, initial: 'It is here.', scenery: true, transparent: true },
};

function editedAtRandom(world, { pick, between }) {
  const draft = JSON.parse(JSON.stringify(world));
  const toggle = (part, key, value) => (key in part ? delete part[key] : (part[key] = value));
  const thing = () => pick(Object.values(draft.things));
  const edits = [
    () => toggle(thing(), ...pick(Object.entries(PROPERTIES))),
    (one = thing()) => delete one[pick(Object.keys(one))],
    () => toggle(draft, 'carryLimit', 1),
    () => Object.values(draft.counters ?? {}).forEach((counter) => (counter.max = between(1, 6))),
    () =>
      Object.values(draft.rooms).forEach(({ exits = {} }) =>
        Object.values(exits).forEach((exit) => delete exit.hidden),
      ),
    () => draft.puzzles.forEach((puzzle) => delete puzzle.on),
  ];
  for (let left = between(1, 4); left > 0; left--) pick(edits)();
  return checkDefinition(draft).definition;
}

test('after random edits to a random world, a save opens as a sound game', () => {
  const property = fc.property(fc.nat(), (seed) => {
    const world = randomWorld(seed);
    const edited = editedAtRandom(world, diceFor(seed));
    fc.pre(edited !== undefined);
    const pick = picker(String(seed));
    const before = newGame(world);
    for (let step = 0; step < 30; step++) before.send(randomLine(before, pick));
    const game = restored(edited, before.save());
    expect(game.view().turn).toBe(before.view().turn);
    for (let step = 0; step < 10; step++) {
      expect(brokenInvariant(game.world, game.state)).toBeUndefined();
      game.send(randomLine(game, pick));
    }
  });
  fc.assert(property, { numRuns: cases(200), seed: 19, endOnFailure: true });
});
