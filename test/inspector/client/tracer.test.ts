import {
  and,
  assign,
  createActor,
  createMachine,
  enqueueActions,
  fromCallback,
  fromPromise,
  not,
  or,
  raise,
  sendParent,
  sendTo,
  setup,
  SimulatedClock,
  stateIn,
  transition,
} from 'xstate';
import { heardElsewhere } from '../../../inspector/adapters/apps/way-out.ts';
import { plain } from '../../../inspector/client/plain.ts';
import { sourceOf } from '../../../inspector/client/source.ts';
import { overruleGuards } from '../../../inspector/simulate/guards.ts';
import { fillGaps } from '../../../inspector/simulate/stubs.ts';
import { readChart } from '../../../src/statechart/read-chart.ts';
import { past } from '../../../visualizations/page/model/moment.ts';
import { outcomeWords } from '../../../visualizations/page/model/rows.ts';
import { consideredIn, pipeline, traced } from '../../support/traced.ts';

const settle = () => new Promise((wake) => setTimeout(wake));

test('a guard with no name is known on the chart by its source, also under istanbul', () => {
  const written = (source) => (0, eval)(`({ ${source} })`).guard;
  const sources = [
    'guard: ({ event }) => (event.a) && (event.b)',
    'guard: args => { return args.event.a; }',
    'guard: function ({ event }) { return !event.a }',
    'guard({ event }) { const { a } = event; return a; }',
    `guard: ({
      event
    }) => {
      /* istanbul ignore next */
      cov_8rm().f[1]++;
      cov_8rm().s[3]++;
      return /* istanbul ignore next */(cov_8rm().b[0][0]++, event.a) || /* istanbul ignore next */(cov_8rm().b[0][1]++, event.b);
    }`,
  ];
  const guards = [
    ...sources.map(written),
    and([written('guard: () => 1'), not(written('guard: () => 1 > 2'))]),
  ];
  const { entries } = traced(createMachine({ on: { GO: guards.map((guard) => ({ guard })) } }));
  expect(entries()[0].service.machine.chart.transitions.map(({ guard }) => guard)).toEqual([
    '(event.a) && (event.b)',
    'args.event.a',
    '!event.a',
    '{ const { a } = event; return a; }',
    '(event.a) || (event.b)',
    '1 and not (1 > 2)',
  ]);
});

test.each([
  ['(0,__vite_ssr_import_1__.isOk)(context)', 'isOk(context)'],
  ['context.n > __vite_ssr_import_12__.LIMIT', 'context.n > LIMIT'],
  ['!(0, _guards.isOk)(context)', '!isOk(context)'],
  ['(0, _isOk.default)(context)', '(0, _isOk.default)(context)'],
])('a guard that a test runner has compiled to %s reads %s', (compiled, words) => {
  expect(sourceOf((0, eval)(`({ context }) => ${compiled}`))).toBe(words);
});

test('a context that an action changes in place is shown as it is, from the start on', () => {
  const add = ({ context }) => void context.items.push('x');
  const { actor, reader, last } = traced(
    createMachine({ id: 'm', context: () => ({ items: [] }), entry: add, on: { ADD: { actions: add } } }),
  );
  expect(reader.named('m').context).toEqual({ items: ['x'] });
  actor.send({ type: 'ADD' });
  expect(reader.named('m').context).toEqual({ items: ['x', 'x'] });
  expect(last().context).toHaveLength(1);
});

test('a machine inside higher-order logic is followed through its named guards', () => {
  const machine = createMachine(
    { on: { GO: { guard: 'ok', actions: () => {} } } },
    { guards: { ok: () => true } },
  );
  const { actor, entries } = traced({ ...machine, transition: (...args) => machine.transition(...args) });
  actor.send({ type: 'GO' });
  expect(consideredIn(entries().at(-1))).toEqual(['GO 0 taken ok=true']);
});

test('a simulation makes up no length for a delay that is left to the app', () => {
  const machine = createMachine({ id: 'm', after: { patience: {} } });
  fillGaps(machine);
  expect(traced(machine, { clock: new SimulatedClock() }).last().effects).toEqual([
    'entry m / start timer: after patience in an unknown time',
  ]);
});

test('one factory’s guards are numbered, and a simulation answers each apart', () => {
  const over =
    (n) =>
    ({ event }) =>
      event.n > n;
  const [small, large] = [over(1), over(9)];
  const machine = createMachine({ on: { GO: [{ guard: large }, { guard: not(small) }, { guard: small }] } });
  const choices = overruleGuards(machine);
  expect(choices.map(({ words }) => words)).toEqual(['event.n > n #1', 'event.n > n #2']);
  choices[1].chosen = 'true';
  const { actor, entries } = traced(machine);
  actor.send({ type: 'GO', n: 0 });
  expect(consideredIn(entries().at(-1))).toEqual([
    'GO 0 - event.n > n #1=false',
    'GO 1 - not (event.n > n) #2=false (event.n > n #2=true)',
    'GO 2 taken event.n > n #2=true',
  ]);
  expect(entries()[0].service.machine.chart.transitions.map(({ guard }) => guard)).toEqual([
    'event.n > n #1',
    'not (event.n > n) #2',
    'event.n > n #2',
  ]);
});

test('and, or, not and stateIn are known whatever a bundler has renamed them to', () => {
  const renamed = (guard) => Object.defineProperty(guard, 'name', { value: 'e' });
  const guard = renamed(and(['a', renamed(or([renamed(not('b')), renamed(stateIn('c'))]))]));
  const { entries } = traced(createMachine({ on: { GO: { guard } } }));
  expect(entries()[0].service.machine.chart.transitions[0].guard).toBe('a and (not b or stateIn c)');
});

test('each guard shows its real result: named, inline, and the parts of and, or and not', () => {
  const { actor, entries } = traced(
    setup({
      guards: {
        yes: () => true,
        no: () => false,
        alias: 'no',
        over: (_, { n }) => n > 3,
        both: and(['yes', 'no']),
      },
    }).createMachine({
      initial: 'a',
      states: {
        a: {
          on: {
            GO: [
              { guard: ({ event }) => event.n > 9 },
              { guard: 'both' },
              { guard: and(['alias', 'yes']) },
              { guard: or([not(stateIn('a')), { type: 'over', params: { n: 4 } }, 'no']), target: 'b' },
              { guard: 'yes' },
            ],
          },
        },
        b: {},
      },
    }),
  );
  actor.send({ type: 'GO', n: 1 });
  expect(consideredIn(entries().at(-1))).toEqual([
    'GO 0 - event.n > 9=false',
    'GO 1 - both=false (yes=true, no=false)',
    'GO 2 - alias and yes=false (alias=false, yes=not asked)',
    'GO 3 taken not stateIn a or over n: 4 or no=true (not stateIn a=false (stateIn a=true), over n: 4=true, no=not asked)',
    'GO 4 - yes=not asked',
  ]);
});

test('a transition to a final child is told apart from its rival, and onDone is a step of its own', () => {
  const { actor, entries } = traced(
    setup({ actions: { charge: () => {}, reject: () => {} } }).createMachine({
      id: 'm',
      initial: 'in',
      states: {
        in: {
          initial: 'wait',
          onDone: 'out',
          states: {
            wait: {
              on: {
                GO: [
                  { guard: () => true, target: 'paid', actions: 'charge' },
                  { target: '#m.out', actions: 'reject' },
                ],
              },
            },
            paid: { type: 'final' },
          },
        },
        out: {},
      },
    }),
  );
  actor.send({ type: 'GO' });
  expect(
    entries()
      .slice(1)
      .map((entry) => [consideredIn(entry), entry.step.effects, entry.step.to]),
  ).toEqual([
    [['GO 0 taken true=true', 'GO 1 -'], ['charge'], { in: 'paid' }],
    [['done 0 taken'], [], 'out'],
  ]);
});

test('exit, transition and entry actions come in order, with assignments, timers and children', () => {
  const { actor, entries } = traced(
    setup({
      actions: { count: assign({ n: 1 }), log: () => {}, chosen: () => {}, unchosen: () => {} },
      actors: { listen: fromCallback(() => {}) },
      delays: { patience: 70 },
    }).createMachine({
      context: { n: 0 },
      initial: 'a',
      states: {
        a: {
          exit: 'log',
          after: { 50: 'b' },
          invoke: { id: 'ear', src: 'listen' },
          on: {
            GO: {
              target: 'b',
              actions: ['count', 'absent', enqueueActions(({ enqueue }) => enqueue('chosen'))],
            },
          },
        },
        b: { entry: assign({ n: 2 }), after: { patience: 'a' }, invoke: { src: 'listen' } },
      },
    }),
    { clock: new SimulatedClock() },
  );
  actor.send({ type: 'GO' });
  const { step } = entries().find((entry) => entry.step.event.type === 'GO');
  expect(step.effects).toEqual([
    'exit a / log',
    'exit a / cancel timer: after 50 ms',
    'exit a / stop child ear',
    'count',
    'absent has no implementation, so nothing ran',
    'enqueueActions',
    'chosen',
    'entry b / assign n',
    'entry b / start timer: after patience in 70 ms',
    'entry b / start child listen',
  ]);
  expect(step.context).toEqual([{ path: ['n'], was: 0, now: 2 }]);
});

test('the start has its own microsteps, and an always that says no stays with the step before', () => {
  const { entries } = traced(
    createMachine({
      initial: 'a',
      states: {
        a: { always: 'b' },
        b: { entry: raise({ type: 'ON' }), always: { guard: () => false, target: 'a' }, on: { ON: 'c' } },
        c: {},
      },
    }),
  );
  expect(entries().map((entry) => [entry.step.event.type, entry.step.to, consideredIn(entry)])).toEqual([
    ['xstate.init', 'a', []],
    ['always', 'b', ['always 0 taken', 'always 0 - false=false']],
    ['ON', 'c', ['ON 0 taken']],
  ]);
});

test('a transition that loses a conflict is not taken, and a forbidden event is', () => {
  const region = { initial: 'x', states: { x: { on: { GO: '#m.out', NO: undefined } } } };
  const { actor, entries } = traced(
    createMachine({
      id: 'm',
      initial: 'both',
      on: { NO: '.out' },
      states: { both: { type: 'parallel', states: { z: region, a: region } }, out: {} },
    }),
  );
  actor.send({ type: 'NO' });
  actor.send({ type: 'GO' });
  expect(entries().slice(1).map(consideredIn)).toEqual([
    ['NO 0 taken', 'NO 0 taken', 'NO 0 -'],
    ['GO 0 taken', 'GO 0 conflict'],
  ]);
});

test('what an action asks of the machine is no part of the step', () => {
  const answers = [];
  const machine = createMachine({
    on: {
      GO: {
        actions: ({ self }) => {
          const now = self.getSnapshot();
          answers.push(now.can({ type: 'MAYBE' }), now.can({ type: 'NEVER' }));
          transition(machine, now, { type: 'MAYBE' });
        },
      },
      MAYBE: { guard: () => true, actions: assign({}) },
      NEVER: {},
    },
  });
  const { actor, entries } = traced(machine);
  actor.send({ type: 'GO' });
  expect(answers).toEqual([true, false]);
  expect(entries().map(consideredIn)).toEqual([[], ['GO 0 taken']]);
});

describe('an ending', () => {
  const fail = () => {
    throw new RangeError('too hot');
  };
  const machine = createMachine({
    initial: 'a',
    output: { paid: 3 },
    on: { '*': {} },
    states: {
      a: {
        on: {
          END: 'z',
          ACT: { target: 'b', actions: fail },
          ASK: { guard: fail },
          LATE: 'late',
          CALL: 'calling',
        },
      },
      b: {},
      late: { always: { guard: fail } },
      calling: { invoke: { src: fromCallback(fail) } },
      z: { type: 'final' },
    },
  });
  const failed = { status: 'failed', error: expect.stringContaining('too hot') };

  test.each([
    ['END', { status: 'done', output: { paid: 3 } }, 'z', ['END 0 taken', '* 0 -']],
    ['ACT', failed, 'a', ['ACT 0 failure', '* 0 -']],
    ['ASK', failed, 'a', ['ASK 0 - fail=threw', '* 0 -']],
    ['LATE', failed, 'a', ['always 0 - fail=threw']],
  ])('by %s is told with its output or message', (type, ending, value, considered) => {
    const { actor, entries, reader } = traced(machine);
    actor.send({ type });
    expect(reader.named('(machine)')).toMatchObject({ ending, value });
    expect(consideredIn(entries().at(-1))).toEqual(considered);
  });

  test('by a child that throws as it starts is the child’s', () => {
    const { actor, entries } = traced(machine);
    actor.send({ type: 'CALL' });
    expect(entries().find(({ step }) => step.ending).service).toMatchObject({ ending: failed, parent: {} });
  });

  test('by stop() is credited to no transition', () => {
    const { actor, last } = traced(machine);
    actor.stop();
    expect(last()).toMatchObject({ considered: [], ending: { status: 'stopped' } });
  });
});

test('a child invoked three times is one living child, by its id, under its parent', () => {
  const child = createMachine({ id: 'kid', on: { PING: { actions: sendParent({ type: 'PONG' }) } } });
  const { actor, reader, entries } = traced(
    createMachine({
      id: 'mum',
      initial: 'a',
      states: {
        a: {
          invoke: { id: 'helper', src: child },
          on: { AGAIN: { target: 'a', reenter: true }, ASK: { actions: sendTo('helper', { type: 'PING' }) } },
        },
      },
    }),
  );
  for (const type of ['AGAIN', 'AGAIN', 'ASK']) actor.send({ type });
  const shown = [...reader.recording.services.values()];
  expect(shown.map(({ name, parent, stopped }) => [name, parent?.name, stopped])).toEqual([
    ['mum', undefined, false],
    ['helper', 'mum', false],
  ]);
  expect(
    entries()
      .slice(-3)
      .map(({ sender, step, service }) => [sender?.name, step.event.type, service.name]),
  ).toEqual([
    [undefined, 'ASK', 'mum'],
    ['mum', 'PING', 'helper'],
    ['helper', 'PONG', 'mum'],
  ]);
  expect(entries().at(-2).step.effects).toEqual(['send PONG to mum']);
});

test('in the past a child is yet to start, or is the one whose place it took', () => {
  const src = createMachine({ initial: 'new', states: { new: { on: { AGE: 'old' } }, old: {} } });
  const on = { GO: { target: 'b', reenter: true }, AGE: { actions: sendTo('kid', { type: 'AGE' }) } };
  const { actor, reader, entries } = traced(
    createMachine({
      initial: 'a',
      states: { a: { on: { GO: 'b' } }, b: { invoke: { id: 'kid', src }, on } },
    }),
  );
  for (const type of ['GO', 'AGE', 'GO']) actor.send({ type });
  const kid = reader.named('kid');
  const moments = [
    entries()[0],
    entries().findLast(({ step }) => step.event.type === 'AGE'),
    entries().at(-1),
  ];
  expect(
    moments
      .map((entry) => past(reader.recording, entry))
      .map((then) => then.isToCome(kid) || then.valueOf(kid)),
  ).toEqual([true, 'old', 'new']);
});

test('no wildcard would have heard the start', () => {
  const [{ service, step }] = traced(createMachine({ on: { '*': {} } })).entries();
  expect(heardElsewhere(service.machine.chart, step)).toEqual([]);
});

test('children spawned without ids are told apart by the ids that XState gave them', () => {
  const todo = createMachine({ id: 'todo' });
  const { actor, reader } = traced(
    createMachine({ id: 'list', context: ({ spawn }) => ({ all: [spawn(todo), spawn(todo)] }) }),
  );
  expect([...reader.recording.services.values()].map(({ name }) => name)).toEqual([
    'list',
    ...actor.getSnapshot().context.all.map(({ id }) => `todo ${id}`),
  ]);
});

test('a promise ends before its parent hears of it', async () => {
  const { entries } = traced(
    setup({ actors: { load: fromPromise(async () => 7) } }).createMachine({
      id: 'm',
      initial: 'a',
      states: { a: { invoke: { src: 'load', onDone: 'b' } }, b: {} },
    }),
  );
  await settle();
  expect(
    entries()
      .slice(-2)
      .map(({ service, step }) => [service.name, step.ending, step.to]),
  ).toEqual([
    ['load', { status: 'done', output: 7 }, {}],
    ['m', undefined, 'b'],
  ]);
});

test('one who listens late meets the actors as they are, and can send to them', () => {
  const { tracer, listen, reader, journal } = pipeline();
  const counter = createMachine({
    id: 'counter',
    context: { n: 0 },
    invoke: { id: 'kid', src: createMachine({}) },
    on: { ADD: { actions: assign({ n: ({ context, event }) => context.n + event.by }) } },
  });
  createActor(counter, { inspect: tracer.inspect }).start().send({ type: 'ADD', by: 2 });
  createActor(counter, { id: 'stopped', inspect: tracer.inspect }).start().stop();
  createActor(counter, { id: 'never started', inspect: tracer.inspect });
  listen();
  expect([...reader.recording.services.values()].map(({ name }) => name)).toEqual(['counter', 'kid']);
  journal.deliver(reader.named('counter').id, { type: 'ADD', by: 5 });
  expect(reader.named('counter').context).toEqual({ n: 7 });
});

test('an actor restored from a snapshot is followed from there', () => {
  const machine = createMachine({
    id: 'm',
    initial: 'a',
    states: { a: { on: { GO: 'b' } }, b: { on: { GO: 'a' } } },
  });
  const first = createActor(machine).start();
  first.send({ type: 'GO' });
  const { actor, last } = traced(machine, { snapshot: first.getPersistedSnapshot() });
  expect(last()).toMatchObject({ to: 'b', effects: ['restored from a snapshot, so no entry action ran'] });
  actor.send({ type: 'GO' });
  expect(last()).toMatchObject({ from: 'b', to: 'a' });
});

test('a watched machine keeps its config and its definition', () => {
  const machine = createMachine(
    { entry: 'hello', on: { GO: { guard: 'ok', actions: 'go' } } },
    { guards: { ok: () => true } },
  );
  const before = JSON.stringify([machine.config, machine.definition]);
  traced(machine).actor.send({ type: 'GO' });
  expect(JSON.stringify([machine.config, machine.definition])).toBe(before);
});

test('any data becomes JSON, and none of the app’s code runs for it', () => {
  const called = jest.fn();
  const data = {
    big: 5n,
    set: new Set([NaN]),
    error: new TypeError('no'),
    when: new Date(0),
    own: { toJSON: called },
    get lazy() {
      return called();
    },
  };
  data.self = data;
  const { proxy, revoke } = Proxy.revocable({}, {});
  data.draft = proxy;
  revoke();
  expect(plain(data)).toEqual({
    big: '5n',
    set: ['NaN'],
    error: { name: 'TypeError', message: 'no' },
    when: '1970-01-01T00:00:00.000Z',
    own: { toJSON: '[function]' },
    lazy: '[getter]',
    self: '[circular]',
    draft: '[unreadable]',
  });
  expect(called).not.toHaveBeenCalled();
  const huge = JSON.stringify(plain(Array.from({ length: 100_000 }, () => 'words')));
  expect([huge.length < 250_000, huge.endsWith('"[cut short]"]')]).toEqual([true, true]);
});

test('while nobody listens, the app’s other inspectors still hear everything', () => {
  const { inspect } = pipeline().tracer;
  const heard = (start) => {
    const types = [];
    start((event) => types.push(event.type)).send({ type: 'GO' });
    return types.slice(-3);
  };
  const machine = createMachine({});
  const all = heard((other) => createActor(machine, { inspect: other }).start());
  expect(
    heard((other) => createActor(machine, { inspect: (event) => (inspect(event), other(event)) }).start()),
  ).toEqual(all);
  expect(
    heard((other) => {
      const actor = createActor(machine, { inspect }).start();
      actor.system.inspect(other);
      return actor;
    }),
  ).toEqual(all);
});

test('a chart names the receiver of a message before its event', () => {
  const ping = { type: 'PING' };
  const actions = [
    sendTo('kid', ping),
    sendParent(ping),
    sendTo(() => 'kid', ping),
    sendTo('kid', () => ping),
  ];
  const { entries } = traced(createMachine({ on: { GO: { actions } } }));
  expect(entries()[0].service.machine.chart.transitions[0].actions).toEqual([
    'sendTo kid, PING',
    'sendTo parent, PING',
    'sendTo …, PING',
    'sendTo kid, …',
  ]);
});

test('the timeline does not say that a state stayed when it was left and entered again', () => {
  const on = { AGAIN: { target: 'a', reenter: true }, STAY: 'a' };
  const { actor, entries } = traced(createMachine({ initial: 'a', states: { a: { on } } }));
  for (const type of Object.keys(on)) actor.send({ type });
  expect(entries().map(outcomeWords)).toEqual(['started', '✓ re-entered', '✓ stays']);
});

test('a machine that is invoked in place goes by its id, or else by the invocation’s', () => {
  const invoke = [{ src: createMachine({ id: 'bank' }) }, { id: 'helper', src: createMachine({}) }];
  const machine = createMachine({ id: 'm', invoke });
  const { chart, definition } = traced(machine).reader.named('m').machine;
  expect(definition.invoke).toEqual([{ src: 'bank' }, { id: 'helper' }]);
  // The second is as @statelyai/inspect sends it.
  for (const { states } of [chart, readChart(JSON.parse(JSON.stringify(machine.config)))])
    expect(states[0].invokes).toEqual(['bank', 'helper']);
});

test('a bare name in a delay’s list leads where XState takes it', () => {
  const states = { a: { after: { 9: [{ guard: () => false, target: 'b' }, 'b' as never] } }, b: {} };
  const machine = createMachine({ id: 'm', initial: 'a', states });
  const { actor, reader } = traced(machine);
  actor.stop();
  expect(reader.named('m').machine.chart.transitions.map(({ targets }) => targets.length)).toEqual(
    machine.states.a.after.map(({ target }) => target?.length ?? 0),
  );
});
