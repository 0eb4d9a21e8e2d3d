import {
  all,
  award,
  carrying,
  directionIs,
  end,
  inRoom,
  instead,
  lit,
  not,
  present,
  puzzle,
  refuse,
  reveal,
} from '../../src/puzzle/vocabulary.ts';

const enteringThePortal = all(inRoom('chamber'), directionIs('north'));

const whatIsMissing = [
  { if: not(present('bell')), then: 'The bell is missing.' },
  { if: not(present('book')), then: 'The book is missing.' },
  { if: not(present('candle')), then: 'The lit candle is missing.' },
  { if: all(present('candle'), not(lit('candle'))), then: 'The candle needs lighting.' },
];

/** Bell, book and lit candle open a portal in the Wizard's Chamber. It lets through only the moneybag's bearer. */
export const spell = puzzle.createMachine({
  id: 'spell',
  meta: { rooms: 'chamber' },
  initial: 'uncast',
  states: {
    uncast: {
      on: {
        'try.cast': [
          {
            guard: not(inRoom('chamber')),
            actions: refuse(["The words fall flat. A spell wants a wizard's own chamber.", ...whatIsMissing]),
          },
          {
            guard: all(present('bell'), present('book'), present('candle'), lit('candle')),
            target: 'portalOpen',
            actions: [
              instead(
                'The bell hums, the pages turn, the flame stands tall. The wall ripples, and a portal opens.',
              ),
              reveal('portal'),
              award(10),
            ],
          },
          {
            actions: refuse(['The spell fizzles.', ...whatIsMissing]),
          },
        ],
      },
    },
    portalOpen: {
      on: {
        'try.cast': { actions: refuse('The spell has done its work. The portal stands open.') },
        'try.go': [
          {
            guard: all(enteringThePortal, carrying('moneybag')),
            target: 'steppedThrough',
            actions: [
              instead('You hug the moneybag to your chest, and step into the light.'),
              award(10),
              end('escape'),
            ],
          },
          {
            guard: enteringThePortal,
            actions: refuse(
              'The portal pushes you gently back. It will not let you leave without the moneybag.',
            ),
          },
        ],
      },
    },
    steppedThrough: { type: 'final' },
  },
});
