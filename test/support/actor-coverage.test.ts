import { createActor, createMachine, SimulatedClock } from 'xstate';
import { actorCoverage } from './actor-coverage.ts';

test('a transition of any kind is reported until an actor takes it', () => {
  const door = createMachine({
    id: 'door',
    initial: 'shut',
    on: { knock: {} },
    states: {
      shut: { on: { push: [{ guard: () => false }, { target: 'open' }] } },
      open: { initial: 'swinging', states: { swinging: { always: 'wide' }, wide: {} }, after: { 9: 'shut' } },
    },
  });
  const { inspect, untaken } = actorCoverage(door);
  const clock = new SimulatedClock();
  const actor = createActor(door, { inspect, clock }).start();
  expect(untaken()).toHaveLength(5);
  actor.send({ type: 'push' });
  clock.increment(9);
  expect(untaken()).toEqual(['door: knock #1', 'door.shut: push #1']);
});
