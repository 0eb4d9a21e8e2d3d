import fc from 'fast-check';
import { createActor } from 'xstate';
import { race } from '../../../machines/race.ts';
import { cases, slowTest } from '../../support/full.ts';

// Written out again, so that a slip in the product's own table fails here.
const RULES = {
  pixels: { startX: 40, target: [200, 800], finish: 1450, up: [20, 60], right: [45, 100] },
  cells: { startX: 4, target: [15, 52], finish: 150, up: [4, 6], right: [3, 5] },
};

const anySettings = fc.record({
  seed: fc.string({ minLength: 1 }),
  balloons: fc.integer({ min: 1, max: 30 }),
  units: fc.constantFrom('pixels', 'cells'),
  altitude: fc.constantFrom('exact', 'at-least'),
});

function fly(input) {
  const actor = createActor(race, { input }).start();
  const frames = [actor.getSnapshot().context.sightings];
  while (!actor.getSnapshot().matches('finished')) {
    actor.send({ type: 'step' });
    frames.push(actor.getSnapshot().context.sightings);
  }
  const moves = frames.slice(1).flatMap((frame, step) => frame.map((to, index) => [frames[step][index], to]));
  return { ...input, ...RULES[input.units], frames, moves, winners: actor.getSnapshot().context.winners };
}

const inEveryRace = (check) =>
  fc.assert(
    fc.property(anySettings, (input) => void check(fly(input))),
    { numRuns: cases(50) },
  );
const within = (value, [low, high]) => Number.isInteger(value) && value >= low && value <= high;
const ends = (values) => [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];

test('all start at one point, each with a target in range', () => {
  inEveryRace(({ frames, startX, target }) => {
    const amiss = frames[0].filter((one) => one.x !== startX || one.y !== 0 || !within(one.target, target));
    expect(amiss).toEqual([]);
  });
});

test('each move is up while below the target and otherwise right, within its range', () => {
  inEveryRace(({ moves, up, right, altitude }) => {
    const lawful = ([from, to]) => {
      if (from.y >= from.target) return to.y === from.y && within(to.x - from.x, right);
      const shortened = altitude === 'exact' && to.y === to.target;
      return to.x === from.x && within(to.y - from.y, shortened ? [1, up[1]] : up);
    };
    expect(moves.filter((move) => !lawful(move))).toEqual([]);
  });
});

test('the phase turns in the step that reaches the target', () => {
  inEveryRace(({ frames }) => {
    expect(frames.flat().filter(({ y, target, phase }) => y >= target !== (phase === 'drifting'))).toEqual(
      [],
    );
  });
});

test('exact never overshoots', () => {
  inEveryRace(({ frames, altitude }) => {
    fc.pre(altitude === 'exact');
    expect(frames.flat().filter(({ y, target }) => y > target)).toEqual([]);
  });
});

test.each(['pixels', 'cells'])('both ends of each range occur, in %s', (units) => {
  const settings = { balloons: 300, units, altitude: 'at-least' };
  const { moves, up, right, target } = fly({ ...settings, seed: 'ends' });
  expect(ends(moves.map(([from, to]) => to.y - from.y).filter(Boolean))).toEqual(up);
  expect(ends(moves.map(([from, to]) => to.x - from.x).filter(Boolean))).toEqual(right);
  const fields = Array.from({ length: 15 }, (_, seed) => ({ ...settings, seed: `${seed}` }));
  const sightings = fields.flatMap((input) => createActor(race, { input }).getSnapshot().context.sightings);
  expect(ends(sightings.map((sighting) => sighting.target))).toEqual(target);
});

test('the race ends in the step of the first crossing, and all who crossed have won', () => {
  inEveryRace(({ frames, finish, winners }) => {
    expect(frames.findIndex((frame) => frame.some(({ x }) => x >= finish))).toBe(frames.length - 1);
    expect(winners).toEqual(frames.at(-1).flatMap(({ x }, index) => (x >= finish ? [index] : [])));
  });
});

slowTest('a tie is found whichever balloons are in it, and whichever of them is ahead', () => {
  const ties = new Set();
  for (let seed = 0; seed < 600; seed++) {
    const { winners, frames } = fly({ seed: `${seed}`, balloons: 3, units: 'cells', altitude: 'exact' });
    const [a, b] = winners.map((index) => frames.at(-1)[index].x);
    if (winners.length === 2 && a !== b) ties.add(winners.join(a > b ? '>' : '<'));
  }
  expect([...ties].sort()).toEqual(['0<1', '0<2', '0>1', '0>2', '1<2', '1>2']);
});

test('no two balloons share a colour or a name', () => {
  inEveryRace(({ frames, balloons }) => {
    expect(new Set(frames[0].map(({ colour }) => colour.hex)).size).toBe(balloons);
    expect(new Set(frames[0].map(({ colour }) => colour.name)).size).toBe(balloons);
  });
});

test('a balloon flies the same way however many others there are', () => {
  const [few, many] = [2, 30].map((balloons) =>
    fly({ seed: '7', balloons, units: 'cells', altitude: 'exact' }),
  );
  expect(many.frames.map((frame) => frame.slice(0, 2))).toEqual(few.frames.slice(0, many.frames.length));
});
