// What is read from XState that its manual does not promise. If an upgrade fails one of these, mend the file named.
import {
  and,
  assign,
  createActor,
  createMachine,
  emit,
  enqueueActions,
  fromCallback,
  fromPromise,
  not,
  raise,
  sendTo,
  SimulatedClock,
  spawnChild,
  stateIn,
  transition,
} from 'xstate';
import { definitionOf } from '../src/statechart/definition.ts';
import { readChart } from '../src/statechart/read-chart.ts';

test('inspector/adapters/games/microstep.ts: a microstep lists its transitions, each found among its source’s', () => {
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

test('src/statechart/definition.ts: built-in guards and actions keep their arguments', () => {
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

describe('inspector/', () => {
  test('probes.ts: guards, implementations and action lists are read afresh for each step', () => {
    const machine = createMachine(
      {
        initial: 'a',
        states: { a: { on: { GO: { guard: 'ok', target: 'b' } } }, b: { initial: 'c', states: { c: {} } } },
      },
      { guards: { ok: () => false } },
    );
    const actor = createActor(machine).start();
    actor.send({ type: 'GO' });
    const noted = [];
    const marker = (name) =>
      Object.assign(() => {}, { resolve: (_, snapshot) => (noted.push(name), [snapshot]) });
    const { a, b } = machine.states;
    const [go] = a.transitions.get('GO');
    machine.implementations = { ...machine.implementations, guards: { other: () => true } };
    Object.assign(go, { guard: 'other', actions: [marker('go')] });
    [a.exit, b.entry, b.initial.actions] = [[marker('exit')], [marker('entry')], [marker('initial')]];
    const types = [];
    actor.system.inspect(({ type }) => types.push(type));
    actor.send({ type: 'GO' });
    expect(noted).toEqual(['exit', 'go', 'entry', 'initial']);
    expect(types).not.toContain('@xstate.action');
  });

  test('probes.ts, describe.ts: built-in guards have a check that takes its operands from the guard it is called on', () => {
    const copy = Object.assign(
      () => {},
      not(() => true),
      { guards: [() => false] },
    );
    const machine = createMachine({ on: { GO: { guard: copy, actions: () => {} } } });
    expect(createActor(machine).getSnapshot().can({ type: 'GO' })).toBe(true);
    expect([stateIn('a').stateValue, 'check' in stateIn('a')]).toEqual(['a', true]);
    expect('collect' in enqueueActions(() => {})).toBe(true);
  });

  test('tracer.ts, mute.ts: an actor is announced before its first state, with its logic, options, source and parent', () => {
    const [seen, child] = [[], createMachine({})];
    const machine = createMachine({ invoke: { src: 'kid' } }, { actors: { kid: child } });
    const inspect = ({ type, actorRef }) => type === '@xstate.actor' && seen.push({ ...actorRef });
    const actor = createActor(machine, { inspect });
    expect(seen.map((each) => [each._snapshot, each.logic, each._parent])).toEqual([
      [undefined, machine, undefined],
      [undefined, child, actor],
    ]);
    expect([seen[0].options.inspect, seen[1].src, seen[1].id]).toEqual([inspect, 'kid', '0.(machine)']);
    expect([
      actor._processingStatus,
      actor.start()._processingStatus,
      actor.stop()._processingStatus,
    ]).toEqual([0, 1, 2]);
  });

  test('versions.ts, actors.ts: an actor and a machine have the marks of version 5, and a state knows its machine', () => {
    const machine = createMachine({});
    expect(['_doneEvent' in createActor(machine), '__xstatenode' in machine]).toEqual([true, true]);
    expect(machine.root.machine).toBe(machine);
  });

  test('child-machines.ts: spawnChild keeps its source', () => {
    const child = createMachine({});
    expect(spawnChild(child).src).toBe(child);
  });

  test('mute.ts: every inspection event goes through the system’s _sendInspectionEvent', () => {
    const inspect = jest.fn();
    const actor = createActor(createMachine({ on: { GO: { actions: () => {} } } }), { inspect });
    inspect.mockClear();
    actor.system._sendInspectionEvent = () => {};
    actor.start().send({ type: 'GO' });
    expect(inspect).not.toHaveBeenCalled();
  });

  test('watch.ts: every failure goes through the actor’s _error', () => {
    const failing = fromCallback(() => {
      throw 'no';
    });
    const actor = createActor(failing);
    actor._error = jest.fn();
    actor.start();
    expect(actor._error).toHaveBeenCalledWith('no');
  });

  test('executed-actions.ts, inspector/simulate: built-in actions reach the scope’s executor resolved, and timers are listed', () => {
    const machine = createMachine({
      id: 'm',
      initial: 'a',
      states: {
        a: { on: { GO: 'b' } },
        b: {
          after: { 5: 'a' },
          invoke: { id: 'kid', src: createMachine({}) },
          exit: [sendTo('kid', { type: 'BYE' }), emit({ type: 'LEFT' })],
        },
      },
    });
    const clock = new SimulatedClock();
    const actor = createActor(machine, { clock }).start();
    const [executed, { actionExecutor }] = [[], actor._actorScope];
    actor._actorScope.actionExecutor = (action) => (
      executed.push([action.type, action.params]),
      actionExecutor(action)
    );
    actor.send({ type: 'GO' });
    const [timer, { kid }] = ['xstate.after.5.m.b', actor.getSnapshot().children];
    const [scheduled] = Object.values(actor.system.getSnapshot()._scheduledEvents);
    expect([scheduled.source === actor, scheduled.event.type]).toEqual([true, timer]);
    clock.increment(5);
    expect(executed).toEqual([
      ['xstate.raise', expect.objectContaining({ event: { type: timer }, delay: 5 })],
      ['xstate.spawnChild', expect.objectContaining({ actorRef: kid })],
      ['xstate.sendTo', expect.objectContaining({ to: kid, event: { type: 'BYE' } })],
      ['xstate.emit', { event: { type: 'LEFT' } }],
      ['xstate.cancel', { sendId: timer }],
      ['xstate.stopChild', kid],
    ]);
  });
});
