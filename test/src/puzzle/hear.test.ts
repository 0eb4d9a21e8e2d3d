import {
  all,
  count,
  counter,
  end,
  inRoom,
  inState,
  instead,
  lit,
  not,
  place,
  refuse,
  say,
  set,
  thingIs,
} from '../../../src/puzzle/vocabulary.ts';
import { newGame, play } from '../../support/game.ts';
import { workshopWith } from '../../support/workshop.ts';

const gameOf = (...puzzles) => newGame(workshopWith({ people: { ada: { in: 'yard' } }, puzzles }));
const on = (id, events) => ({ id, initial: 'before', states: { before: { on: events }, after: {} } });
const saying = (id, event) => on(id, { [event]: { actions: say(id) } });

test('a turn goes: try, the action, did, tick, each in declared order', () => {
  const game = gameOf(
    saying('tick', 'tick'),
    saying('did', 'did.take'),
    saying('first', 'try.*'),
    saying('second', 'try.take'),
  );
  expect(play(game, 'take note').text).toBe('first\nsecond\nTaken.\ndid\ntick');
});

test('a refusal ends the try, and earlier transitions stand', () => {
  const game = gameOf(
    on('early', { 'try.take': 'after' }),
    on('veto', { 'try.take': { actions: refuse('No.') } }),
    on('late', { 'try.take': 'after' }),
  );
  expect(play(game, 'take note')).toMatchObject({
    carrying: ['hat'],
    machines: { early: 'after', late: 'before' },
  });
});

test('"instead" counts as done, and raises no did', () => {
  const game = gameOf(
    on('swap', { 'try.take': { actions: instead('You admire {X}.') } }),
    saying('did', 'did.*'),
  );
  expect(play(game, 'take note')).toMatchObject({
    outcome: 'done',
    text: 'You admire the note.',
    carrying: ['hat'],
  });
});

test('an object that the player left out is empty, and never shown as a slot', () => {
  const game = gameOf(on('mime', { 'try.wave': { actions: instead('You wave {X}.') } }));
  expect(['wave hat', 'wave'].map((line) => play(game, line).text)).toEqual([
    'You wave the hat.',
    'You wave.',
  ]);
});

test("try comes before the verb's own checks, and did only after them", () => {
  expect(play(gameOf(saying('try', 'try.take'), saying('did', 'did.take')), 'take hat').text).toBe(
    'try\nYou are already carrying the hat.',
  );
});

test('effects raise no events', () => {
  const game = gameOf(
    on('gift', { 'did.sing': { actions: place('note', 'player') } }),
    on('ear', { 'did.take': 'after' }),
  );
  expect(play(game, 'sing')).toMatchObject({ carrying: ['hat', 'note'], machines: { ear: 'before' } });
});

test('an action is dropped if a puzzle takes its object away first', () => {
  const game = gameOf(on('thief', { 'try.take': { actions: place('note', 'vault') } }));
  expect(play(game, 'take note')).toMatchObject({ outcome: 'refused', carrying: ['hat'] });
});

test('an ending silences the puzzles after it, and the tick', () => {
  const game = gameOf(
    on('doom', { 'did.sing': { actions: end('ruin') } }),
    saying('later', 'did.sing'),
    saying('tick', 'tick'),
  );
  expect(play(game, 'sing').text).not.toMatch(/later|tick/);
});

test.each([
  ['player', 'before'],
  ['everyone', 'after'],
])('a puzzle that hears %s is "%s" once a follower has moved', (hears, state) => {
  const game = newGame(workshopWith({ puzzles: [{ ...on('ear', { 'did.go': 'after' }), meta: { hears } }] }));
  expect(play(game, 'z').machines.ear).toBe(state);
});

test('another way of asking is heard as the plain action', () => {
  expect(play(gameOf(on('ear', { 'did.go': 'after' })), 'enter chute').machines.ear).toBe('after');
});

describe('always', () => {
  const when = (id, guard) => ({
    id,
    initial: 'before',
    states: { before: { always: { guard, target: 'after' } }, after: {} },
  });

  test('follows actions, effects and other puzzles within the same turn', () => {
    const spark = on('spark', { 'did.sing': { actions: set({ thing: 'torch', lit: true }) } });
    for (const line of ['sing', 'light torch']) {
      const game = gameOf(when('second', inState('first.after')), when('first', lit('torch')), spark);
      expect(play(game, line).machines).toMatchObject({ first: 'after', second: 'after' });
    }
  });

  test('sees a counter reach its mark', () => {
    const game = gameOf(
      on('clock', { tick: { actions: count({ name: 'knocks' }) } }),
      when('alarm', counter({ name: 'knocks', is: 2 })),
    );
    expect([play(game, 'z'), play(game, 'z')].map(({ machines }) => machines.alarm)).toEqual([
      'before',
      'after',
    ]);
  });

  test('that goes round for ever is cut short, and reported', () => {
    const round = (target) => ({ always: { guard: lit('torch'), target } });
    const game = gameOf({ id: 'loop', initial: 'a', states: { a: round('b'), b: round('a') } });
    expect(play(game, 'light torch').text).toContain('never settles');
  });
});

test('onDone waits for every region of a parallel state', () => {
  const region = (event) => ({
    initial: 'todo',
    states: { todo: { on: { [event]: 'done' } }, done: { type: 'final' } },
  });
  const game = gameOf({
    id: 'show',
    initial: 'acts',
    states: {
      acts: {
        type: 'parallel',
        states: { song: region('did.sing'), jig: region('did.dance') },
        onDone: 'over',
      },
      over: { entry: end('fame') },
    },
  });
  expect(play(game, 'dance').machines.show).toEqual({ acts: { song: 'todo', jig: 'done' } });
  expect(play(game, 'sing').status).toBe('won');
});

test('entry effects of initial states run before the first turn', () => {
  expect(
    gameOf({ id: 'wake', initial: 'up', states: { up: { entry: say('Dawn.') } } }).opening.text,
  ).toContain('Dawn.');
});

test('a watcher is told each transition considered, and what its guard answered', () => {
  const game = gameOf(
    on('choice', {
      'try.take': [
        { guard: all(inRoom('yard'), lit('torch')), actions: say('First.') },
        { guard: thingIs('note'), target: 'after', actions: refuse('Second.') },
        { guard: inRoom('shop'), actions: say('Third.') },
      ],
    }),
  );
  const steps = [];
  game.onPuzzleStep((step) => steps.push(step));
  game.send('take note');
  expect(steps).toMatchObject([
    {
      event: { type: 'try.take', actor: 'player', thing: 'note' },
      from: 'before',
      to: 'after',
      verdict: 'refuse',
      considered: [
        { taken: false, guard: { result: 'false', parts: [{ result: 'false' }, { result: 'not asked' }] } },
        { taken: true, guard: { result: 'true' } },
        { taken: false, guard: { result: 'not asked' } },
      ],
    },
  ]);
});

test('a negation is told once, with its parts negated as its words are', () => {
  const guard = not(all(thingIs('note'), inRoom('yard'), not(lit('torch'))));
  const game = gameOf(on('choice', { 'try.take': { guard, target: 'after' } }));
  const steps = [];
  game.onPuzzleStep((step) => steps.push(step));
  game.send('take note');
  const { result, words, parts } = steps[0].considered[0].guard;
  expect([result, ...parts.map((part) => part.result)]).toEqual(['true', 'false', 'true', 'not asked']);
  expect(parts.map((part) => part.words).join(' or ')).toBe(words);
  expect(parts.flatMap((part) => part.parts)).toEqual([]);
});
