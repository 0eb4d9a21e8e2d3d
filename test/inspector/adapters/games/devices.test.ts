import { watchGame } from '../../../../inspector/adapters/games/watch-game.ts';
import { Journal } from '../../../../inspector/journal/journal.ts';
import { checkDefinition } from '../../../../src/world-file/check.ts';
import { newGame } from '../../../support/game.ts';
import { refusedAfter } from '../../../support/way-out.ts';

const worldWith = (on) =>
  checkDefinition({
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
  }).definition;

const refusing = (guard) => ({ 'try.examine': { guard, actions: { refuse: 'No.' } } });

test.each([
  [{ not: { carrying: 'X' } }, 'x rock', ['take dull rock, examine dull rock']],
  [{ not: { carrying: 'X' } }, 'x stool', []],
  [{ visited: 'hall' }, 'x stool', []],
  [{ not: { at: { thing: 'player', in: 'stool' } } }, 'x me', ['enter stool, examine yourself']],
  [{ chance: 100 }, 'x stool', []],
])('the way out of %j, for "%s"', async (guard, line, ways) => {
  expect((await refusedAfter(worldWith(refusing(guard)), [line])).advice).toEqual(ways);
});

test('a draw is shown as it fell, and no advice counts on one in silence', async () => {
  const world = worldWith(refusing({ any: [{ chance: 50 }, { not: { carrying: 'ore' } }] }));
  const seen = new Set();
  for (const seed of '12345678') {
    const [way] = (await refusedAfter(world, ['x stool'], seed)).wayOut.ways;
    expect([way.lines[0], way.takesLuck]).toEqual(['take dull rock', true]);
    const { step } = await refusedAfter(world, ['take rock', 'x stool'], seed);
    seen.add(step?.verdict === 'refuse');
    if (step?.verdict === 'refuse') expect(step.considered[0].guard.parts[0].result).toBe('true');
  }
  expect(seen.size).toBe(2);
});

test('the map follows a door and a name, though nothing has moved', () => {
  const [game, journal] = [newGame(worldWith({})), new Journal()];
  watchGame(journal, game);
  game.send('open gate');
  const [{ exits, things }] = journal.heading.plan.rooms;
  expect([exits[0].door, things]).toEqual(['open', expect.arrayContaining(['nugget'])]);
});
