import { assign, setup, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import { balloon } from './balloon.ts';
import { freeColours, type Colour } from './race/colours.ts';
import { COURSES, type Course, type RaceSettings } from './race/course.ts';

type Balloon = ActorRefFrom<typeof balloon>;

/** What the race reads off a balloon. */
export interface Sighting {
  readonly colour: Colour;
  readonly target: number;
  readonly x: number;
  readonly y: number;
  readonly phase: SnapshotFrom<typeof balloon>['value'];
}

export interface RaceContext {
  readonly seed: string;
  readonly course: Course;
  readonly steps: number;
  /** How many times faster than normal the steps come. It changes no result. */
  readonly speed: number;
  readonly balloons: readonly Balloon[];
  /** One for each balloon, read after all of them have moved. */
  readonly sightings: readonly Sighting[];
  /** Indexes of the balloons that crossed: one is a win, more are a tie. Empty until the end. */
  readonly winners: readonly number[];
}

export type RaceEvent =
  | { type: 'start' }
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'step' }
  | { type: 'faster' }
  | { type: 'slower' };

const SLOWEST = 1 / 4;
const FASTEST = 8;

function sight(child: Balloon): Sighting {
  const { context, value: phase } = child.getSnapshot();
  return { colour: context.colour, target: context.target, x: context.x, y: context.y, phase };
}

const crossers = ({ sightings, course }: RaceContext): number[] =>
  sightings.flatMap(({ x }, index) => (x >= course.finish ? [index] : []));

export const stepTime = ({ course, speed }: RaceContext): number => course.stepTime / speed;

const ONE_STEP = ['moveEveryBalloon', 'readPositions'] as const;

/** The race: it steps all its balloons, then looks who has crossed. Time is its actor's `clock`. */
export const race = setup({
  types: {
    input: {} as RaceSettings,
    context: {} as RaceContext,
    events: {} as RaceEvent,
  },
  actors: { balloon },
  delays: { stepTime: ({ context }) => stepTime(context) },
  guards: {
    someoneHasCrossed: ({ context }) => crossers(context).length > 0,
    canGoFaster: ({ context }) => context.speed < FASTEST,
    canGoSlower: ({ context }) => context.speed > SLOWEST,
  },
  actions: {
    // `sendTo` would deliver only after this transition. Sent directly, moving and judging are one
    // indivisible step, and no event can slip in between them.
    moveEveryBalloon: ({ context }) => context.balloons.forEach((child) => child.send({ type: 'step' })),
    readPositions: assign({
      steps: ({ context }) => context.steps + 1,
      sightings: ({ context }) => context.balloons.map(sight),
    }),
    nameWinners: assign({ winners: ({ context }) => crossers(context) }),
    doubleSpeed: assign({ speed: ({ context }) => context.speed * 2 }),
    halveSpeed: assign({ speed: ({ context }) => context.speed / 2 }),
  },
}).createMachine({
  id: 'race',
  context: ({ input: { seed, units, altitude, balloons: count }, spawn }) => {
    const course = COURSES[units];
    const { start, target, up, right } = course;
    const taken: Colour[] = [];
    const balloons = Array.from({ length: count }, (_, index) => {
      // A bare number, because XState copies its table of children for each child that it stops. With
      // words for keys, stopping a race of a thousand takes seconds.
      const id = String(index + 1);
      const own = { seed: `${seed}/balloon-${id}`, freeColours: freeColours(taken) };
      const child = spawn('balloon', { id, input: { ...own, start, target, up, right, altitude } });
      taken.push(sight(child).colour);
      return child;
    });
    return { seed, course, steps: 0, speed: 1, balloons, sightings: balloons.map(sight), winners: [] };
  },
  initial: 'ready',
  on: {
    faster: { guard: 'canGoFaster', actions: 'doubleSpeed' },
    slower: { guard: 'canGoSlower', actions: 'halveSpeed' },
  },
  states: {
    ready: {
      on: {
        start: 'running',
        pause: 'paused',
        step: { target: 'paused', actions: ONE_STEP },
      },
    },
    running: {
      after: { stepTime: { target: 'running', reenter: true, actions: ONE_STEP } },
      on: {
        pause: 'paused',
        step: { target: 'paused', actions: ONE_STEP },
      },
      always: { guard: 'someoneHasCrossed', target: 'finished' },
    },
    paused: {
      on: {
        resume: 'running',
        step: { actions: ONE_STEP },
      },
      always: { guard: 'someoneHasCrossed', target: 'finished' },
    },
    // Not a final state, which would stop the balloons: they stay there to be looked at.
    finished: { entry: 'nameWinners' },
  },
});

export type RaceSnapshot = SnapshotFrom<typeof race>;
