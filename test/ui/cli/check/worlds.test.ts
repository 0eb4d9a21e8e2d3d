import { join } from 'node:path';
import { cave } from '../../../../machines/worlds/cave.ts';
import * as v from '../../../../src/puzzle/vocabulary.ts';
import { carelessLighthouse } from '../../../support/careless-lighthouse.ts';
import { questchart, scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';
import { checkJson, fileOf, replies } from './checking.ts';

const NOTHING = { rooms: [], things: [], states: [], endings: [] };

slowTest('the cave can be won in 70 commands, has no dead end, and hides nothing for good', () => {
  const report = checkJson('cave');
  expect(report).toMatchObject({
    status: 0,
    winnable: true,
    deadEnd: false,
    deadEndPath: null,
    unreachable: NOTHING,
  });
  expect(report.states).toMatch(/^\d{12,}$/);
  expect(report.walkthrough.length).toBeLessThanOrEqual(62);
  expect(replies('cave', report.walkthrough).at(-1).status).toBe('won');
});

slowTest(
  'the lighthouse has no dead end of depth 2, and no more is claimed',
  () => {
    const report = checkJson('lighthouse', '--depth', '2', '--timeout', '280');
    expect(report).toMatchObject({ status: 0, winnable: true, provedDepth: 2, deadEnd: null, states: null });
    expect(replies('lighthouse', report.walkthrough, '--seed', report.seed).at(-1).status).toBe('won');
  },
  300_000,
);

slowTest(
  'the lighthouse has no dead end at all, whatever its wanderers do',
  () => {
    expect(checkJson('lighthouse', '--timeout', '280')).toMatchObject({
      status: 0,
      deadEnd: false,
      provedDepth: 'all',
      restsOnFreezing: false,
    });
  },
  300_000,
);

slowTest(
  'without its rule against dropping things in the dark, the lighthouse has two',
  () => {
    const report = checkJson(fileOf(carelessLighthouse()), '--depth', '2', '--timeout', '280');
    expect(report).toMatchObject({ status: 1, provedDepth: 1 });
    expect(report.deadEnds.map(({ cause }) => cause).sort()).toEqual([
      expect.stringMatching(/^the cork jacket is dropped in the dark Watch Room.* the lantern/),
      expect.stringMatching(
        /^the key is dropped in the dark Watch Room, .* behind the door that the key opens$/,
      ),
    ]);
  },
  300_000,
);

test('the starter world can be won, and has no dead end', () => {
  const file = join(scratch(), 'starter.yaml');
  questchart(['new', file]);
  const report = checkJson(file);
  expect(report).toMatchObject({ status: 0, winnable: true, deadEnd: false, unreachable: NOTHING });
  expect(replies(file, report.walkthrough).at(-1).status).toBe('won');
});

test('the house has no verdict on winning, and every room can be reached from every other', () => {
  expect(checkJson('house')).toMatchObject({
    status: 0,
    winnable: null,
    deadEnd: null,
    connected: true,
    unreachable: NOTHING,
    people: 'frozen',
    couldCarryOff: expect.arrayContaining(['key']),
  });
});

describe('a fault planted in the cave is found', () => {
  const moving = (id, to) => ({ ...cave, things: { ...cave.things, [id]: { ...cave.things[id], in: to } } });

  /** The report, and where the game stands at the end of its path to a dead end. */
  function planted(definition, longest) {
    const file = fileOf(definition);
    const report = checkJson(file, '--timeout', '280');
    expect(report).toMatchObject({ status: 1, deadEnd: true, stopped: null });
    expect(report.deadEndPath.length).toBeLessThanOrEqual(longest);
    return { ...report, end: replies(file, report.deadEndPath).at(-1) };
  }

  slowTest('the shovel moved out of the Old Mine', () => {
    expect(planted(moving('shovel', 'storeroom'), 2)).toMatchObject({
      winnable: true,
      end: { room: 'Old Mine', status: 'playing' },
    });
  });

  slowTest('the shovel is then fetched before the mine is entered, with no proof to say so', () => {
    const { walkthrough } = checkJson(
      fileOf(moving('shovel', 'storeroom')),
      '--depth',
      '0',
      '--timeout',
      '280',
    );
    expect(walkthrough).toEqual(expect.arrayContaining(['take shovel', 'dig']));
  });

  slowTest('the sword moved out of the Hoard', () => {
    expect(planted(moving('sword', 'storeroom'), 3)).toMatchObject({
      winnable: true,
      end: { room: "Dragon's Lair", status: 'playing' },
    });
  });

  slowTest('the key put in the chest', () => {
    expect(planted(moving('key', 'chest'), 0)).toMatchObject({
      winnable: false,
      walkthrough: null,
      unreachable: { things: ['book', 'key'], endings: ['escape'] },
    });
  });

  slowTest('a bridge that can be crossed only once', () => {
    const sagging = {
      id: 'sagging',
      initial: 'sound',
      states: {
        sound: { on: { 'did.go': { guard: v.inRoom('far-ledge'), target: 'gone' } } },
        gone: { on: { 'try.go': { guard: v.headingTo('bridge'), actions: v.refuse('It has fallen.') } } },
      },
    };
    const { winnable, end } = planted({ ...cave, puzzles: [...cave.puzzles, sagging] }, 10);
    // Four things must cross, two at a time.
    expect({ winnable, end }).toEqual({ winnable: false, end: undefined });
  });
});
