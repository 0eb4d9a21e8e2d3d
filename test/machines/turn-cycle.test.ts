import fc from 'fast-check';
import { createActor } from 'xstate';
import { turnCycle } from '../../machines/turn-cycle.ts';
import { cave } from '../../machines/worlds/cave.ts';
import { house } from '../../machines/worlds/house.ts';
import { actorIs, end, inRoom, say } from '../../src/puzzle/vocabulary.ts';
import { compileWorld } from '../../src/turn/compile.ts';
import { beginGame, playTurn } from '../../src/turn/phases.ts';
import { LiveBoard } from '../../src/world/live-board.ts';
import { playerRoom } from '../../src/world/reach.ts';
import { nounsInReach } from '../../src/world/sight.ts';
import { statusOf } from '../../src/world/state.ts';
import { statesVisitedBy } from '../support/actor-coverage.ts';
import { cases } from '../support/full.ts';

/** Each phase can end this game: the player by jumping, the dog by following east, the tick in the pit. */
const YARD = compileWorld({
  format: 1,
  id: 'yard',
  title: 'Yard',
  player: { in: 'yard' },
  rooms: { yard: { exits: { east: 'lane', down: 'pit' } }, lane: {}, pit: {} },
  things: { ball: { in: 'lane' } },
  people: { dog: { in: 'yard', behaviour: 'follow', rooms: ['yard', 'lane'] } },
  endings: { glad: { outcome: 'won', text: 'Glad.' }, sad: { outcome: 'lost', text: 'Sad.' } },
  puzzles: [
    {
      id: 'fate',
      meta: { hears: 'everyone' },
      on: {
        'try.jump': { actions: end('glad') },
        'did.go': { guard: actorIs('dog'), actions: end('sad') },
        tick: [{ guard: inRoom('pit'), actions: end('sad') }, { actions: say('Tick.') }],
      },
    },
  ],
});

const WAIT = { verb: 'wait' };
const JUMP = { verb: 'jump' };

/** `send` and `play` give the states that the machine went through. */
function start(world = YARD, state = beginGame(world, '7').state) {
  const actor = createActor(turnCycle, { input: { world, state } }).start();
  const visited = statesVisitedBy(actor);
  function send(event) {
    visited.length = 0;
    actor.send(event);
    return [...visited];
  }
  return {
    send,
    play: (command) => send({ type: 'command', command, explaining: false }),
    value: () => actor.getSnapshot().value,
    context: () => actor.getSnapshot().context,
  };
}

test('it starts by waiting for the player', () => {
  expect(start().value()).toBe('awaitingInput');
});

test('in a turn the player acts, then the others, and then the puzzles tick', () => {
  const cycle = start();
  expect(cycle.play(WAIT)).toEqual(['playerActs', 'othersAct', 'puzzlesTick', 'awaitingInput']);
  expect(cycle.context().happenings.map(({ fact }) => fact.kind)).toEqual(['turnBegan', 'did', 'said']);
});

test('a refused action takes a whole turn too', () => {
  const cycle = start();
  expect(cycle.play({ verb: 'go', direction: 'north' })).toContain('puzzlesTick');
  expect(cycle.context()).toMatchObject({ result: 'refused', state: { progress: { turn: 1 } } });
});

test('naming something out of reach takes no turn', () => {
  const cycle = start();
  const before = cycle.context().state;
  expect(cycle.play({ verb: 'take', thing: 'ball' })).toEqual(['playerActs', 'awaitingInput']);
  expect(cycle.context().state).toBe(before);
});

test("when the player's action ends the game, nobody else acts", () => {
  expect(start().play(JUMP)).toEqual(['playerActs', 'ending', 'won']);
});

test("when someone else's action ends it, there is no tick", () => {
  expect(start().play({ verb: 'go', direction: 'east' })).toEqual([
    'playerActs',
    'othersAct',
    'ending',
    'lost',
  ]);
});

test('the tick can end it too', () => {
  expect(start().play({ verb: 'go', direction: 'down' }).slice(2)).toEqual([
    'puzzlesTick',
    'awaitingInput',
    'ending',
    'lost',
  ]);
});

test('after the end, commands do nothing', () => {
  const cycle = start();
  cycle.play(JUMP);
  const { state } = cycle.context();
  cycle.play(WAIT);
  expect(cycle.value()).toBe('won');
  expect(cycle.context().state).toBe(state);
});

test('loading an earlier state brings a finished game back to life', () => {
  const cycle = start();
  const { state } = cycle.context();
  cycle.play(JUMP);
  expect(cycle.send({ type: 'load', state })).toEqual(['awaitingInput']);
  expect(cycle.context().state).toBe(state);
});

test('loading a finished game goes straight to its end', () => {
  const finished = start();
  finished.play(JUMP);
  expect(start().send({ type: 'load', state: finished.context().state })).toEqual([
    'awaitingInput',
    'ending',
    'won',
  ]);
});

// The checker and the hints call `playTurn`, so what they find holds only if it plays as the machine does.
test.each([YARD, compileWorld(house), compileWorld(cave)].map((world) => [world.definition.id, world]))(
  'in the %s, the machine and playTurn give the same results',
  (_, world) => {
    const verb = fc.constantFrom('take', 'take', 'drop', 'eat', 'light', 'move', 'fight', 'dig', 'jump');
    const direction = fc.constantFrom('north', 'east', 'east', 'south', 'west', 'down');
    const move = fc.oneof(fc.record({ verb, pick: fc.nat() }), fc.record({ direction }));
    const facts = (happenings) => happenings.map(({ fact, state }) => [fact.kind, state.values]);
    fc.assert(
      fc.property(fc.string(), fc.array(move, { minLength: 10, maxLength: 40 }), (seed, moves) => {
        let { state } = beginGame(world, seed);
        const cycle = start(world, state);
        for (const { verb, pick, direction } of moves) {
          if (statusOf(world, state) !== 'playing') break;
          const board = new LiveBoard(world, state);
          const nouns = [
            ...nounsInReach(board, playerRoom(board)).filter(({ kind }) => kind === 'thing'),
            world.things[0],
          ];
          const command = direction
            ? { verb: 'go', direction }
            : { verb, thing: nouns[pick % nouns.length].id };
          const result = playTurn(board, command);
          state = board.state;
          cycle.play(command);
          const context = cycle.context();
          expect([context.result, context.state, facts(context.happenings)]).toEqual([
            result,
            state,
            facts(board.happenings),
          ]);
          expect(cycle.value()).toBe(statusOf(world, state).replace('playing', 'awaitingInput'));
        }
      }),
      { numRuns: cases(25) },
    );
  },
);
