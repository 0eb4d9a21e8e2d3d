import { createActor, SimulatedClock } from 'xstate';
import { race } from '../../machines/race.ts';
import { statesVisitedBy } from '../support/actor-coverage.ts';

const STEP = 360;

let clock;
let actor;
beforeEach(() => {
  clock = new SimulatedClock();
  const input = { seed: '7', balloons: 6, units: 'pixels', altitude: 'exact' };
  actor = createActor(race, { input, clock }).start();
});

const send = (...types) => types.forEach((type) => actor.send({ type }));
const context = () => actor.getSnapshot().context;
const progress = () => [actor.getSnapshot().value, context().steps];
function wait(milliseconds) {
  for (let passed = 0; passed < milliseconds; passed += 5) clock.increment(5);
}

describe('ready', () => {
  test('each balloon is a child actor, at the start', () => {
    const children = Object.values(actor.getSnapshot().children);
    expect(children.map((child) => child.getSnapshot().value)).toEqual(Array(6).fill('rising'));
    expect(context().sightings.map(({ x, y }) => [x, y])).toEqual(Array(6).fill([40, 0]));
  });

  test('time moves nothing', () => {
    wait(5 * STEP);
    expect(progress()).toEqual(['ready', 0]);
  });

  test.each([
    ['start', 'running', 0],
    ['pause', 'paused', 0],
    ['step', 'paused', 1],
  ])('%s leads to %s, after %d steps', (event, state, steps) => {
    send(event);
    expect(progress()).toEqual([state, steps]);
  });
});

describe('running', () => {
  beforeEach(() => send('start'));

  test('the clock brings one step after another', () => {
    wait(STEP - 5);
    expect(progress()).toEqual(['running', 0]);
    wait(5 + STEP);
    expect(progress()).toEqual(['running', 2]);
  });

  test('pause holds the steps back until resume', () => {
    send('pause');
    wait(5 * STEP);
    expect(progress()).toEqual(['paused', 0]);
    send('resume');
    wait(STEP);
    expect(progress()).toEqual(['running', 1]);
  });

  test('a single step also pauses', () => {
    send('step');
    wait(5 * STEP);
    expect(progress()).toEqual(['paused', 1]);
  });

  test('a crossing leads straight to the finish, with no pause between', () => {
    const visited = statesVisitedBy(actor);
    wait(30 * STEP);
    expect(visited.slice(-2)).toEqual(['running', 'finished']);
  });

  test('a crossing finishes the race, and names the winner', () => {
    wait(25 * STEP);
    expect([...progress(), context().winners]).toEqual(['running', 25, []]);
    wait(5 * STEP);
    expect([...progress(), context().winners]).toEqual(['finished', 26, [3]]);
  });
});

describe('paused', () => {
  test('single steps reach the same finish, after which nothing moves', () => {
    send(...Array(40).fill('step'), 'resume', 'start', 'pause');
    wait(STEP);
    expect([...progress(), context().winners]).toEqual(['finished', 26, [3]]);
  });

  test('single steps never set the race running, not even the last', () => {
    const visited = statesVisitedBy(actor);
    send(...Array(26).fill('step'));
    expect(visited).toEqual([...Array(26).fill('paused'), 'finished']);
  });

  test('steps that queue up cannot carry a balloon past the finish', () => {
    actor.subscribe(({ context }) => context.steps === 1 && send(...Array(40).fill('step')));
    send('step');
    expect(progress()).toEqual(['finished', 26]);
  });
});

describe('speed', () => {
  test.each(['faster', 'slower'])('%s leaves a paused race paused', (event) => {
    send('pause', event);
    expect(progress()).toEqual(['paused', 0]);
  });

  test.each([
    ['faster', 8],
    ['slower', 2],
  ])('%s changes how many steps the same time brings', (event, steps) => {
    send(event, 'start');
    wait(4 * STEP);
    expect(progress()).toEqual(['running', steps]);
  });

  test.each([
    ['faster', 8],
    ['slower', 0.25],
  ])('%s stops at %d times normal', (event, speed) => {
    send(...Array(10).fill(event));
    expect(context().speed).toBe(speed);
  });
});
