import * as xstate519 from 'xstate5.19';
import { assign, createActor, createMachine, enqueueActions, raise } from 'xstate';
import { outlineOf } from '../../../inspector/simulate/outline.ts';
import { checkMachine } from '../../../src/machine-check/check.ts';
import { LARGE } from './large-machines.ts';

function check(config, steps = 500_000) {
  const chart = outlineOf(createMachine(config));
  const { findings, unfinished } = checkMachine(chart, { steps, isOutOfTime: () => false });
  const words = ({ kind, state, run = [] }) =>
    [kind, chart.states[state].path.join('.'), ...run.flatMap(({ event }) => event ?? [])].join(' ');
  return [...findings.map(words), ...(unfinished ? [unfinished] : [])];
}

const flat = (states, more = {}) => ({ id: 'm', initial: 'a', states, ...more });
const END = { type: 'final' };
const inner = (a, more = {}) => ({ initial: 'a', states: { a, z: END }, ...more });

test.each([
  [
    'a guard is a fork',
    { a: { on: { GO: [{ guard: () => false, target: 'b' }, 'c'] } }, b: END, c: END },
    [],
  ],
  [
    'a timer and an invocation lead on',
    { a: { after: { 5: 'b' } }, b: { invoke: { src: 'x', onError: 'c' } }, c: END },
    [],
  ],
  ['nothing leads there', { a: { on: { GO: 'b' } }, b: END, c: { on: { GO: 'a' } } }, ['unreachable c']],
  [
    'an earlier one has no guard',
    { a: { on: { GO: ['b', 'c'] } }, b: END, c: END },
    ['unreachable c', 'shadowed a'],
  ],
  ['an always goes first', { a: { always: 'b', on: { GO: 'c' } }, b: END, c: END }, ['unreachable c']],
  [
    'a raised event goes first',
    { a: { entry: raise({ type: 'X' }), on: { X: 'b', Y: 'c' } }, b: END, c: END },
    ['unreachable c'],
  ],
  [
    'onDone goes first',
    { a: { initial: 'z', states: { z: END }, onDone: 'b', on: { X: 'c' } }, b: END, c: END },
    ['unreachable c'],
  ],
  [
    'but enqueueActions may go before that',
    {
      a: { entry: enqueueActions(() => {}), initial: 'z', states: { z: END }, onDone: 'b', on: { X: 'c' } },
      b: END,
      c: END,
    },
    [],
  ],
  [
    'onDone needs a final child',
    { a: { initial: 'x', states: { x: {} }, onDone: 'b' }, b: END },
    ['unreachable b', 'stuck a.x'],
  ],
  [
    'the run is the shortest',
    { a: { on: { FAR: 'b', NEAR: 'c' } }, b: { on: { ON: 'c' } }, c: {} },
    ['stuck c NEAR'],
  ],
  ['staying is not leaving', { a: { on: { GO: 'b' } }, b: { on: { X: {}, Y: 'b' } } }, ['stuck b GO']],
  ['the tag says that it is meant', { a: { on: { GO: 'b' } }, b: { tags: 'terminal' } }, []],
  ['a parent leaves for it', { a: inner({ on: { GO: 'z' } }, { on: { OUT: 'b' } }), b: END }, []],
  [
    'unless it forbids that',
    { a: { initial: 'x', states: { x: { on: { OUT: undefined } } }, on: { OUT: 'b' } }, b: END },
    ['unreachable b', 'stuck a.x'],
  ],
  [
    'it is done, and nothing follows',
    { a: { on: { GO: 'b' } }, b: inner({ on: { END: 'z' } }) },
    ['stuck b GO END'],
  ],
  [
    'a way out before the end is no way out of the end',
    { a: inner({ on: { END: 'z', CANCEL: '#m.b' } }), b: END },
    ['stuck a END'],
  ],
  [
    'nor is an inner onDone',
    { a: inner(inner({ on: { END: 'z' } }, { onDone: 'z' })), b: END },
    ['unreachable b', 'stuck a END'],
  ],
  [
    'a way out of the state itself is one',
    { a: inner({ on: { END: 'z' } }, { on: { CANCEL: 'b' } }), b: END },
    [],
  ],
  ['two always go round', { a: { on: { GO: 'b' } }, b: { always: 'c' }, c: { always: 'b' } }, ['loop b GO']],
  [
    'a guard can end that',
    { a: { always: [{ guard: 'g', target: 'c' }, 'b'] }, b: { always: 'a' }, c: END },
    [],
  ],
  [
    'every fork goes round',
    { a: { always: [{ guard: 'g', target: 'c' }, 'b'] }, b: { always: 'a' }, c: { always: 'a' } },
    ['loop a'],
  ],
  ['an always assigns for ever', { a: { always: { actions: assign({}) } } }, ['loop a']],
  ['one that changes nothing rests', { a: { always: { actions() {} }, on: { GO: 'b' } }, b: END }, []],
])('%s', (_, states, expected) => expect(check(flat(states))).toEqual(expected));

test('a wildcard is asked after a named event only in the versions of XState that do so', () => {
  const x = { on: { GO: { guard: () => false }, '*': {} } };
  const config = flat({ a: { initial: 'x', states: { x }, on: { GO: 'b' } }, b: END });
  for (const xstate of [{ createMachine, createActor }, xstate519]) {
    const machine = xstate.createMachine(config);
    const actor = xstate.createActor(machine).start();
    actor.send({ type: 'GO' });
    const { findings } = checkMachine(outlineOf(machine), { steps: 1000, isOutOfTime: () => false });
    expect([actor.getSnapshot().matches('b'), findings.length]).toEqual(
      xstate === xstate519 ? [true, 0] : [false, 2],
    );
  }
});

test('it claims nothing past a step that leaves XState in no legal configuration', () => {
  const one = { type: 'parallel', states: { x: { on: { GO: 'past' } }, past: { type: 'history' } } };
  const two = { initial: 'a', states: { a: {}, apart: {} } };
  expect(check({ type: 'parallel', states: { one, two } })).toEqual(['unknown']);
});

test('a machine with nowhere else to be is not stuck', () => {
  expect(check({ on: { ADD: {} } })).toEqual([]);
  expect(check({ type: 'parallel', states: { a: {}, b: flat({ a: {} }, { id: 'b' }) } })).toEqual([]);
});

test('regions that move in step never get out of it', () => {
  const region = (more = {}) => ({ initial: 'a', states: { a: { on: { GO: 'z' } }, z: END }, ...more });
  const p = { type: 'parallel', states: { one: region({ on: { LATE: {} } }), two: region() }, onDone: 'b' };
  p.states.one.states.z = { type: 'final', on: { LATE: '#m.c' } };
  expect(check(flat({ a: p, b: END, c: END }))).toEqual(['unreachable c']);
});

test('at its limit it claims only what the chart shows, and says that it has not finished', () => {
  const { states } = LARGE.flat;
  expect(check({ ...LARGE.flat, states: { ...states, apart: {} } }, 50)).toEqual([
    'unreachable apart',
    'limit',
  ]);
});

test.each(Object.keys(LARGE))('it finishes a machine of 200 states: %s', (shape) => {
  expect(check(LARGE[shape])).toEqual([expect.stringMatching(/^stuck /)]);
});
