import fc from 'fast-check';
import { assign, createActor, createMachine, raise } from 'xstate';
import { createMachine as createMachine4 } from 'xstate4';
import { inferTransitions } from '../../../../inspector/adapters/apps/infer-transitions.ts';
import { withLosses } from '../../../../inspector/adapters/apps/losses.ts';
import { inXState4 } from '../../../../src/statechart/chart.ts';
import { readChart } from '../../../../src/statechart/read-chart.ts';
import { cases, slowTest } from '../../../support/full.ts';
import { configs, runs } from '../../../visualizations/chart/arbitrary.ts';
import { player } from '../../../visualizations/chart/samples.ts';

const told = (config, from, type, to) => {
  const chart = readChart(config);
  return inferTransitions(chart, from, type, to).map(
    ({ transition, taken }) => `${chart.transitions[transition].label} ${taken}`,
  );
};

const extra = fc.record({
  kind: fc.constantFrom(
    'final',
    'final',
    'onDone',
    'onDone',
    'always',
    'entry',
    'exit',
    'actions',
    'initial',
    'reenter',
  ),
  at: fc.nat(),
  to: fc.nat(),
  guard: fc.constantFrom(undefined, 'g', 'h'),
  raises: fc.constantFrom('a', 'd', 'unheard'),
});

/** Random machines, with final states, `onDone`, `always` and actions that raise under a name that hides it. */
const machines = fc.tuple(configs, fc.array(extra, { maxLength: 8 })).map(([plain, extras]) => {
  const root = JSON.parse(JSON.stringify(plain));
  const within = (state) => [state, ...Object.values(state.states ?? {}).flatMap(within)];
  const states = within(root)
    .slice(1)
    .filter(({ type }) => type !== 'history');
  const transitions = states.flatMap(({ on = {} }) => Object.values(on).flat());
  for (const { kind, at, to, guard, raises } of extras) {
    const among = (list) => list[at % list.length] ?? {};
    const arrow = { guard, target: `#${states[to % states.length].id}` };
    if (kind === 'final')
      among(states.filter((state) => !state.states && !root.states[state.id])).type = 'final';
    else if (kind === 'onDone') (among(states.filter((state) => state.states)).onDone ??= []).push(arrow);
    else if (kind === 'always') (among(states).always ??= []).push({ ...arrow, guard: guard ?? 'g' });
    else if (kind === 'initial') {
      const state = among(states.filter(({ initial }) => typeof initial === 'string'));
      state.initial = { target: state.initial, actions: `hides ${raises}` };
    } else if (kind === 'reenter') among(transitions).reenter = true;
    else among(kind === 'actions' ? transitions : states)[kind] = `hides ${raises}`;
  }
  return root;
});

/** Each event's states before and after, and the transitions whose actions XState ran, a list for each microstep. */
function macrosteps(config, chart, events) {
  let [answers, ran, microsteps] = [{}, [], []];
  const marked = JSON.parse(JSON.stringify(config));
  for (const { index, source, trigger, event, rank } of chart.transitions) {
    const state = chart.states[source].path.reduce((outer, key) => outer.states[key], marked);
    const written = (
      trigger === 'event' ? state.on[event] : trigger === 'done' ? state.onDone : state.always
    )[rank];
    written.actions = [
      ...[written.actions ?? []].flat(),
      assign(({ context }) => (ran.push(index), context)),
    ];
  }
  // Guards change their minds within a step, as those that read the context do.
  const guard = (name) => () => answers[name] === microsteps.length < 3;
  const actions = Object.fromEntries(['a', 'd', 'unheard'].map((type) => [`hides ${type}`, raise({ type })]));
  const machine = createMachine(
    { ...marked, options: { maxIterations: 30 } },
    { guards: { g: guard('g'), h: guard('h') }, actions },
  );
  const inspect = ({ type }) => type === '@xstate.microstep' && microsteps.push(ran.splice(0));
  const actor = createActor(machine, { inspect });
  actor.subscribe({ error() {} });
  actor.start();
  return events.flatMap(({ type, guards }) => {
    const from = actor.getSnapshot();
    if (from.status !== 'active') return [];
    [answers, ran, microsteps] = [guards, [], []];
    actor.send({ type });
    const to = actor.getSnapshot();
    return to.status === 'error' ? [] : { from: from.value, type, to: to.value, microsteps };
  });
}

slowTest('whatever an inference says was taken or not taken, XState agrees', () => {
  const tally = { true: 0, false: 0, perhaps: 0, later: 0 };
  fc.assert(
    fc.property(machines, runs(), (config, events) => {
      const chart = readChart(config);
      for (const { from, type, to, microsteps } of macrosteps(config, chart, events.slice(0, 12))) {
        const inferred = inferTransitions(chart, from, type, to);
        const [first, ...rest] = microsteps;
        for (const { transition, taken, guard } of inferred) {
          if (chart.transitions[transition].trigger === 'event') tally[taken]++;
          if (taken === true && !first.includes(transition)) tally.later++;
          if (taken === true) expect([...first, ...rest.flat()]).toContain(transition);
          if (taken === false) expect([...first, ...rest.flat()]).not.toContain(transition);
          expect([undefined, 'unknown', 'not asked']).toContain(guard?.result);
        }
        expect(inferred.map(({ transition }) => transition)).toEqual(expect.arrayContaining(first));
      }
    }),
    { numRuns: cases(400, 40), seed: 13 },
  );
  // Saying "perhaps" of everything would pass too.
  expect(tally.true + tally.false).toBeGreaterThan(tally.perhaps * 0.75);
  expect(tally.later).toBeGreaterThan(0);
});

test('a way round by onDone leaves both rivals in doubt', () => {
  const GO = [
    { guard: 'paid', target: 'charged', actions: 'charge' },
    { target: '#m.out', actions: 'reject' },
  ];
  const order = {
    initial: 'open',
    states: { open: { on: { GO } }, charged: { type: 'final' } },
    onDone: 'out',
  };
  const config = { id: 'm', initial: 'order', states: { order, out: {} } };
  expect(told(config, { order: 'open' }, 'GO', 'out')).toEqual(['GO perhaps', 'GO perhaps', 'done perhaps']);
});

test.each([
  ['raise', ['GO perhaps', 'GO perhaps']],
  ['aName', ['GO perhaps', 'GO perhaps']],
  ['cancel', ['GO perhaps', 'GO perhaps']],
  ['assign', ['GO false', 'GO true']],
])('a way round by another event is open only if the action "%s" could raise it', (type, expected) => {
  const GO = [{ guard: 'g', target: 'b', actions: { type } }, { target: 'c' }];
  const config = { initial: 'a', states: { a: { on: { GO } }, b: { on: { NEXT: 'c' } }, c: {} } };
  expect(told(config, 'a', 'GO', 'c')).toEqual(expected);
});

test('a wildcard that is passed over for the event may yet take the done event that follows', () => {
  const p = { initial: 'a', on: { '*': 'out' }, states: { a: { on: { GO: 'f' } }, f: { type: 'final' } } };
  expect(told({ initial: 'p', states: { p, out: {} } }, { p: 'a' }, 'GO', 'out')).toEqual([
    'GO true',
    '* true',
  ]);
});

test('the deep history of a parallel state is followed', () => {
  const region = { initial: 'x', states: { x: {}, y: {} } };
  const p = { type: 'parallel', states: { region, h: { type: 'history', history: 'deep' } } };
  const config = { initial: 'a', states: { a: { on: { BACK: 'p.h' } }, p } };
  expect(told(config, 'a', 'BACK', { p: { region: 'y' } })).toEqual(['BACK true']);
});

test('an initial transition’s action may raise too', () => {
  const b = { initial: { target: 'x', actions: 'hidden' }, states: { x: {} }, on: { NEXT: 'c' } };
  const config = {
    initial: 'a',
    states: { a: { on: { GO: [{ guard: 'g', target: 'b' }, 'c'] } }, b, c: {} },
  };
  expect(told(config, 'a', 'GO', 'c')).toEqual(['GO perhaps', 'GO perhaps']);
});

test.each([
  ['may have been forbidden', { on: {} }, {}, 'a', false, 'perhaps'],
  ['cannot have been, by a state that lists no events', {}, {}, 'a', false, true],
  ['changed the context', { on: {} }, {}, 'a', true, true],
  ['changed the state', { on: {} }, { target: '.b' }, 'b', false, true],
])('where `undefined` is lost in transit, an event that %s', (_, a, GO, to, hasActed, taken) => {
  const config = { initial: 'a', on: { GO }, states: { a, b: {} } };
  const chart = withLosses(config, readChart(config));
  expect(inferTransitions(chart, 'a', 'GO', to, hasActed)).toEqual([{ transition: 0, taken }]);
});

test('an inference follows always transitions to where the machine came to rest', () => {
  const within = (track) => ({ on: { track, volume: 'loud' } });
  expect(told(player, within('paused'), 'eject', within('playing'))).toEqual(['eject true', 'always true']);
});

test('where nothing on the chart fits, nothing is claimed', () => {
  const config = { initial: 'a', on: { GO: '.b' }, states: { a: {}, b: {} } };
  expect(told(config, 'a', 'GO', 'a')).toEqual(['GO perhaps']);
});

test("XState 4's `in` is a guard", () => {
  const GO = [
    { in: '#lit', cond: 'g', target: 'b' },
    { in: { lamp: 'off' }, target: 'c' },
  ];
  const door = { initial: 'a', states: { a: { on: { GO } }, b: {}, c: {} } };
  const lamp = { initial: 'off', states: { off: {}, on: { id: 'lit' } } };
  const machine = createMachine4({
    predictableActionArguments: true,
    type: 'parallel',
    states: { door, lamp },
  });
  const definition = JSON.parse(JSON.stringify(machine.definition));
  expect(readChart(definition).transitions.map(({ guard }) => guard)).toEqual([
    'in #lit and g',
    'in lamp.off',
  ]);
  expect(told(definition, { door: 'a', lamp: 'off' }, 'GO', { door: 'c', lamp: 'off' })).toEqual([
    'GO false',
    'GO true',
  ]);
});

describe('XState 4', () => {
  const region = (GO) => ({ initial: 'a', states: { a: { on: { GO, NEXT: 'b' } }, b: {} } });
  const regions = (left, right, on) => ({ type: 'parallel', on, states: { left, right } });
  const noted = (name, target, cond) => ({ target, cond, actions: { type: 'assign', params: name } });

  test.each([
    [
      'has no wildcard but *',
      { on: { 'GO.*': noted('wide'), '*': noted('any') } },
      ['GO.now'],
      { any: true },
    ],
    [
      'tells a wildcard that a final state is done',
      {
        initial: 'a',
        onDone: noted('done'),
        on: { '*': noted('any') },
        states: { a: { on: { GO: noted('go', 'f') } }, f: { type: 'final' } },
      },
      ['GO'],
      { go: true, any: true, done: true },
    ],
    [
      'takes both of two transitions that conflict',
      regions(region(noted('leave', '#m.out')), region(noted('stay', 'b'))),
      ['GO'],
      { leave: 'perhaps', stay: 'perhaps' },
    ],
    [
      'leaves a region alone when its parent moves another',
      regions(region(), region(), { SET: [noted('set', '.left.b', () => true), noted('other')] }),
      ['NEXT', 'SET'],
      { set: 'perhaps', other: 'perhaps' },
    ],
  ])('%s', (_, first, events, expected) => {
    const config = {
      id: 'm',
      predictableActionArguments: true,
      initial: 'first',
      states: { first, out: {} },
    };
    const machine = createMachine4(config);
    const chart = inXState4(readChart(JSON.parse(JSON.stringify(machine))));
    const from = events
      .slice(0, -1)
      .reduce((state, type) => machine.transition(state, type), machine.initialState);
    const inferred = inferTransitions(
      chart,
      from.value,
      events.at(-1),
      machine.transition(from, events.at(-1)).value,
    );
    const nameOf = (transition) => chart.transitions[transition].actions[0].split(' ')[1];
    expect(Object.fromEntries(inferred.map(({ transition, taken }) => [nameOf(transition), taken]))).toEqual(
      expected,
    );
  });
});

test('routes are transitions of the root, in the order in which XState asks them', () => {
  const inner = { initial: 'c', states: { c: {}, d: { id: 'd', route: { guard: 'g' } } } };
  const config = { initial: 'a', states: { a: { id: 'a', route: {} }, b: inner, e: { route: {} } } };
  const chart = readChart(config);
  expect(chart.transitions.map(({ source, guard }) => [source, guard])).toEqual([
    [0, 'to #a'],
    [0, 'to #d and g'],
  ]);
  expect(chart.transitions.map(({ targets }) => chart.states[targets[0]].id)).toEqual(
    createMachine(config)
      .root.transitions.get('xstate.route')
      .map(({ target }) => target[0].id),
  );
  expect(told(config, 'a', 'xstate.route', { b: 'd' })).toEqual(['route false', 'route true']);
});
