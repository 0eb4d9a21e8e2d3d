import { createActor } from 'xstate';
import { race } from '../../../machines/race.ts';
import { USUAL_RACE } from '../../../machines/race/course.ts';
import { ForeignApp } from '../../../visualizations/inspection/foreign-app.ts';
import { Journal } from '../../../visualizations/inspection/journal.ts';
import { watchRace } from '../../../visualizations/inspection/watch-race.ts';
import { readerOf } from './reader.ts';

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
