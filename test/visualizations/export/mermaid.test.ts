import fc from 'fast-check';
import { readChart } from '../../../src/statechart/read-chart.ts';
import { toMermaid } from '../../../visualizations/export/mermaid.ts';
import { slowTest } from '../../support/full.ts';
import { configs } from '../chart/arbitrary.ts';
import { nasty, oven, player } from '../chart/samples.ts';
import { parseMermaid, partsOf } from './mermaid-parser.ts';

const named = (name) => ({
  id: 'named',
  initial: name,
  states: {
    [name]: { entry: name, on: { [name]: '#other' } },
    other: { id: 'other', on: { go: { actions: name } } },
  },
});
const WORDS = [
  'note',
  'state',
  'end',
  'class',
  'classDef',
  'style',
  'direction',
  'direction TB',
  'as',
  'default',
  'root_start',
  '[*]',
  '--',
  '[[fork]]',
  '<<choice>>',
  '7',
  'click',
  'accTitle',
  'stateDiagram',
];

slowTest("Mermaid's parser finds every state and arrow, whatever they are called", () => {
  const names = [...WORDS, ...fc.sample(fc.string({ minLength: 1 }), 30)];
  const charts = [player, nasty, oven, ...names.map(named), ...fc.sample(configs, 30)].map((config) =>
    readChart(config),
  );
  const texts = charts.map(toMermaid);
  const found = parseMermaid(texts).map((parts, index) => ({ ...parts, text: texts[index] }));
  expect(found).toEqual(
    charts.map((chart, index) => ({ ...partsOf(chart, texts[index]), text: texts[index] })),
  );
});

test('transitions for one event are numbered in the order asked', () => {
  const on = { go: [{ guard: 'ready', target: 'b' }, { actions: 'beep' }], stop: 'b' };
  const text = toMermaid(readChart({ id: 'm', initial: 'a', states: { a: { on }, b: {} } }));
  for (const line of ['a --> b : (1) go [ready]', 'a : (2) go / beep', 'a --> b : stop'])
    expect(text).toContain(line);
});

test('text is never markup', () => {
  expect(toMermaid(readChart(nasty)).replaceAll('-->', '')).not.toMatch(/[<>%{}&]/);
});
