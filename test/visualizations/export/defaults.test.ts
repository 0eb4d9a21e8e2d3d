// No format loses a history state's default targets, or an initial transition's actions.
import { createActor, createMachine } from 'xstate';
import { drawable } from '../../../src/statechart/drawable.ts';
import { AS_WRITTEN } from '../../../src/statechart/wording.ts';
import { plot } from '../../../visualizations/chart/plot.ts';
import { CHART_FORMATS } from '../../../visualizations/export/formats.ts';
import { localElk } from '../../../visualizations/export/local-elk.ts';
import { oven as ovenConfig } from '../chart/samples.ts';
import { bothRuns, interpreterFor } from './scion.ts';

const oven = drawable(ovenConfig, AS_WRITTEN);
const written = (format) => CHART_FORMATS[format].write(oven, localElk);

test('SCXML enters every default of a history state', async () => {
  const runs = await bothRuns(oven, AS_WRITTEN, [{ type: 'resume', guards: {} }]);
  expect(runs.scxml).toEqual(runs.xstate);
  expect(runs.scxml.at(-1)).toEqual(['on_fan_fast', 'on_heat_hot']);
});

const job = {
  entry: 'enterJob',
  initial: { target: 'one', actions: ['prepare', 'begin'] },
  states: { one: { entry: 'enterOne' }, two: {}, last: { type: 'history' } },
  on: { stop: 'idle', again: { target: 'job', reenter: true } },
};
const idle = { entry: 'enterIdle', on: { start: 'job', skip: 'job.two', resume: 'job.last' } };
const worker = { entry: 'enterRoot', initial: { target: 'idle', actions: 'boot' }, states: { idle, job } };

test.each([
  [worker, ['start', 'again']],
  [worker, ['skip', 'stop', 'resume']],
  [worker, ['resume']],
  [{ ...worker, states: { idle: { type: 'final', entry: 'end' } } }, []],
])("SCXML runs initial transitions' actions when XState does: %#", async (config, events) => {
  const ran = { xstate: [], scxml: [] };
  const inspect = ({ type, action }) => type === '@xstate.action' && ran.xstate.push(action.type);
  const actor = createActor(createMachine(config), { inspect }).start();
  const interpreter = await interpreterFor(drawable(config, AS_WRITTEN).chart, (...words) =>
    ran.scxml.push(words.at(-1)),
  );
  interpreter.start();
  for (const type of events) {
    actor.send({ type });
    interpreter.gen({ name: type });
  }
  expect(ran.scxml).toEqual(ran.xstate);
  expect(ran.scxml).toContain('boot');
});

test('in SCXML, an event is not taken for one whose name it begins', async () => {
  const states = { a: { on: { go: 'b' } }, b: { on: { 'go.on': 'a' } } };
  const events = ['go.on', 'go', 'go', 'go.on.more', 'go.on'].map((type) => ({ type, guards: {} }));
  const runs = await bothRuns(drawable({ initial: 'a', states }), AS_WRITTEN, events);
  expect(runs.scxml).toEqual(runs.xstate);
});

test('Mermaid has both', () => {
  for (const line of [
    'on_last --> on_heat_hot : default',
    'on_last --> on_fan_fast : default',
    'initial / selfTest',
  ])
    expect(written('mermaid')).toContain(line);
});

test('XState JSON has both', () => {
  expect(JSON.parse(written('xstate'))).toMatchObject({
    initial: { actions: 'selfTest' },
    states: { on: { states: { last: { target: ['#hot', '#fast'] } } } },
  });
});

test('the SVG has both', async () => {
  const nodeOf = (key) => `state${oven.chart.states.findIndex((state) => state.key === key)}`;
  const arrows = plot(oven.chart, {}).graph.edges.filter(({ sources }) => sources[0] === nodeOf('last'));
  expect(arrows.flatMap(({ targets }) => targets)).toEqual([nodeOf('hot'), nodeOf('fast')]);
  expect(await written('svg')).toContain('initial / selfTest');
});
