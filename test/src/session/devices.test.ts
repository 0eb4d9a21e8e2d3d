import { checkDefinition } from '../../../src/world-file/check.ts';
import { newGame } from '../../support/game.ts';

const disguised = (then, otherwise) => ({
  in: 'hall',
  name: { if: { visited: 'yard' }, then, else: otherwise },
});
const gameOf = (things, options, host) => {
  const rooms = { hall: { exits: { east: 'yard' } }, yard: {} };
  const endings = { won: { outcome: 'won', text: 'Won.' } };
  const { definition } = checkDefinition({
    format: 1,
    id: 'w',
    title: 'W',
    player: { in: 'hall' },
    rooms,
    things,
    endings,
  });
  return newGame(definition, options, host);
};

test('the menu does not offer what is behind glass', () => {
  const jar = { in: 'hall', container: true, openable: true, transparent: true };
  const game = gameOf({ jar, key: { in: 'jar' } }, { input: 'menu' });
  expect(game.send('p').text).toBe('Pick up what?\n1 - jar');
});

test('completion gives away no name that a thing does not have yet', () => {
  const game = gameOf({ gold: disguised('nugget', 'dull rock') });
  expect(['take ', 'take n', 'take g'].map((line) => game.completions(line))).toEqual([
    ['dull', 'rock'],
    [],
    [],
  ]);
});

test('things that are called the same for now are told apart, and stay unknown', () => {
  const things = { cure: disguised('cure', 'potion'), poison: disguised('poison', 'potion') };
  for (const [input, line] of [
    ['menu', 'p'],
    ['parser', 'take potion'],
  ]) {
    const game = gameOf(things, { input });
    expect(game.send(line).text).toMatch(/first potion[^]*second potion/);
    expect(game.choices).toEqual(['first potion', 'second potion']);
    game.send('second');
    expect(game.send('drop poison').text).toBe('Dropped.');
  }
});

test.each([
  [{}, 'take dull rock'],
  [{ lead: disguised('weight', 'dull rock') }, 'take gold'],
])('a hint calls a thing what the player does, if that is enough', (more, line) => {
  const advise = () => ({ kind: 'plan', commands: [{ verb: 'take', thing: 'gold' }] });
  const game = gameOf({ gold: disguised('nugget', 'dull rock'), ...more }, {}, { advise });
  expect(['hint', 'hint', 'hint'].map((hint) => game.send(hint).text).at(-1)).toBe(`Type: ${line}`);
});
