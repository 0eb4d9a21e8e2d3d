// What is read from XState that its manual does not promise. If an upgrade fails one of these, mend the file named.
import { and, assign, createActor, createMachine, fromPromise, raise, transition } from 'xstate';
import { definitionOf } from '../visualizations/chart/definition.ts';
import { readChart } from '../visualizations/chart/read-chart.ts';

test('visualizations/inspection/microstep.ts: a microstep lists its transitions, each found among its source’s', () => {
  const machine = createMachine({
    initial: 'a',
    states: {
      a: { on: { GO: [{ guard: () => false }, 'b'] } },
      b: { always: [{ guard: () => false }, 'c'] },
      c: {},
    },
  });
  const taken = [];
  createActor(machine, {
    inspect: (event) => event.type === '@xstate.microstep' && taken.push(...event._transitions),
  })
    .start()
    .send({ type: 'GO' });
  const [go, always] = taken;
  expect([go.eventType, go.source.path, go.source.transitions.get('GO').indexOf(go)]).toEqual([
    'GO',
    ['a'],
    1,
  ]);
  expect([always.eventType, always.source.always.indexOf(always)]).toEqual(['', 1]);
});

test('visualizations/chart/definition.ts: built-in guards and actions keep their arguments', () => {
  expect(and(['a', 'b']).guards).toEqual(['a', 'b']);
  expect({ ...assign({ n: 1 }) }).toMatchObject({ type: 'xstate.assign', assignment: { n: 1 } });
  expect({ ...raise({ type: 'GO' }) }).toMatchObject({ type: 'xstate.raise', event: { type: 'GO' } });
});

test('src/world/runnable.ts: "options.maxIterations" in a config bounds its microsteps', () => {
  let asked = 0;
  const onTo = (target) => ({ always: { guard: () => ++asked < 1000, target } });
  const machine = createMachine({
    options: { maxIterations: 5 },
    initial: 'a',
    states: { a: { on: { GO: 'b' } }, b: onTo('c'), c: onTo('b') },
  });
  expect(() => transition(machine, machine.resolveState({ value: 'a' }), { type: 'GO' })).toThrow(/loop/i);
  expect(asked).toBeLessThan(20);
});

test('src/statechart/triggers.ts: the events for delays, done states and invocations have these names', () => {
  const config = {
    id: 'm',
    initial: 'a',
    states: {
      a: {
        after: { 50: 'b' },
        onDone: 'b',
        initial: 'end',
        states: { end: { type: 'final' } },
        invoke: { src: fromPromise(async () => 1), onDone: 'b', onError: 'b', onSnapshot: 'b' },
      },
      b: {},
    },
  };
  const ours = readChart(definitionOf(config)).transitions.map(({ event }) => event);
  expect(ours.sort()).toEqual([...createMachine(config).states.a.transitions.keys()].sort());
  expect(ours).toHaveLength(5);
});
