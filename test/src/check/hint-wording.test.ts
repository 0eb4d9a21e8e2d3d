import { cave } from '../../../machines/worlds/cave.ts';
import { compileWorld } from '../../../src/turn/compile.ts';
import { slowTest } from '../../support/full.ts';
import { followed, hinted } from '../../support/hints.ts';
import { worldOf } from '../../support/world-of.ts';

const secondHint = (game) => (game.send('hint'), game.send('hint').text);

test('a hint names nothing that the player has not met', () => {
  const game = hinted(
    worldOf(`
player: { in: hall }
rooms: { hall: { exits: { east: vault } }, vault: {} }
things: { sceptre: { in: vault } }
puzzles: [{ id: p, always: { guard: { carrying: sceptre }, actions: { end: win } } }]
`),
  );
  expect(secondHint(game)).not.toMatch(/sceptre|vault/i);
  const explorer = hinted(game.world);
  explorer.send('east. west');
  expect(secondHint(explorer)).toContain('sceptre');
});

test('a thing that is only in the way is to be put down, and not thought about', () => {
  const world = worldOf(`
player: { in: hall }
rooms: { hall: { exits: { in: { to: nook, narrow: true } } }, nook: {} }
things: { tuba: { in: player, large: true } }
puzzles: [{ id: p, always: { guard: { inRoom: nook }, actions: { end: win } } }]
`);
  expect(secondHint(hinted(world))).toContain('put down the tuba');
});

test('a thing is called by its bare name where no namesake is in sight', () => {
  const world = worldOf(`
player: { in: porch }
rooms: { porch: { exits: { up: tower } }, tower: {} }
things: { bell: { in: porch }, tenor-bell: { name: bell, in: tower, scenery: true } }
puzzles: [{ id: p, on: { try.push: { guard: { thingIs: tenor-bell }, actions: { instead: Dong., end: win } } } }]
`);
  expect(followed(hinted(world)).typed).toEqual(['up', 'push bell']);
});

test.each([
  ['a lamp is at hand', 'lamp: { in: camp, lightable: true }', '', 'light lamp'],
  ['a lit way is nearly as short', '', ', north: ridge', 'north'],
])('the player is not sent through the dark where %s', (_, things, exit, line) => {
  const world = worldOf(`
player: { in: camp }
rooms:
  camp: { exits: { east: tunnel${exit} } }
  tunnel: { dark: true, exits: { east: town } }
  ridge: { exits: { east: pass } }
  pass: { exits: { southeast: town } }
  town:
things: { ${things} }
puzzles: [{ id: p, always: { guard: { inRoom: town }, actions: { end: win } } }]
`);
  expect(followed(hinted(world)).typed).toContain(line);
});

slowTest('hints win the cave without once rousing the goblins', () => {
  const game = hinted(compileWorld(cave));
  const goblins = new Set();
  game.onReply(() => goblins.add(JSON.stringify(game.view().machines.goblins)));
  expect(followed(game).status).toBe('won');
  expect(goblins).toEqual(new Set(['"lurking"', '"dazzled"']));
});
