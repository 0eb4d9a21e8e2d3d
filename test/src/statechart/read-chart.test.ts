import fc from 'fast-check';
import { and, assign, createMachine, fromPromise, not, raise } from 'xstate';
import { createMachine as createMachine4 } from 'xstate4';
import { transitionWords } from '../../../src/statechart/chart.ts';
import { valueWords } from '../../../src/statechart/configurations.ts';
import { drawable } from '../../../src/statechart/drawable.ts';
import { readChart } from '../../../src/statechart/read-chart.ts';
import { stateName } from '../../../src/statechart/statechart.ts';
import { configs } from '../../visualizations/chart/arbitrary.ts';
import { player } from '../../visualizations/chart/samples.ts';

const arrows = (chart) =>
  chart.transitions.map(
    (each) =>
      `${stateName(chart, each.source)}: ${transitionWords(each)} → ${each.targets.map((to) => stateName(chart, to))}`,
  );

test('finds the same transitions, with the same events and targets, as XState', () => {
  fc.assert(
    fc.property(fc.oneof(configs, fc.constant(player)), (config) => {
      const compiled = (node) => [
        ...[...[...node.transitions.values()].flat(), ...(node.always ?? [])].map(
          ({ eventType, target = [] }) => `${node.path} ${eventType} ${target.map(({ path }) => path)}`,
        ),
        ...Object.values(node.states).flatMap(compiled),
      ];
      const { states, transitions } = readChart(config);
      const read = transitions.map(
        ({ source, event, targets }) =>
          `${states[source].path} ${event} ${targets.map((to) => states[to].path)}`,
      );
      expect(read.sort()).toEqual(compiled(createMachine(config).root).sort());
    }),
  );
});

test('names the code in a live config', () => {
  const { config } = createMachine({
    id: 'door',
    context: () => ({}),
    initial: 'shut',
    states: {
      shut: {
        entry: [assign({ knocks: 0 }), raise({ type: 'creak' }), () => {}],
        on: { push: { guard: and(['hasKey', not({ type: 'heavierThan', params: 3 })]), target: 'open' } },
      },
      open: {
        invoke: { id: 'wind', src: fromPromise(async () => 1), onDone: 'shut' },
        after: { 1500: 'shut' },
      },
    },
  });
  const { chart, definition } = drawable(config);
  expect(definition.context).toBeUndefined();
  expect(chart.states[1].entry).toEqual(['assign knocks', 'raise creak', 'inline code']);
  expect(arrows(chart)).toEqual([
    'shut: push [has key and not heavier than 3] → open',
    'open: after 1.5 s → shut',
    'open: done: wind → shut',
  ]);
});

test('reads an XState 4 machine alike before and after it is compiled', () => {
  const config = {
    id: 'old',
    predictableActionArguments: true,
    initial: 'a',
    states: {
      a: { entry: 'greet', on: { GO: { cond: 'ready', target: 'b', actions: 'log' } }, after: { 200: 'b' } },
      b: {
        always: { cond: 'late', target: 'a' },
        initial: 'x',
        onDone: 'a',
        states: { x: { type: 'final' } },
      },
    },
  };
  const machine = createMachine4(config);
  expect(machine.initialState.value).toBe('a');
  const compiled = readChart(JSON.parse(JSON.stringify(machine)));
  expect(arrows(compiled).sort()).toEqual([
    'a: GO [ready] / log → b',
    'a: after 200 ms → b',
    'b: always [late] → a',
    'b: done → a',
  ]);
  expect(arrows(readChart(config)).sort()).toEqual(arrows(compiled).sort());
  expect(compiled.states[1]).toMatchObject({ entry: ['greet'], exit: [] });
});

test('makes a chart of any JSON in the places that it reads', () => {
  const keys = fc.constantFrom(
    'id',
    'type',
    'initial',
    'on',
    'always',
    'after',
    'invoke',
    'entry',
    'history',
    'target',
    'onDone',
    'states',
  );
  const state = fc.dictionary(keys, fc.jsonValue({ maxDepth: 3 }));
  fc.assert(
    fc.property(state, state, (root, inner) => {
      const chart = readChart({ ...root, states: { inner } });
      expect(chart.states[1].key).toBe('inner');
      expect(arrows(chart)).toHaveLength(chart.transitions.length);
    }),
  );
});

test('refuses a machine beyond its limits', () => {
  const wide = Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [index, {}]));
  const deep = (depth) => (depth === 0 ? {} : { states: { a: deep(depth - 1) } });
  expect(() => readChart({ states: wide })).toThrow('more than 5000 states');
  expect(() => readChart(deep(41))).toThrow('more than 40 deep');
});

test('a state value in words names its innermost states', () => {
  expect(valueWords({ on: { track: 'paused', lamp: {} } })).toBe('on.track.paused, on.lamp');
});
