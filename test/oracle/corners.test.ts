// Worlds aimed at the checker's shortcuts, too particular for the random ones to hit often.
import * as v from '../../src/puzzle/vocabulary.ts';
import { checkDefinition } from '../../src/world-file/check.ts';
import { worldFrom } from '../../src/world/define.ts';
import { slowTest } from '../support/full.ts';
import { compare } from './compare.ts';

function kindOf(parts, ...puzzles) {
  const { definition, faults } = checkDefinition(
    worldFrom({
      id: 'corner',
      title: 'Corner',
      player: { in: 'hall' },
      rooms: { hall: { exits: { east: 'yard' } }, yard: {} },
      endings: { victory: { outcome: 'won', text: 'Won.' }, death: { outcome: 'lost', text: 'Lost.' } },
      ...parts,
      puzzles: puzzles.map((state, i) => ({ id: `puzzle${i}`, initial: 'on', states: { on: state } })),
    }),
  );
  expect(faults.filter(({ severity }) => severity === 'error')).toEqual([]);
  const { kind, differences } = compare(definition);
  expect(differences).toEqual([]);
  return kind;
}

const WIN = v.end('victory');

test('a gesture that loses its object on the way is tried but not done, though no guard names the object', () => {
  const on = {
    'try.rub': { actions: v.remove('gem') },
    'did.rub': { actions: v.end('death') },
    tick: { guard: v.at('gem', 'nowhere'), actions: WIN },
  };
  expect(kindOf({ things: { gem: { in: 'hall' } } }, { on })).toBe('sound');
});

test('"use" still eats where the world has claimed every word for eating', () => {
  const grammar = ['eat/bite/nibble/chew/consume/devour/munch/swallow X', 'take/have [a] bite of/from X'];
  const parts = { things: { bun: { in: 'hall', bites: 1 } }, verbs: { admire: { grammar } } };
  expect(kindOf(parts, { on: { 'did.eat': { actions: WIN } } })).toBe('sound');
});

test('a count that only the last move makes gives no state before it', () => {
  const on = {
    'did.jump': { actions: v.count({ name: 'n', to: 3 }), guard: v.inRoom('nook') },
    'did.sing': { actions: [v.count({ name: 'n' }), WIN] },
    'did.go': { guard: v.inRoom('yard'), actions: v.count({ name: 'n', to: 0 }) },
  };
  const rooms = {
    hall: { exits: { east: 'yard' } },
    yard: { exits: { east: 'nook' } },
    nook: { exits: { east: 'end' } },
    end: {},
  };
  expect(kindOf({ rooms, counters: { n: { max: 5 } } }, { on })).toBe('sound');
});

slowTest('a turn can be let pass where waiting is fatal', () => {
  const on = {
    'try.*': {
      guard: v.not(v.all(v.verbIs('tie'), v.thingIs('gem'), v.not(v.secondIs(['gem', 'player'])))),
      actions: v.end('death'),
    },
    tick: { actions: WIN },
  };
  const rooms = { hall: { details: { moss: 'Green.' } } };
  expect(kindOf({ rooms, things: { gem: { in: 'hall' } } }, { on })).toBe('sound');
});

test('a game that ends as it begins has one state', () => {
  expect(kindOf({}, { entry: WIN })).toBe('sound');
  expect(kindOf({}, { entry: v.end('death') })).toBe('unwinnable');
});

test('a loop of "always" that play can start gives no verdict on dead ends', () => {
  const always = { guard: v.inRoom('yard'), actions: v.count({ name: 'n' }) };
  expect(kindOf({ counters: { n: { max: 3 } } }, { always, on: { 'did.sing': { actions: WIN } } })).toBe(
    'restless',
  );
});

slowTest(
  'a light and a prize in bags within bags are followed exactly, or guessed at without a falsehood',
  () => {
    const things = {
      gem: { in: 'hall', lit: true },
      sack: { in: 'hall', container: true },
      jar: { in: 'yard', container: true, openable: true, open: true, transparent: true },
    };
    const rooms = { hall: { exits: { east: 'yard' } }, yard: { dark: true } };
    const on = {
      'did.jump': {
        guard: v.all(v.inRoom('yard'), v.not({ type: 'dark', params: true }), v.not(v.carrying('gem'))),
        actions: WIN,
      },
    };
    expect(kindOf({ rooms, things, carryLimit: 2 }, { on })).toBe('dead end');
  },
);
