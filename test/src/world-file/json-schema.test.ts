import Ajv from 'ajv';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { cave } from '../../../machines/worlds/cave.ts';
import { house } from '../../../machines/worlds/house.ts';
import { worldJsonSchema } from '../../../src/world-file/json-schema.ts';
import { worldText } from '../../../src/world-file/write.ts';
import { edited, read, SAMPLE, small } from './sample.ts';

const published = JSON.parse(readFileSync('world.schema.json', 'utf8'));
const validate = new Ajv({ allowUnionTypes: true }).compile(published);

test('world.schema.json is what "npm run schema" writes', () => expect(published).toEqual(worldJsonSchema()));

test.each([
  ['the cave', worldText(cave, 'yaml')],
  ['the cave in the long form', JSON.stringify(cave)],
  ['the house', worldText(house, 'yaml')],
  ['the lighthouse', readFileSync('machines/worlds/lighthouse.yaml', 'utf8')],
  ['the sample', SAMPLE],
  [
    'loose spellings',
    edited(
      ['north: kitchen', 'n: kitchen'],
      ['east:', 'East:'],
      ['plural: true', 'plural: yes'],
      ['[lantern]', 'lantern'],
    ),
  ],
  ['empty sections', small('things:\npuzzles:')],
])('the schema and the loader both accept %s', (_, text) => {
  validate(parse(text));
  expect(validate.errors).toBeNull();
  expect(read(text).faults).toEqual([]);
});

test.each([
  ['format: 1', 'format: 2'],
  ['title: The Café\n', ''],
  ['north: kitchen', 'nroth: kitchen'],
  ['plural: true', 'plural: maybe'],
  ['bites: 2', 'bites: 0'],
  ['carrying: ladder', 'carying: ladder'],
  ['guard: dark', 'guard: carrying'],
  ['id: errand', 'after: { 5000: .over }'],
  ['type: final', 'type: history'],
])('the schema and the loader both refuse %j changed to %j', (from, to) => {
  expect(validate(parse(edited([from, to])))).toBe(false);
  expect(read(edited([from, to])).definition).toBeUndefined();
});
