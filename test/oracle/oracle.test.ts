import { randomWorld } from '../support/random-world.ts';
import { compare } from './compare.ts';

const [BATCHES, EACH] = [6, 50];
const kinds = [];

test.each([...Array(BATCHES).keys()])(
  'the checker agrees with plain search on random worlds, batch %i',
  (batch) => {
    const seeds = Array.from({ length: EACH }, (_, i) => batch * EACH + i + 1);
    const differences = seeds.flatMap((seed) => {
      const result = compare(randomWorld(seed));
      kinds.push(result.kind);
      return result.differences.map((difference) => `npm run oracle ${seed}: ${difference}`);
    });
    expect(differences).toEqual([]);
  },
  300_000,
);

test('those worlds had every kind of verdict, and few were too large to search', () => {
  const count = (kind) => kinds.filter((one) => one === kind).length;
  for (const kind of ['sound', 'dead end', 'unwinnable']) expect(count(kind)).toBeGreaterThan(35);
  for (const kind of ['connected', 'cut off']) expect(count(kind)).toBeGreaterThan(5);
  expect(count('restless')).toBeGreaterThan(0);
  expect(count('too large')).toBeLessThan(5);
});

test('the generator uses every feature', () => {
  const text = JSON.stringify(Array.from({ length: BATCHES * EACH }, (_, i) => randomWorld(i + 1)));
  const features = `oneWay key narrow hidden if carryLimit dark container supporter wearable switchable bites timer count
    parallel onDone always try.* did.* verbIs did.wait try.use did.zap topicIs place remove follow wander everyone`;
  expect(features.split(/\s+/).filter((word) => !text.includes(`"${word}"`))).toEqual([]);
});
