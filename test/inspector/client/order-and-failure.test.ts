import {
  assign,
  createMachine,
  enqueueActions,
  fromCallback,
  fromPromise,
  fromTransition,
  log,
  sendTo,
  setup,
} from 'xstate';
import { traced } from '../../support/traced.ts';

const boom = () => JSON.parse('');
const NEVER = ' (never happened: the actor failed first)';
const effectsIn = (entries) => entries().flatMap(({ step }) => step.effects ?? []);
const timeline = (entries) =>
  entries().map(
    ({ service, sender, step }) => `${sender?.name ?? '-'} > ${service.name}: ${step.event.type}`,
  );

describe('what XState puts off, and then drops', () => {
  const ear = { id: 'ear', src: fromCallback(() => {}) };
  const ping = sendTo('ear', { type: 'PING' });

  test('after an action of the start throws', () => {
    const [first, second, third] = [jest.fn(), jest.fn(), jest.fn()];
    const { entries } = traced(
      setup({ actions: { first, boom, second, third } }).createMachine({
        invoke: ear,
        initial: 'a',
        states: {
          a: { entry: ['first', ping, 'boom', 'second', assign({ n: 1 })], always: 'b' },
          b: { entry: ['third', log('b')] },
        },
      }),
    );
    expect([first, second, third].map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0]);
    expect(effectsIn(entries)).toEqual([
      'entry (machine) / start child ear',
      'entry a / first',
      `entry a / send PING to ear${NEVER}`,
      'entry a / boom',
      `entry a / second${NEVER}`,
      'entry a / assign n',
      `entry b / third${NEVER}`,
      `entry b / log${NEVER}`,
    ]);
  });

  test('where the first state cannot be worked out', () => {
    const first = jest.fn();
    const { entries } = traced(
      setup({ actions: { first } }).createMachine({ id: 'm', entry: ['first', assign(boom)] }),
    );
    expect(first).not.toHaveBeenCalled();
    expect(effectsIn(entries)[0]).toBe(`entry m / first${NEVER}`);
  });

  test('after an action of a later step throws', () => {
    const GO = { actions: [function first() {}, ping, boom] };
    const { actor, last } = traced(createMachine({ invoke: ear, on: { GO } }));
    actor.send({ type: 'GO' });
    expect(last().effects).toEqual(['first', `send PING to ear${NEVER}`, 'boom']);
  });

  test('is nothing, where the actor fails only after its start', () => {
    const { entries, reader } = traced(
      createMachine({
        id: 'm',
        entry: [function first() {}, ping],
        invoke: [ear, { src: fromCallback(boom) }],
      }),
    );
    expect(reader.named('m').ending.status).toBe('failed');
    expect(effectsIn(entries).filter((words) => /first|PING/.test(words))).toEqual([
      'entry m / first',
      'entry m / send PING to ear',
    ]);
  });
});

describe('a transition is not counted as taken', () => {
  const takenIn = ({ reader }) => reader.named('m').machine.coverage.transitions;

  test.each([
    ['its own action', { a: { on: { GO: { target: 'b', actions: boom } } }, b: {} }],
    ['an exit action', { a: { exit: boom, on: { GO: 'b' } }, b: {} }],
    ['an entry action', { a: { on: { GO: 'b' } }, b: { entry: boom } }],
  ])('if %s throws', (_, states) => {
    const watched = traced(createMachine({ id: 'm', initial: 'a', states }));
    watched.actor.send({ type: 'GO' });
    expect(takenIn(watched)).toEqual([0]);
  });

  test('if its action throws at the start, or is never reached there', () => {
    const onTo = (target, actions) => ({ always: { target, actions } });
    const states = { a: onTo('b', () => {}), b: onTo('c', boom), c: onTo('d', () => {}), d: {} };
    expect(takenIn(traced(createMachine({ id: 'm', initial: 'a', states })))).toEqual([1, 0, 0]);
  });
});

test('an action that sends by itself comes before what it sets off, and is its sender', () => {
  const kid = createMachine({ id: 'kid', on: { PING: {} } });
  const { actor, entries } = traced(
    createMachine({
      id: 'm',
      context: ({ spawn }) => ({ kid: spawn(kid, { id: 'kid' }) }),
      on: { GO: { actions: ({ context }) => context.kid.send({ type: 'PING' }) } },
    }),
  );
  actor.send({ type: 'GO' });
  expect(timeline(entries)).toEqual([
    '- > m: xstate.init',
    'm > kid: xstate.init',
    '- > m: GO',
    'm > kid: PING',
  ]);
});

test('a reducer that is stopped is shown so, though its snapshot does not change', () => {
  const invoke = { id: 'store', src: fromTransition((state) => state, {}) };
  const { actor, reader } = traced(
    createMachine({ initial: 'a', states: { a: { invoke, on: { GO: 'b' } }, b: {} } }),
  );
  actor.send({ type: 'GO' });
  expect(reader.named('store').ending).toEqual({ status: 'stopped' });
});

test('an action is listed once, with the parameters that it was given', () => {
  const computed = (type) => ({ type, params: ({ event }) => ({ n: event.n }) });
  const enqueued = enqueueActions(({ enqueue }) => enqueue({ type: 'track', params: { n: 3 } }));
  const { actor, last } = traced(
    setup({ actions: { track() {}, keep: assign((_, params) => params) } }).createMachine({
      on: {
        GO: { actions: [{ type: 'track', params: { n: 1 } }, computed('track'), enqueued, computed('keep')] },
      },
    }),
  );
  actor.send({ type: 'GO', n: 2 });
  expect(last().effects).toEqual(['track n: 1', 'track n: 2', 'enqueueActions', 'track n: 3', 'keep']);
});

test('invocations of one source are told apart', () => {
  const invoke = [{ id: 'user' }, { id: 'posts' }, {}].map((each) => ({ ...each, src: 'load', onDone: {} }));
  const { reader } = traced(
    setup({ actors: { load: fromPromise(() => new Promise(() => {})) } }).createMachine({ id: 'm', invoke }),
  );
  expect(reader.named('m').machine.chart.transitions.map(({ label }) => label)).toEqual([
    'done: user',
    'done: posts',
    'done: load #3',
  ]);
});
