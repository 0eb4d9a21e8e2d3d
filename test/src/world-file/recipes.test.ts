import { newGame } from '../../support/game.ts';
import { exchangesIn, expectAsShown, snippetsOf } from '../../support/snippets.ts';
import { read } from './sample.ts';

const [heading, ...blocks] = snippetsOf('recipes.md');
const RECIPES = ['door', 'boat', 'liquid', 'rope', 'timer', 'lamp', 'treasure', 'conversation'];

test('every block of docs/recipes.md is a recipe or its play', () => {
  expect(blocks.map(({ language }) => language)).toEqual(RECIPES.flatMap(() => ['yaml', 'text']));
});

test.each(RECIPES)('the %s recipe has no fault, and plays as printed', (name) => {
  const [world, play] = blocks.slice(2 * RECIPES.indexOf(name));
  const { definition, faults } = read(heading.text + world.text);
  expect(faults).toEqual([]);
  const game = newGame(definition);
  for (const [command, shown] of exchangesIn(play.text)) expectAsShown(game.send(command).text, shown);
});
