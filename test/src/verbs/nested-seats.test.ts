import fc from 'fast-check';
import { brokenInvariant } from '../../support/invariants.ts';
import { gameOf, restored, rule, texts } from '../../support/small-world.ts';

const fixed = true;
const coach = { in: 'hall', vehicle: true, container: true, fixed };
const bench = { in: 'coach', enterable: true, supporter: true, fixed };
const barn = { in: 'hall', enterable: true, container: true, fixed };
const coaching = (parts, things) => gameOf({ things: { coach, bench, ...things }, ...parts });
const titleIn = (game) => game.send('look').text.split('\n')[0];
const lines = (text) => text.split(/\n+/);
const placing = (thing, where) => rule({ 'did.sing': { actions: { place: { thing, in: where } } } });

describe('a seat in a vehicle', () => {
  test('is got onto and off one level at a time', () => {
    const game = coaching();
    expect(texts(game, 'sit on bench', 'get in', 'sit', 'enter coach', 'leave coach')).toEqual([
      'You would have to get into the coach first.',
      'You get into the coach.',
      'You sit down on the bench.',
      'You are already in the coach.',
      'You would have to get off the bench first.',
    ]);
    expect(titleIn(game)).toBe('Hall (on the bench, in the coach)');
    expect(texts(game, 'out', 'out')).toEqual(['You get off the bench.', 'You get out of the coach.']);
  });

  test('is reached and left in one command where actions are implicit, however deep', () => {
    const deep = { coach: { ...coach, in: 'barn' }, barn, bed: { in: 'hall', enterable: true } };
    const game = coaching({ implicit: true }, deep);
    expect(texts(game, 'lie on bed', 'sit on bench', 'leave barn').slice(1).map(lines)).toEqual([
      [
        '(first getting off the bed)',
        '(first getting into the barn)',
        '(first getting into the coach)',
        'You sit down on the bench.',
      ],
      ['(first getting off the bench)', '(first getting out of the coach)', 'You get out of the barn.'],
    ]);
  });

  test('is changed for another without leaving the vehicle', () => {
    const game = coaching({ implicit: true }, { cot: bench });
    expect(lines(texts(game, 'sit on bench', 'lie on cot')[1])).toEqual([
      '(first getting off the bench)',
      'You lie down on the cot.',
    ]);
  });

  test('is no way round a puzzle that guards the vehicle', () => {
    const on = { 'try.enter': { guard: { thingIs: 'coach' }, actions: { refuse: 'No ticket.' } } };
    const game = coaching({ implicit: true, ...rule(on) });
    expect(game.send('sit on bench').text).toMatch(/No ticket\.$/);
    expect(titleIn(game)).toBe('Hall');
  });

  test('rides along, counts as in the vehicle for guards, and is kept by a save', () => {
    const east = { to: 'yard', if: { at: { thing: 'player', in: 'coach' } } };
    const rooms = { hall: { exits: { east } }, yard: {} };
    const game = coaching(
      { rooms, people: { Pat: { in: 'hall', behaviour: 'follow' } } },
      { fan: { in: 'player' } },
    );
    const replies = texts(game, 'enter coach', 'sit', 'drop fan', 'drive coach east');
    expect(replies[2]).toBe('Dropped in the coach.');
    expect(replies[3]).toMatch(/^Yard \(on the bench, in the coach\)[^]*a fan \(in the coach\)/);
    expect(titleIn(restored(game))).toBe('Yard (on the bench, in the coach)');
  });

  test('does not let the vehicle be taken or closed, or pass where it is too large', () => {
    const rooms = { hall: { exits: { east: { to: 'yard', narrow: true } } }, yard: {} };
    const game = coaching({ rooms }, { coach: { ...coach, fixed: false, open: true, large: true } });
    expect(texts(game, 'enter coach', 'sit', 'take coach', 'close coach', 'e').slice(2)).toEqual([
      'You would have to get out of the coach first.',
      'You would have to get out of the coach first.',
      'You find the door too narrow for the coach.',
    ]);
  });
});

describe('furniture on furniture', () => {
  const stage = { in: 'hall', enterable: true, supporter: true, fixed };

  test('is left level by level before walking', () => {
    const game = gameOf({ implicit: true, things: { stage, chair: { in: 'stage', enterable: true } } });
    expect(texts(game, 'sit', 'e')[1]).toMatch(/off the chair\)\s+\(first getting off the stage\)\s+Yard\n/);
  });

  test('needs no step for what is fixed and cannot be got onto', () => {
    const game = gameOf({
      things: { stage: { ...stage, enterable: false }, chair: { in: 'stage', enterable: true } },
    });
    expect(texts(game, 'sit on chair', 'leave stage')).toEqual([
      'You sit down on the chair.',
      'You get off the chair.',
    ]);
  });

  test.each([{ container: true }, { supporter: true }, { container: true, fixed }])(
    'cannot be sat on while it is put away in %j',
    (traits) => {
      const game = gameOf({
        things: { pack: { in: 'hall', ...traits }, stool: { in: 'pack', enterable: true } },
      });
      expect(game.send('sit on stool').text).toBe('The stool would have to be on the ground first.');
    },
  );
});

describe('a vehicle in something', () => {
  test.each([true, false])('is driven out of it, where enterable is %s', (enterable) => {
    const game = coaching(
      { implicit: true },
      { coach: { ...coach, in: 'barn' }, barn: { ...barn, enterable } },
    );
    expect(texts(game, 'enter coach', 'e')[1]).toMatch(/^Yard \(in the coach\)/);
    expect(texts(game, 'out', 'w')[1]).toMatch(/Things: a barn\.$/);
  });

  test('stays in while that is closed', () => {
    const on = { 'did.sing': { actions: { set: { thing: 'barn', open: false } } } };
    const game = coaching(rule(on), { coach: { ...coach, in: 'barn' }, barn: { ...barn, open: true } });
    expect(texts(game, 'enter barn', 'enter coach', 'sing', 'e', 'sit', 'open barn').slice(3)).toEqual([
      'The barn is closed.',
      'You sit down on the bench.',
      'You open the barn, and find a coach.',
    ]);
  });

  test('is cargo aboard another vehicle, until it is driven off', () => {
    const things = { barge: { ...coach }, coach: { ...coach, in: 'barge' } };
    const game = coaching({ implicit: true }, things);
    const replies = texts(game, 'enter coach', 'e', 'drive coach west', 'get out of barge', 'w');
    expect(replies.slice(1).map((text) => lines(text)[0])).toEqual([
      'Yard (in the coach, in the barge)',
      'You would have to get out of the barge first.',
      'You take the coach out of the barge.',
      'Hall (in the coach)',
    ]);
  });
});

test.each([
  ['coach', 'yard', 'Yard (on the bench, in the coach)'],
  ['coach', 'barn', 'Yard (on the bench, in the coach, in the barn)'],
  ['coach', 'nowhere', 'Hall'],
  ['coach', 'bench', 'Hall (on the bench, in the coach)'],
  ['bench', 'yard', 'Hall (in the coach)'],
  ['player', 'yard', 'Yard'],
  ['player', 'loft', 'Yard (on the loft, in the barn)'],
])('a puzzle that places %s in %s leaves a seated player at %s', (thing, where, title) => {
  const more = { barn: { ...barn, in: 'yard' }, loft: { in: 'barn', enterable: true, fixed } };
  const game = coaching(placing(thing, where), more);
  texts(game, 'enter coach', 'sit', 'sing');
  expect(titleIn(game)).toBe(title);
});

describe('in the dark', () => {
  const rooms = { hall: { exits: { east: 'yard' } }, yard: { dark: true } };
  const things = {
    fan: { in: 'player' },
    tin: { in: 'coach', container: true, openable: true },
    bead: { in: 'tin' },
    rake: { in: 'yard' },
    cot: { in: 'yard', enterable: true },
  };
  const outcomes = (game, ...commands) => commands.map((line) => game.send(line).outcome);

  function arrived(parts, more) {
    const game = coaching({ rooms, ...parts }, { ...things, ...more });
    texts(game, 'enter coach', 'sit on bench', 'e');
    return game;
  }

  test('the player feels what they are in and what is with them, but nothing else', () => {
    const game = arrived();
    expect(outcomes(game, 'take rake', 'take bead', 'enter cot')).toEqual(Array(3).fill('unknown-thing'));
    expect(outcomes(game, 'drop fan', 'take fan', 'touch coach', 'open tin', 'take bead')).toEqual(
      Array(5).fill('done'),
    );
  });

  test('what they have got out of is found again, in a save too, until they walk off', () => {
    const game = arrived();
    texts(game, 'stand', 'get out');
    expect(outcomes(restored(game), 'get in coach', 'sit on bench')).toEqual(['done', 'done']);
    expect(outcomes(game, 'w', 'e', 'get in coach')[2]).toBe('unknown-thing');
  });

  test('a light that is shut in with the player still shines for them', () => {
    const on = { 'did.sing': { actions: { set: { thing: 'coach', open: false } } } };
    const game = arrived(rule(on), { coach: { ...coach, open: true }, lamp: { in: 'bench', lit: true } });
    expect(texts(game, 'sing', 'look')[1]).toMatch(/a lamp \(lit, on the bench\)/);
  });
});

test('no play breaks an invariant, with seats that can be carried, stacked and placed', () => {
  const things = {
    coach: { ...coach, fixed: false, open: true },
    bench: { ...bench, fixed: false },
    barn,
    sled: { in: 'hall', vehicle: true, supporter: true },
    cape: { in: 'player', worn: true },
  };
  const names = [...Object.keys(things), 'me'];
  const on = { 'try.tie': { actions: { instead: 'Done.', place: { thing: 'X', in: 'Y' } } } };
  const name = fc.constantFrom(...names);
  const line = fc.oneof(
    fc.constantFrom('e', 'w', 'out', 'sit'),
    fc
      .tuple(fc.constantFrom('enter', 'leave', 'take', 'drop', 'close'), name)
      .map((words) => words.join(' ')),
    fc
      .tuple(fc.constantFrom('put in', 'put on', 'tie to'), name, name)
      .map(([verb, x, y]) => `${verb.replace(' ', ` ${x} `)} ${y}`),
  );
  const game = gameOf({ implicit: true, carryLimit: 1, things, ...rule(on) });
  fc.assert(
    fc.property(fc.array(line, { minLength: 30, maxLength: 30 }), (commands) => {
      for (const command of commands) {
        game.send(command);
        expect(brokenInvariant(game.world, game.state)).toBeUndefined();
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});
