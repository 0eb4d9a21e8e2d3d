import fc from 'fast-check';
import { readChart } from '../../../src/statechart/read-chart.ts';
import { shortName } from '../../../visualizations/chart/cards.ts';
import { drawChart } from '../../../visualizations/chart/draw.ts';
import { REACH } from '../../../visualizations/chart/far.ts';
import { layOut } from '../../../visualizations/chart/layout.ts';
import { widthOf, wrap } from '../../../visualizations/chart/lettering.ts';
import { layOutByLevel } from '../../../visualizations/chart/levels.ts';
import { cardsOf, gapBetween } from '../../../visualizations/chart/placed.ts';
import { localElk } from '../../../visualizations/export/local-elk.ts';
import { cases, slowTest } from '../../support/full.ts';
import { configs } from './arbitrary.ts';
import { generated } from './generated.ts';
import { nasty, oven, player } from './samples.ts';

const overlap = (a, b) =>
  a.x + 1 < b.x + b.width && b.x + 1 < a.x + a.width && a.y + 1 < b.y + b.height && b.y + 1 < a.y + a.height;

const holds = (outer, { x, y, width, height }) =>
  x >= outer.x &&
  y >= outer.y &&
  x + width <= outer.x + outer.width + 1 &&
  y + height <= outer.y + outer.height + 1;

function expectSound(chart, layout) {
  const boxes = [
    ...layout.states.filter(({ shows }) => shows !== 'children'),
    ...layout.arrows.flatMap(({ label }) => label ?? []),
  ];
  const placed = new Map(layout.states.map((box) => [box.state, box]));
  for (const box of layout.states) {
    if (box.shows === 'children') boxes.push(...box.cards);
    expect(box.cards.filter((card) => !holds(box, card))).toEqual([]);
    expect(holds(placed.get(chart.states[box.state].parent ?? 0), box)).toBe(true);
  }
  expect(layout.arrows.filter(({ points }) => points.length < 2)).toEqual([]);
  expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
  expect(drawChart(chart, layout).match(/class="card/g) ?? []).toHaveLength(chart.transitions.length);
}

const byLevel = (chart, engine, { detail }) =>
  layOutByLevel({ chart, engine, detail, collapsed: new Set(), shape: 1.6 });

for (const [how, lay] of Object.entries({ 'at once': layOut, 'level by level': byLevel }))
  slowTest(
    `laid out ${how}, every transition is drawn, and no label covers a state or another label`,
    async () => {
      await fc.assert(
        fc.asyncProperty(configs, fc.constantFrom('brief', 'usual', 'whole'), async (config, detail) => {
          const chart = readChart(config);
          expectSound(chart, await lay(chart, localElk, { detail }));
        }),
        {
          numRuns: cases(40),
          examples: [
            [player, 'usual'],
            [player, 'brief'],
            [oven, 'usual'],
            [nasty, 'whole'],
          ],
        },
      );
    },
  );

for (const widths of [[3, 2, 2, 3], [60], [10]])
  slowTest(
    `a large chart of ${widths.join('×')} states is no strip, and has each label near its source`,
    async () => {
      const config = generated(...widths);
      // Ten states are a large chart only by their transitions.
      if (widths[0] === 10)
        for (const state of Object.values(config.states))
          Object.assign(state.on, { HOME: 'step1', END: 'step10' });
      const chart = readChart(config);
      const layout = await layOut(chart, localElk);
      expectSound(chart, layout);
      expect(Math.min(1600 / layout.width, 900 / layout.height)).toBeGreaterThan(0.5);
      for (const card of cardsOf(layout)) {
        const { source, targets } = chart.transitions[card.transition];
        expect(
          gapBetween(
            card,
            layout.states.find(({ state }) => state === source),
          ),
        ).toBeLessThanOrEqual(REACH.label);
        const hasArrow = layout.arrows.some(({ transition }) => transition === card.transition);
        expect(card.lines.flatMap(({ target }) => target ?? [])).toEqual(hasArrow ? [] : targets);
      }
    },
  );

slowTest('a tangle of arrows is cut up before elk sees it', async () => {
  const names = [...'abcdefghijkl'];
  const on = Object.fromEntries(names.map((name) => [`TO_${name}`, name]));
  const chart = readChart({ initial: 'a', states: Object.fromEntries(names.map((name) => [name, { on }])) });
  const layout = jest.fn(localElk.layout);
  expectSound(chart, await layOut(chart, { layout }));
  expect(Math.max(...layout.mock.calls.map(([{ edges }]) => edges.length))).toBeLessThan(30);
});

test('a far target is named by as much of its path as tells it from others', () => {
  const form = (more) => ({ initial: 'idle', states: { idle: {}, ...more } });
  const chart = readChart({ initial: 'a', states: { a: form({ sent: {} }), b: form(), idle: {} } });
  const names = chart.states.slice(1).map(({ index }) => shortName(chart, index));
  expect(names.sort()).toEqual(['a', 'a.idle', 'b', 'b.idle', 'idle', 'sent']);
});

test('in whole, no text is cut', async () => {
  const words = (name) => Array.from({ length: 60 }, (_, place) => `${name}${place}`).join(' ');
  const actions = [...'abcdefg'].map(words);
  const chart = readChart({
    description: words('note'),
    on: { [words('event')]: { guard: words('guard'), actions } },
  });
  const written = async (detail) =>
    drawChart(chart, await layOut(chart, localElk, { detail })).replace(/<title>.*?<\/title>/gs, '');
  expect(await written('usual')).toContain('…');
  expect((await written('whole')).match(/[a-z]59/g)).toHaveLength(10);
});

test('a parallel state’s own cards lie above its regions, and take no column', async () => {
  const config = {
    type: 'parallel',
    on: { PING: { actions: 'answer at some length' } },
    states: { a: {}, b: {} },
  };
  const [outer, ...regions] = (await layOut(readChart(config), localElk)).states;
  const [stack] = outer.cards;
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
