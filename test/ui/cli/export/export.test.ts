import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createActor, createMachine } from 'xstate';
import { questchart, scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';

const exported = (line, options) => questchart(['export', ...line.split(' ')], options);
const kept = (name) => readFileSync(`visualizations/pictures/${name}.svg`, 'utf8');

test.each([
  ['cave --format svg --machine dragon', 'dragon'],
  ['house --machine Turn-Cycle', 'turn-cycle'],
  ['cave --machine balloon', 'balloon'],
  ['race', 'race'],
  ['house --format map', 'house-map'],
])('export %s writes the picture that the docs show', (line, name) => {
  expect(exported(line)).toEqual({ status: 0, stdout: kept(name), stderr: '' });
});

test('XState runs the JSON of a puzzle', () => {
  const config = JSON.parse(exported('cave --format xstate --machine stoneroom').stdout);
  const guards = { thingIs: ({ event }, thing) => event.thing === thing };
  const actor = createActor(createMachine(config, { guards })).start();
  actor.send({ type: 'did.eat', thing: 'chocolate' });
  expect(actor.getSnapshot().value).toBe('strong');
});

test('--out replaces a file, leaves nothing beside it, and its ending picks the format', () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'chest.mmd'), 'old');
  expect(exported('cave --machine chest --out chest.mmd', { cwd })).toEqual({
    status: 0,
    stdout: '',
    stderr: '',
  });
  expect(readdirSync(cwd)).toEqual(['chest.mmd']);
  expect(readFileSync(join(cwd, 'chest.mmd'), 'utf8')).toMatch(/^stateDiagram-v2\n/);
});

test.each([
  ['race --out x.png', /^x\.png holds SVG text, .* end the name in \.svg\.\n$/],
  ['house --out x.PDF', /^x\.PDF holds YAML text/],
  ['race --out x.dot', /^x\.dot holds SVG text, .* another --format/],
  ['race --format mermaid --out x.svg', /^x\.svg holds MERMAID text, .* in \.mmd/],
  ['race --format mermaid --out x.md', /^$/],
])('export %s says so if the ending misleads', (line, message) => {
  const cwd = scratch();
  expect(exported(line, { cwd })).toEqual({ status: 0, stdout: '', stderr: expect.stringMatching(message) });
  expect(readdirSync(cwd)).toHaveLength(1);
});

test.each([
  ['cave --format svg', /^Say which statechart with --machine\. The machines are .*dragon.*turn-cycle/],
  ['cave --format svg --machine dragn', /Did you mean "dragon"\?/],
  ['cave --format map --machine dragon', /^--format map is for the whole world/],
  ['race --format map', /^The race has no rooms/],
  ['cave --format png', /It takes yaml, json, svg/],
  ['cave --format map --out missing/map.svg', /^Cannot write missing\/map\.svg: there is no such/],
  ['cave --format map --out .', /^Cannot write \.: it is a folder/],
])('export %s says what is wrong', (line, message) => {
  const cwd = scratch();
  expect(exported(line, { cwd })).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(readdirSync(cwd)).toEqual([]);
});

slowTest.each(['yaml', 'json'])(
  'a world exported as %s has the same charts when it is read back',
  (format) => {
    const cwd = scratch();
    expect(exported(`cave --out copy.${format}`, { cwd }).status).toBe(0);
    expect(readFileSync(join(cwd, `copy.${format}`), 'utf8')).toBe(
      exported(`cave --format ${format}`).stdout,
    );
    expect(exported(`copy.${format} --machine spell`, { cwd }).stdout).toBe(kept('spell'));
  },
);

slowTest("export never writes over the world's own file", () => {
  const cwd = scratch();
  const source = `# My notes\n${exported('house').stdout}`;
  writeFileSync(join(cwd, 'w.yaml'), source);
  expect(exported('w.yaml --out ./w.yaml', { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('own file'),
  });
  expect(readFileSync(join(cwd, 'w.yaml'), 'utf8')).toBe(source);
});
