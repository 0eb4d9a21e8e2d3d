import { watchGame } from '../../../../inspector/adapters/games/watch-game.ts';
import { Journal } from '../../../../inspector/journal/journal.ts';
import { checkDefinition } from '../../../../src/world-file/check.ts';
import { newGame } from '../../../support/game.ts';
import { readerOf } from '../../../support/journal-reader.ts';

function watched(on, seed = '1') {
  const { definition } = checkDefinition({
    format: 1,
    id: 'w',
    title: 'W',
    player: { in: 'hall' },
    rooms: { hall: { exits: { east: { to: 'yard', door: 'gate' } } }, yard: {} },
    things: {
      gate: { openable: true },
      stool: { in: 'hall', enterable: true, fixed: true },
      ore: { in: 'hall', name: { if: { open: 'gate' }, then: 'nugget', else: 'dull rock' } },
    },
    people: { cook: { in: 'yard' } },
    puzzles: [{ id: 'p', on }],
  });
  const [game, journal] = [newGame(definition, { seed }), new Journal()];
  watchGame(journal, game);
  return { game, journal };
}

const refusing = (guard) => ({ 'try.examine': { guard, actions: { refuse: 'No.' } } });
const lastStep = (journal) => readerOf(journal).recording.followed.step;
const advice = (journal) => lastStep(journal).wayOut.ways.map(({ steps }) => steps.join(', '));

test.each([
  [{ not: { carrying: 'X' } }, 'x rock', ['carry the dull rock, examine the dull rock']],
  [{ not: { carrying: 'X' } }, 'x stool', []],
  [{ not: { visited: 'yard' } }, 'x stool', ['visit the Yard, examine the stool']],
  [{ visited: 'hall' }, 'x stool', []],
  [{ not: { at: { thing: 'player', in: 'stool' } } }, 'x me', ['get on the stool, examine yourself']],
  [{ not: { at: { thing: 'cook', in: 'here' } } }, 'x stool', ['see that cook is here, examine the stool']],
  [{ chance: 99 }, 'x stool', ['be lucky (a 99% chance fails), examine the stool']],
  [{ chance: 100 }, 'x stool', []],
])('the way out of %j, for "%s"', (guard, line, ways) => {
  const { game, journal } = watched(refusing(guard));
  game.send(line);
  expect(advice(journal)).toEqual(ways);
});

test('a draw is shown as it fell, and no advice counts on one in silence', () => {
  const seen = new Set();
  for (const seed of '12345678') {
    const { game, journal } = watched(
      refusing({ any: [{ chance: 50 }, { not: { carrying: 'ore' } }] }),
      seed,
    );
    game.send('x stool');
    expect(advice(journal)).toEqual([
      'carry the dull rock, be lucky (a 50% chance fails), examine the stool',
    ]);
    game.send('take rock');
    const isRefused = game.send('x stool').outcome === 'refused';
    seen.add(isRefused);
    if (isRefused) expect(lastStep(journal).considered[0].guard.parts[0].result).toBe('true');
  }
  expect(seen.size).toBe(2);
});

test('the map follows a door and a name, though nothing has moved', () => {
  const { game, journal } = watched({});
  game.send('open gate');
  const [{ exits, things }] = journal.heading.plan.rooms;
  expect([exits[0].door, things]).toEqual(['open', expect.arrayContaining(['nugget'])]);
});
