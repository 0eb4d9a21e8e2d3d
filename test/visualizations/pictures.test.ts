import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { BALLOON, RACE } from '../../machines/race-charts.ts';
import { puzzleChart, TURN_CYCLE, VOCABULARY } from '../../machines/world-charts.ts';
import { cave } from '../../machines/worlds/cave.ts';
import { SPACED } from '../../src/statechart/wording.ts';
import { compileWorld } from '../../src/turn/compile.ts';
import { layOut } from '../../visualizations/chart/layout.ts';
import { withReadyLayouts } from '../../visualizations/chart/ready-layouts.ts';
import { localElk } from '../../visualizations/export/local-elk.ts';
import { toMermaid } from '../../visualizations/export/mermaid.ts';
import { keptPictures, PICTURES_FOLDER } from '../../visualizations/pictures/kept.ts';
import { cases, slowTest } from '../support/full.ts';
import { runs } from './chart/arbitrary.ts';
import { parseMermaid, partsOf } from './export/mermaid-parser.ts';
import { bothRuns } from './export/scion.ts';

slowTest('the kept pictures are fresh (if not: npm run pictures), and the docs show each', async () => {
  const pictures = await keptPictures();
  const gallery = readFileSync('docs/machines.md', 'utf8');
  expect(
    readdirSync(PICTURES_FOLDER)
      .filter((name) => !name.endsWith('.ts'))
      .sort(),
  ).toEqual([...pictures.keys()].sort());
  for (const [name, svg] of pictures) {
    expect(readFileSync(`${PICTURES_FOLDER}/${name}`, 'utf8')).toBe(svg);
    if (name.endsWith('.svg')) expect(gallery).toContain(`(../${PICTURES_FOLDER}/${name})`);
  }
});

const machines = [
  ...[TURN_CYCLE, RACE, BALLOON].map((machine) => [machine.chart.id, machine, SPACED]),
  ...compileWorld(cave).puzzles.map((puzzle) => [puzzle.id, puzzleChart(puzzle), VOCABULARY]),
];

slowTest('a ready layout is the one that elk would make, and any other chart goes to elk', async () => {
  const elk = { layout: jest.fn(localElk.layout) };
  const ready = withReadyLayouts(JSON.parse(readFileSync(`${PICTURES_FOLDER}/layouts.json`, 'utf8')), elk);
  for (const [, { chart }] of machines)
    for (const choices of [{}, { sketch: true }])
      expect(await layOut(chart, ready, choices)).toEqual(await layOut(chart, localElk, choices));
  expect(elk.layout).not.toHaveBeenCalled();
  await layOut(
    { ...RACE.chart, transitions: RACE.chart.transitions.map((each) => ({ ...each, guard: 'new' })) },
    ready,
  );
  expect(elk.layout).toHaveBeenCalledTimes(1);
});

test('Mermaid finds every state and arrow of every built-in machine', () => {
  const charts = machines.map(([, { chart }]) => chart);
  const texts = charts.map(toMermaid);
  expect(parseMermaid(texts)).toEqual(charts.map((chart, index) => partsOf(chart, texts[index])));
});

test.each(machines)('the SCXML of %s takes the same transitions as XState', async (_, machine, wording) => {
  const { transitions } = machine.chart;
  const events = transitions
    .filter(({ trigger }) => trigger === 'event')
    .map(({ event }) => event.replace('*', 'wait'));
  const guards = transitions.flatMap(({ guard }) => guard ?? []);
  await fc.assert(
    fc.asyncProperty(runs(events, guards), async (run) => {
      const { xstate, scxml } = await bothRuns(machine, wording, run);
      expect(scxml).toEqual(xstate);
    }),
    { numRuns: cases(25) },
  );
});
