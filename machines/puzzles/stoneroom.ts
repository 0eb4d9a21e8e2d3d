import { award, instead, place, puzzle, refuse, say, thingIs } from '../../src/puzzle/vocabulary.ts';

/** The stone will move only for someone who has had a bite of chocolate. */
export const stoneroom = puzzle.createMachine({
  id: 'stoneroom',
  meta: { rooms: 'stone-room' },
  initial: 'weak',
  states: {
    weak: {
      on: {
        'try.move': {
          guard: thingIs('stone'),
          actions: refuse('You heave until your ears sing, but you are too weak and hungry to shift it.'),
        },
        'did.eat': {
          guard: thingIs('chocolate'),
          target: 'strong',
          actions: say('Warmth spreads to your fingertips. You feel stronger.'),
        },
      },
    },
    strong: {
      on: {
        'try.move': {
          guard: thingIs('stone'),
          target: 'moved',
          actions: [
            instead(
              'You set your shoulder to the stone, and it grinds aside. In the hollow, a moneybag is revealed.',
            ),
            place('moneybag', 'stone-room'),
            award(10),
          ],
        },
      },
    },
    moved: {
      on: {
        'try.move': {
          guard: thingIs('stone'),
          actions: instead('You roll it a little further. There is only more floor.'),
        },
      },
    },
  },
});
