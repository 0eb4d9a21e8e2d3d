import { EFFECTS } from '../../../src/puzzle/effect.ts';
import { GUARDS } from '../../../src/puzzle/guard.ts';
import * as v from '../../../src/puzzle/vocabulary.ts';
import { newGame, play } from '../../support/game.ts';
import { workshopWith } from '../../support/workshop.ts';

const puzzleOn = (id, on) => ({ id, initial: 'waiting', states: { waiting: { on } } });

/** Knocking reveals the panel, counts, and moves this on, so that guards have something to notice. */
const knocking = {
  id: 'knocking',
  initial: 'quiet',
  states: {
    quiet: {
      on: { 'did.knock': { target: 'loud', actions: [v.reveal('panel'), v.count({ name: 'knocks' })] } },
    },
    loud: {},
  },
};

// A guard, lines whose last command makes it hold, and lines whose last does not.
const GUARD_CASES = [
  [v.verbIs(['sing', 'dance']), 'dance', 'jump'],
  [v.thingIs('note'), 'x note', 'x hat'],
  [v.secondIs('bag'), 'put hat in bag', 'x bag'],
  [v.topicIs('Open Sesame'), 'say "open sesame!"', 'say open'],
  [v.directionIs('north'), 'n', 'd'],
  [v.headingTo('yard'), 'n', 'ne'],
  [v.cameFrom('yard'), 'n|s', 'n'],
  [v.noExit, 'w', 'n'],
  [v.inRoom('yard'), 'n|z', 'z'],
  [v.visited('yard'), 'n|s', 'z'],
  [v.dark, 'd|z', 'flip lever. d|z'],
  [
    v.carrying('note'),
    'take note and bag. put note in bag|z',
    'take note and box. open box. put note in box. close box|z',
  ],
  [v.carrying(['ruby', 'note']), 'take note|z', 'z'],
  [v.using(['ruby', 'hat']), 'dig with hat', 'take note|dig with note'],
  [v.using('hat'), 'dig', 'dig with shears'],
  [v.carryingMoreThan(1), 'take note|z', 'take note. wear hat|z'],
  [v.present('marble'), 'open box|z', 'z'],
  [v.at('hat', ['bag', 'bench']), 'put hat on bench|z', 'z'],
  [v.lit('torch'), 'light torch|z', 'z'],
  [v.open('box'), 'open box|z', 'z'],
  [v.locked('safe'), 'z', 'take keys. unlock safe|z'],
  [v.worn('hat'), 'wear hat|z', 'z'],
  [v.switchedOn('lever'), 'flip lever|z', 'z'],
  [v.revealed('panel'), 'knock|z', 'z'],
  [v.counter({ name: 'knocks', atLeast: 1, atMost: 2 }), 'knock|z', 'z'],
  [v.inState('knocking.loud'), 'knock|z', 'z'],
  [v.all(v.inRoom('shop'), v.lit('torch')), 'light torch|z', 'light torch. n|z'],
  [v.any(v.inRoom('yard'), v.lit('torch')), 'light torch|z', 'z'],
  [v.not(v.inRoom('shop')), 'n|z', 'z'],
];

test.each(GUARD_CASES.map((row) => [row[0].type, ...row]))(
  'the guard "%s" holds only when it should',
  (_, guard, yes, no) => {
    const world = workshopWith({
      puzzles: [puzzleOn('probe', { 'try.*': { guard, actions: v.say('Holds.') } }), knocking],
    });
    const holds = (lines) => play(newGame(world), ...lines.split('|')).text.includes('Holds.');
    expect([holds(yes), holds(no)]).toEqual([true, false]);
  },
);

test('the guard "actorIs" tells who acts, for a puzzle that hears everyone', () => {
  const gate = puzzleOn('gate', { 'try.go': { guard: v.actorIs('dog'), actions: v.refuse('No dogs.') } });
  const game = newGame(workshopWith({ puzzles: [{ ...gate, meta: { hears: 'everyone' } }] }));
  expect(play(game, 'z')).toMatchObject({ text: 'Time passes.', people: ['Ada'] });
  expect(play(game, 'n', 's')).toMatchObject({ room: 'Shop', people: ['Ada'] });
});

const things = (state) => ({ state: { things: state } });

// Effects of trying to sing, and what follows from singing twice.
const EFFECT_CASES = [
  [[v.say('La.')], { text: expect.stringMatching(/^La\.\nYou manage/) }],
  [[v.refuse('Hush.')], { text: 'Hush.', outcome: 'refused', turn: 2 }],
  [[v.instead('Bravo.')], { text: 'Bravo.', outcome: 'done' }],
  [[v.place('ruby', 'player')], { carrying: ['hat', 'ruby'] }],
  [[v.place('ruby', 'player'), v.place('coal', 'player')], things({ coal: { in: 'shop' } })],
  [[v.place('box', 'bag'), v.place('bag', 'box')], things({ bag: { in: 'shop' } })],
  [[v.place('player', 'shed')], { room: 'Shed' }],
  [[v.place(['ruby', 'coal'], 'bag')], things({ ruby: { in: 'bag' }, coal: { in: 'bag' } })],
  [[v.remove(['ada', 'hat'])], { people: ['dog'], carrying: [] }],
  [[v.redirect({ verb: 'take', thing: 'note' })], { carrying: ['hat', 'note'], turn: 2 }],
  [[v.remove('ada'), v.remove('hat')], { people: ['dog'], carrying: [] }],
  [[v.set({ thing: 'safe', locked: false, open: true })], things({ safe: { locked: false, open: true } })],
  [[v.set({ thing: 'hat', worn: true })], things({ hat: { worn: true } })],
  [[v.count({ name: 'knocks', by: 2 })], { state: { counters: { knocks: { value: 3 } } } }],
  [
    [v.count({ name: 'knocks', to: 2 }), v.count({ name: 'knocks', by: -9 })],
    { state: { counters: { knocks: { value: 0 } } } },
  ],
  [[v.reveal('panel')], { exits: expect.arrayContaining(['west']) }],
  [[v.reveal('panel'), v.hide('panel')], { exits: expect.not.arrayContaining(['west']) }],
  [[v.behave({ person: 'dog', as: 'stay' })], { people: ['Ada'] }],
  [[v.send({ person: 'ada', to: 'yard' })], { people: ['dog'] }],
  [[v.award(5)], { score: 5 }],
  [[v.award(5, 'song'), v.award(5, 'song'), v.award(-2)], { score: 3 }],
  [[v.end('ruin'), v.end('fame')], { status: 'lost', turn: 1 }],
];

test.each(
  EFFECT_CASES.map((row) => [JSON.stringify(row[0].map(({ type, params }) => ({ [type]: params }))), ...row]),
)('the effects %s', (_, actions, expected) => {
  const game = newGame(
    workshopWith({ carryLimit: 2, puzzles: [puzzleOn('song', { 'try.sing': { actions } })] }),
  );
  expect({ ...play(game, 'sing', 'sing'), state: game.stateById() }).toMatchObject(expected);
});

// Chance and kinds have theirs in world/devices.test.ts, and the kind of Y in turn/redirect.test.ts.
const ELSEWHERE = ['chance', 'kindIs', 'secondKindIs', 'allAt', 'anyAt'].map((type) => ({ type }));

test('the cases above cover the whole vocabulary', () => {
  const types = (entries) => new Set(entries.map(({ type }) => type));
  expect(types([v.actorIs('dog'), ...ELSEWHERE, ...GUARD_CASES.map(([guard]) => guard)])).toEqual(
    new Set(GUARDS.keys()),
  );
  expect(types([{ type: 'placeOne' }, ...EFFECT_CASES.flatMap(([actions]) => actions)])).toEqual(
    new Set(EFFECTS.keys()),
  );
});
