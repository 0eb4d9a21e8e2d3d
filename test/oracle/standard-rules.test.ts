// The checker against plain search, on worlds that need the standard rules which random worlds seldom put together.
import { checkDefinition } from '../../src/world-file/check.ts';
import { slowTest } from '../support/full.ts';
import { compare } from './compare.ts';

function kindOf(parts, on) {
  const { definition, faults } = checkDefinition({
    format: 1,
    id: 'w',
    title: 'W',
    player: { in: 'hall' },
    rooms: { hall: { exits: { east: 'yard' } }, yard: {} },
    endings: { victory: { outcome: 'won', text: 'Won.' } },
    puzzles: [{ id: 'p', on }],
    ...parts,
  });
  expect(faults.filter(({ severity }) => severity === 'error')).toEqual([]);
  const { kind, differences } = compare(definition);
  expect(differences).toEqual([]);
  return kind;
}

const winIf = (guard) => ({ guard, actions: { end: 'victory' } });
const at = (thing, place) => ({ at: { thing, in: place } });
const coach = { in: 'hall', vehicle: true, container: true, fixed: true };

test('a vehicle is driven out of a barn from its seat', () => {
  const things = {
    barn: { in: 'hall', enterable: true, container: true, fixed: true },
    coach: { ...coach, in: 'barn' },
    bench: { in: 'coach', enterable: true, fixed: true },
  };
  expect(kindOf({ things }, { tick: winIf([at('player', 'bench'), at('coach', 'yard')]) })).toBe('sound');
  expect(kindOf({ things }, { 'did.sing': winIf([at('player', 'barn'), at('player', 'bench')]) })).toBe(
    'dead end',
  );
});

test('a vehicle that is walked away from in the dark is lost', () => {
  const rooms = { hall: { exits: { east: 'yard' } }, yard: { dark: true } };
  const on = { 'did.enter': winIf('dark') };
  expect(kindOf({ rooms, things: { coach } }, on)).toBe('dead end');
});

test('scenery that is handed over can be fetched again', () => {
  const on = {
    'try.pull': {
      guard: [{ thingIs: 'sconce' }],
      actions: { instead: 'Off.', place: { thing: 'sconce', in: 'player' } },
    },
    'did.take': winIf({ inRoom: 'yard' }),
  };
  expect(kindOf({ things: { sconce: { in: 'hall', scenery: true } } }, on)).toBe('sound');
});

slowTest('full hands pay from a purse that they cannot put down', () => {
  const things = { purse: { in: 'player', container: true }, token: { in: 'purse' } };
  const on = {
    'try.*': { guard: [{ thingIs: 'purse' }], actions: { refuse: 'Never.' } },
    'did.drop': winIf({ thingIs: 'token' }),
  };
  for (const implicit of [true, false]) expect(kindOf({ things, carryLimit: 1, implicit }, on)).toBe('sound');
});

test('what is behind glass can be pointed at, but not pointed with', () => {
  const things = {
    tank: { in: 'hall', container: true, transparent: true, open: false, fixed: true },
    pearl: { in: 'tank' },
  };
  const sealed = { 'try.open': { actions: { refuse: 'Sealed.' } } };
  expect(kindOf({ things }, { ...sealed, 'did.point': winIf({ secondIs: 'pearl' }) })).toBe('sound');
  const aimed = winIf([{ thingIs: 'pearl' }, { secondIs: 'tank' }]);
  expect(kindOf({ things }, { ...sealed, 'did.point': aimed })).toBe('unwinnable');
});
