import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startTurnCycle } from '../../../../machines/turn-cycle.ts';
import { check } from '../../../../src/check/check.ts';
import { Budget } from '../../../../src/check/common/budget.ts';
import * as v from '../../../../src/puzzle/vocabulary.ts';
import { compileWorld } from '../../../../src/turn/compile.ts';
import { loadWorld } from '../../../../ui/host/games/worlds.ts';
import { questchart, scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';
import { longGallery } from '../../../support/long-gallery.ts';
import { checkJson, fileOf, PIT, replies } from './checking.ts';

const edible = { ...PIT, things: { ...PIT.things, gem: { in: 'hall', bites: 1 } } };
const bags = Object.fromEntries(
  ['sack', 'bag', 'box', 'tin', 'jar', 'pot'].map((id) => [id, { in: 'hall', container: true }]),
);
const causesOf = ({ deadEnds }) => deadEnds.map(({ cause }) => cause).sort();
const [EATEN, LEFT] = ['the gem is eaten', 'the player enters the Pit while the gem is left in the Hall'];

test('each cause is listed once', () => {
  expect(causesOf(checkJson(fileOf(edible)))).toEqual([EATEN, LEFT]);
});

describe('a cause is told', () => {
  const win = v.end('rich');
  const causesIn = (parts, puzzle) =>
    causesOf(
      check(
        compileWorld({ ...PIT, ...parts, puzzles: [{ id: 'p', ...puzzle }] }),
        startTurnCycle,
        new Budget(),
      ),
    );

  test('with the switch that makes a harmless move fatal', () => {
    const things = { pump: { in: 'hall', fixed: true, switchedOn: true } };
    const on = { 'did.pray': { guard: v.all(v.inRoom('pit'), v.switchedOn('pump')), actions: win } };
    expect(causesIn({ things }, { on })).toEqual([
      'the player enters the Pit while the pump is not switched on',
    ]);
  });

  test('by the thing that fills a vessel', () => {
    const here = { in: 'hall' };
    const things = { bottle: { ...here, container: true, fixed: true, capacity: 1 }, note: here, cork: here };
    const on = { 'try.take': { guard: v.at('X', 'bottle'), actions: v.refuse('Stuck.') } };
    const always = { guard: v.at('note', 'bottle'), actions: win };
    expect(causesIn({ things, rooms: { hall: {} } }, { on, always })).toEqual([
      'the cork is moved to the bottle',
    ]);
  });

  test('once, wherever its counter stands', () => {
    const parts = {
      rooms: {
        hall: { exits: { east: 'r1', down: 'cellar' } },
        r1: { exits: { east: 'r2' } },
        r2: { exits: { east: 'r3' } },
        r3: {},
        cellar: { dark: true },
      },
      things: { lamp: { in: 'player', lightable: true }, bell: { in: 'cellar' } },
      people: { Ann: { in: 'r3' } },
      counters: { oil: { start: 8, max: 8 } },
    };
    const isDry = v.all(v.lit('lamp'), v.counter({ name: 'oil', is: 0 }));
    const causes = causesIn(parts, {
      on: { tick: { guard: v.lit('lamp'), actions: v.count({ name: 'oil', by: -1 }) } },
      always: [
        { guard: isDry, actions: v.set({ thing: 'lamp', lit: false }) },
        { guard: v.all(v.carrying('bell'), v.inRoom('hall')), actions: win },
      ],
    });
    expect(causes).toEqual([
      'the counter "oil" comes to 0 while the bell is left in the dark Cellar (by the rule "p: always #1")',
    ]);
  });
});

slowTest('a doom is passed over and the rest still show; with none left, the check passes', () => {
  const dooms = { eaten: v.at('gem', 'nowhere') };
  const one = checkJson(fileOf({ ...edible, dooms }));
  expect([one.status, one.intended, causesOf(one)]).toEqual([1, ['eaten'], [LEFT]]);
  const left = v.all(v.inRoom('pit'), v.at('gem', 'hall'));
  expect(checkJson(fileOf({ ...edible, dooms: { ...dooms, left } }))).toMatchObject({
    status: 0,
    deadEnds: [],
  });
});

slowTest(
  'a light that runs out is found, with the three things that it takes, at a depth that would not show it',
  () => {
    const gallery = longGallery(6, 2, 40);
    const dry = {
      id: 'dry',
      on: { 'try.light': { guard: v.counter({ name: 'oil', is: 0 }), actions: v.refuse('Dry.') } },
    };
    const { deadEnds } = checkJson(
      fileOf({ ...gallery, puzzles: [...gallery.puzzles, dry] }),
      '--depth',
      '0',
      '--max-states',
      '2000',
    );
    expect(deadEnds.map(({ things }) => things.toSorted())).toContainEqual([
      'lamp',
      'oil',
      expect.stringMatching(/^prize/),
    ]);
  },
);

slowTest('two thousand pieces of scenery change no verdict', () => {
  const scenery = [...Array(2000).keys()].map((i) => [`stone${i}`, { in: 'hall', scenery: true }]);
  const report = checkJson(fileOf({ ...PIT, things: { ...PIT.things, ...Object.fromEntries(scenery) } }));
  expect([report.stopped, causesOf(report)]).toEqual([null, [LEFT]]);
});

describe('--walkthrough', () => {
  const checkWith = (...lines) => checkAlong(PIT, lines);
  function checkAlong(world, lines, ...flags) {
    const file = join(scratch(), 'win.txt');
    writeFileSync(
      file,
      `transcript: 1\nworld: pit\nseed: 1\n\n${lines.map((line) => `> ${line}\n\n`).join('')}`,
    );
    return questchart(['check', fileOf(world), '--json', '--walkthrough', file, ...flags]);
  }

  slowTest('it settles the win even if time runs out before the rules are read', () => {
    const { stdout } = checkAlong(
      { ...PIT, things: { ...PIT.things, ...bags } },
      ['take gem', 'down', 'drop gem'],
      '--timeout',
      '0.01',
    );
    expect(JSON.parse(stdout)).toMatchObject({
      winnable: true,
      stopped: expect.stringContaining('--timeout'),
    });
  });

  slowTest("the author's way is the one given, less what was undone", () => {
    const { stdout } = checkWith('down', 'undo', 'take gem', 'drop gem', 'take gem', 'down', 'drop gem');
    expect(JSON.parse(stdout).walkthrough).toEqual(['take gem', 'drop gem', 'take gem', 'down', 'drop gem']);
  });

  test('one that does not win is refused, with its line', () => {
    const { status, stderr } = checkWith('down', 'take gem');
    expect(status).toBe(2);
    expect(stderr).toMatch(/win\.txt:7:1: This walkthrough does not win/);
  });
});

slowTest(
  'in a world of a classic size, a win and three causes are found unaided',
  () => {
    const abbey = 'test/fixtures/worlds/abbey.yaml';
    const report = checkJson(abbey, '--depth', '1', '--timeout', '280');
    expect(replies(abbey, report.walkthrough, '--seed', report.seed).at(-1).status).toBe('won');
    expect(causesOf(report)).toEqual(
      expect.arrayContaining(
        [/ferret is gone/, /torch is left/, /"oil" has run down/].map(expect.stringMatching),
      ),
    );
  },
  300_000,
);

slowTest('to be stranded in the dark is one cause, in whichever room', () => {
  const { deadEnds } = checkJson(
    fileOf({
      ...PIT,
      rooms: {
        hall: { exits: { down: 'pit', east: 'vault', west: 'crypt' } },
        ...Object.fromEntries(['pit', 'vault', 'crypt'].map((id) => [id, { dark: true }])),
      },
      things: {
        gem: { in: 'hall', lit: true },
        crown: { in: 'hall', lit: true },
      },
      puzzles: [
        {
          id: 'dark',
          on: {
            'try.extinguish': { actions: v.refuse('It will not go out.') },
            'try.go': { guard: { type: 'dark', params: true }, actions: v.refuse('Too dark.') },
            'did.jump': { guard: v.inRoom('hall'), actions: v.end('rich') },
          },
        },
      ],
    }),
  );
  expect(deadEnds.map(({ things }) => things.toSorted())).toEqual([['crown', 'gem']]);
});

/** The proof of such a world would never end, so the check is stopped once it has the causes. */
function untilFound(world, patterns) {
  let isEnough = false;
  const onFindings = (findings) =>
    (isEnough =
      findings.winnable && patterns.every((one) => causesOf(findings).some((cause) => cause.match(one))));
  const budget = new Budget(undefined, () => (isEnough || budget.work > 60_000_000 ? 'enough' : undefined));
  check(world, startTurnCycle, budget, { onFindings });
  return isEnough;
}

slowTest('with six bags that take anything, a win and dead ends are still found', () => {
  const world = compileWorld({ ...edible, things: { ...edible.things, ...bags } });
  expect(untilFound(world, [EATEN, LEFT])).toBe(true);
});

slowTest(
  'with four containers that can be carried, a win and three causes are found unaided',
  async () => {
    const { world } = await loadWorld('test/fixtures/worlds/undercroft.yaml');
    expect(untilFound(world, [/boat is gone/, /"oil" has run down/, /egg is gone/])).toBe(true);
  },
  300_000,
);
