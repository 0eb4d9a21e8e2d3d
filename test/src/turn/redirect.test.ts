import { readFileSync } from 'node:fs';
import { parseWorld, stepPuzzle } from '../../../library/index.ts';
import { MOST_REDIRECTS } from '../../../src/turn/perform.ts';
import { readWorld } from '../../../src/world-file/read.ts';
import { newGame, play } from '../../support/game.ts';
import { fileTextOf, worldOf } from '../../support/world-of.ts';

const mill = parseWorld(readFileSync('test/fixtures/worlds/mill.yaml', 'utf8'));
const withRules = (yaml) => `
endings: {}
implicit: true
player: { in: hall }
rooms: { hall: { exits: { north: yard } }, yard: }
things: { hat: { in: hall, wearable: true }, bench: { in: hall, enterable: true }, key: { in: yard } }
people: { Ann: { in: hall, topics: { rain: Wet. } } }
counters: { tries: { max: 99 } }
puzzles:
  - id: p${yaml}`;
const gameOf = (yaml) => newGame(worldOf(withRules(yaml)).definition);
const redirecting = (verb, to) => gameOf(`\n    on: { try.${verb}: { actions: { redirect: ${to} } } }`);

test('the new action meets every rule about it, in the one turn', () => {
  const game = newGame(mill);
  expect(play(game, 'take nail', 'north', 'climb chain')).toMatchObject({
    text: 'The chain swings loose.',
    outcome: 'refused',
    turn: 3,
  });
  expect(play(game, 'fix chain', 'climb chain')).toMatchObject({ room: 'Loft', outcome: 'done', turn: 5 });
});

test.each(['pour wheat into hopper', 'put wheat in hopper', 'fill hopper'])(
  '"%s" shares the one rule',
  (line) => {
    const reply = play(newGame(mill), 'take nail and wheat. north. fix chain. up', line);
    expect(reply).toMatchObject({ status: 'won', text: expect.stringMatching(/^In goes the wheat\./) });
  },
);

test.each([
  ['climb chain', 'Loft'],
  ['climb up chain', 'Loft'],
  ['climb down the chain', 'Mill'],
  ['descend chain', 'Mill'],
])('"%s" never goes the other way', (line, room) => {
  expect(play(newGame(mill), 'take nail. north. fix chain', line).room).toBe(room);
});

test('a slot is taken over only where the new verb needs it', () => {
  expect(play(redirecting('tell', '{ verb: ask }'), 'tell ann about rain').text).toBe('Wet.');
  expect(play(redirecting('lift', '{ verb: take }'), 'lift hat with bench').text).toBe('Taken.');
  expect(play(redirecting('climb', '{ verb: jump }'), 'climb hat').text).toBe(play(gameOf(''), 'jump').text);
});

test('the new action does first what it needs', () => {
  expect(play(redirecting('lift', '{ verb: wear }'), 'lift hat').text).toBe(
    '(first taking the hat)\nYou put on the hat.',
  );
});

test('it is refused where an object is out of reach, or was never named', () => {
  expect(play(redirecting('sing', '{ verb: take, thing: key }'), 'sing')).toMatchObject({
    text: 'You would need the key within reach.',
    outcome: 'refused',
    carrying: [],
  });
  expect(play(redirecting('lift', '{ verb: take, thing: Y }'), 'lift hat')).toMatchObject({
    text: 'Nothing comes of it.',
    outcome: 'refused',
  });
  expect(play(redirecting('pour', '{ verb: putIn }'), 'pour hat').text).toBe(
    'Nothing will pour from the hat.',
  );
});

test('a rule may change state, and then have the same action tried again', () => {
  const game = gameOf(`
    initial: dusty
    states:
      dusty: { on: { try.take: { target: clean, actions: [{ say: You dust it. }, { redirect: { verb: take } }] } } }
      clean:`);
  expect(play(game, 'take hat').text).toBe('You dust it.\nTaken.');
});

test.each([
  [
    'directly',
    'try.lift: { actions: [{ count: { name: tries } }, { redirect: { verb: lift } }] }',
    'lift hat',
  ],
  [
    'through an implicit action',
    'try.take: { actions: [{ count: { name: tries } }, { redirect: { verb: wear } }] }',
    'take hat',
  ],
])('a ring that goes round %s is cut off, and named', (_, rule, line) => {
  const game = gameOf(`\n    on: { ${rule} }`);
  expect(play(game, line)).toMatchObject({
    outcome: 'refused',
    turn: 1,
    text: expect.stringContaining('"p" is in a ring'),
  });
  expect(game.stateById().counters.tries.value).toBe(MOST_REDIRECTS + 1);
});

test('someone else is redirected too, but never into the seat that only the player can have', () => {
  const sending = (to) =>
    gameOf(`
    meta: { hears: everyone }
    entry: { send: { person: Ann, to: yard } }
    on: { try.go: { guard: { actorIs: Ann }, actions: { redirect: ${to} } } }`);
  expect(play(sending('{ verb: take, thing: hat }'), 'wait').text).toBe('Time passes.\nAnn picks up a hat.');
  const game = sending('{ verb: enter, thing: bench }');
  play(game, 'wait');
  expect(game.stateById().people.player.on).toBe(null);
});

test('stepPuzzle gives the redirect', () => {
  expect(stepPuzzle(mill, 'hoist', { event: 'try.climb', thing: 'chain' })).toMatchObject({
    verdict: 'instead',
    redirect: { verb: 'go', direction: 'up' },
  });
});

test.each([
  ['on: { did.take: { actions: { redirect: { verb: wait } } } }', 'error', 'not in "did.take"'],
  ['entry: { redirect: { verb: wait } }', 'error', 'not in "entry"'],
  ['on: { try.sing: { actions: { redirect: { verb: goo } } } }', 'error', 'Did you mean "go"?'],
  [
    'on: { try.climb: { actions: { redirect: { verb: go } } } }',
    'error',
    'needs "direction", which "try.climb" does not have',
  ],
  [
    'on: { try.sing: { actions: { redirect: { verb: go, thing: hat } } } }',
    'error',
    'cannot be given "thing". It takes "direction".',
  ],
  ['on: { try.sing: { actions: { instead: La., redirect: { verb: wait } } } }', 'warning', 'never followed'],
  ['on: { try.*: { actions: { redirect: { verb: wait } } } }', 'warning', 'ring: "try.*" to "try.*"'],
  [
    'on: { try.take: { guard: { thingIs: [key, hat] }, actions: { redirect: { verb: take, thing: hat } } } }',
    'warning',
    'ring',
  ],
  [
    'on: { try.push: { actions: { redirect: { verb: pull } } }, try.pull: { actions: { redirect: { verb: push } } } }',
    'warning',
    '"try.push" to "try.pull" to "try.push"',
  ],
])('%s is a fault', (rule, severity, message) => {
  const text = fileTextOf(withRules(`\n    ${rule}`));
  expect(readWorld(text, 'w.yaml').faults).toEqual([
    expect.objectContaining({
      severity,
      line: text.split('\n').length,
      message: expect.stringContaining(message),
    }),
  ]);
});

test('a redirect to the same verb that its own guard rules out is no ring', () => {
  const rule =
    '\n    on: { try.take: { guard: { thingIs: bench }, actions: { redirect: { verb: take, thing: hat } } } }';
  expect(readWorld(fileTextOf(withRules(rule)), 'w.yaml').faults).toEqual([]);
});
