import { assign, createActor, createMachine } from 'xstate';
import { ForeignApp } from '../../../../inspector/adapters/apps/foreign-app.ts';
import { watchRace } from '../../../../inspector/adapters/games/watch-race.ts';
import { Journal } from '../../../../inspector/journal/journal.ts';
import { race } from '../../../../machines/race.ts';
import { USUAL_RACE } from '../../../../machines/race/course.ts';
import { coveredIn, familyOf } from '../../../../visualizations/page/model/family.ts';
import { coverageMarks } from '../../../../visualizations/page/model/marks.ts';
import { past, present } from '../../../../visualizations/page/model/moment.ts';
import { outcomeWords } from '../../../../visualizations/page/model/rows.ts';
import { readerOf } from '../../../support/journal-reader.ts';
import { traced } from '../../../support/traced.ts';

test('a new race keeps the coverage of the last', () => {
  const journal = new Journal();
  const begin = () => {
    const actor = createActor(race, { input: { ...USUAL_RACE, seed: '7' } });
    watchRace(journal, actor);
    return actor.start();
  };
  const taken = () =>
    [...readerOf(journal).recording.machines.values()].map(({ coverage }) => coverage.transitions);
  const first = begin();
  while (!first.getSnapshot().matches('finished')) first.send({ type: 'step' });
  const before = taken();
  journal.onNews = () => {};
  begin();
  expect(before.map((tally) => tally.some(Boolean))).toEqual([true, true]);
  expect(taken()).toEqual(before);
});

describe('an app that reports only its states', () => {
  function ended(event, snapshot) {
    const journal = new Journal();
    const [app, reader] = [new ForeignApp(journal), readerOf(journal)];
    const definition = JSON.stringify({ id: 'm', initial: 'a', on: { '*': {} }, states: { a: {} } });
    app.register({ session: '1', definition, snapshot: { value: 'a' } });
    app.step('1', { type: event }, { value: 'a', ...snapshot });
    app.stopAll();
    return reader.named('m');
  }

  test.each([
    [
      { status: 'done', output: 4 },
      { status: 'done', output: 4 },
    ],
    [{ done: true }, { status: 'done' }],
    [
      { status: 'error', error: { message: 'no' } },
      { status: 'failed', error: 'no' },
    ],
    [{ status: 'error', error: {} }, { status: 'failed' }],
    [{ status: 'active' }, { status: 'disconnected' }],
  ])('and last sent %j has ended as %j', (snapshot, ending) =>
    expect(ended('GO', snapshot).ending).toEqual(ending),
  );

  test('has no transition credited with xstate.stop', () => {
    const { latest, machine, ending } = ended('xstate.stop', { status: 'stopped' });
    expect([latest.step.considered, machine.coverage.transitions, ending]).toEqual([
      [],
      [0],
      { status: 'stopped' },
    ]);
  });
});

describe('through @statelyai/inspect', () => {
  const GO = [{ guard: 'g', target: 'b' }, { target: 'b' }];
  const MACHINE = { id: 'm', initial: 'a', states: { a: { on: { GO } }, b: {} } };

  function watch() {
    const journal = new Journal();
    const [app, reader] = [new ForeignApp(journal), readerOf(journal)];
    const add = (session, name, parent = undefined, config = MACHINE as object) =>
      app.register({
        session,
        name,
        parent,
        definition: JSON.stringify(config),
        via: '@statelyai/inspect',
        snapshot: { value: 'a' },
      });
    const step = (session, type, value = 'a') => app.step(session, { type, error: 'no' }, { value });
    add('1', 'm');
    return { app, journal, reader, add, step };
  }

  test('a transition that was perhaps taken is not called never taken', () => {
    const { reader, step } = watch();
    step('1', 'GO', 'b');
    const { chart, coverage } = reader.named('m').machine;
    expect([...coverageMarks(chart, coverage, new Map()).transitions.values()]).toEqual(['unseen', 'unseen']);
  });

  test('a child machine has failed when its parent hears so, and its retry has not', () => {
    const { reader, add, step } = watch();
    add('2', 'kid', '1');
    step('1', 'xstate.init');
    add('3', 'kid', '1');
    step('1', 'xstate.error.actor.kid');
    expect([...reader.recording.services.values()].map(({ ending }) => ending)).toEqual([
      undefined,
      { status: 'failed', error: 'no' },
      undefined,
    ]);
  });

  test.each([
    ['whole', MACHINE, 'unheard'],
    ['cut', { ...MACHINE, states: { a: '[Object]' } }, 'received'],
    ['lost', { id: 'm' }, 'received'],
  ])('an event that a %s chart does not show', (_, config, words) => {
    const { reader, add, step } = watch();
    add('2', 'other', undefined, config);
    step('2', 'ODD');
    expect(outcomeWords(reader.named('other').latest)).toBe(words);
  });

  test('an actor that comes and goes by no step is shown in the past only as it was, in a new tab too', () => {
    const { app, journal, reader, add, step } = watch();
    step('1', 'ONE');
    add('2', 'late');
    step('1', 'TWO');
    app.stop('2');
    step('1', 'THREE');
    for (const { recording, named } of [reader, readerOf(journal)])
      expect(
        recording.groups
          .map(({ entries }) => past(recording, entries[0]))
          .map((then) => then.isToCome(named('late')) || then.endingOf(named('late'))),
      ).toEqual([true, undefined, { status: 'stopped' }]);
  });
});

test('an actor that starts afresh is listed without the children of the last, but for in the past', () => {
  const kid = createMachine({ id: 'kid', initial: 'k', states: { k: {} } });
  const states = { a: { on: { GO: 'b' } }, b: { invoke: { id: 'helper', src: kid } } };
  const machine = createMachine({ id: 'm', initial: 'a', states });
  const { actor, tracer, reader, entries } = traced(machine);
  actor.send({ type: 'GO' });
  const invoked = entries().at(-1);
  actor.stop();
  createActor(machine, { inspect: tracer.inspect }).start();
  const { recording } = reader;
  const listed = (moment) =>
    familyOf(recording, moment).map(({ services, depth }) => `${depth} ${services[0].name}`);
  expect(listed(present(recording))).toEqual(['0 m']);
  expect(listed(past(recording, invoked))).toEqual(['0 m', '1 helper']);
});

describe('after a restart, the coverage table', () => {
  const parentOf = (kid) =>
    createMachine({
      id: 'm',
      initial: 'a',
      states: { a: { on: { GO: 'b' } }, b: { invoke: { id: 'helper', src: createMachine(kid) } } },
    });
  const KID = { id: 'kid', initial: 'k', states: { k: { always: 'l' }, l: {} } };
  const rows = ({ recording }) =>
    coveredIn(recording).map(({ machine: { chart, coverage } }) => [chart.id, coverage.transitions]);
  function restarted(kid, journal = undefined) {
    const watched = traced(parentOf(KID), {}, journal);
    watched.actor.send({ type: 'GO' });
    watched.actor.stop();
    return { ...watched, actor: createActor(parentOf(kid), { inspect: watched.tracer.inspect }).start() };
  }

  test('keeps a child that is yet to be invoked, also in a tab that is given none of its steps', () => {
    const { reader, journal } = restarted(KID, new Journal(5000));
    for (let later = 0; later < 200; later++) journal.record('later', []);
    expect(readerOf(journal).recording.groups.flatMap(({ entries }) => entries)).toEqual([]);
    for (const tab of [reader, readerOf(journal)])
      expect(rows(tab)).toEqual([
        ['m', [1]],
        ['kid', [1]],
      ]);
  });

  test('has only the new version of a chart that was edited', () => {
    const { reader, actor } = restarted({ ...KID, on: { NEW: '.k' } });
    actor.send({ type: 'GO' });
    expect(rows(reader).map(([id, transitions]) => `${id} ${transitions.length}`)).toEqual(['m 1', 'kid 2']);
  });
});

test('a state is not counted as entered if the way there fails', () => {
  const GO = { target: 'b', actions: assign(() => JSON.parse('')) };
  const { actor, reader } = traced(
    createMachine({ id: 'm', initial: 'a', states: { a: { on: { GO } }, b: {} } }),
  );
  actor.send({ type: 'GO' });
  expect(reader.named('m').machine.coverage.states).toEqual([1, 1, 0]);
});
