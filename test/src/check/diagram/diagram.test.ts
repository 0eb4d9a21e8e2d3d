import fc from 'fast-check';
import { Budget, OutOfBudget } from '../../../../src/check/common/budget.ts';
import { closure } from '../../../../src/check/diagram/closure.ts';
import { movesOf } from '../../../../src/check/diagram/moves.ts';
import { Sets } from '../../../../src/check/diagram/sets.ts';
import { EMPTY } from '../../../../src/check/diagram/store.ts';
import { slowTest } from '../../../support/full.ts';

// A state is a list of indexes, from the bottom level. Plain sets of them are lists.
const upTo = (width) => [...Array(width).keys()];
const everyState = (widths) =>
  widths.reduce((states, width) => states.flatMap((state) => upTo(width).map((i) => [...state, i])), [[]]);
const isAmong = (states) => (state) => states.some((other) => other.join() === state.join());
const nodeOf = (sets, states) =>
  states.reduce(
    (set, state) => sets.union(set, sets.fromCube(new Map(state.map((i, level) => [level, [i]])))),
    EMPTY,
  );

/** Something for some of the levels, from the top. */
const atSomeLevels = (widths, make) =>
  fc
    .tuple(...widths.map((width, level) => fc.option(make(width, level), { freq: 2 })))
    .map((all) => all.filter(Boolean).reverse());

const pairs = (width) =>
  fc.oneof(
    fc.array(fc.tuple(fc.nat(width - 1), fc.nat(width - 1)), { minLength: 1, maxLength: width }),
    fc.subarray(upTo(width), { minLength: 1 }).map((kept) => kept.map((i) => [i, i])),
  );

const cases = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 4 }).chain((widths) =>
  fc.record({
    widths: fc.constant(widths),
    a: fc.subarray(everyState(widths)),
    b: fc.subarray(everyState(widths)),
    state: fc.constantFrom(...everyState(widths)),
    cube: atSomeLevels(widths, (width, level) => fc.tuple(fc.constant(level), fc.subarray(upTo(width)))),
    relations: fc.array(
      atSomeLevels(widths, (width, level) => fc.record({ level: fc.constant(level), pairs: pairs(width) })),
      { maxLength: 6 },
    ),
  }),
);

const always = (holds) =>
  fc.assert(
    fc.property(cases, (given) => void holds(new Sets(given.widths, new Budget()), given)),
    { numRuns: 300 },
  );

function searched(start, relations, isAllowed) {
  const found = new Map(start.map((state) => [state.join(), state]));
  const change = (states, { level, pairs }) =>
    states.flatMap((state) =>
      pairs.filter(([from]) => from === state[level]).map(([, to]) => state.with(level, to)),
    );
  for (const state of found.values()) {
    for (const next of relations.flatMap((changes) => changes.reduce(change, [state])))
      if (isAllowed(next)) found.set(next.join(), next);
  }
  return [...found.values()];
}

slowTest('a diagram holds the states that it was made of, and counts them', () =>
  always((sets, { widths, a }) => {
    const set = nodeOf(sets, a);
    expect(everyState(widths).filter((state) => sets.has(set, (level) => state[level]))).toEqual(a);
    expect(sets.size(set)).toBe(BigInt(a.length));
    expect(nodeOf(sets, a.toReversed())).toBe(set);
  }),
);

slowTest('union, intersection and difference are those of plain sets', () =>
  always((sets, { a, b }) => {
    const [left, right] = [nodeOf(sets, a), nodeOf(sets, b)];
    expect(sets.union(left, right)).toBe(nodeOf(sets, [...a, ...b]));
    expect(sets.intersection(left, right)).toBe(nodeOf(sets, a.filter(isAmong(b))));
    expect(sets.difference(left, right)).toBe(
      nodeOf(
        sets,
        a.filter((state) => !isAmong(b)(state)),
      ),
    );
  }),
);

test('a cube holds the states that it allows, and meets a set that has one of them', () =>
  always((sets, { widths, a, cube }) => {
    const isInside = (state) => cube.every(([level, indexes]) => indexes.includes(state[level]));
    expect(sets.fromCube(new Map(cube))).toBe(nodeOf(sets, everyState(widths).filter(isInside)));
    expect(sets.meets(nodeOf(sets, a), new Map(cube))).toBe(a.some(isInside));
  }));

test('the nearest member differs at the fewest levels', () =>
  always((sets, { a, state }) => {
    fc.pre(a.length > 0);
    const distance = (other) => other.filter((index, level) => index !== state[level]).length;
    const nearest = sets.nearest(nodeOf(sets, a), (level) => state[level]);
    expect(a).toContainEqual(nearest);
    expect(distance(nearest)).toBe(Math.min(...a.map(distance)));
  }));

test('saturation finds what plain search finds, with a bound and without', () =>
  always((sets, { widths, b, state, relations }) => {
    let id = 0;
    const [moves, start, bound] = [
      movesOf(
        relations.map((changes) => changes.map((change) => ({ ...change, id: ++id }))),
        widths,
        new Budget(),
      ),
      nodeOf(sets, [state]),
      [state, ...b],
    ];
    expect(closure(sets, moves, start)).toBe(
      nodeOf(
        sets,
        searched([state], relations, () => true),
      ),
    );
    expect(closure(sets, moves, start, nodeOf(sets, bound))).toBe(
      nodeOf(sets, searched([state], relations, isAmong(bound))),
    );
  }));

test('places that no move tells apart are still told apart by the start and the bound', () => {
  // The upper level is a key: in hand at 0, and otherwise in one of five rooms. To pick it up trips the lower level.
  const sets = new Sets([2, 6], new Budget());
  const rooms = [1, 2, 3, 4, 5];
  const relations = [
    [{ id: 1, level: 1, pairs: rooms.map((room) => [0, room]) }],
    [
      { id: 2, level: 1, pairs: rooms.map((room) => [room, 0]) },
      { id: 3, level: 0, pairs: [[0, 1]] },
    ],
  ];
  const [moves, start] = [movesOf(relations, sets.widths, new Budget()), nodeOf(sets, [[0, 3]])];
  const tripped = (places) => nodeOf(sets, [[0, 3], ...places.map((place) => [1, place])]);
  expect(closure(sets, moves, start)).toBe(tripped([0, ...rooms]));
  expect(closure(sets, moves, start, tripped([0, 2, 5]))).toBe(tripped([0, 2, 5]));
});

test('counts stay exact past 2^53', () => {
  const sets = new Sets(Array(50).fill(3), new Budget());
  expect(sets.size(sets.fromCube(new Map()))).toBe(3n ** 50n);
});

test('sets stay canonical while the tables grow', () => {
  const sets = new Sets(Array(6).fill(4), new Budget());
  const states = everyState(sets.widths).filter((_, i) => (i * i) % 11 < 5);
  expect(nodeOf(sets, states)).toBe(nodeOf(sets, states.toReversed()));
  expect(sets.size(nodeOf(sets, states))).toBe(BigInt(states.length));
  expect(sets.count).toBeGreaterThan(4096);
});

test('no more nodes are stored than the budget allows', () => {
  const sets = new Sets(Array(6).fill(4), new Budget(100));
  expect(() => nodeOf(sets, everyState(sets.widths))).toThrow(OutOfBudget);
  expect(sets.count).toBe(100);
});
