// The engine assumes a valid world, so whatever passes validation must compile and play without a fault.
import fc from 'fast-check';
import { parse } from 'yaml';
import { cave } from '../../../machines/worlds/cave.ts';
import { compileWorld } from '../../../src/turn/compile.ts';
import { beginGame, playTurn } from '../../../src/turn/phases.ts';
import { checkDefinition } from '../../../src/world-file/check.ts';
import { describeFaults, readWorld } from '../../../src/world-file/read.ts';
import { worldText } from '../../../src/world-file/write.ts';
import { cases, slowTest } from '../../support/full.ts';
import { newGame } from '../../support/game.ts';
import { brokenInvariant } from '../../support/invariants.ts';
import { schemaErrors } from '../../support/schema.ts';
import { SAMPLE } from './sample.ts';

/** For a longer search: MUTATIONS=5000 npx jest mutations */
const RUNS = Number(process.env.MUTATIONS ?? cases(150));
const ODD = [
  'constructor',
  'toString',
  'valueOf',
  'length',
  'player',
  'nowhere',
  'use',
  '101',
  'null',
  'a.b',
  '#x',
  '*',
];
const VALUES = [...ODD, true, false, 0, 1, null, [], {}, 'final', 'parallel', 'follow'];
const VERBS =
  'take;drop;open;close;x;use;wear;remove;eat;light;tip;push;enter;read;unlock;greet;search;flip'.split(';');
const LINES =
  'n;s;e;w;u;d;out;look;i;z;jump;take all;drop all;undo;map;score;topics;exits;ask about rain'.split(';');

const placesIn = (owner) =>
  Object.entries(owner).flatMap(([key, value]) => [
    { owner, key },
    ...(value && typeof value === 'object' ? placesIn(value) : []),
  ]);

function mutated(text, edits) {
  let world = JSON.parse(text);
  for (const [kind, a, b] of edits) {
    const places = placesIn(world);
    const pick = (list, n) => list[n % list.length];
    const { owner, key } = pick(places, a);
    const other = pick(places, b);
    const copy = (place) => JSON.parse(JSON.stringify(place.owner[place.key] ?? null));
    if (kind === 0) delete owner[key];
    if (kind === 1) owner[key] = structuredClone(pick(VALUES, b));
    if (kind === 2) owner[key] = other.key;
    if (kind === 3)
      owner[key] = copy(
        pick(
          places.filter((place) => place.key === key),
          b,
        ),
      );
    if (kind === 4 && !Array.isArray(owner)) {
      const kin = pick(
        places.filter((place) => key in place.owner),
        b,
      ).owner;
      const borrowed = pick(Object.keys(kin), a);
      owner[borrowed] = copy({ owner: kin, key: borrowed });
    }
    if (kind === 5 && /^[\p{L}-]+$/u.test(key)) {
      const word = new RegExp(`(?<=[".#])${key}(?=[".])`, 'gu');
      world = JSON.parse(JSON.stringify(world).replace(word, pick(ODD, b)));
    }
  }
  return world;
}

function playAtRandom(definition, moves) {
  const world = compileWorld(definition);
  const game = newGame(definition);
  const nouns = [...world.nouns.values()].filter(({ kind }) => kind !== 'detail');
  const verbs = [
    ...VERBS,
    ...Object.values(definition.verbs ?? {}).map(({ grammar }) => grammar[0].split(/[ /]/)[0]),
  ];
  for (const [a, b, c] of moves) {
    const [verb, x, y] = [
      verbs[a % verbs.length],
      nouns[b % nouns.length].name,
      nouns[c % nouns.length].name,
    ];
    const lines = [
      LINES[b % LINES.length],
      LINES[c % LINES.length],
      `${verb} ${x}`,
      `${verb} ${x}`,
      `use ${x} on ${y}`,
      `put ${x} in ${y}`,
    ];
    expect(game.send(lines[(a % 97) % lines.length]).text).not.toMatch(/undefined|\[object |native code/);
    game.view();
    expect(brokenInvariant(world, game.state)).toBeUndefined();
  }
}

const number = fc.noBias(fc.nat(100_000));
const moves = fc.array(fc.tuple(number, number, number), { minLength: 40, maxLength: 40 });

test.each([
  ['sample', JSON.stringify(parse(SAMPLE))],
  ['cave', worldText(cave, 'json')],
])(
  'a mutated %s is refused with a reason, or plays without a fault',
  (_, text) => {
    let accepted = 0;
    const edits = fc.array(fc.tuple(fc.nat(5), number, number), { minLength: 1, maxLength: 2 });
    fc.assert(
      fc.property(edits, moves, (edits, moves) => {
        const { definition, faults } = checkDefinition(mutated(text, edits));
        for (const { message } of faults) expect(message).not.toMatch(/undefined|\[object /);
        expect(faults.some(({ severity }) => severity === 'error')).toBe(!definition);
        if (!definition) return;
        accepted++;
        expect(schemaErrors(definition)).toEqual([]);
        playAtRandom(definition, moves);
      }),
      { numRuns: RUNS, endOnFailure: true },
    );
    expect(accepted).toBeGreaterThan(RUNS / 10);
  },
  600_000,
);

const KEYS = ['a', 'b', 'constructor'];
const target = fc.oneof(
  fc.constantFrom(...KEYS, ...KEYS.map((key) => `.${key}`), '#p'),
  fc.array(fc.constantFrom(...KEYS), { minLength: 1, maxLength: 3 }).map((path) => `#p.${path.join('.')}`),
);
const transition = fc.record(
  {
    target: fc.oneof(target, fc.tuple(target, target)),
    reenter: fc.boolean(),
    guard: fc.constant({ lit: 'lamp' }),
  },
  { requiredKeys: [] },
);
const stateAt = (depth) => {
  const keys = {
    on: fc.record({ tick: transition, 'did.*': transition }),
    always: transition,
    onDone: transition,
  };
  const own = fc.record(keys, { requiredKeys: ['on'] });
  const leaf = fc.oneof(own, fc.constant({ type: 'final' }));
  if (depth === 0) return leaf;
  const kind = fc.constantFrom({ type: 'parallel' }, ...KEYS.map((initial) => ({ initial })));
  const states = fc.record(Object.fromEntries(KEYS.map((key) => [key, stateAt(depth - 1)])));
  const parent = fc.tuple(own, kind, states).map(([own, kind, states]) => ({ ...own, ...kind, states }));
  return depth === 3 ? parent : fc.oneof(leaf, parent);
};

/** Takes out whatever has an error, as an author might, until the world is accepted. */
function mended(world) {
  for (let round = 0; round < 20; round++) {
    const { definition, faults } = checkDefinition(world);
    if (definition) return definition;
    for (const { path } of faults.filter(({ severity }) => severity === 'error')) {
      const end = path.findLastIndex((key) => typeof key === 'string');
      delete path.slice(0, end).reduce((inner, key) => inner?.[key], world)?.[path[end]];
    }
  }
}

test('any statechart that is accepted runs in XState', () => {
  let accepted = 0;
  fc.assert(
    fc.property(stateAt(3), (chart) => {
      const puzzles = [{ ...JSON.parse(JSON.stringify(chart)), id: 'p' }];
      const things = { lamp: { in: 'player', lit: true } };
      const definition = mended({
        format: 1,
        id: 'w',
        title: 'W',
        player: { in: 'hall' },
        rooms: { hall: {} },
        things,
        puzzles,
      });
      if (!definition) return;
      accepted++;
      const board = beginGame(compileWorld(definition), '1');
      for (const verb of ['wait', 'extinguish', 'wait', 'light', 'wait'])
        playTurn(board, verb === 'wait' ? { verb } : { verb, thing: 'lamp' });
      expect(brokenInvariant(board.world, board.state)).toBeUndefined();
    }),
    { numRuns: RUNS / 5, endOnFailure: true },
  );
  expect(accepted).toBeGreaterThan(RUNS / 10);
}, 600_000);

slowTest(
  'damaged text gets faults that point into the file, and never an exception',
  () => {
    const scrap = fc.constantFrom(
      '',
      ...'{}[]:,-"\'#&*!|>?%@\t\n'.split(''),
      ': ',
      '- ',
      '---\n',
      '<<: ',
      '&a ',
      '*a ',
    );
    fc.assert(
      fc.property(number, fc.nat(12), scrap, fc.boolean(), (at, cut, put, isJson) => {
        const whole = isJson ? JSON.stringify(parse(SAMPLE), undefined, 2) : SAMPLE;
        const text = whole.slice(0, at % whole.length) + put + whole.slice((at % whole.length) + cut);
        const { definition, faults } = readWorld(text, isJson ? 'w.json' : 'w.yaml');
        expect(faults.some(({ severity }) => severity === 'error')).toBe(!definition);
        for (const { line, column } of faults)
          expect(column - 1).toBeLessThanOrEqual(text.split('\n')[line - 1].length);
        expect(describeFaults(faults, text, 'w').length).toBeLessThanOrEqual(51);
      }),
      { numRuns: RUNS, endOnFailure: true },
    );
  },
  600_000,
);
