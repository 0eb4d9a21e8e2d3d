import { readFileSync } from 'node:fs';
import { watchGame } from '../../../inspector/adapters/games/watch-game.ts';
import { Journal } from '../../../inspector/journal/journal.ts';
import { checkDefinition } from '../../../src/world-file/check.ts';
import { readWorld } from '../../../src/world-file/read.ts';
import { newGame } from '../../support/game.ts';

const disguised = (then, otherwise) => ({
  in: 'hall',
  description: `Perhaps a ${then}.`,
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
    expect(game.choices.map(({ label }) => label)).toEqual(['first potion', 'second potion']);
    game.send('second');
    expect(game.send('drop poison').text).toBe('Dropped.');
  }
});

test.each([
  [{}, 'take dull rock'],
  [{ lead: disguised('weight', 'dull rock') }, 'take nugget'],
])('a hint calls a thing what the player does, if that is enough', (more, line) => {
  const commands = [{ verb: 'take', thing: 'gold' }];
  const advise = () => ({ kind: 'plan', commands, isGamble: false, nextTurn: 'certain' });
  const game = gameOf({ gold: disguised('nugget', 'dull rock'), ...more }, {}, { advise });
  expect(['hint', 'hint', 'hint'].map((hint) => game.send(hint).text).at(-1)).toBe(`Type: ${line}`);
});

test('an unlisted exit that is shut answers as if there were none', () => {
  const world = (east) =>
    checkDefinition({
      format: 1,
      id: 'w',
      title: 'W',
      player: { in: 'hall' },
      rooms: { hall: { exits: { ...(east && { east }), north: 'den' } }, den: {}, yard: {} },
      things: { key: { in: 'player' }, wand: {} },
      puzzles: [{ id: 'p', on: { 'did.wait': { actions: east ? { reveal: 'gap' } : [] } } }],
    }).definition;
  const secret = {
    to: 'yard',
    id: 'gap',
    hidden: true,
    key: 'key',
    if: { carrying: 'wand' },
    unlisted: true,
  };
  const lines = 'wait,look,exits,map,m,0,east,x gap,x east door,use key,go to gap,go to yard,enter gap,leave';
  const [hiding, plain] = [secret, undefined].map((east) => {
    const game = newGame(world(east), { input: 'menu' });
    return lines
      .split(',')
      .map((line) => [
        game.send(line).text,
        game.view(),
        game.plan(),
        game.completions('go '),
        game.completions('x '),
      ]);
  });
  expect(hiding).toEqual(plain);
});

test('watching, saving and undoing change nothing in a world with every device', () => {
  const { definition } = readWorld(readFileSync('test/fixtures/worlds/devices.yaml', 'utf8'), 'd.yaml');
  const [plain, watched] = [newGame(definition), newGame(definition)];
  watchGame(new Journal(), watched);
  const lines =
    'look,enter skiff,n,take shell,s,look,get out,e,put shell in jar,close jar,sit on stool,w,close hatch,look';
  for (const line of lines.split(',')) {
    const restored = newGame(definition, { restore: { text: plain.save(), name: 'it' } });
    const { text, outcome } = plain.send(line);
    expect([line, outcome]).toEqual([line, 'done']);
    for (const game of [watched, restored]) {
      game.send(line);
      game.send('undo');
      expect([game.send(line).text, game.save()]).toEqual([text, plain.save()]);
    }
  }
});
