import { readFileSync } from 'node:fs';
import { cave, parseWorld, startGame } from '../../../library/index.ts';
import { REPLAY_HOST } from '../../../library/replay-host.ts';
import { authorWith } from '../../../src/author/author.ts';
import { Adviser } from '../../../src/check/adviser.ts';
import { Budget } from '../../../src/check/common/budget.ts';
import { exchangeText } from '../../../src/session/transcript.ts';
import { mismatchesOf } from '../../../src/transcript/compare.ts';
import { readTranscript } from '../../../src/transcript/read.ts';
import { replay } from '../../../src/transcript/replay.ts';
import { compileWorld } from '../../../src/turn/compile.ts';
import { linesIn } from '../../../src/world-file/read.ts';
import { newGame, play } from '../../support/game.ts';
import { worldOf } from '../../support/world-of.ts';

const MILL = readFileSync('test/fixtures/worlds/mill.yaml', 'utf8');
const [mill, lineAt] = [parseWorld(MILL), linesIn(MILL, 'mill.yaml')];

function plannerFor(definition) {
  const adviser = new Adviser(compileWorld(definition), new Budget());
  return (errand) => adviser.reach(errand);
}
const authored = (definition, { findWay = plannerFor(definition), seed = '7', host = {} } = {}) =>
  newGame(definition, { seed, author: authorWith({ findWay, lineAt, isOffered: true }) }, host);

const SAFE = worldOf(`
carryLimit: 1
player: { in: hall }
rooms: { hall: }
things: { gem: { in: nowhere }, red-key: { in: hall, aliases: key }, blue-key: { in: hall, aliases: key } }
counters: { noise: { max: 5 } }
puzzles:
  - id: alarm
    always: { guard: { counter: { name: noise, is: 5 } }, actions: { end: win } }
  - id: safe
    type: parallel
    states:
      dial: { initial: zero, states: { zero: { on: { did.jump: one } }, one: } }
      door:
        initial: shut
        states:
          shut: { exit: { say: Click. }, initial: a, onDone: open, states: { a: { on: { did.sing: b } }, b: { type: final } } }
          open: { entry: { place: { thing: gem, in: hall } } }`).definition;

describe('cheats', () => {
  test.each([
    ['/go LOFT', { room: 'Loft' }],
    [' /GET the hook. ', { carrying: ['hook'] }],
    ['/state hoist.hooked', { machines: { hoist: 'hooked' } }],
  ])('"%s" takes no turn, and can be undone and redone', (line, changed) => {
    const game = authored(mill);
    const before = game.view();
    expect(play(game, line)).toMatchObject({ ...changed, turn: 0, outcome: 'meta' });
    expect(play(game, 'undo')).toMatchObject(before);
    expect(play(game, 'redo')).toMatchObject(changed);
  });

  test('/state runs exit and entry effects, follows onDone, and leaves other regions be', () => {
    expect(play(authored(SAFE), 'jump', '/state safe.door.shut.b')).toMatchObject({
      text: expect.stringContaining('Click.'),
      machines: { safe: { dial: 'one', door: 'open' } },
      things: expect.arrayContaining(['gem']),
    });
  });

  test('/state starts a timer with the next turn, and can reopen a finished puzzle', () => {
    const game = authored(mill);
    expect(['/state sluice.open', 'z', 'z', 'z'].map((line) => play(game, line).machines.sluice)).toEqual([
      'open',
      'open',
      'open',
      'shut',
    ]);
    expect(play(authored(cave), '/state dragon.slain', '/state dragon.dozing').machines.dragon).toBe(
      'dozing',
    );
  });

  test('the puzzles settle after a cheat, and none works once the game is over', () => {
    const game = authored(SAFE);
    expect(play(game, '/count noise 5').status).toBe('won');
    expect(play(game, '/count noise 0')).toMatchObject({ outcome: 'refused', status: 'won' });
  });

  test.each([
    ['/go hal', 'Did you mean "hall"?'],
    ['/go gem', '"gem" is a thing, and not a room.'],
    ['/get key', '"red-key" or "blue-key"'],
    ['/get gem|/get red key', 'hands are full'],
    ['/state safe', 'Name "safe.dial"'],
    ['/count noise 6', 'from 0 to 5'],
    ['/count noise', 'from 0 to 5'],
    ['/show', '/show ID gives'],
  ])('"%s" is refused, and changes nothing', (lines, reason) => {
    const game = authored(SAFE);
    const [last, ...first] = lines.split('|').reverse();
    for (const line of first) game.send(line);
    const { state } = game;
    expect(play(game, last)).toMatchObject({ outcome: 'refused', text: expect.stringContaining(reason) });
    expect(game.state).toBe(state);
  });
});

test.each(['/go loft', '/get nail', '/state hoist.hooked', '/count x 1', '/show nail', '/reach loft'])(
  '"%s" does nothing for a player, and is left out of their transcript',
  (line) => {
    const exchanges = [];
    const game = newGame(mill, {}, { onExchange: (one) => exchanges.push(one) });
    const { state } = game;
    expect(play(game, line)).toMatchObject({ outcome: 'unknown-verb', text: expect.stringContaining('off') });
    expect([game.state === state, exchanges.length]).toEqual([true, 1]);
  },
);

test('/show gives the state, and each rule that names it or its kind, with its line', () => {
  const lines = (id) => play(authored(mill), 'pull lever', 'wait', `/show ${id}`).text.split('\n');
  const written = (id) =>
    lines(id).flatMap((line) => MILL.split('\n')[/line (\d+)/.exec(line)?.[1] - 1]?.trim().slice(0, 9) ?? []);
  expect(lines('sluice')[1]).toBe('state: open; turns in open: 1');
  expect(lines('hopper')[1]).toBe('in: loft');
  expect(written('hopper')).toEqual(['try.putIn', 'try.fill:', 'try.pour:']);
  expect(written('sluice')).toEqual(['exits: { ', 'did.pull:', 'did.pull:', '2: { acti', '3: { targ']);
  expect(
    lines('lever')
      .slice(3)
      .map((line) => line[0]),
  ).toEqual(['-', '*']);
});

describe('/reach', () => {
  const commandsIn = (text) => /commands?[^:]*: (.*)/.exec(text)[1];

  test.each([
    ['loft', { room: 'Loft' }],
    ['hook', { carrying: ['hook'] }],
    ['hoist.hooked', { machines: { hoist: 'hooked' } }],
    ['flour', { status: 'won' }],
  ])('%s lands where typing its commands would, and one undo takes it back', (target, reached) => {
    const [game, typed] = [authored(mill), newGame(mill)];
    const reply = play(game, `/reach ${target}`);
    expect(reply).toMatchObject({ ...reached, outcome: 'done' });
    play(typed, commandsIn(reply.text));
    expect(game.stateById()).toEqual(typed.stateById());
    expect(play(game, 'undo').turn).toBe(0);
  });

  test.each(['1', '2', '3', '4'])('it plays with the luck of seed %s', (seed) => {
    const { definition } = worldOf(`
player: { in: hall }
rooms: { hall: { exits: { north: { to: yard, if: { chance: 20 } } } }, yard: }`);
    expect(play(authored(definition, { seed }), 'wait', 'wait', '/reach yard').room).toBe('Yard');
  });

  test('it reaches a state that ends the game, and one of many things that are alike', () => {
    const pebbles = Array.from({ length: 12 }, (_, i) => `pebble${i}: { in: yard }`).join(', ');
    const { definition } = worldOf(`
player: { in: hall }
rooms: { hall: { exits: { north: yard } }, yard: }
things: { ${pebbles} }
puzzles: [{ id: p, initial: a, states: { a: { on: { did.jump: b } }, b: { type: final, entry: { end: win } } } }]`);
    expect(play(authored(definition), '/reach pebble11', '/reach p.b')).toMatchObject({
      carrying: ['pebble11'],
      status: 'won',
    });
  });

  test('it says that there is no way only where that is proved', () => {
    expect(play(authored(mill), '/reach lever').text).toMatch(/^"lever" cannot be reached/);
    expect(play(authored(mill, { findWay: () => 'unknown' }), '/reach loft').text).toMatch(
      /There may still be one/,
    );
    expect(play(authored(mill, { findWay: () => [{ verb: 'wait' }] }), '/reach loft')).toMatchObject({
      outcome: 'refused',
      turn: 0,
    });
  });

  test('it proves that a timer leaves too little time', () => {
    const hasty = parseWorld(
      MILL.replace(
        'race:\n',
        'race: { exits: { east: { to: weir, if: { inState: sluice.open } } } }\n  weir:\n',
      )
        .replace('2: {', '9: {')
        .replace('3: {', '1: {'),
    );
    expect(play(authored(hasty), '/reach weir').text).toMatch(/^"weir" cannot be reached/);
  });

  test('an answer that comes later is played, unless the game has moved on', async () => {
    const findWay = async (errand) => plannerFor(mill)(errand);
    const [patient, hasty] = [authored(mill, { findWay }), authored(mill, { findWay })];
    expect(play(patient, '/reach loft').text).toMatch(/^Looking for/);
    play(hasty, '/reach loft', 'wait');
    const next = (game) => new Promise((resolve) => game.onReply(resolve));
    expect(await Promise.all([next(patient), next(hasty)])).toMatchObject([
      { input: '/reach loft', outcome: 'done' },
      { text: expect.stringContaining('called off') },
    ]);
    expect([patient.view().room, hasty.view().room]).toEqual(['Loft', 'Yard']);
  });
});

describe('transcripts', () => {
  let recorded = 'seed: 7\n';
  const game = authored(mill, { host: { onExchange: (one) => (recorded += exchangeText(one)) } });
  play(game, 'help', '/get wheat', '/reach lever', '/reach loft', '/show hoist', 'fill hopper');
  const replayed = (definition, findWay, text = recorded) =>
    replay(
      { ...REPLAY_HOST, authorFor: () => authorWith({ findWay, lineAt, isOffered: false }) },
      compileWorld(definition),
      readTranscript(text),
    );

  test('a replay takes the same way, with no search', () => {
    const findWay = jest.fn();
    const played = replayed(mill, findWay);
    expect([mismatchesOf(played), findWay.mock.calls]).toEqual([[], []]);
    expect(played.answers.at(-1).text).toMatch(/You have won/);
  });

  test('a way that an edit has closed is found afresh', () => {
    const edited = parseWorld(MILL.replace('[hook, nail]', 'hook'));
    const { answers } = replayed(edited, plannerFor(edited));
    expect(answers.at(-3).played).toContainEqual({ verb: 'take', thing: 'hook' });
    expect(answers.at(-1).text).toMatch(/You have won/);
  });

  test('a damaged way is searched for again, or named by its line', () => {
    const withWay = (way) => recorded.replace(/@played .*/, `@played ${way}`);
    expect(mismatchesOf(replayed(mill, plannerFor(mill), withWay('[{"verb":"take"}]')))).toEqual([]);
    expect(() => readTranscript(withWay('[{"verb"'))).toThrow(/after @played are cut short/);
  });
});

test("the library has the author's commands when it is asked for them", () => {
  expect(startGame(mill, { author: true }).send('/reach loft').room).toBe('Loft');
  expect(startGame(mill).send('/reach loft').room).toBe('Yard');
});
