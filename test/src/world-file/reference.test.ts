import { readFileSync } from 'node:fs';
import { EFFECTS } from '../../../src/puzzle/effect.ts';
import { GUARDS } from '../../../src/puzzle/guard.ts';
import { fieldsOf } from '../../../src/puzzle/vocabulary.ts';
import { worldSchema } from '../../../src/schema/world.ts';
import { patternsOf } from '../../../src/verbs/grammar.ts';
import { BUILT_IN_VERBS } from '../../../src/verbs/verbs.ts';
import { describeFaults } from '../../../src/world-file/read.ts';
import { withCommas, WORLD_LIMITS } from '../../../src/world-file/reading/limits.ts';
import { canBeDone } from '../../../src/world-file/rules/events.ts';
import { newGame, play } from '../../support/game.ts';
import { read, small } from './sample.ts';

const PAGE = readFileSync('docs/world-format.md', 'utf8');
const block = (language) => PAGE.split(`\`\`\`${language}\n`)[1].split('\n```')[0];
const codeIn = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code);

function rowsUnder(heading) {
  const section = PAGE.split(/^#+ /m).find((part) =>
    part.toLowerCase().startsWith(`${heading.toLowerCase()}\n`),
  );
  const lines = section.split('\n').filter((line) => line.startsWith('|'));
  return lines.slice(2).map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

const schemas = new Set([worldSchema]);
for (const schema of schemas) {
  const { kind, options = [], item, value } = schema;
  const fields = kind === 'entry' || kind === 'fields' ? fieldsOf(schema) : [];
  for (const inner of [...[...fields].map(([, field]) => field.schema), ...options, item, value])
    if (inner) schemas.add(inner);
}
// Messages have a page of their own.
const withKeys = [...schemas].filter(({ kind, called }) => kind === 'fields' && called !== 'messages');

test.each(withKeys.filter(({ called }) => called))(
  'the page lists the keys of a $called, and which are required',
  ({ called, fields }) => {
    const rows = [...rowsUnder(called), ...(called === 'puzzle' ? rowsUnder('state') : [])];
    const keys = (cells) => new Set(cells.flatMap(([cell]) => codeIn(cell)));
    expect(keys(rows)).toEqual(new Set(fields.keys()));
    expect(keys(rows.filter(([cell]) => cell.startsWith('**')))).toEqual(
      new Set([...fields.keys()].filter((key) => fields.get(key).required)),
    );
  },
);

test('the page names every inner key, and every value that a key may have', () => {
  const words = [
    ...withKeys.flatMap(({ fields }) => [...fields.keys()]),
    ...[...schemas].flatMap(({ values = [] }) => values),
  ];
  const named = new Set(codeIn(PAGE.replace(/```[^]*?```/g, '')).flatMap((code) => code.split(/\W+/)));
  expect(words.filter((word) => !named.has(word))).toEqual([]);
});

test.each([
  ['Guards', GUARDS],
  ['Effects', EFFECTS],
])('the table of %s is the vocabulary', (heading, table) => {
  expect(rowsUnder(heading).map(([name, , about]) => [name, about])).toEqual(
    [...table].map(([name, { about }]) => [`\`${name}\``, about]),
  );
});

test('the tables of verbs are the built-in verbs, each with grammar that it has', () => {
  const rows = [...rowsUnder('Verbs with rules'), ...rowsUnder('Verbs that only answer')];
  expect(rows.map(([id, , did]) => [id, did]).sort()).toEqual(
    BUILT_IN_VERBS.map((verb) => [`\`${verb.id}\``, canBeDone(verb) ? 'yes' : 'no']).sort(),
  );
  const covers = (whole, part) =>
    whole.length === part.length &&
    part.every((words, i) => [words].flat().every((word) => [whole[i]].flat().includes(word)));
  for (const [id, typed] of rows) {
    const own = BUILT_IN_VERBS.find((verb) => verb.id === codeIn(id)[0]).grammar.flatMap(patternsOf);
    expect([
      id,
      patternsOf(codeIn(typed)[0]).filter((part) => !own.some((whole) => covers(whole, part))),
    ]).toEqual([id, []]);
  }
});

test('the table of limits is the limits', () => {
  expect(rowsUnder('Limits').map(([, most]) => most)).toEqual(Object.values(WORLD_LIMITS).map(withCommas));
});

test('the example can be won, and its slip gives the message shown', () => {
  const { definition, faults } = read(block('yaml'));
  expect(faults).toEqual([]);
  expect(play(newGame(definition), 'n', 'take spade', 's', 'use spade')).toMatchObject({
    status: 'won',
    score: 10,
  });
  const slip = block('yaml').replace('north: shed', 'north: shde');
  expect(describeFaults(read(slip).faults, slip, 'shed.yaml')).toEqual([block('text')]);
});

const gameOf = (more) => newGame(read(small(`things: { key: { in: hall } }\n${more}`)).definition);

test('the order of verbs breaks ties, and the built-in ones come last', () => {
  const [zap, nab] = ['zap', 'nab'].map((id) => `${id}: { grammar: take X, reply: ${id} }`);
  expect(play(gameOf(`verbs: { ${zap}, ${nab} }`), 'take key').text).toBe('zap');
  expect(play(gameOf(`verbs: { ${nab}, ${zap} }`), 'take key').text).toBe('nab');
});

test('a wildcard is asked only where no guard of the named event holds', () => {
  const game = gameOf(`puzzles:
  - id: p
    on:
      try.*: { actions: { refuse: any } }
      try.touch: { guard: { thingIs: key }, actions: { refuse: 'Not {X}.' } }`);
  expect(['touch key', 'touch me'].map((line) => play(game, line).text)).toEqual(['Not the key.', 'any']);
});

test('a refused action takes a turn, and a thing that is not there takes none', () => {
  expect(['north', 'take moon', 'score'].map((line) => play(gameOf(''), line).turn)).toEqual([1, 0, 0]);
});
