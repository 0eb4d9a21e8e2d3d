import { cave } from '../../../../machines/worlds/cave.ts';
import { Adviser } from '../../../../src/check/adviser.ts';
import { Budget } from '../../../../src/check/common/budget.ts';
import * as v from '../../../../src/puzzle/vocabulary.ts';
import { compileWorld } from '../../../../src/turn/compile.ts';
import { valuesOf } from '../../../../src/world/state.ts';
import { CAVE, CAVE_WON } from '../../../support/cave-routes.ts';
import { scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';
import { newGame, play } from '../../../support/game.ts';
import { until } from '../../../support/running.ts';
import { fileOf, PIT, replies } from '../../cli/check/checking.ts';
import { openAdventure } from '../../terminal/adventure/playing.ts';

/** A host that advises in this thread. */
function hostFor(definition, budget = new Budget()) {
  const world = compileWorld(definition);
  const adviser = new Adviser(world, budget);
  return { advise: (states) => adviser.advise(states.map((state) => valuesOf(world, state))) };
}
const caveHost = hostFor(cave);

/** Asks until told what to type, types it, and so on to the end of the game. */
function followHints(game) {
  for (let asked = 0; asked < 500 && game.view().status === 'playing'; asked++) {
    const { text } = game.send('hint');
    expect(text).toMatch(/^Type: |Ask again/);
    if (text.startsWith('Type: '))
      expect(play(game, text.slice('Type: '.length)).outcome).toMatch(/done|refused/);
  }
  return game.view().status;
}

slowTest('hints say where to look, then what matters, then what to type, and take no turn', () => {
  const said = replies(fileOf(PIT), ['hint', 'hint', 'hint', 'hint', 'take gem', 'hint']);
  expect(said.map(({ text, turn }) => [text, turn])).toEqual([
    ['There is something to do right here. (Ask again for more.)', 0],
    ['Think about the gem. (Ask again for more.)', 0],
    ['Type: take gem', 0],
    ['Type: take gem', 0],
    ['Taken.', 1],
    [expect.stringMatching(/^Explore .*Ask again/), 1],
  ]);
});

test.each([
  ['the start', 'look'],
  ['under the rubble', 'drop chocolate. e. s'],
  ['before the dragon, with the cookie eaten', `${CAVE.toStoreroom}. take cookie. eat cookie. s. e`],
  ['the dark, with the goblins coming', CAVE.toDarkGrotto],
  ['beyond the bridge, with the lantern left on it', `${CAVE.toNearLedge}. e. drop lantern. e. e`],
  [
    'a lit lantern shut in the chest',
    `${CAVE.withKey}. n. n. unlock chest. open chest. put brass lantern in chest. close chest`,
  ],
])(
  'following the hints wins the cave from %s',
  (_, route) => {
    const game = newGame(cave, {}, caveHost);
    expect(play(game, route)).toMatchObject({ status: 'playing', outcome: 'done' });
    expect(followHints(game)).toBe('won');
  },
  180_000,
);

test('following the hints wins the cave with relative directions', () => {
  expect(followHints(newGame(cave, { directions: 'relative' }, caveHost))).toBe('won');
}, 180_000);

test('a hopeless game is told how many undos would save it, and they do', () => {
  const game = newGame(PIT, {}, hostFor(PIT));
  const hintAfter = (...lines) => play(game, ...lines, 'hint').text;
  expect(hintAfter('wait', 'down', 'wait', 'jump')).toBe(
    'This game can no longer be won. 3 undos would save it.',
  );
  expect(hintAfter('undo', 'undo')).toBe('This game can no longer be won. 1 undo would save it.');
  game.send('undo');
  expect(followHints(game)).toBe('won');
});

test('a game that never could be won offers no undos', () => {
  const lost = { ...PIT, things: { ...PIT.things, gem: { in: 'vault' } } };
  expect(play(newGame(lost, {}, hostFor(lost)), 'wait', 'hint').text).toMatch(/no longer be won\. Restore/);
});

slowTest('a game is called hopeless only if no wanderer could help', () => {
  const hintWith = (magpie) => {
    const haunted = { ...PIT, people: { magpie: { behaviour: 'wander', ...magpie } } };
    return play(newGame(haunted, {}, hostFor(haunted)), 'down', 'hint').text;
  };
  expect(hintWith({ in: 'vault' })).toMatch(/can no longer be won/);
  expect(hintWith({ in: 'hall', rooms: ['hall', 'pit'], handsOff: true })).toMatch(/can no longer be won/);
  expect(hintWith({ in: 'hall' })).not.toMatch(/can no longer be won/);
});

test('a search that runs out says so, and does not call the game hopeless', () => {
  const host = hostFor(cave, new Budget(undefined, () => 'no time'));
  expect(play(newGame(cave, {}, host), 'hint').text).toMatch(/There may still be one/);
});

test('after a death, one undo saves the game', () => {
  const game = newGame(cave, {}, caveHost);
  expect(play(game, CAVE.gathered, 'take all. e').status).toBe('lost');
  expect(play(game, 'hint').text).toBe('This game can no longer be won. 1 undo would save it.');
}, 180_000);

test('there is nothing to hint at after a win, or in the house', () => {
  expect(play(newGame(cave, {}, caveHost), CAVE_WON, 'hint').text).toBe('You have already won.');
  expect(replies('house', ['hint'])).toMatchObject([
    { text: expect.stringContaining('nothing to solve'), turn: 0 },
  ]);
});

test('a full-screen game plays on while it thinks, and the late hint is for where the player now is', async () => {
  process.env.QUESTCHART_HOME = scratch();
  const { hall, pit } = PIT.rooms;
  const things = { ...PIT.things, crown: { in: 'pit' } };
  const screen = await openAdventure(fileOf({ ...PIT, rooms: { hall, pit }, things }), { columns: 160 });
  try {
    screen.runner.game.send('hint');
    await screen.play('down');
    expect(screen.lines()[0]).toMatch(/Pit +Turn 1/);
    await until(async () => (await screen.settle(), screen.text().includes('1 undo would save it')));
    expect(screen.text()).not.toContain('right here');
    await screen.play('undo', 'hint');
    await until(async () => (await screen.settle(), /Thinking…[^]*right here/.test(screen.text())));
  } finally {
    screen.terminal.close();
  }
});

describe('with chance', () => {
  const win = v.end('rich');
  const hints = (parts) => {
    const world = {
      ...PIT,
      rooms: { hall: { exits: { north: 'yard' } }, yard: {} },
      things: { gem: { in: 'player' } },
      ...parts,
    };
    const game = newGame(world, {}, hostFor(world));
    return [1, 2, 3].map(() => game.send('hint').text);
  };
  const rules = (on) => ({ puzzles: [{ id: 'p', on }] });
  const throwing = [
    { guard: v.all(v.thingIs('gem'), v.chance(5)), actions: [v.instead('Hit!'), win] },
    { guard: v.thingIs('gem'), actions: [v.instead('Splat.'), v.remove('gem')] },
  ];

  test('a longer way that is sure comes before a gamble', () => {
    const dropping = { guard: v.inRoom('yard'), actions: win };
    expect(hints(rules({ 'try.throw': throwing, 'did.drop': dropping }))[2]).toBe('Type: north');
  });

  test('a gamble that can be lost for good is not called a fresh chance', () => {
    expect(hints(rules({ 'try.throw': throwing }))[2]).toMatch(
      /^This takes luck\. If it goes badly, undo.*\nType: throw/,
    );
  });

  test('the place to look lies beyond an exit that luck may shut', () => {
    const rooms = { hall: { exits: { north: { to: 'yard', if: v.chance(1) } } }, yard: {} };
    const jumping = rules({ 'did.jump': { guard: v.inRoom('yard'), actions: win } });
    expect(hints({ rooms, ...jumping })[0]).toMatch(/^Explore to the north/);
  });
});

test('a hint says when its command takes luck, and does not tell players to think about themselves', () => {
  const pry = { guard: { type: 'chance', params: 30 }, actions: { type: 'end', params: 'rich' } };
  const world = {
    ...PIT,
    verbs: { prise: { grammar: ['prise X'] } },
    puzzles: [{ id: 'safe', on: { 'did.prise': pry } }],
  };
  const [, what, command] = replies(fileOf(world), ['hint', 'hint', 'hint']).map(({ text }) => text);
  expect(what).toMatch(/^Think about how to prise/);
  expect(command).toMatch(/^This takes luck, and each turn is a fresh chance\.\nType: prise /);
});
