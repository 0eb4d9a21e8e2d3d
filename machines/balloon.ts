import { assign, setup } from 'xstate';
import { drawInteger, seedRandom, type RandomState } from '../src/util/random.ts';
import type { Colour } from './race/colours.ts';
import type { AltitudeRule, Course, Range } from './race/course.ts';

/** A balloon is told where it starts and how far it can move, but not where the finish line is. */
export interface BalloonInput extends Pick<Course, 'start' | 'target' | 'up' | 'right'> {
  readonly seed: string;
  readonly freeColours: readonly Colour[];
  readonly altitude: AltitudeRule;
}

interface BalloonContext {
  readonly colour: Colour;
  readonly target: number;
  readonly x: number;
  readonly y: number;
  readonly up: Range;
  readonly right: Range;
  readonly altitude: AltitudeRule;
  /** Its own stream, so that no other balloon has any bearing on its flight. */
  readonly random: RandomState;
}

function drawColourAndTarget(input: BalloonInput): BalloonContext {
  const { seed, freeColours, start, up, right, altitude } = input;
  const [choice, afterColour] = drawInteger(seedRandom(seed), 0, freeColours.length - 1);
  const [target, random] = drawInteger(afterColour, ...input.target);
  const colour = freeColours[choice];
  if (!colour) throw new RangeError('A balloon needs a free colour to draw.');
  return { colour, target, ...start, up, right, altitude, random };
}

/** One hot-air balloon. At each `step` it makes one move: up until it is at its target, then right. */
export const balloon = setup({
  types: {
    input: {} as BalloonInput,
    context: {} as BalloonContext,
    events: {} as { type: 'step' },
  },
  guards: {
    mustNotOvershoot: ({ context }) => context.altitude === 'exact',
    hasReachedTarget: ({ context }) => context.y >= context.target,
  },
  actions: {
    rise: assign(({ context }) => {
      const [distance, random] = drawInteger(context.random, ...context.up);
      return { y: context.y + distance, random };
    }),
    stopAtTarget: assign({ y: ({ context }) => Math.min(context.y, context.target) }),
    driftRight: assign(({ context }) => {
      const [distance, random] = drawInteger(context.random, ...context.right);
      return { x: context.x + distance, random };
    }),
  },
}).createMachine({
  id: 'balloon',
  context: ({ input }) => drawColourAndTarget(input),
  initial: 'rising',
  states: {
    rising: {
      on: {
        step: [{ guard: 'mustNotOvershoot', actions: ['rise', 'stopAtTarget'] }, { actions: 'rise' }],
      },
      always: { guard: 'hasReachedTarget', target: 'drifting' },
    },
    drifting: {
      on: {
        step: { actions: 'driftRight' },
      },
    },
  },
});
