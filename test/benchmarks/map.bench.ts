import { mapInWords } from '../../src/prose/map.ts';
import { drawMap, mapMaker, textMap } from '../../visualizations/floor-plan/text.ts';
import { gridPlan } from '../visualizations/floor-plan/plans.ts';
import { median, report, timings } from './measure.ts';

const [small, large] = [gridPlan(1000), gridPlan(10_000)];

function compare(what, prepare, runs, most) {
  const [few, many] = [prepare(small), prepare(large)];
  // In turns, and the small map ten times over, so that both sides bear the same load and their own garbage.
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const pairs = Array.from({ length: runs }, () => [mean(timings(few, 10, 0)), timings(many, 1, 0)[0]]).slice(
    3,
  );
  const [baseline, value] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  report(
    `${what}, 10,000 rooms`,
    value,
    'ms',
    '1,000 rooms',
    baseline,
    most && [`at most ${most} ×`, value <= most * baseline],
  );
}

compare('laying out a map and drawing its pane', (plan) => () => textMap(plan).window(34, 9), 25, 12);
compare(
  'the pane after a move among known rooms',
  (plan) => {
    const [mapOf, moved] = [mapMaker(), { ...structuredClone(plan), here: 'Room 1' }];
    mapOf(plan);
    return () => mapOf(moved).window(34, 9);
  },
  25,
);
compare('printing the whole map', (plan) => () => [drawMap(plan), mapInWords(plan)], 12, 12);
compare(
  'drawing the pane again',
  (plan) => {
    const map = textMap(plan);
    return () => map.window(34, 9);
  },
  200,
);
