import * as library from '../../library/index.ts';
import { EFFECTS } from '../../src/puzzle/effect.ts';
import { GUARDS } from '../../src/puzzle/guard.ts';
import { jsonLines, questchart } from '../support/cli.ts';

const { cave, house, defineWorld, parseWorld, startGame, stepPuzzle } = library;

const SOURCE = {
  id: 'well',
  title: 'Well',
  player: { in: 'top' },
  rooms: { top: { exits: { down: 'bottom' } }, bottom: {} },
  things: { hat: { in: 'player', worn: true }, coin: { in: 'player' } },
  people: { imp: { in: 'top' } },
  counters: { turns: { max: 3 } },
  puzzles: [
    {
      id: 'winch',
      initial: 'slack',
      states: {
        slack: {
          on: {
            'try.turn': { actions: [{ instead: 'You turn {X}.' }, { count: { name: 'turns' } }] },
            'did.ask': {
              guard: { topicIs: 'The Rope' },
              actions: { behave: { person: 'imp', as: 'follow' } },
            },
            'did.go': {
              guard: { cameFrom: 'top', inState: 'mood.sour', not: { worn: 'hat' } },
              actions: { say: 'Drip.' },
            },
          },
          always: { guard: { counter: { name: 'turns', is: 3 } }, target: 'taut' },
        },
        taut: { entry: [{ say: 'Down you go.' }, { place: { thing: 'player', in: 'bottom' } }] },
      },
    },
    { id: 'mood', initial: 'sweet', states: { sweet: { on: { tick: 'sour' } }, sour: {} } },
  ],
};
const well = defineWorld(SOURCE);

test('it exports the vocabulary and a few functions, and nothing else', () => {
  const own = ['cave', 'house', 'defineWorld', 'parseWorld', 'puzzle', 'startGame', 'stepPuzzle'];
  expect(Object.keys(library).sort()).toEqual([...own, ...GUARDS.keys(), ...EFFECTS.keys()].sort());
});

describe('worlds', () => {
  test('a world is plain data, and its JSON reads back the same', () => {
    expect(parseWorld(JSON.stringify(well))).toEqual(well);
  });

  test('defineWorld lists every fault, with the keys that lead to it', () => {
    const source = { ...SOURCE, player: { in: 'tpo' }, things: { ...SOURCE.things, coin: { fixd: true } } };
    expect(() => defineWorld(source)).toThrow(/player\.in: .*"top"/);
    expect(() => defineWorld(source)).toThrow(/things\.coin\.fixd: .*"fixed"/);
  });

  test('a guard that is a function is refused', () => {
    const machine = library.puzzle.createMachine({ id: 'p', on: { tick: { guard: () => true } } });
    expect(() => defineWorld({ ...SOURCE, puzzles: [machine] })).toThrow(/^puzzles\.0\.on\.tick\.guard: /);
  });

  test('parseWorld gives places in the file', () => {
    expect(() => parseWorld('format: 1\nid: a\ntitel: A', 'a.yaml')).toThrow(/a\.yaml:3:1: .*"title"/);
  });
});

describe('startGame', () => {
  test('it gives the objects of play --json', () => {
    const lines = ['p', '1', 'ahead', 'xyzzy plugh', 'map', 'quit'];
    const flags = ['--json', '--seed', '7', '--directions', 'relative'];
    const { opening, send } = startGame(house, { seed: 7, directions: 'relative' });
    expect([opening, ...lines.map(send)]).toEqual(
      jsonLines(questchart(['play', 'house', ...flags], { input: lines.join('\n') }).stdout),
    );
  });

  test('saves are kept in memory, for that game alone', () => {
    expect(['save', 'east', 'restore'].map(startGame(cave).send).at(-1).room).toBe('Cave Mouth');
    expect(startGame(cave).send('restore').text).toContain('no save');
  });

  test.each([
    [() => startGame(cave, { sede: 1 }), 'Did you mean "seed"?'],
    [() => startGame(cave, { input: 'voice' }), 'parser, menu'],
    [() => startGame('cave'), 'A world is an object'],
    [() => startGame(cave).send(), 'a line of text'],
  ])('a slip is named (%#)', (call, advice) => expect(call).toThrow(advice));
});

describe('stepPuzzle', () => {
  const winch = (given) => stepPuzzle(well, 'winch', given);

  test('effects are applied, and then always transitions settle', () => {
    const { considered, ...rest } = winch({ event: 'try.turn', thing: 'coin', counters: { turns: 2 } });
    expect(rest).toEqual({
      state: 'taut',
      verdict: 'instead',
      text: 'You turn the coin.\nDown you go.',
      points: 0,
      ending: null,
      changes: { room: 'bottom', counters: { turns: 3 } },
    });
    expect(considered).toMatchObject([
      { source: ['slack'], event: 'try.turn', index: 0, taken: true },
      { event: 'always', taken: true, guard: { words: 'turns = 3', result: 'true' } },
    ]);
  });

  test('"always" sends no event', () => {
    expect([2, 3].map((turns) => winch({ event: 'always', counters: { turns } }).state)).toEqual([
      'slack',
      'taut',
    ]);
  });

  test('a topic is heard as the parser would give it', () => {
    expect(winch({ event: 'did.ask', thing: 'imp', topic: 'the rope' }).changes).toEqual({
      people: { imp: { behaviour: 'follow' } },
    });
  });

  test('guards see where the player came from, other puzzles, and what was left behind', () => {
    const walk = {
      event: 'did.go',
      room: 'bottom',
      cameFrom: 'top',
      puzzles: { mood: 'sour' },
      carrying: [],
    };
    expect(winch(walk).text).toBe('Drip.');
    for (const change of [{ cameFrom: 'bottom' }, { puzzles: {} }, { carrying: ['hat'] }, { actor: 'imp' }])
      expect(winch({ ...walk, ...change }).text).toBe('');
  });

  test.each(['unlocked', 'unlocked.closed', { unlocked: 'closed' }])('a state can be written %j', (state) => {
    expect(stepPuzzle(cave, 'chest', { state, event: 'did.open', thing: 'chest' }).state).toEqual({
      unlocked: 'open',
    });
  });

  test.each([
    [{ state: 'slak' }, 'no winch state "slak". Did you mean "slack"?'],
    [{ event: 'try.trun' }, 'no event "try.trun". Did you mean "try.turn"?'],
    [{ event: undefined }, 'Give an event'],
    [{ thing: 'con' }, 'no thing "con". Did you mean "coin"?'],
    [{ room: 'coin' }, 'no room "coin". Choose from: top, bottom.'],
    [{ actor: 'elf' }, 'no person "elf"'],
    [{ direction: 'nroth' }, 'Did you mean "north"?'],
    [{ carrying: ['constructor'] }, 'no thing "constructor"'],
    [{ carrying: 'coin' }, 'is a list'],
    [{ carying: [] }, 'Did you mean "carrying"?'],
    [{ things: { coin: { lit: true } } }, '"coin" has no "lit"'],
    [{ things: { coin: 'top' } }, 'takes an object'],
    [{ things: { coin: { in: 'hat' } } }, 'hat cannot hold coin'],
    [{ counters: { turns: 4 } }, 'from 0 to 3, not 4'],
    [{ exits: { door: { revealed: true } } }, 'no hidden exit "door"'],
    [{ puzzles: { mod: 'sour' } }, 'Did you mean "mood"?'],
  ])('%j is refused: %s', (slip, advice) => {
    expect(() => winch({ event: 'try.turn', ...slip })).toThrow(advice);
  });

  test('an unknown puzzle is refused', () => {
    expect(() => stepPuzzle(cave, 'dargon', { event: 'tick' })).toThrow('Did you mean "dragon"?');
  });
});
