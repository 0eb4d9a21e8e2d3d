import { cave } from '../../../machines/worlds/cave.ts';
import { house } from '../../../machines/worlds/house.ts';
import { checkDefinition } from '../../../src/world-file/check.ts';
import { readWorld } from '../../../src/world-file/read.ts';
import { worldText } from '../../../src/world-file/write.ts';
import { newGame } from '../../support/game.ts';
import { schemaErrors } from '../../support/schema.ts';

const COMMANDS =
  `look; take all; light lamp; e; eat chocolate; move stone; take all; s; take shovel; dig; n; e; n; take all;
  s; e; give cookie to dragon; n; x coins; i; map; undo; score; w; s; s; wait; wait`.split(/;\s+/);

describe.each([cave, house])('$title', (world) => {
  test('is valid as it is built in, without a warning', () => {
    expect(checkDefinition(world)).toEqual({ definition: world, faults: [] });
    expect(schemaErrors(checkDefinition(world).definition)).toEqual([]);
  });

  test.each(['yaml', 'json'])('exported as %s has identical machines, and plays to the byte', (format) => {
    const { definition, faults } = readWorld(worldText(world, format), `world.${format}`);
    expect(faults).toEqual([]);
    expect(JSON.stringify(definition)).toBe(JSON.stringify(world));
    const [builtIn, fromFile] = [world, definition].map((one) => {
      const game = newGame(one);
      return JSON.stringify(COMMANDS.map((line) => [game.send(line).text, game.view()]));
    });
    expect(fromFile).toBe(builtIn);
  });
});

test('guards and effects are written in the short form', () => {
  const text = worldText(cave, 'yaml');
  expect(text).toContain('guard: { thingIs: dragon, using: sword }');
  expect(text).toContain('- remove: dragon');
  expect(text).not.toContain('params');
});
