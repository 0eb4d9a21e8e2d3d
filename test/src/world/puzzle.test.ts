import { initialTransition } from 'xstate';
import { Puzzle } from '../../../src/world/puzzle.ts';
import { runnable } from '../../../src/world/runnable.ts';

const compound = (initial, states) => ({ initial, states });
const parallel = (states) => ({ type: 'parallel', states });
const final = { type: 'final' };

test.each([
  ['no states', {}],
  ['a later state first', compound('b', { a: {}, b: {} })],
  ['keys that are numbers', compound('2', { 10: {}, 2: compound('1', { z: {}, 1: {} }) })],
  [
    'regions of unlike depth',
    parallel({ a: compound('y', { x: {}, y: parallel({ p: {}, q: {} }) }), b: {} }),
  ],
  ['an eventless transition', compound('a', { a: { always: 'b' }, b: {} })],
  [
    'a state that is done at once',
    compound('a', { a: { ...compound('x', { x: final }), onDone: 'b' }, b: {} }),
  ],
  ['a final state first', compound('a', { a: final, b: {} })],
])('a puzzle with %s opens as XState opens it', (_, config) => {
  const puzzle = new Puzzle({ id: 'puzzle', ...config }, (variable) => variable);
  const [{ value }, marks] = initialTransition(runnable(puzzle.chart));
  const entered = marks.filter(({ type }) => type === 'entered');
  expect(puzzle.valueOf(puzzle.opening.to)).toEqual(value);
  expect(puzzle.opening.entered).toEqual(entered.map(({ params }) => puzzle.chart.states[params].name));
});
