import { createActor } from 'xstate';
import { balloon } from '../../machines/balloon.ts';
import { statesVisitedBy } from '../support/actor-coverage.ts';

const RED = { name: 'red', hex: '#ff0000' };
const NAVY = { name: 'navy', hex: '#000087' };

/** A range of one number leaves nothing to chance: this balloon rises by 40 to 100, then drifts by 7. */
function launch(changes = {}) {
  const input = {
    seed: 'test',
    freeColours: [RED],
    start: { x: 5, y: 0 },
    target: [100, 100],
    up: [40, 40],
    right: [7, 7],
    altitude: 'exact',
    ...changes,
  };
  return createActor(balloon, { input }).start();
}

function after(steps, actor) {
  for (let step = 0; step < steps; step++) actor.send({ type: 'step' });
  const { value, context } = actor.getSnapshot();
  return [value, context.x, context.y];
}

test('a new balloon is at the start, rising', () => {
  expect(after(0, launch())).toEqual(['rising', 5, 0]);
});

test('it draws its colour from the free ones, and its target from the range', () => {
  const drawn = Array.from({ length: 60 }, (_, seed) => {
    const { context } = launch({ seed: `${seed}`, freeColours: [RED, NAVY], target: [1, 2] }).getSnapshot();
    return `${context.colour.name} ${context.target}`;
  });
  expect(new Set(drawn)).toEqual(new Set(['red 1', 'red 2', 'navy 1', 'navy 2']));
});

test('below its target it goes straight up', () => {
  expect(after(2, launch())).toEqual(['rising', 5, 80]);
});

test('by the exact rule, the last rise is cut short at the target', () => {
  expect(after(3, launch())).toEqual(['drifting', 5, 100]);
});

test('by the at-least rule, the last rise overshoots', () => {
  expect(after(3, launch({ altitude: 'at-least' }))).toEqual(['drifting', 5, 120]);
});

test('by the at-least rule, landing right on the target is enough', () => {
  expect(after(2, launch({ altitude: 'at-least', target: [80, 80] }))).toEqual(['drifting', 5, 80]);
});

test('at its target it goes straight right, and knows of no finish line', () => {
  expect(after(3 + 1000, launch())).toEqual(['drifting', 7005, 100]);
});

test('once drifting, it never rises again, even for an instant', () => {
  const actor = launch();
  after(3, actor);
  const visited = statesVisitedBy(actor);
  after(1, actor);
  expect(visited).toEqual(['drifting']);
});
