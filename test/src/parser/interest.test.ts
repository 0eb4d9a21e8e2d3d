import { chance, inRoom, instead, refuse, thingIs, topicIs } from '../../../src/puzzle/vocabulary.ts';
import { commandsSent, newGame } from '../../support/game.ts';

const here = { in: 'porch' };
const world = {
  format: 1,
  id: 'mill',
  title: 'Mill',
  player: here,
  rooms: {
    porch: { exits: { up: 'loft' }, details: { stairs: 'Oak.', chute: 'Steep.', rubble: 'Loose.' } },
    loft: {},
  },
  things: {
    cup: { ...here, name: 'tin cup' },
    mug: { in: 'player', name: 'china cup' },
    sack: { in: 'player', container: true },
    seed: { in: 'sack' },
    crate: { ...here, fixed: true },
    dial: { ...here, fixed: true },
  },
};

/** A line, what it usually means, and the verb, guard and meaning with which a rule has it taken as typed. */
const RIVALS = [
  ['drop cup', 'drop mug', 'drop', thingIs('cup'), 'drop cup'],
  ['go up the stairs', 'go up', 'climb', undefined, 'climb porch:stairs'],
  ['go up the chute', 'go up', 'climb', inRoom('porch'), 'climb porch:chute'],
  ['empty sack', 'take seed, drop seed', 'pour', thingIs('sack'), 'pour sack'],
  ['push crate north', 'push crate north', 'move', thingIs('crate'), 'move crate north'],
  ['clear rubble', 'rub porch:rubble', 'dig', chance(1), 'dig porch:rubble'],
  ['turn dial to the left', 'turn dial west', 'setTo', topicIs('left'), 'setTo dial left'],
  ['look through crate', 'examine crate', 'search', undefined, 'search crate'],
];

/** The commands of the last line, where a rule waits in a state that a jump leads to. */
function meaningOf(lines, verb, guard) {
  const states = {
    asleep: { on: { 'did.jump': 'awake' } },
    awake: { on: { [`try.${verb}`]: { guard, actions: instead('Heard.') } } },
  };
  const game = newGame({ ...world, puzzles: [{ id: 'rule', initial: 'asleep', states }] });
  for (const line of lines.slice(0, -1)) game.send(line);
  return commandsSent(game, lines.at(-1));
}

describe.each(RIVALS)('"%s"', (line, usual, verb, guard, asTyped) => {
  test(`is ${usual} in a world with no rule`, () => {
    expect(commandsSent(newGame(world), line)).toBe(usual);
  });

  test('means the same while a rule is in a state that was never entered', () => {
    expect(meaningOf([line], verb, guard)).toBe(usual);
  });

  test('means the same while a rule is about another room', () => {
    expect(meaningOf(['jump', line], verb, inRoom('loft'))).toBe(usual);
  });

  test(`is ${asTyped} once the rule is active`, () => {
    expect(meaningOf(['jump', line], verb, guard)).toBe(asTyped);
  });
});

test('a rule for dropping anything hears of the thing in hand', () => {
  const puzzles = [{ id: 'curse', on: { 'try.drop': { actions: refuse('{X} sticks to your hand.') } } }];
  expect(newGame({ ...world, puzzles }).send('drop cup').text).toBe('The china cup sticks to your hand.');
});

test('a rule about one of two things does not choose between them', () => {
  const puzzles = [{ id: 'trap', on: { 'try.drop': { guard: thingIs('mug'), actions: refuse('No.') } } }];
  const things = { mug: world.things.mug, beaker: { in: 'player', name: 'tin cup' } };
  expect(newGame({ ...world, things, puzzles }).send('drop cup').outcome).toBe('asked');
});

test('a way of working a thing is a push, even where a rule is about moving it', () => {
  expect(meaningOf(['jump', 'push crate forward'], 'move', thingIs('crate'))).toBe('push crate north');
});

test('the words as typed get their chance after a question', () => {
  const things = { a: { ...here, name: 'red crate' }, b: { ...here, name: 'blue crate' } };
  const puzzles = [{ id: 'rule', on: { 'try.move': { guard: thingIs('a'), actions: instead('Heard.') } } }];
  const after = (answer) => commandsSent(newGame({ ...world, things, puzzles }), 'push crate north', answer);
  expect([after('red'), after('blue')]).toEqual(['move a north', 'push b north']);
});

test("a world's own grammar is taken at its word", () => {
  const verbs = { pour: { grammar: ['decant X'] } };
  expect(commandsSent(newGame({ ...world, verbs }), 'empty sack')).toBe('pour sack');
});

test.each([
  ['up / go down the chute', 'go up, go down'],
  ['up / descend the steps', 'go up, go down'],
  ['up / go down the well', 'go up'],
  ['climb up the rubble', 'climb porch:rubble'],
  ['go up the crate', 'climb crate'],
])('"%s" is %s', (lines, commands) => {
  expect(commandsSent(newGame(world), ...lines.split(' / '))).toBe(commands);
});
