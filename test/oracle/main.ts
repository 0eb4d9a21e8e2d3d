// Compares the checker with plain search on random worlds: npm run oracle [FIRST_SEED [LAST_SEED]]
import { worldText } from '../../src/world-file/write.ts';
import { randomWorld } from '../support/random-world.ts';
import { compare } from './compare.ts';

const given = process.argv.slice(2).map(Number);
const [first = 1, last = given[0] ?? 5000] = given;
if (given.length > 2 || !given.every(Number.isSafeInteger) || last < first) {
  console.error('Give no seed for 1 to 5000, one seed to see its world, or the first and the last.');
  process.exit(2);
}

const kinds = {};
let [wrong, total, claimed] = [0, 0, 0];
for (let seed = first; seed <= last; seed++) {
  const definition = randomWorld(seed);
  if (first === last) console.log(worldText(definition, 'yaml'));
  const { kind, differences, states = 0, orderings = 0 } = compare(definition, 20_000);
  kinds[kind] = (kinds[kind] ?? 0) + 1;
  total += states;
  claimed += orderings;
  wrong += Number(differences.length > 0);
  for (const difference of differences) console.log(`Seed ${seed}: ${difference}`);
  if (seed % 500 === 0 && seed < last) console.log(`Up to seed ${seed}, ${wrong} differ.`);
}
console.table(kinds);
console.log(
  `${last - first + 1} worlds, ${total.toLocaleString('en')} states, ${claimed} orderings. The checker differs on ${wrong}.`,
);
process.exitCode = Number(wrong > 0);
