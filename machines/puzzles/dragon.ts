import {
  all,
  award,
  carrying,
  headingTo,
  inRoom,
  instead,
  noExit,
  not,
  puzzle,
  refuse,
  remove,
  say,
  secondIs,
  thingIs,
  using,
} from '../../src/puzzle/vocabulary.ts';

/**
 * Whoever enters the Lair stays in the Lair and the Hoard until the dragon is slain or befriended.
 *
 * A puzzle hears `try.VERB` before an action, when it can still refuse or replace it, and `did.VERB` after one that
 * worked. `meta.rooms` is where the player meets it: the screen shows its states once they have been there.
 */
export const dragon = puzzle.createMachine({
  id: 'dragon',
  meta: { rooms: 'lair' },
  initial: 'dozing',
  states: {
    dozing: {
      on: {
        'did.go': {
          guard: inRoom('lair'),
          target: 'guarding',
          actions: say('One yellow eye opens. The dragon lays its tail across the way you came in.'),
        },
      },
    },
    guarding: {
      on: {
        'try.go': {
          guard: all(not(noExit), not(headingTo(['lair', 'hoard']))),
          actions: refuse(
            'The dragon bars the way with its tail. You will not leave until it is dealt with.',
          ),
        },
        'try.fight': [
          {
            guard: all(thingIs('dragon'), using('sword')),
            target: 'slain',
            actions: [
              instead(
                'The sword knows its business. With one bright stroke the dragon is slain, and goes up in smoke.',
              ),
              remove('dragon'),
              award(20, 'the dragon'),
            ],
          },
          {
            guard: thingIs('dragon'),
            actions: refuse('The dragon watches your efforts with polite interest. You need a real weapon.'),
          },
        ],
        'try.give': [
          {
            guard: all(secondIs('dragon'), thingIs('cookie'), carrying('cookie')),
            target: 'befriended',
            actions: [
              instead(
                'The dragon takes the cookie very gently, and moves its tail aside. You have made a friend.',
              ),
              remove('cookie'),
              award(20, 'the dragon'),
            ],
          },
          {
            guard: all(secondIs('dragon'), thingIs('cookie')),
            actions: refuse('You would have to pick the cookie up first.'),
          },
          {
            guard: secondIs('dragon'),
            actions: refuse(
              'The dragon sniffs your offering and turns away. It was hoping for something baked.',
            ),
          },
        ],
      },
    },
    befriended: {
      on: {
        'try.fight': { guard: thingIs('dragon'), actions: refuse('That is no way to treat a friend.') },
      },
    },
    slain: { type: 'final' },
  },
});
