import { all, award, carryingMoreThan, end, inRoom, puzzle } from '../../src/puzzle/vocabulary.ts';

const overloaded = all(inRoom('bridge'), carryingMoreThan(2));

/** The bridge bears the player and two carried things. What lies on its planks does not count. */
export const bridge = puzzle.createMachine({
  id: 'bridge',
  meta: { rooms: 'near-ledge' },
  initial: 'empty',
  states: {
    empty: {
      on: {
        'did.go': [
          { guard: overloaded, target: 'broken' },
          { guard: inRoom('bridge'), target: 'bearing' },
        ],
      },
    },
    bearing: {
      on: {
        'did.take': { guard: overloaded, target: 'broken' },
        'did.go': [{ guard: inRoom('far-ledge'), target: 'empty', actions: award(15) }, { target: 'empty' }],
      },
    },
    broken: { type: 'final', entry: end('fall') },
  },
});
