import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { parseWorld, stepPuzzle } from '../../../library/index.ts';
import { puzzleChart } from '../../../machines/world-charts.ts';
import { readWorld } from '../../../src/world-file/read.ts';
import { toScxml } from '../../../visualizations/export/scxml.ts';
import { newGame, play } from '../../support/game.ts';
import { fileTextOf, worldOf } from '../../support/world-of.ts';

const MILL = readFileSync('test/fixtures/worlds/mill.yaml', 'utf8');
const mill = parseWorld(MILL);
const withPuzzles = (yaml) => `\nendings: {}\nplayer: { in: hall }\nrooms: { hall: }\npuzzles:${yaml}`;
const gameOf = (yaml) => newGame(worldOf(withPuzzles(yaml)).definition);

/** The turns, from 1, in which the game says the word. */
const turnsSaying = (game, word, lines) =>
  lines.flatMap((line, i) => (game.send(line).text.includes(word) ? i + 1 : []));
const waits = (count) => Array(count).fill('wait');

test('the count begins with the turn after the one that entered the state', () => {
  const replies = (game) => ['pull lever', ...waits(4)].map((line) => game.send(line).text.split('\n')[1]);
  expect(replies(newGame(mill))).toEqual([
    undefined,
    undefined,
    'The gate creaks.',
    'The gate drops.',
    undefined,
  ]);
});

test.each([
  ['an action', 'on: { did.wait: b }', 1],
  ['the tick', 'on: { tick: b }', 1],
  ['another timer', 'after: { 1: b }', 1],
  ['an "always" before the first turn', 'always: b', 0],
])('a state entered by %s counts alike', (_, how, enteredIn) => {
  const game = gameOf(`
  - { id: p, initial: a, states: { a: { ${how} }, b: { after: { 3: { actions: { say: Ding. } } } } } }`);
  expect(turnsSaying(game, 'Ding', waits(8))).toEqual([enteredIn + 3]);
});

test('a state counts alike whether its puzzle is asked before or after the one that starts it', () => {
  const follower = (id) => `
  - { id: ${id}, initial: a, states: { a: { always: { guard: { inState: p.b }, target: b } }, b: { after: { 2: { actions: { say: ${id} } } } } } }`;
  const game = gameOf(`${follower('early')}
  - { id: p, initial: a, states: { a: { after: { 1: b } }, b: } }${follower('late')}`);
  expect(play(game, ...waits(3)).text).toBe('Time passes.\nearly\nlate');
});

test('it is asked once, after the tick, and not again if its guard fails', () => {
  const game = gameOf(`
  - id: p
    on: { tick: { actions: { say: Tick. } } }
    after: { 1: { actions: { say: One. } }, 2: { guard: { dark: true }, actions: { say: Two. } } }`);
  expect(waits(3).map((line) => game.send(line).text)).toEqual([
    'Time passes.\nTick.\nOne.',
    'Time passes.\nTick.',
    'Time passes.\nTick.',
  ]);
});

test('refused actions count, and lines that take no turn do not', () => {
  expect(turnsSaying(newGame(mill), 'drops', ['pull lever', 'west', 'score', 'frob', 'look', 'i'])).toEqual([
    6,
  ]);
});

test('timers agree with a plain count of the turns that began in each state', () => {
  const { definition } = worldOf(
    withPuzzles(`
  - id: p
    initial: out
    states:
      out: { on: { did.jump: in } }
      in:
        initial: x
        on: { did.jump: out, did.sing: { target: in, reenter: true } }
        after: { 4: { actions: { say: Outer. } } }
        states:
          x: { on: { did.dance: y }, after: { 2: { actions: { say: Inner. } } } }
          y: { on: { did.dance: x } }`),
  );
  const lines = fc.array(fc.constantFrom('jump', 'sing', 'dance', 'wait', 'wait', 'wait'), { maxLength: 30 });
  fc.assert(
    fc.property(lines, (typed) => {
      const game = newGame(definition);
      let [outer, inner] = [undefined, undefined];
      for (const line of typed) {
        [outer, inner] = [outer, inner].map((turns) => (turns === undefined ? turns : turns + 1));
        if (line === 'jump') outer = inner = outer === undefined ? 0 : undefined;
        if (line === 'sing' && outer !== undefined) outer = inner = 0;
        if (line === 'dance' && outer !== undefined) inner = inner === undefined ? 0 : undefined;
        const { text } = game.send(line);
        expect([text.includes('Outer'), text.includes('Inner')]).toEqual([outer === 4, inner === 2]);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

describe('undo and saves', () => {
  const savedAfter = (definition, ...lines) => {
    const game = newGame(definition);
    play(game, ...lines);
    return { text: game.save(), name: 'It' };
  };

  test('undo takes the count back', () => {
    const game = newGame(mill);
    play(game, 'pull lever', 'wait', 'wait', 'undo', 'undo');
    expect(turnsSaying(game, 'drops', waits(4))).toEqual([3]);
  });

  test.each([
    ['unchanged', '3: {', [2]],
    ['made longer', '6: {', [5]],
    ['made so short that it is overdue', '1: {', []],
  ])('a save keeps the turns that have passed, with the delay %s', (_, edited, expected) => {
    const restore = savedAfter(mill, 'pull lever', 'wait');
    const game = newGame(parseWorld(MILL.replace('3: {', edited)), { restore });
    expect(turnsSaying(game, 'drops', waits(7))).toEqual(expected);
  });

  test('the longest delay of a state is never skipped, however it is shortened', () => {
    const long = parseWorld(MILL.replace('3: {', '9: {'));
    const game = newGame(mill, { restore: savedAfter(long, 'pull lever', ...waits(6)) });
    expect(turnsSaying(game, 'drops', waits(3))).toEqual([1]);
  });

  test('a timer that the world has gained starts afresh, and one that it has lost is passed over', () => {
    const timeless = parseWorld(MILL.replace(/ {8}after:\n.*\n.*\n/, ''));
    const gained = newGame(mill, { restore: savedAfter(timeless, 'pull lever', 'wait') });
    expect(turnsSaying(gained, 'drops', waits(4))).toEqual([3]);
    expect(newGame(timeless, { restore: savedAfter(mill, 'pull lever') }).view().machines.sluice).toBe(
      'open',
    );
  });
});

test('the chart says turns, and no export takes them for milliseconds', () => {
  const { chart, definition } = puzzleChart(newGame(mill).world.puzzles[0]);
  expect(chart.transitions.filter(({ trigger }) => trigger === 'after').map(({ label }) => label)).toEqual([
    'after 2 turns',
    'after 3 turns',
  ]);
  expect(Object.keys(definition.states.open.after)).toEqual(['2 turns', '3 turns']);
  expect(toScxml(chart)).not.toMatch(/\dms/);
});

test('stepPuzzle takes a delay as its event', () => {
  expect(stepPuzzle(mill, 'sluice', { state: 'open', event: 'after 3' })).toMatchObject({
    state: 'shut',
    text: 'The gate drops.',
    changes: {},
    considered: [{ source: ['open'], event: 'after 3', taken: true }],
  });
  expect(() => stepPuzzle(mill, 'sluice', { event: 'after 4' })).toThrow(/after 2/);
});

test.each([
  ['{ 5000: b }', '"after" counts turns, from 1 to 1000'],
  ['{ 0: b }', '"0" is no such number'],
  ['{ soon: b }', '"soon" is no such number'],
  ['{ 2: c }', '"c"'],
  ['{ 2: b, 02: b }', '"2" is written twice'],
  ['{ 2: { guard: { thingIs: player }, target: b } }', 'there is none in "after 2"'],
  ['{ 2: { actions: { refuse: No. }, target: b } }', 'In "after 2" it only shows its text'],
])('after: %s is a fault on its own line', (written, message) => {
  const text = fileTextOf(
    withPuzzles(`\n  - id: p\n    initial: a\n    states:\n      b:\n      a:\n        after: ${written}`),
  );
  expect(readWorld(text, 'w.yaml').faults).toEqual([
    expect.objectContaining({ line: text.split('\n').length, message: expect.stringContaining(message) }),
  ]);
});

test('a delay may be written with its unit', () => {
  const game = gameOf(`\n  - { id: p, after: { 2 turns: { actions: { say: Ding. } } } }`);
  expect(turnsSaying(game, 'Ding', waits(3))).toEqual([2]);
});
