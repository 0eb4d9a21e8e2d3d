import fc from 'fast-check';
import { waysOut } from '../../../../inspector/adapters/apps/way-out.ts';
import { watchGame } from '../../../../inspector/adapters/games/watch-game.ts';
import { Journal } from '../../../../inspector/journal/journal.ts';
import { cave } from '../../../../machines/worlds/cave.ts';
import { house } from '../../../../machines/worlds/house.ts';
import { stateName } from '../../../../src/statechart/statechart.ts';
import { past } from '../../../../visualizations/page/model/moment.ts';
import { cases, slowTest } from '../../../support/full.ts';
import { newGame } from '../../../support/game.ts';
import { readerOf } from '../../../support/journal-reader.ts';
import { refusedAfter } from '../../../support/way-out.ts';

function watched(definition) {
  const [game, journal] = [newGame(definition), new Journal()];
  const stop = watchGame(journal, game);
  return { game, journal, stop, reader: readerOf(journal) };
}

const LINES = [
  'north',
  'south',
  'east',
  'east',
  'west',
  'take all',
  'drop all',
  'eat chocolate',
  'move stone',
  'light lantern',
  'dig',
  'undo',
  'redo',
  'restart',
  'yes',
  'xyzzy',
  '',
];
const plays = fc.tuple(
  fc.constantFrom(cave, house),
  fc.array(fc.constantFrom(...LINES), { minLength: 5, maxLength: 40 }),
);

const truth = (game) => ({
  machines: game.view().machines,
  plan: game.plan('whole'),
  context: { turn: game.view().turn, score: game.view().score, ...game.stateById() },
});

function shown(
  { recording, named },
  moment = { plan: recording.plan, valueOf: (each) => each.value, contextOf: (each) => each.context },
) {
  const puzzles = [...recording.services.values()].filter(({ parent }) => parent);
  return {
    machines: Object.fromEntries(puzzles.map((puzzle) => [puzzle.name, moment.valueOf(puzzle)])),
    plan: moment.plan,
    context: moment.contextOf(named('turn-cycle')),
  };
}

slowTest('a tab that watched and a tab that came late both show the game as it is, and as it was', () => {
  fc.assert(
    fc.property(plays, ([definition, lines]) => {
      const { game, journal, reader } = watched(definition);
      const truths = lines.map((line) => (game.send(line), truth(game)));
      const late = readerOf(journal);
      for (const each of [reader, late]) {
        expect(shown(each)).toEqual(truths.at(-1));
        each.recording.groups.slice(1).forEach(({ entries }, index) => {
          if (entries.length > 0)
            expect(shown(each, past(each.recording, entries.at(-1)))).toEqual(truths[index]);
        });
      }
      const coverage = ({ recording }) => [...recording.machines.values()].map((machine) => machine.coverage);
      expect(coverage(late)).toEqual(coverage(reader));
    }),
    { numRuns: cases(30) },
  );
});

test('being watched changes nothing in a game', () => {
  fc.assert(
    fc.property(plays, ([definition, lines]) => {
      const texts = (game) => lines.map((line) => game.send(line).text);
      expect(texts(watched(definition).game)).toEqual(texts(newGame(definition)));
    }),
    { numRuns: cases(20) },
  );
});

test('at every past step the context and the map agree with the charts', () => {
  const { game, reader } = watched(cave);
  for (const line of ['east', 'eat chocolate', 'move stone', 'east', 'east', 'restart', 'undo'])
    game.send(line);
  const moments = reader.recording.groups
    .flatMap(({ entries }) => entries)
    .map((entry) => shown(reader, past(reader.recording, entry)));
  for (const { machines, context, plan } of moments) {
    for (const [id, value] of Object.entries(machines)) expect(context.puzzles[id].state).toEqual(value);
    expect(plan.here).toBe(context.people.player.in);
  }
});

test('the opening can be looked back at, though it has no steps', () => {
  const { game, reader } = watched(cave);
  const opening = truth(game);
  game.send('eat chocolate. east');
  expect(shown(reader, past(reader.recording, reader.recording.groups[0]))).toEqual(opening);
});

test.each(['restart', 'undo'])('after %s no old refusal stays', (line) => {
  const { game, reader } = watched(cave);
  for (const each of ['east', 'move stone', line]) game.send(each);
  expect(reader.named('stoneroom').latest.step.verdict).toBe('jump');
});

async function refusalAfter(lines) {
  const { service, step } = await refusedAfter(cave, lines);
  const { chart } = service.machine;
  const ways = waysOut(chart, step).map(
    ({ event, targets }) => `${event} → ${targets.map((to) => stateName(chart, to))}`,
  );
  return { puzzle: service.name, verdict: step.verdict, ways };
}

test('a refusal is followed, not the ticks after it, and comes with its way out', async () => {
  expect(await refusalAfter(['east', 'move stone'])).toEqual({
    puzzle: 'stoneroom',
    verdict: 'refuse',
    ways: ['did.eat → strong'],
  });
});

test('a refusal with two ways out shows both', async () => {
  const { puzzle, ways } = await refusalAfter([
    'east',
    'east',
    'north',
    'take cookie',
    'south',
    'east',
    'west',
  ]);
  expect([puzzle, ways.sort()]).toEqual(['dragon', ['try.fight → slain', 'try.give → befriended']]);
});

slowTest('in a large world a turn sends only what changed, and the map holds the rooms nearby', () => {
  const room = (index) => ({ name: `Room ${index}`, exits: index < 2999 ? { east: `r${index + 1}` } : {} });
  const rooms = Object.fromEntries(Array.from({ length: 3000 }, (_, index) => [`r${index}`, room(index)]));
  const { game, journal, reader } = watched({
    format: cave.format,
    id: 'long',
    title: 'Long',
    player: { in: 'r0' },
    rooms,
  });
  game.send('east');
  expect(journal.backlog.at(journal.backlog.end - 1).text.length).toBeLessThan(3000);
  for (let step = 0; step < 200; step++) game.send('east');
  expect(reader.recording.plan.rooms).toHaveLength(150);
  expect(reader.recording.heading.rooms).toBe(3000);
  expect(reader.recording.plan.rooms.map(({ id }) => id)).toContain('r201');
});

test('a game that is no longer watched reports nothing', () => {
  const { game, journal, stop } = watched(cave);
  const { end } = journal.backlog;
  stop();
  game.send('east');
  expect(journal.backlog.end).toBe(end);
});
