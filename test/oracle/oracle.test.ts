import { THRESHOLDS } from '../../src/check/common/thresholds.ts';
import { cases, slowTest } from '../support/full.ts';
import { randomWorld } from '../support/random-world.ts';
import { compare } from './compare.ts';
import { FORCED } from './forced.ts';

const SEEDS = Array.from({ length: 300 }, (_, i) => i + 1);

const results = new Map();
/** Whichever test asks first pays for the search. */
function resultOf(seed) {
  if (!results.has(seed)) results.set(seed, compare(randomWorld(seed)));
  return results.get(seed);
}

test.each([0, 1, 2, 3, 4, 5])(
  'the checker agrees with plain search on random worlds, batch %i',
  (batch) => {
    const differences = SEEDS.slice(batch * 50, batch * 50 + cases(50, 1)).flatMap((seed) =>
      resultOf(seed).differences.map((difference) => `npm run oracle ${seed}: ${difference}`),
    );
    expect(differences).toEqual([]);
  },
  300_000,
);

slowTest(
  'the random worlds have every kind of verdict, and few are too large to search',
  () => {
    const count = (kind) => SEEDS.filter((seed) => resultOf(seed).kind === kind).length;
    for (const kind of ['sound', 'dead end', 'unwinnable']) expect(count(kind)).toBeGreaterThan(35);
    for (const kind of ['connected', 'cut off']) expect(count(kind)).toBeGreaterThan(5);
    expect(count('restless')).toBeGreaterThan(0);
    expect(SEEDS.filter((seed) => resultOf(seed).orderings > 0).length).toBeGreaterThan(35);
    expect(count('too large')).toBeLessThan(5);
  },
  900_000,
);

test('every threshold is forced', () => {
  expect(Object.keys(FORCED)).toEqual(Object.keys(THRESHOLDS));
});

test('the generator uses every feature', () => {
  const text = JSON.stringify(SEEDS.map((seed) => randomWorld(seed)));
  const features = `oneWay key narrow hidden if carryLimit dark container supporter wearable switchable bites timer count
    parallel onDone always try.* did.* verbIs did.wait try.use did.zap topicIs place remove follow wander everyone
    dooms pebble pairs hazard consolation`;
  expect(features.split(/\s+/).filter((word) => !text.includes(`"${word}"`))).toEqual([]);
});
