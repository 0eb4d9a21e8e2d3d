import { cave } from '../../../machines/worlds/cave.ts';
import { memoryFiles } from '../../../src/transcript/memory-files.ts';
import { newGame, play } from '../../support/game.ts';
import { workshop, workshopWith } from '../../support/workshop.ts';

const after = (...lines) => play(newGame(workshop), ...lines);

test.each(['ada, go north', 'Ada, please give me the whistle', 'ask ada for whistle'])(
  '"%s" misses her when she is away, just as it would a stranger',
  (line) => {
    expect(after('n', line)).toMatchObject({
      outcome: 'unknown-thing',
      text: 'You see no "ada" here.',
      turn: 1,
    });
    expect(after('n', line.replace(/ada/i, 'eve')).text).toBe('You see no "eve" here.');
  },
);

test('a mistyped command before a comma is not taken for a name', () => {
  expect(after('tkae torch, go north').text).toContain('Did you mean "take"?');
});

test.each([
  ['look at the map', 'map'],
  ['check score', 'score'],
  ['open map', 'map'],
])('"%s" is "%s"', (line, meant) => {
  expect(after(line)).toEqual(after(meant));
});

test('a map that is in reach is the one that is looked at', () => {
  const world = workshopWith({ things: { ...workshop.things, map: { in: 'shop', description: 'Torn.' } } });
  expect(play(newGame(world), 'look at map').text).toMatch(/^Torn/);
});

test.each([
  ['undo 3', '"undo" takes no other words.'],
  ['go north twice', 'Give one direction at a time, or several with full stops between them.'],
  ['drop all. drop all', 'There is nothing at hand to drop.'],
  ['n. pick up all', 'There is nothing at hand to pick up.'],
  ['open bag', 'The bag is always open.'],
  ['x lever', 'The lever is off.'],
  ['flip lever. x lever', 'The lever is on.'],
  ['wear hat. x hat', 'You are wearing the hat.'],
])('"%s" answers: %s', (lines, text) => {
  expect(after(...lines.split('. ')).text).toContain(text);
});

test.each([
  ['save game', 'restore', 'workshop'],
  ['save', 'load my game', 'workshop'],
  ['save as tower', 'restore tower', 'tower'],
  ['save the game as "Tower"', 'restore from Tower', 'Tower'],
  ['save game 2', 'restore game 2', 'game 2'],
  ['save "Mr. Fox, then home"', 'restore “Mr. Fox, then home”', 'Mr. Fox, then home'],
  ['save "game"', 'restore "game"', 'game'],
])('"%s" and "%s" both mean the save "%s"', (saving, restoring, name) => {
  const game = newGame(workshop, {}, { files: memoryFiles() });
  expect(game.send(saving).text).toBe(`Saved as "${name}".`);
  expect(game.send(restoring).text).toContain(`Restored "${name}".`);
});

test.each([
  ['fight', 'You have no quarrel with Ada that blows would settle.'],
  ['pry', 'You will have to say what to use the bar on.'],
])('a tool for "%s" is aimed at a bystander only if the verb wants one', (toolFor, text) => {
  const world = workshopWith({ things: { ...workshop.things, bar: { in: 'player', toolFor } } });
  expect(play(newGame(world), 'use bar').text).toContain(text);
});

test('an exit that only gives a message is not on the map', () => {
  const exits = { north: 'yard', south: { name: 'gate', message: 'Rusted shut.' } };
  const game = newGame(workshopWith({ rooms: { shop: { exits }, yard: {}, cellar: {} } }));
  for (const extent of ['known', 'whole'])
    expect(game.plan(extent).rooms[0].exits.map(({ direction }) => direction)).toEqual(['north']);
});

test("the cave's archway can be walked through, both ways", () => {
  const game = newGame(cave);
  expect(play(game, 'e', 'e', 'e', 'go through archway').room).toBe('Hoard');
  expect(play(game, 'enter arch').room).toBe("Dragon's Lair");
});
