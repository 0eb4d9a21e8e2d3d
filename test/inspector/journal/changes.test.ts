import fc from 'fast-check';
import { changesBetween, withChanges, withoutChanges } from '../../../inspector/journal/changes.ts';
import { slowTest } from '../../support/full.ts';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 1, 'x', true),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('a', 'b', '__proto__', 'toString'), tie('value')),
  ),
}));
const sent = (json) => JSON.parse(JSON.stringify(json));

slowTest('a run of changes can be made and unmade after crossing the wire, and spoils neither end', () => {
  fc.assert(
    fc.property(fc.array(value.map(sent), { minLength: 2, maxLength: 5 }), (versions) => {
      const untouched = sent(versions);
      const changes = sent(
        versions.slice(1).flatMap((version, index) => changesBetween(versions[index], version)),
      );
      expect(withChanges(versions[0], changes)).toEqual(versions.at(-1));
      expect(withoutChanges(versions.at(-1), changes)).toEqual(versions[0]);
      expect(versions).toEqual(untouched);
    }),
    { numRuns: 1000 },
  );
});

test('only what differs is listed', () => {
  expect(changesBetween({ a: [1, 2], b: 1 }, { a: [1, 3], b: 1 })).toEqual([
    { path: ['a', '1'], was: 2, now: 3 },
  ]);
});
