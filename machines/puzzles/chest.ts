import { all, award, instead, puzzle, refuse, set, thingIs, using } from '../../src/puzzle/vocabulary.ts';

/** The key unlocks the chest, once and for all. If it could lock again, the lights might be shut away for good. */
export const chest = puzzle.createMachine({
  id: 'chest',
  meta: { rooms: 'storeroom' },
  initial: 'locked',
  states: {
    locked: {
      on: {
        'try.open': {
          guard: thingIs('chest'),
          actions: refuse('The lid will not lift. The chest is locked.'),
        },
        'try.unlock': [
          {
            guard: all(thingIs('chest'), using('key')),
            target: 'unlocked',
            actions: [
              instead('The key turns, and something snaps inside the lock. The chest is unlocked.'),
              set({ thing: 'chest', locked: false }),
              award(15),
            ],
          },
          {
            guard: thingIs('chest'),
            actions: refuse('You need to be carrying the right key, and to use it.'),
          },
        ],
      },
    },
    unlocked: {
      initial: 'closed',
      on: {
        'try.lock': {
          guard: thingIs('chest'),
          actions: refuse('The spring has snapped. It will never lock again.'),
        },
      },
      states: {
        closed: { on: { 'did.open': { guard: thingIs('chest'), target: 'open' } } },
        open: { on: { 'did.close': { guard: thingIs('chest'), target: 'closed' } } },
      },
    },
  },
});
