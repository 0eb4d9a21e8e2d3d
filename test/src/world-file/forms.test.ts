import { parse, stringify } from 'yaml';
import { readWorld } from '../../../src/world-file/read.ts';
import { worldText } from '../../../src/world-file/write.ts';
import { newGame, play } from '../../support/game.ts';
import { edited, read, SAMPLE, small } from './sample.ts';

const CLEAN = read(SAMPLE);
const JSON_SAMPLE = JSON.stringify(parse(SAMPLE), undefined, 2);

describe.each([
  ['world.yaml', SAMPLE],
  ['world.json', JSON_SAMPLE],
])('%s reads the same with', (name, text) => {
  test.each([
    ['a byte order mark', `\uFEFF${text}`],
    ['a Markdown fence', `\`\`\`text\n${text}\n\`\`\`\n`],
    ['no-break spaces after keys', text.replace(/^( *\S+:) /gm, '$1\u00a0')],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['blank lines and spaces at line ends', `\n\n${text.replaceAll('\n', ' \t\n\n')}`],
    ['accents as separate marks', text.replace('zoë', 'zoë'.normalize('NFD'))],
    ['indentation pasted from a web page', text.replace(/^ +/gm, (indent) => '\u00a0'.repeat(indent.length))],
  ])('%s', (_, variant) => expect(readWorld(variant, name)).toEqual(CLEAN));
});

test.each([
  ['tabs', JSON.stringify(parse(SAMPLE), undefined, '\t')],
  ['one line', JSON.stringify(parse(SAMPLE))],
  ['comments and a last comma', `// Mine\n${JSON_SAMPLE.replace(/\n}$/, ', /* more\nto come */\n}')}`],
  ['a schema', JSON_SAMPLE.replace('{', '{ "$schema": "https://example.org/world.schema.json",')],
  ['null for what is left out', JSON_SAMPLE.replace('"name": "Front Hall"', '"dark": null, $&')],
])('JSON reads the same with %s', (_, text) => expect(readWorld(text, 'world.json')).toEqual(CLEAN));

test.each([
  ['plural: true', 'plural: yes'],
  ['plural: true', 'plural: True'],
  ['handsOff: false', 'hands-off: No'],
  ['north: kitchen', 'n: kitchen'],
  ['north: kitchen', 'North: " kitchen "'],
  ['back: out', 'back: OUT'],
  ['aliases: [lantern]', 'aliases: lantern'],
  ['format: 1', '---\nformat: "1"'],
  ['guard: dark', 'guard: { dark: true }'],
  ['guard: dark', 'guard: { type: dark, params: true }'],
  ['{ headingTo: cellar, lit: lamp }', '[{ headingTo: cellar }, { lit: lamp }]'],
  ['{ headingTo: cellar, lit: lamp }', '{ all: [{ headingTo: cellar }, { lit: lamp }] }'],
  ['[{ reveal: hatch }, { award: 5 }]', '{ reveal: hatch, award: 5 }'],
  ['shrug: Who knows?', 'shrug: >\n      Who\n      knows?'],
  ['name: Front Hall', 'name: Front Hall\n    dark:'],
  [
    'lever: { in: hall, switchable: true,',
    'lever: { <<: &here { in: hall, switchable: false }, switchable: true,',
  ],
])('%j may be written %j', (from, to) => expect(read(edited([from, to]))).toEqual(CLEAN));

test('effects in the short form keep the order in which they are written', () => {
  const { definition } = read(small('puzzles: [{ id: p, entry: { award: 1, say: Hi., refuse: No. } }]'));
  expect(definition.puzzles[0].entry.map(({ type }) => type)).toEqual(['award', 'say', 'refuse']);
});

test('sections and entries may be empty', () => {
  const { definition, faults } = read(small('things:\npeople: []\npuzzles: {}\nverbs: ~\nendings: null'));
  expect(faults).toEqual([]);
  expect(play(newGame(definition), 'look').text).toContain('Hall');
});

test.each([
  'no',
  '101',
  '1.10',
  '007',
  'null',
  'true',
  '2024-01-01',
  'constructor',
  'toString',
  'café',
  '台所',
  'кухня',
])('a room may be called %s, and still is after an export', (id) => {
  const { definition, faults } = read(
    small(`things: { cup: { in: ${id} } }`, `hall: { exits: { north: ${id} } }\n  ${id}:`),
  );
  expect(faults).toEqual([]);
  expect(Object.keys(definition.rooms)).toContain(id);
  expect(play(newGame(definition), 'north', 'take cup', 'i').text).toContain('cup');
  for (const format of ['yaml', 'json'])
    expect(readWorld(worldText(definition, format), `w.${format}`).definition).toEqual(definition);
});

describe.each(['constructor', 'toString', 'valueOf'])('%s is an ordinary id', (id) => {
  test.each([
    'lamp',
    'zoë',
    'hatch',
    'rings',
    'home',
    'alarm',
    'bell',
    'quiet',
    'ringing',
    'errand',
    'busy',
    'last',
    'tip',
  ])('in place of %s', (old) => {
    const world = parse(SAMPLE);
    world.verbs.tip.grammar = ['upend X'];
    const { definition, faults } = read(
      stringify(world).replace(new RegExp(`(?<!\\p{L})${old}(?!\\p{L})`, 'gu'), id),
    );
    expect(faults).toEqual([]);
    const game = newGame(definition);
    expect(play(game, 'upend table').text).toMatch(/^You \w+ the table\./);
    expect(play(game, 'open box', 'jump', 'z', 'z', 'z').score).toBe(5);
    expect(newGame(definition, { restore: { text: game.save(), name: 'save' } }).state.values).toEqual(
      game.state.values,
    );
  });
});
