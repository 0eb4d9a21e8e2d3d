import { cave } from '../../../../machines/worlds/cave.ts';
import { Budget } from '../../../../src/check/common/budget.ts';
import { dependenciesOf } from '../../../../src/check/order/dependencies.ts';
import * as v from '../../../../src/puzzle/vocabulary.ts';
import { compileWorld } from '../../../../src/turn/compile.ts';
import { worldFrom } from '../../../../src/world/define.ts';
import { questchart } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';
import { fileOf, PIT } from '../check/checking.ts';

const wordsOf = ({ milestones }) => milestones.map(({ words }) => words).join(' + ');

function arrowsOf(definition) {
  return dependenciesOf(compileWorld(definition), new Budget()).flatMap((task) => [
    ...task.needs.map((need) => `${wordsOf(need)} > ${wordsOf(task)}`),
    ...task.options.map((option) => `${wordsOf(option)} ~ ${wordsOf(task)}`),
  ]);
}

const small = (parts, on) =>
  worldFrom({
    id: 'small',
    title: 'Small',
    player: { in: 'hall' },
    rooms: { hall: {} },
    endings: { done: { outcome: 'won', text: 'Done.' } },
    puzzles: [{ id: 'rules', on }],
    ...parts,
  });

slowTest('the cave: each solution has its own needs, either will do, and a trap must be left', () => {
  const arrows = arrowsOf(cave);
  expect(arrows).toEqual(
    expect.arrayContaining([
      'get the cookie > dragon: befriended',
      'get the sword > dragon: slain',
      'dragon: slain ~ dragon: befriended or slain',
      'dragon: befriended or slain > spell: portalOpen',
      'get the shovel > cavein: dugOut',
      'cavein: dugOut > spell: portalOpen',
    ]),
  );
  expect(
    arrows.filter((arrow) => /^(dragon: slain|get the sword) > spell|broken|goblins/.test(arrow)),
  ).toEqual([]);
});

test('a thing on a tray can be had by taking the tray', () => {
  const things = { tray: { in: 'hall', supporter: true }, cup: { in: 'tray' } };
  const on = { 'did.sing': { guard: v.carrying('cup'), actions: v.end('done') } };
  expect(arrowsOf(small({ things }, on))).toEqual(['get the cup or the tray > win: done']);
});

test('a thing that is taken only on the way to being given is still got', () => {
  const parts = { implicit: true, things: { bone: { in: 'hall' } }, people: { rex: { in: 'hall' } } };
  const on = { 'did.give': { guard: v.thingIs('bone'), actions: v.end('done') } };
  expect(arrowsOf(small(parts, on))).toEqual(['get the bone > the bone is with Rex + win: done']);
});

test('no one thing is needed where any would do', () => {
  const things = Object.fromEntries([...Array(40).keys()].map((i) => [`pebble${i}`, { in: 'hall' }]));
  const states = { idle: { on: { 'did.take': 'busy' } }, busy: {} };
  expect(arrowsOf(small({ things, puzzles: [{ id: 'hands', initial: 'idle', states }] }))).toEqual([]);
});

slowTest('the chart is SVG in which names stay text', () => {
  const file = fileOf({
    ...PIT,
    title: 'A <b> pit',
    things: { ...PIT.things, gem: { in: 'hall', name: '<gem>' } },
  });
  const { status, stdout } = questchart(['export', file, '--format', 'puzzles']);
  expect(status).toBe(0);
  expect(stdout).toContain('<title>A &lt;b&gt; pit: what must be done before what</title>');
  expect(stdout).toContain('>get the &lt;gem&gt;</text>');
});

slowTest('a loop of "always" gives no chart', () => {
  const always = { guard: v.inRoom('pit'), actions: v.count({ name: 'n' }) };
  const file = fileOf({
    ...PIT,
    counters: { n: { max: 3 } },
    puzzles: [...PIT.puzzles, { id: 'loop', always }],
  });
  const { status, stdout, stderr } = questchart(['export', file, '--format', 'puzzles']);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain('may go round in a loop');
});
