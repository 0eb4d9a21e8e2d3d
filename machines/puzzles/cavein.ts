import {
  award,
  inRoom,
  instead,
  noExit,
  not,
  puzzle,
  refuse,
  say,
  using,
} from '../../src/puzzle/vocabulary.ts';

/** The Old Mine's roof falls in behind its first visitor, who must dig their way out. */
export const cavein = puzzle.createMachine({
  id: 'cavein',
  meta: { rooms: 'mine' },
  initial: 'creaking',
  states: {
    creaking: {
      on: {
        'did.go': {
          guard: inRoom('mine'),
          target: 'trapped',
          actions: say(
            'A prop cracks. With a roar the roof falls in behind you, and rubble fills the way out.',
          ),
        },
      },
    },
    trapped: {
      on: {
        'try.go': {
          guard: not(noExit),
          actions: refuse('Rubble blocks the way. You will have to dig.'),
        },
        'try.dig': [
          {
            guard: using('shovel'),
            target: 'dugOut',
            actions: [
              instead('You dig until your arms burn, and at last break through. The way is clear.'),
              award(10),
            ],
          },
          {
            actions: refuse(
              'You scrape at the rubble and get nowhere. You need a proper tool in your hands.',
            ),
          },
        ],
      },
    },
    dugOut: { type: 'final' },
  },
});
