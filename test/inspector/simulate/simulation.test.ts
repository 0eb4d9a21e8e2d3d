import {
  assign,
  createActor,
  createMachine,
  enqueueActions,
  fromPromise,
  not,
  raise,
  sendTo,
  setup,
  stateIn,
} from 'xstate';
import { CHOICE_EVENT } from '../../../inspector/client/trace.ts';
import { Simulation } from '../../../inspector/simulate/simulation.ts';

function simulate(machine, settings = undefined) {
  const news = [];
  const simulation = new Simulation(createActor, (each) => news.push(structuredClone(each)));
  simulation.begin([{ name: 'm', machine }], settings);
  const lines = () => news.flatMap(({ type, text }) => (type === 'line' ? JSON.parse(text) : []));
  const root = () => lines().findLast(({ type, parent }) => type === 'actor' && !parent).id;
  const steps = () =>
    lines().flatMap((line) => (line.type === 'steps' && line.actor === root() ? line.steps : []));
  const offered = () => news.findLast(({ actor }) => actor === root()).choicePoints;
  const send = (event) => simulation.obey({ actor: root(), event });
  return {
    send,
    steps,
    offered,
    state: () => steps().at(-1).to,
    notes: () =>
      steps().flatMap(({ did }) => did.flatMap(({ kind, name }) => (kind === 'threw' ? name : []))),
    settings: () => news.findLast(({ type }) => type === 'settings').settings,
    choose(words, option, data = undefined) {
      const { id } = offered().find((each) => (each.label ?? each.words) === words);
      send({ type: CHOICE_EVENT, choicePoint: id, option, data });
    },
  };
}

const missing = ({ event }) => event.data.field;

test.each([
  ['an assign', { actions: assign({ n: missing }) }],
  ['a named assign', { actions: 'named' }],
  ['an enqueued assign', { actions: enqueueActions(({ enqueue }) => enqueue.assign(missing)) }],
  ['enqueueActions', { actions: enqueueActions(missing) }],
  ['a raise', { actions: raise(missing) }],
  ['parameters', { actions: { type: 'own', params: missing } }],
  ['a send to nobody', { actions: sendTo(({ context }) => context.ref, { type: 'X' }) }],
  ['a send to an unknown id', { actions: sendTo('nobody', { type: 'X' }) }],
  ['an input', {}, { invoke: { src: 'child', input: missing } }],
  ['a delay', {}, { after: { wait: 'a' } }],
  ['an output', {}, { initial: 'end', states: { end: { type: 'final', output: missing } } }],
])('%s that throws is noted, and the transition is taken', (_, transition, b = {}) => {
  const machine = setup({ actions: { named: assign(missing) }, delays: { wait: missing } }).createMachine({
    initial: 'a',
    states: { a: { on: { GO: { target: 'b', ...transition } } }, b: { ...b, on: { BACK: 'a' } } },
  });
  const { send, notes, state } = simulate(machine);
  send({ type: 'GO' });
  expect(notes()).toEqual([expect.stringContaining('threw, so')]);
  expect(JSON.stringify(state())).toContain('"b"');
  send({ type: 'BACK' });
  expect(state()).toBe('a');
});

test('an action that has thrown works once it has its data', () => {
  const { send, steps } = simulate(createMachine({ on: { GO: { actions: raise(missing) } } }));
  send({ type: 'GO' });
  send({ type: 'GO', data: { field: { type: 'RAISED' } } });
  expect(steps().at(-1).event).toEqual({ type: 'RAISED' });
});

const guarded = (guard, context = undefined) =>
  createMachine({ context, initial: 'a', states: { a: { on: { GO: { guard, target: 'b' } } }, b: {} } });

test('a guard that throws is shown so, counts as false, and can be forced', () => {
  const { send, steps, notes, state, choose } = simulate(guarded(missing));
  send({ type: 'GO' });
  expect([state(), steps().at(-1).asked[0][1]]).toEqual(['a', [null]]);
  expect(notes()).toEqual([
    expect.stringMatching(/^the guard missing threw, so it counts as false: TypeError/),
  ]);
  choose('missing', 'true');
  send({ type: 'GO' });
  expect(state()).toBe('b');
});

test.each([
  [stateIn('b'), 'stateIn b', 'true'],
  [not(stateIn('a')), 'stateIn a', 'false'],
])('stateIn can be forced: %#', (guard, words, option) => {
  const { send, state, choose } = simulate(guarded(guard));
  send({ type: 'GO' });
  expect(state()).toBe('a');
  choose(words, option);
  send({ type: 'GO' });
  expect(state()).toBe('b');
});

test('a context that throws is noted, and the input and forced guards outlast a reload', () => {
  const machine = () => guarded('ready', ({ input }) => ({ name: input.user.name }));
  const before = simulate(machine());
  expect([before.state(), before.notes()]).toEqual(['a', [expect.stringMatching(/^context threw/)]]);
  before.choose('ready', 'true');
  before.choose('', 'restart', { user: { name: 'Ada' } });
  const after = simulate(machine(), before.settings());
  after.send({ type: 'GO' });
  expect([after.state(), after.steps()[0].context]).toEqual(['b', { name: 'Ada' }]);
});

test('timers and invocations name their states, and a child’s are offered beside its parent’s', () => {
  const load = fromPromise(async () => {});
  const kid = setup({ actors: { load } }).createMachine({
    initial: 'busy',
    states: { busy: { after: { 50: 'end' }, invoke: { src: 'load' } }, end: { type: 'final' } },
  });
  const machine = createMachine({
    initial: 'a',
    states: {
      a: { after: { 2000: 'b' }, invoke: [{ src: load }, { id: 'kid', src: kid, onDone: 'b' }] },
      b: {},
    },
  });
  const { offered, choose, state } = simulate(machine);
  expect(offered().flatMap(({ label }) => label ?? [])).toEqual([
    'after 2 s in a',
    'inline code in a',
    'kid: after 50 ms in busy',
    'kid: load in busy',
  ]);
  choose('kid: after 50 ms in busy', 'fire');
  expect(state()).toBe('b');
});

test('an always can be asked again once its guard is forced, and a followed actor can give a snapshot', () => {
  const onSnapshot = { guard: ({ event }) => event.snapshot.context === 7, target: 'c' };
  const states = {
    a: { always: { guard: 'ready', target: 'b' } },
    b: { invoke: { src: 'feed', onSnapshot } },
    c: {},
  };
  const { choose, state } = simulate(createMachine({ initial: 'a', states }));
  choose('ready', 'true');
  choose('a', 'ask again');
  expect(state()).toBe('b');
  choose('feed in b', 'snapshot', 7);
  expect(state()).toBe('c');
});

test('a forced guard that would keep an always going gives way to its code', () => {
  const isHungry = () => false;
  const always = { guard: isHungry, actions: assign({ n: ({ context }) => context.n + 1 }) };
  const { choose, send, steps } = simulate(createMachine({ context: { n: 0 }, always }));
  choose('isHungry', 'true');
  for (const n of [50, 100]) {
    send({ type: 'GO' });
    expect(steps().at(-1).context).toEqual({ n });
  }
});
