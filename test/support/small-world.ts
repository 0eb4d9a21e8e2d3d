import { checkDefinition } from '../../src/world-file/check.ts';
import { newGame } from './game.ts';

const BASE = {
  format: 1,
  id: 'w',
  title: 'W',
  player: { in: 'hall' },
  rooms: { hall: { exits: { east: 'yard' } }, yard: {} },
};

/** A game in a hall with a yard to the east, unless the parts say otherwise. The world must have no faults. */
export function gameOf(parts, options) {
  const { definition, faults } = checkDefinition({ ...BASE, ...parts });
  expect(faults).toEqual([]);
  return newGame(definition, options);
}

export const texts = (game, ...lines) => lines.map((line) => game.send(line).text);

/** The part of a world that is one puzzle with these transitions. */
export const rule = (on) => ({ puzzles: [{ id: 'p', on }] });

export const restored = (game, text = game.save()) =>
  newGame(game.world.definition, { restore: { text, name: 'it' } });
