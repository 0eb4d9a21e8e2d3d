import fc from 'fast-check';
import seedrandom from 'seedrandom';
import { createActor, SimulatedClock } from 'xstate';
import { outlineOf } from '../../../inspector/simulate/outline.ts';
import { checkMachine } from '../../../src/machine-check/check.ts';
import { cases } from '../../support/full.ts';
import { EVENTS, randomMachine } from './random-machine.ts';

const limits = (steps) => ({ steps, isOutOfTime: () => false });
const compiled = (machine, { source, event, rank }, chart) => {
  const node = machine.getStateNodeById(chart.states[source].id);
  return (event === '' ? node.always : node.transitions.get(event))[rank];
};

/** Runs real XState, and tells `onStep` the active states' ids and the transitions of each microstep. */
function start(machine, onStep) {
  const inspect = (event) => {
    if (event.type === '@xstate.microstep' && event.snapshot._nodes)
      onStep(
        event.snapshot._nodes.map(({ id }) => id),
        event._transitions,
      );
  };
  const actor = createActor(machine, { inspect, clock: new SimulatedClock() });
  actor.subscribe({ error() {} });
  return actor.start();
}

function setUp(seed, withUnknownActions) {
  const random = seedrandom(String(seed));
  const below = (n) => Math.floor(random() * n);
  const world = {
    guard: () => below(2) === 0,
    enqueue(enqueue) {
      if (below(2) === 0) enqueue.raise({ type: EVENTS[below(EVENTS.length)] });
      if (below(4) === 0) enqueue.assign({});
    },
  };
  const machine = randomMachine(below, world, withUnknownActions);
  return { machine, chart: outlineOf(machine), below, world };
}

const holds = (runs, property) =>
  fc.assert(fc.property(fc.nat(), property), {
    seed: 23,
    // An illegal configuration, one guard asked by two regions, and a raised event that nothing hears.
    examples: [[625599984], [588890823], [771939991]],
    numRuns: cases(runs, 60),
    endOnFailure: true,
  });

test('what random runs of XState enter, take or leave is never reported', () => {
  const kinds = new Set();
  holds(400, (seed) => {
    const { machine, chart, below } = setUp(seed, true);
    // A small limit leaves the claims to the bounds.
    const findings = [3000, 10].flatMap((steps) => checkMachine(chart, limits(steps)).findings);
    const [entered, left, taken] = [new Set(), new Set(), new Set()];
    const events = [
      ...EVENTS,
      'other',
      ...chart.transitions
        .map(({ event }) => event)
        .filter((event) => /^xstate\.(after|done\.actor)/.test(event)),
    ];
    for (let run = 0; run < 12; run++) {
      let before = [];
      const actor = start(machine, (active, transitions) => {
        for (const id of active) entered.add(id);
        for (const id of before) if (!active.includes(id)) left.add(id);
        for (const each of transitions) taken.add(each);
        before = active;
      });
      if (actor.getSnapshot().status === 'error') continue;
      before = actor.getSnapshot()._nodes.map(({ id }) => id);
      for (const id of before) entered.add(id);
      for (let sent = 0; sent < 15 && actor.getSnapshot().status === 'active'; sent++)
        actor.send({ type: events[below(events.length)] });
    }
    for (const { kind, state, transitions } of findings) {
      kinds.add(kind);
      const { id } = chart.states[state];
      if (kind === 'unreachable') expect([...entered]).not.toContain(id);
      if (kind === 'stuck') {
        const { kind: shape, children } = chart.states[state];
        const finals = children.map((child) => chart.states[child]).filter((each) => each.kind === 'final');
        const ends = shape === 'compound' ? finals.map((each) => each.id) : [id];
        expect(ends.filter((end) => !left.has(end))).not.toEqual([]);
      }
      if (kind === 'shadowed')
        expect(taken.has(compiled(machine, chart.transitions[transitions[0]], chart))).toBe(false);
    }
  });
  expect(kinds.size).toBe(4);
});

test('each finding’s run leads there in XState, and a loop then goes on whatever the guards say', () => {
  holds(400, (seed) => {
    const { machine, chart, below, world } = setUp(seed, false);
    for (const { kind, state, run } of checkMachine(chart, limits(3000)).findings.filter(
      (each) => each.run,
    )) {
      let [actor, script, hasArrived] = [undefined, [], false];
      const { id } = chart.states[state];
      function onStep(active) {
        script.shift();
        hasArrived ||= active.includes(id);
      }
      run.forEach(({ event, taken }, place) => {
        const isFree = () => place === run.length - 1 && script.length === 0 && kind === 'loop';
        script = taken.map((step) =>
          step.map((each) => compiled(machine, chart.transitions[each], chart).description),
        );
        world.guard = (name) => (isFree() ? below(2) === 0 : script[0]?.includes(name));
        if (actor) actor.send({ type: event });
        else actor = start(machine, onStep);
      });
      const isInitial = run.length === 1 && run[0].taken.length === 0;
      if (kind === 'loop') expect(actor.getSnapshot().error?.message).toMatch(/Infinite loop/);
      else if (!isInitial) expect(hasArrived).toBe(true);
    }
  });
});
