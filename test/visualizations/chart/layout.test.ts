import fc from 'fast-check';
import { readChart } from '../../../src/statechart/read-chart.ts';
import { drawChart } from '../../../visualizations/chart/draw.ts';
import { layOut } from '../../../visualizations/chart/layout.ts';
import { widthOf, wrap } from '../../../visualizations/chart/lettering.ts';
import { localElk } from '../../../visualizations/export/local-elk.ts';
import { cases, slowTest } from '../../support/full.ts';
import { configs } from './arbitrary.ts';
import { player } from './samples.ts';

const overlap = (a, b) =>
  a.x + 1 < b.x + b.width && b.x + 1 < a.x + a.width && a.y + 1 < b.y + b.height && b.y + 1 < a.y + a.height;

slowTest(
  'every transition is drawn, every arrow is routed, and no label covers a state or another label',
  async () => {
    await fc.assert(
      fc.asyncProperty(configs, fc.boolean(), async (config, brief) => {
        const chart = readChart(config);
        const layout = await layOut(chart, localElk, { brief });
        const outer = layout.states.filter(
          ({ shows, contents }) => shows === 'children' && contents.cards.length > 0,
        );
        for (const { stack, y, height } of outer)
          expect(stack.y + stack.height).toBeLessThanOrEqual(y + height);
        const boxes = [
          ...layout.states.filter(({ shows }) => shows === 'leaf'),
          ...layout.arrows.flatMap(({ label }) => label ?? []),
          ...outer.map(({ stack }) => stack),
        ];
        expect(layout.arrows.filter(({ points }) => points.length < 2)).toEqual([]);
        expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual(
          [],
        );
        expect(drawChart(chart, layout).match(/class="card"/g)).toHaveLength(chart.transitions.length);
      }),
      {
        numRuns: cases(40),
        examples: [
          [player, false],
          [player, true],
        ],
      },
    );
  },
);

test('a parallel state’s own cards lie above its regions, and take no column', async () => {
  const config = {
    type: 'parallel',
    on: { PING: { actions: 'answer at some length' } },
    states: { a: {}, b: {} },
  };
  const [outer, ...regions] = (await layOut(readChart(config), localElk)).states;
  const { stack } = outer;
  expect(stack.y + stack.height).toBeLessThanOrEqual(Math.min(...regions.map(({ y }) => y)));
  expect(stack.x + stack.width).toBeLessThanOrEqual(outer.x + outer.width);
});

slowTest('a collapsed state hides its inside, and takes over the arrows that cross its border', async () => {
  const chart = readChart(player);
  const on = chart.states.find(({ key }) => key === 'on').index;
  const layout = await layOut(chart, localElk, { collapsed: new Set([on]) });
  const labels = layout.arrows.map(({ transition }) => chart.transitions[transition]?.label);
  expect(layout.states.map(({ state }) => chart.states[state].key)).not.toContain('playing');
  expect(labels).toContain('after 5 s');
  expect(labels).not.toContain('pause');
});

test('wrapped text keeps within its width and loses nothing while there are lines', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 80 }), (text) => {
      const lines = wrap(text, 'guard', 100, 999);
      expect(lines.filter((line) => widthOf(line) > 100)).toEqual([]);
      expect(
        lines
          .map((line) => line.text)
          .join('')
          .replace(/\s/g, ''),
      ).toBe(text.replace(/\s/g, ''));
    }),
  );
});

test('text that is cut after an ellipsis gets no second one', () => {
  expect(wrap('say…, place…, award…', 'action', 100, 1)[0].text).toBe('say…, place…');
});
