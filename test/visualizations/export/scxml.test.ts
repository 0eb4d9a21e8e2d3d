import fc from 'fast-check';
import { VOCABULARY } from '../../../machines/world-charts.ts';
import { drawable } from '../../../src/statechart/drawable.ts';
import { readChart } from '../../../src/statechart/read-chart.ts';
import { AS_WRITTEN } from '../../../src/statechart/wording.ts';
import { toScxml } from '../../../visualizations/export/scxml.ts';
import { cases, slowTest } from '../../support/full.ts';
import { configs, runs } from '../chart/arbitrary.ts';
import { nasty, player } from '../chart/samples.ts';
import { bothRuns, interpreterFor } from './scion.ts';

async function agree(config, events) {
  const { xstate, scxml } = await bothRuns(drawable(config, AS_WRITTEN), AS_WRITTEN, events);
  expect(scxml).toEqual(xstate);
}

test('an SCXML interpreter follows XState through regions, history, wildcards, always and done', async () => {
  const events = [
    'power',
    'power',
    'power.hold',
    'pause',
    'skip',
    'key.stop',
    'key.x',
    'mute',
    'eject',
    'inspect',
    'unplug',
  ];
  const guards = ['wasUsed', 'charged percent: 5', 'buffered', 'unlocked', 'mended'];
  await fc.assert(
    fc.asyncProperty(runs(events, guards), (run) => agree(player, run)),
    { numRuns: cases(40) },
  );
});

test('two guards that have no name can be given different answers', () => {
  const GO = ['b', 'c'].map((target) => ({ guard: { type: 'guard' }, target }));
  const scxml = toScxml(readChart({ initial: 'a', states: { a: { on: { GO } }, b: {}, c: {} } }));
  expect(scxml.match(/inline code[^']*/g)).toEqual(['inline code #0', 'inline code #1']);
});

test('two guards with the same chance can be given different answers, and other guards share theirs', () => {
  const [chance, carrying] = [
    { type: 'chance', params: 50 },
    { type: 'carrying', params: 'key' },
  ];
  const unlucky = { type: 'not', params: chance };
  const tick = [chance, chance, unlucky, carrying, carrying].map((guard) => ({ guard }));
  const scxml = toScxml(readChart({ on: { tick } }, VOCABULARY));
  expect(scxml.match(/(?<=holds\(_event, ')[^']*/g)).toEqual([
    'a 50% chance comes up #0',
    'a 50% chance comes up #1',
    'a 50% chance fails #2',
    'carrying key',
    'carrying key',
  ]);
});

slowTest('an SCXML interpreter follows XState through random machines', async () => {
  await fc.assert(fc.asyncProperty(configs, runs(), agree), { numRuns: cases(100) });
});

test('events keep their names, whatever signs those hold', async () => {
  const names = ['开始', '停止', 'todos/add', 'todos_add', 'two words', 'a*', 'a.', "it's"];
  const on = Object.fromEntries(
    [...names, 'todos/all.*'].map((name, place) => [name, `.${'甲乙丙丁戊己庚辛壬'[place]}`]),
  );
  const states = Object.fromEntries([...'始甲乙丙丁戊己庚辛壬'].map((key) => [key, {}]));
  const config = { id: 'm', initial: '始', on, states };
  await agree(
    config,
    [...names, 'ab', 'todos/all.done', 'two', 'a'].map((type) => ({ type, guards: {} })),
  );
  expect(toScxml(readChart(config))).toContain('<state id="甲"');
});

test("a nested final state's transitions fire, and before its parent's", async () => {
  const done = {
    type: 'final',
    on: { a: 'busy', b: { guard: 'g', target: '#m.out' }, c: {}, d: { target: 'done', reenter: true } },
  };
  const job = { initial: 'busy', on: { a: 'out', c: 'out' }, states: { busy: { on: { b: 'done' } }, done } };
  const config = { id: 'm', initial: 'job', states: { job, out: { on: { d: 'job' } } } };
  await fc.assert(
    fc.asyncProperty(runs(['a', 'b', 'b', 'c', 'd']), (run) => agree(config, run)),
    { numRuns: cases(20), seed: 5 },
  );
});

test('awkward names and text still make a document that runs', async () => {
  const interpreter = await interpreterFor(readChart(nasty));
  expect(interpreter.start()).toEqual(['note']);
  expect(toScxml(readChart(nasty))).not.toContain('<script>alert');
});

test('a delay is sent on entry and cancelled on exit', () => {
  expect(toScxml(readChart(player))).toMatch(
    /<send id="(timer.\d+)" event="(\S+)" delay="5000ms"\/>.*<cancel sendid="\1"\/>.*event="\2"/s,
  );
});
