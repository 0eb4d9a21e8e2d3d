import { instead, refuse, thingIs } from '../../../src/puzzle/vocabulary.ts';
import { commandsSent, newGame, play } from '../../support/game.ts';

const here = { in: 'hall' };
const world = {
  format: 1,
  id: 'hall',
  title: 'Hall',
  player: here,
  rooms: { hall: {} },
  people: { ann: { ...here, pronoun: 'her' }, bob: here },
  things: {
    bag: { in: 'player', container: true },
    c1: { name: 'coin', in: 'bag' },
    c2: { name: 'coin', in: 'bag' },
    box: { ...here, container: true },
    safe: { ...here, container: true, openable: true },
    desk: { ...here, supporter: true, fixed: true },
    note: { name: 'note from home', in: 'desk' },
    jug: { ...here, container: true, replies: { pour: 'Glug.' } },
    milk: { in: 'jug' },
    boa: { in: 'ann', worn: true },
    p1: { name: 'pen', in: 'ann' },
    p2: { name: 'pen', in: 'ann' },
    ring: { in: 'ann' },
  },
};
const after = (lines, more = {}) => play(newGame({ ...world, ...more }), ...lines.split(' / '));

const commandsOf = (lines, more = {}) => commandsSent(newGame({ ...world, ...more }), ...lines.split(' / '));

test.each([
  ['empty bag', 'take c1, drop c1, take c2, drop c2'],
  ['empty the bag out onto the floor', 'take c1, drop c1, take c2, drop c2'],
  ['empty / bag', 'take c1, drop c1, take c2, drop c2'],
  ['drop all from bag', 'take c1, drop c1, take c2, drop c2'],
  ['empty bag into box', 'take c1, putIn c1 box, take c2, putIn c2 box'],
  ['empty the coins from the bag into the box', 'take c1, putIn c1 box, take c2, putIn c2 box'],
  ['put everything in bag into box', 'take c1, putIn c1 box, take c2, putIn c2 box'],
  ['tip bag onto desk', 'take c1, putOn c1 desk, take c2, putOn c2 desk'],
  ['empty bag into safe', 'take c1, putIn c1 safe'],
  ['unload desk / x it', 'take note, drop note, examine desk'],
  ['give a coin from the bag to ann', 'take c1, give c1 ann'],
  ['put note from home in box', 'putIn note box'],
  ['take all from bag and desk', 'take c1, take c2, take note'],
  ['empty jug', 'pour jug'],
  ['pour bag into box', 'pour bag box'],
  ['empty bag on ann', 'pour bag ann'],
  ['ask ann for all', 'askFor ann p1, askFor ann p2, askFor ann ring'],
  ['ask ann for everything she has', 'askFor ann p1, askFor ann p2, askFor ann ring'],
  ['ann, give me all but the pens', 'askFor ann ring'],
  ['ask ann for ring and pen', 'askFor ann ring, askFor ann p1'],
  ['ask ann for two pens / drop them', 'askFor ann p1, askFor ann p2, drop p1, drop p2'],
])('"%s" is %s', (lines, commands) => {
  expect(commandsOf(lines)).toBe(commands);
});

test.each([
  ['empty box', 'The box is empty.'],
  ['empty safe', 'The safe is closed.'],
  ['ask ann for ring and pen', 'ring: Ann hands you the ring.\npen: Ann hands you the pen.'],
  ['ask bob for all', 'There is nothing at hand to ask Bob for.'],
  ['ask ann and bob for pens', 'You can name only one thing there.'],
])('"%s" answers: %s', (lines, text) => {
  expect(after(lines).text).toBe(text);
});

test('with implicit actions, each thing takes one turn', () => {
  expect(commandsOf('empty bag into box', { implicit: true })).toBe('putIn c1 box, putIn c2 box');
});

test.each([
  ['try.pour', 'bag', 'pour bag'],
  ['try.pour', 'box', 'take c1, drop c1, take c2, drop c2'],
  ['try.*', 'bag', 'take c1, drop c1, take c2, drop c2'],
])('where a puzzle hears %s of the %s, "empty bag" is %s', (event, thing, commands) => {
  const on = { [event]: { guard: thingIs(thing), actions: instead('Heard.') } };
  expect(commandsOf('empty bag', { puzzles: [{ id: 'ear', on }] })).toBe(commands);
});

test('emptying gets nothing past a puzzle', () => {
  const on = { 'try.take': { actions: refuse('Stuck.') } };
  expect(after('empty bag', { puzzles: [{ id: 'glue', on }] })).toMatchObject({
    text: 'coin: Stuck.',
    turn: 1,
  });
});
