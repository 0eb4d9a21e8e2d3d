// Hints where luck can end the game.
import { Budget } from '../../../src/check/common/budget.ts';
import { countedEndings } from '../../../src/check/common/findings.ts';
import { endingIs, Solver } from '../../../src/check/search/solver.ts';
import { searchStateOf } from '../../../src/check/search/stepper.ts';
import { SureWays } from '../../../src/check/search/sure-ways.ts';
import { compileWorld } from '../../../src/turn/compile.ts';
import { readWorld } from '../../../src/world-file/read.ts';
import { valuesOf } from '../../../src/world/state.ts';
import { followed, hinted } from '../../support/hints.ts';

const SHORT_WAY = 'camp: { exits: { north: ice } }, ice: { exits: { north: hut } }, hut: {}';
const BOTH_WAYS = `camp: { exits: { north: ice, east: shore } }, ice: { exits: { north: hut } }, hut: {},
  shore: { exits: { north: woods } }, woods: { exits: { northwest: hut } }`;
const ARRIVING = '{ id: arriving, always: { guard: { inRoom: hut }, actions: { end: warm } } }';

function gameOf({ rooms = BOTH_WAYS, rule = 'on: {}', more = '', win = ARRIVING }, seed = '1') {
  const { definition, faults } = readWorld(
    `format: 1
id: lake
title: Lake
player: { in: camp }
endings: { warm: { outcome: won, text: Warm. }, cold: { outcome: lost, text: Cold. } }
rooms: { ${rooms} }
puzzles: [{ id: danger, ${rule} }, ${win}]
${more}`,
    'lake.yaml',
  );
  expect(faults.filter(({ severity }) => severity === 'error')).toEqual([]);
  return hinted(compileWorld(definition), seed);
}

const onIce = (event, luck, actions = '{ end: cold }') =>
  `on: { ${event}: { guard: { all: [{ inRoom: ice }, ${luck}] }, actions: ${actions} } }`;

const DANGERS = {
  'a tick': { rule: onIce('tick', '{ chance: 90 }') },
  'a tick that kills when its draw fails': { rule: onIce('tick', '{ not: { chance: 10 } }') },
  'an action': { rule: onIce('did.go', '{ chance: 90 }') },
  'an "always" that follows a draw': {
    rule: `initial: firm, states: { firm: { on: { tick: { guard: { chance: 90, inRoom: ice }, target: cracked } } },
      cracked: { always: { actions: { end: cold } } } }`,
  },
  'a chill that kills a turn later': {
    rule: `initial: dry, states: { dry: { on: { tick: { guard: { inRoom: ice, chance: 90 }, target: wet } } },
      wet: { on: { try.*: { actions: { end: cold } } } } }`,
  },
  'a wanderer': {
    rule: onIce('tick', '{ present: bear }'),
    more: 'people: { bear: { in: hut, behaviour: wander, rooms: [hut, ice, floe, berg] } }',
    rooms: (rooms) =>
      `${rooms.replace('hut: {}', 'hut: { exits: { up: { to: floe, if: { actorIs: bear } } } }')}, floe: { exits: { up: berg } }, berg: {}`,
  },
};
const withRooms = ({ rooms: change = (same) => same, ...danger }, rooms) => ({
  ...danger,
  rooms: change(rooms),
});

test.each(Object.keys(DANGERS))('a sure way is taken round the luck of %s', (name) => {
  const { said, typed, status } = followed(gameOf(withRooms(DANGERS[name], BOTH_WAYS)));
  expect([typed, status]).toEqual([['east', 'north', 'northwest'], 'won']);
  expect(said).not.toContain('luck');
});

test.each(Object.keys(DANGERS).filter((name) => name !== 'a wanderer'))(
  'with no way round the luck of %s, every hint says that it is a gamble',
  (name) => {
    const game = gameOf(withRooms(DANGERS[name], SHORT_WAY));
    const hints = [1, 2, 3].map(() => game.send('hint').text);
    expect(hints.filter((text) => !text.includes('a gamble'))).toEqual([]);
    expect(hints[2]).toMatch(/^This takes luck\. If it goes badly, undo.*\nType: north$/);
  },
);

test('a wanderer who cannot be dodged makes it a gamble', () => {
  const game = gameOf({
    rooms: `camp: { exits: { north: ice } }, hut: {}, floe: {}, berg: {},
      ice: { exits: { north: hut, east: { to: den, if: { actorIs: bear } } } },
      den: { exits: { up: { to: den2, oneWay: true } } }, den2: { exits: { south: { to: den, oneWay: true } } }`,
    rule: onIce('tick', '{ present: bear }'),
    win: `{ id: arriving, initial: far, states: { far: { on: { did.sing: { guard: { inRoom: ice }, target: near } } },
      near: { always: { guard: { inRoom: hut }, actions: { end: warm } } } } }`,
    more: 'people: { bear: { in: den, behaviour: wander, rooms: [ice, den, den2] } }',
  });
  expect(game.send('hint').text).toContain('a gamble');
});

test('a way that wins only while a wanderer stands still is no way, and no undo is trusted on its account', () => {
  const game = gameOf({
    rooms: SHORT_WAY.replace('hut: {}', 'hut: {}, den: { exits: { up: { to: ice, oneWay: true } } }'),
    rule: 'on: { tick: { guard: { inRoom: ice, present: bear }, actions: { end: cold } } }',
    more: 'people: { bear: { in: den, behaviour: wander, rooms: [den, ice] } }',
  });
  expect(game.send('hint').text).toMatch(/^This game can no longer be won\. Restore/);
  game.send('north');
  expect(game.send('hint').text).not.toContain('would save it');
});

test('a sure way comes before an exit, or a tick, that only costs turns', () => {
  const gate = BOTH_WAYS.replace('north: ice', 'north: { to: ice, if: { chance: 5 } }');
  const wind = onIce('tick', '{ not: { chance: 5 } }', '{ place: { thing: player, in: camp } }');
  expect(followed(gameOf({ rooms: gate })).typed[0]).toBe('east');
  expect(followed(gameOf({ rule: wind })).typed[0]).toBe('east');
});

test('what makes the short way safe is fetched first, from among much else that matters', () => {
  const lane = Array.from({ length: 8 }, (_, i) => `lane${i}: { exits: { west: lane${i + 1} } }`);
  const logs = Array.from({ length: 8 }, (_, i) => `log${i}: { in: lane${i % 3}, kind: log }`);
  const game = gameOf({
    rooms: `${SHORT_WAY.replace('north: ice', 'north: ice, west: lane0')}, ${lane}, lane8: {}`,
    rule: onIce('tick', '{ not: { worn: skis } }, { chance: 90 }'),
    win: '{ id: fire, on: { did.sing: { guard: { inRoom: hut, allAt: { kind: log, in: player } }, actions: { end: warm } } } }',
    more: `things: { skis: { in: lane8, wearable: true }, ${logs} }`,
  });
  const { said, typed, status } = followed(game);
  expect([typed.includes('wear skis'), status]).toEqual([true, 'won']);
  expect(said).not.toContain('luck');
});

test('a gamble that cannot be avoided is no reason to take another', () => {
  const leap = `{ id: leap, on: { did.jump: [{ guard: { inRoom: hut, chance: 95 }, actions: { end: warm } }, { actions: { end: cold } }] } }`;
  const { typed } = followed(gameOf({ ...DANGERS['a tick'], win: leap }));
  expect(typed).toEqual(['east', 'north', 'northwest', 'jump']);
});

test('a win that only a tick can bring is waited for, and is no gamble', () => {
  const rescue =
    '{ id: rescue, on: { tick: { guard: { inRoom: camp, chance: 20 }, actions: { end: warm } } } }';
  const { said, status } = followed(gameOf({ win: rescue }));
  expect(status).toBe('won');
  expect(said).toContain('each turn is a fresh chance.\nType: wait');
  expect(said).not.toContain('gamble');
});

test('luck that decides nothing is not spoken of, or walked round', () => {
  const weather = `initial: dry, states: { dry: { on: { did.go: { guard: { chance: 50 }, target: snowing } } }, snowing: {} }`;
  const { said, typed } = followed(gameOf({ rule: weather }));
  expect(typed).toEqual(['north', 'north']);
  expect(said).not.toContain('luck');
});

test('a gamble whose plan comes back to where it was does not send the player round for ever', () => {
  const { world, state } = gameOf(
    withRooms(DANGERS['a tick'], `${SHORT_WAY.replace('north: ice', 'north: ice, west: shed')}, shed: {}`),
  );
  const solver = new Solver(world, new Budget());
  const start = searchStateOf(solver.rules, valuesOf(world, state));
  const ways = new SureWays(solver, endingIs(world, countedEndings(world)), () => false);
  ways.choose(
    start,
    ['west', 'east', 'north', 'north'].map((direction) => ({ verb: 'go', direction })),
  );
  expect(ways.recall(start).commands.map(({ direction }) => direction)).toEqual(['north', 'north']);
});
