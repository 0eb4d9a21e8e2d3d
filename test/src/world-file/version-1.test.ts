// The files in test/fixtures/worlds are promises. If one fails, mend the code and leave the file.
import { readdirSync, readFileSync } from 'node:fs';
import { fieldsOf } from '../../../src/puzzle/vocabulary.ts';
import { optionFor } from '../../../src/schema/schema.ts';
import { worldSchema } from '../../../src/schema/world.ts';
import { newGame, play } from '../../support/game.ts';
import { read } from './sample.ts';

const FOLDER = 'test/fixtures/worlds';
const open = (name) => read(readFileSync(`${FOLDER}/${name}`, 'utf8'));

test('a world in format 1 opens', () => {
  expect(open('version-1.yaml').faults.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('a world in format 1 plays as it first did', () => {
  const game = newGame(open('version-1.yaml').definition);
  expect(play(game, 'w').text).toBe('It is too wet.');
  expect(play(game, 'push table').text).toBe('The table is wobbly.');
  expect(play(game, 'open box')).toMatchObject({ score: 5, exits: expect.arrayContaining(['down']) });
  expect(play(game, 'yoink key').exits).not.toContain('down');
  expect(play(game, 'n', 'up').text).toBe('Not yet.');
  expect(play(game, 'ask cooks about the weather').text).toBe('It will pass.');
  expect(play(game, 'nab fork', 'use fork on lantern')).toMatchObject({
    text: expect.stringContaining('The lamp hums.'),
    score: 10,
    machines: { errand: { bell: 'quiet', chores: 'over' } },
  });
  expect(play(game, 'up', 'north').status).toBe('lost');
  expect(play(game, 'undo', 'up').status).toBe('won');
});

test('every key, guard and effect of the format is in a kept world', () => {
  const unused = new Map();
  const schemas = new Set([worldSchema]);
  for (const schema of schemas) {
    const { kind, options = [], item, value } = schema;
    const fields = kind === 'entry' || kind === 'fields' ? fieldsOf(schema) : new Map();
    unused.set(schema, new Set(fields.keys()));
    for (const inner of [...[...fields.values()].map((field) => field.schema), ...options, item, value])
      if (inner) schemas.add(inner);
  }
  function visit(value, schema) {
    if (typeof value !== 'object') return;
    if (schema.kind === 'either')
      return visit(value, optionFor(schema, Array.isArray(value) ? 'list' : Object.keys(value)));
    if (Array.isArray(value)) return value.forEach((one) => visit(one, schema.item ?? schema));
    for (const [key, inner] of schema.kind === 'entry'
      ? [[value.type, value.params]]
      : Object.entries(value)) {
      unused.get(schema).delete(key);
      visit(inner, schema.value ?? fieldsOf(schema).get(key).schema);
    }
  }
  for (const name of readdirSync(FOLDER)) visit(open(name).definition, worldSchema);
  expect([...unused].flatMap(([{ called }, keys]) => [...keys].map((key) => `${called}: ${key}`))).toEqual(
    [],
  );
});
