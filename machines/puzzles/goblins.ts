import { all, award, dark, end, inRoom, not, puzzle, say } from '../../src/puzzle/vocabulary.ts';

const inTheDarkGrotto = all(inRoom('grotto'), dark);

/** In the dark Grotto the player is warned, and then has two turns to make light or leave. */
export const goblins = puzzle.createMachine({
  id: 'goblins',
  meta: { rooms: 'grotto' },
  initial: 'lurking',
  states: {
    lurking: {
      on: {
        tick: [
          { guard: inTheDarkGrotto, target: 'hunting' },
          { guard: inRoom('grotto'), target: 'dazzled' },
        ],
      },
    },
    hunting: {
      initial: 'stirring',
      // Asked only when the substates below have found that it is no longer dark here.
      on: {
        tick: [{ guard: inRoom('grotto'), target: 'dazzled' }, { target: 'lurking' }],
      },
      states: {
        stirring: {
          entry: say('Something giggles in the dark. Goblins! Make a light or leave, and be quick.'),
          on: { tick: { guard: inTheDarkGrotto, target: 'closingIn' } },
        },
        closingIn: {
          entry: say(
            'Cold fingers pluck at your sleeve. The goblins are all round you. This is your last warning.',
          ),
          on: { tick: { guard: inTheDarkGrotto, target: '#goblins.attacking' } },
        },
      },
    },
    dazzled: {
      entry: [say('Goblins shrink from your light, hissing, into the cracks.'), award(10)],
      on: {
        tick: [
          { guard: inTheDarkGrotto, target: 'hunting' },
          { guard: not(inRoom('grotto')), target: 'lurking' },
        ],
      },
    },
    attacking: { type: 'final', entry: end('goblins') },
  },
});
