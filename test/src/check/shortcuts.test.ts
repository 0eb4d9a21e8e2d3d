// The structures that make searches quick give what plain loops would.
import fc from 'fast-check';
import { admits } from '../../../src/check/rules/access.ts';
import { Operators, UNREACHED } from '../../../src/check/search/operators.ts';
import { SuccessorIndex } from '../../../src/check/search/successor-index.ts';

const CLAIMS = 9;
const claims = (minLength, maxLength) => fc.uniqueArray(fc.nat(CLAIMS - 1), { minLength, maxLength });

test('operators give each claim in the order of a plain breadth-first loop, and credit the same one', () => {
  const operator = fc.record({ needs: claims(1, 3), gives: claims(1, 1), family: fc.nat(1) });
  fc.assert(
    fc.property(
      fc.array(operator, { maxLength: 40, size: 'max' }),
      fc.array(claims(1, 3), { minLength: 2, maxLength: 2 }),
      (all, starts) => {
        const operators = new Operators(all, CLAIMS);
        for (const start of starts) {
          const givers = new Map(start.map((claim) => [claim, -1]));
          const past = [];
          for (const claim of givers.keys()) {
            past.push(claim);
            for (const [index, { needs, gives }] of all.entries())
              if (needs.every((need) => past.includes(need)) && !givers.has(gives[0]))
                givers.set(gives[0], index);
          }
          const reached = [...start];
          operators.spread(reached);
          expect(reached).toEqual(past);
          expect([...operators.givers]).toEqual(
            Array.from({ length: CLAIMS }, (_, claim) => givers.get(claim) ?? UNREACHED),
          );
        }
      },
    ),
  );
});

test('a sieve keeps, in order, all that a state admits', () => {
  const values = [0, 1, 2, 3];
  const constraint = fc.record({ variable: fc.nat(2), from: fc.subarray(values, { minLength: 1 }) });
  const item = fc.record({ accesses: fc.uniqueArray(constraint, { selector: ({ variable }) => variable }) });
  const state = fc.array(fc.nat(3), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(item, { minLength: 20, maxLength: 60 }), fc.array(state), (items, states) => {
      const sieve = new SuccessorIndex(items, [values, values, values], 8);
      for (const one of states) {
        const isAdmitted = ({ accesses }) => admits(accesses, one);
        expect(sieve.candidates(one).filter(isAdmitted)).toEqual(items.filter(isAdmitted));
      }
    }),
  );
});
