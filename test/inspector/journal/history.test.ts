import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { assign, createActor, createMachine, sendParent, spawnChild } from 'xstate';
import { ForeignApp, Succession } from '../../../inspector/adapters/apps/foreign-app.ts';
import { TracedApp } from '../../../inspector/adapters/apps/traced-app.ts';
import { watchGame } from '../../../inspector/adapters/games/watch-game.ts';
import { watchRace } from '../../../inspector/adapters/games/watch-race.ts';
import { Journal } from '../../../inspector/journal/journal.ts';
import { OUTSIDE } from '../../../inspector/journal/protocol.ts';
import { race } from '../../../machines/race.ts';
import { MOST_BALLOONS, USUAL_RACE } from '../../../machines/race/course.ts';
import { readWorld } from '../../../src/world-file/read.ts';
import { coveredIn, familyOf } from '../../../visualizations/page/model/family.ts';
import { past } from '../../../visualizations/page/model/moment.ts';
import { readFilter } from '../../../visualizations/page/model/filter.ts';
import { RowCache, rowsOf } from '../../../visualizations/page/model/rows.ts';
import { sequenceOf } from '../../../visualizations/page/model/sequence.ts';
import { slowTest } from '../../support/full.ts';
import { newGame } from '../../support/game.ts';
import { readerOf } from '../../support/journal-reader.ts';
import { traced } from '../../support/traced.ts';

const entriesOf = ({ recording }) => recording.groups.flatMap(({ entries }) => entries);

function arrowsOf(entries) {
  const { lanes, arrows } = sequenceOf(entries);
  return arrows.map(
    ({ entry, from, to }) => `${lanes[from].name} ${entry.step.event.type} ${lanes[to].name}`,
  );
}

/** All that a tab would draw of the history. */
const shownBy = ({ recording }) => ({
  dropped: recording.dropped,
  before: [recording.groupsBefore, recording.stepsBefore],
  unlisted: recording.unlisted,
  listed: [...recording.services.keys()],
  covered: coveredIn(recording)
    .map(({ id }) => id)
    .sort(),
  steps: entriesOf({ recording }).map(({ number, service, sender, step }) => [
    number,
    service.id,
    sender?.id,
    step,
  ]),
});

const machineNamed = (id) => JSON.stringify({ id, initial: 'a', states: { a: {} } });
const step = (type, more = {}) => ({ event: { type }, to: 'a', considered: [], weight: 1, ...more });

describe('a new tab is given', () => {
  test('the longest transcript of the lighthouse, three times over, just as a tab that watched it', () => {
    const file = 'machines/worlds/lighthouse.yaml';
    const game = newGame(readWorld(readFileSync(file, 'utf8'), file).definition);
    const lines = readFileSync('test/transcripts/lighthouse/sightseeing.txt', 'utf8').match(/(?<=^> ).*/gm);
    const journal = new Journal();
    watchGame(journal, game);
    const watching = readerOf(journal);
    for (const line of lines) game.send(line);
    const played = journal.catchUp().join('').length;
    journal.record(' '.repeat(2 * played), []);

    const reloaded = readerOf(journal);
    const { groups, dropped } = reloaded.recording;
    expect([groups.length, groups[0].title, dropped.groups]).toEqual([lines.length + 2, 'Opening', 0]);
    expect(JSON.stringify(shownBy(reloaded))).toBe(JSON.stringify(shownBy(watching)));
    expect(past(reloaded.recording, groups[0]).contextOf(reloaded.named('turn-cycle'))).toMatchObject({
      turn: 0,
    });
  });

  slowTest('the whole of the largest race', () => {
    const journal = new Journal();
    const input = { ...USUAL_RACE, seed: '7', balloons: MOST_BALLOONS, units: 'cells' };
    const actor = createActor(race, { input });
    watchRace(journal, actor);
    actor.start();
    while (!actor.getSnapshot().matches('finished')) actor.send({ type: 'step' });
    const reader = readerOf(journal);
    expect(reader.recording.groupsBefore).toBe(0);
    expect(entriesOf(reader).length).toBeGreaterThan(MOST_BALLOONS * 30);
  });

  test('every run of an app', () => {
    const journal = new Journal();
    const succession = new Succession(journal);
    for (let run = 0; run < 40; run++) {
      const app = succession.arrive();
      app.register({ session: 'x', definition: machineNamed(`edit ${run % 9}`), snapshot: { value: 'a' } });
      app.record('x', [step(`RUN ${run}`)]);
      succession.depart(app);
    }
    const reader = readerOf(journal);
    expect(entriesOf(reader).map(({ service, step }) => `${service.name}: ${step.event.type}`)).toEqual(
      Array.from({ length: 40 }, (_, run) => `edit ${run % 9}: RUN ${run}`),
    );
    expect([reader.recording.services.size, reader.recording.unlisted]).toEqual([1, 39]);
  });

  test('every ended child, as the sender of its own messages', () => {
    const states = {
      a: { on: { FINISH: { target: 'b', actions: sendParent({ type: 'BYE' }) } } },
      b: { type: 'final' },
    };
    const kid = createMachine({ id: 'kid', initial: 'a', states });
    const ids = Array.from({ length: 260 }, (_, n) => `kid${n}`);
    const entry = ids.map((id) => spawnChild(kid, { id }));
    const { actor, journal } = traced(
      createMachine({ id: 'm', entry, on: { BYE: { actions: assign({}) } } }),
    );
    for (const child of Object.values(actor.getSnapshot().children)) child.send({ type: 'FINISH' });
    const reader = readerOf(journal);
    const farewells = entriesOf(reader).filter(({ step }) => step.event.type === 'BYE');
    expect(farewells.flatMap((each) => arrowsOf([each]))).toEqual(ids.map((id) => `${id} BYE m`));
    expect(reader.recording.services.size).toBe(261);
  });
});

describe('in a full history', () => {
  const action = fc.record({
    kind: fc.constantFrom('start', 'start', 'send', 'send', 'send', 'end', 'end', 'restart'),
    one: fc.nat(5),
    other: fc.nat(5),
    padding: fc.constantFrom(0, 0, 0, 2000, 350_000),
  });

  test('an old tab and a new one show the same, and every step is either shown or counted as dropped', () => {
    const sizes = fc.constantFrom(3000, 20_000, 2_000_000);
    const property = fc.property(
      sizes,
      fc.array(action, { minLength: 30, maxLength: 120 }),
      (size, actions) => {
        const journal = new Journal(size);
        const watching = readerOf(journal);
        let app = new ForeignApp(journal, { actors: 6, characters: Infinity });
        let [running, serial, steps] = [[], 0, 0];
        for (const { kind, one, other, padding } of actions) {
          const [session, from] = [one, other].map((place) => running[place % running.length]);
          if (kind === 'restart') {
            app.stopAll();
            app.forgetAll();
            [app, running] = [new ForeignApp(journal, { actors: 6, characters: Infinity }), []];
          } else if (kind === 'start' && running.length < 6) {
            running.push(String(++serial));
            app.register({
              session: String(serial),
              parent: from,
              definition: machineNamed(`m${one}`),
              snapshot: { value: 'a' },
            });
          } else if (session) {
            const ending = kind === 'end' ? { status: 'done' } : undefined;
            app.record(session, [
              step('GO', {
                sender: app.serviceOf(from),
                ending,
                effects: [' '.repeat(Math.min(padding, size / 4))],
              }),
            ]);
            steps++;
            if (ending) running = running.filter((each) => each !== session);
          }
        }
        const shown = shownBy(readerOf(journal));
        expect(shown).toEqual(shownBy(watching));
        expect(shown.dropped.steps + shown.steps.length).toBe(steps);
        expect(shown.steps.filter(([, , sender]) => sender === undefined)).toEqual([]);
        expect(shown.unlisted + shown.listed.length).toBe(serial);
      },
    );
    fc.assert(property, { seed: 19, numRuns: 60 });
  });

  test('neither the journal nor a tab grows with further runs, and lost coverage is counted', () => {
    const journal = new Journal(20_000);
    const [succession, watching] = [new Succession(journal), readerOf(journal)];
    for (let run = 0; run < 1000; run++) {
      const app = succession.arrive();
      app.register({ session: 'x', definition: machineNamed(`m${run}`), snapshot: { value: 'a' } });
      app.record('x', [step('GO')]);
      succession.depart(app);
    }
    expect(journal.machines.length).toBeLessThan(100);
    for (const { recording } of [watching, readerOf(journal)]) {
      expect(recording.everyService.length).toBeLessThan(100);
      expect(coveredIn(recording).length + recording.dropped.machines).toBe(1000);
    }
  });

  test('the past lists an actor that was running then, though its earlier steps are gone', () => {
    const journal = new Journal(10_000);
    const app = new ForeignApp(journal);
    for (const session of ['idle', 'busy']) {
      app.register({ session, definition: machineNamed(session), snapshot: { value: 'a' } });
      app.record(session, [step('xstate.init')]);
    }
    for (let n = 0; n < 200; n++) app.record('busy', [step('GO')]);
    app.stop('idle');
    journal.retire(app.serviceOf('idle'));
    const reader = readerOf(journal);
    const then = past(reader.recording, entriesOf(reader)[0]);
    expect(familyOf(reader.recording, then).map(({ services }) => services[0].name)).toEqual([
      'busy',
      'idle',
    ]);
  });

  test('the rows that are kept between frames are those that would be made afresh', () => {
    const journal = new Journal(3000);
    const [app, { recording }, cache] = [new ForeignApp(journal), readerOf(journal), new RowCache()];
    app.register({ session: 'x', definition: machineNamed('m'), snapshot: { value: 'a' } });
    for (let n = 0; n < 60; n++) {
      app.record('x', [step(n % 2 ? 'ODD' : 'EVEN')]);
      const given = [recording.groups, readFilter(n % 20 < 10 ? '' : 'odd', []), new Set()] as const;
      expect(cache.get(...given)).toEqual(rowsOf(...given));
    }
    expect(recording.groupsBefore).toBeGreaterThan(0);
  });
});

describe("a message is not drawn as its receiver's own", () => {
  test('if its sender is unknown', () => {
    const journal = new Journal();
    const app = new TracedApp(new ForeignApp(journal));
    app.take({ type: 'machine', id: 'm', definition: machineNamed('m'), parts: [] });
    app.take({ type: 'actor', id: '1', machine: 'm', value: 'a' });
    app.take({ type: 'steps', actor: '1', sender: '0', steps: [{ event: { type: 'HI' }, to: 'a' }] });
    expect(arrowsOf(entriesOf(readerOf(journal)))).toEqual(['unknown actor HI m']);
  });

  test('if it came from a namesake, and the app has gone', () => {
    const journal = new Journal();
    const app = new ForeignApp(journal);
    for (const session of ['1', '2'])
      app.register({ session, definition: machineNamed('m'), snapshot: { value: 'a' } });
    app.record('1', [step('GO', { sender: OUTSIDE })]);
    app.record('2', [step('HI', { sender: app.serviceOf('1') })]);
    app.stopAll();
    expect(sequenceOf(entriesOf(readerOf(journal))).arrows.at(-1)).toMatchObject({ from: 1, to: 2 });
  });
});

test('describing the subject keeps the steps so far, and a new subject says that it took their place', () => {
  const journal = new Journal();
  journal.record('early', []);
  journal.describe({ title: 'apps' });
  expect(readerOf(journal).recording).toMatchObject({
    groups: [{ title: 'early' }],
    heading: { hasReplaced: false },
  });
  journal.begin({ title: 'race' });
  expect(readerOf(journal).recording).toMatchObject({ groups: [], heading: { hasReplaced: true } });
});
