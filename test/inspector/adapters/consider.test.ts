import fc from 'fast-check';
import { createActor, createMachine } from 'xstate';
import { readMicrostep } from '../../../inspector/adapters/games/microstep.ts';
import { readChart } from '../../../src/statechart/read-chart.ts';
import { cases, slowTest } from '../../support/full.ts';
import { configs, runs } from '../../visualizations/chart/arbitrary.ts';

/** Runs a config, and gives each step with the guards that XState really asked. */
function stepsOf(config, events) {
  const chart = readChart(config);
  let asked = [];
  const guard =
    (name) =>
    ({ event }) => (asked.push(name), event.guards[name]);
  const steps = [];
  const actor = createActor(createMachine(config, { guards: { g: guard('g'), h: guard('h') } })).start();
  let from = actor.getSnapshot().value;
  actor.system.inspect((inspected) => {
    if (inspected.type !== '@xstate.microstep') return;
    const step = readMicrostep(chart, from, inspected);
    steps.push({
      ...step,
      chart,
      from,
      asked,
      answers: inspected.event.guards,
      taken: inspected._transitions.length,
    });
    [from, asked] = [step.to, []];
  });
  for (const event of events) actor.send(event);
  return steps;
}

slowTest("each guard's answer that is worked out from a microstep is the answer that it gave", () => {
  fc.assert(
    fc.property(configs, runs(), (config, events) => {
      for (const { considered, answers, asked, taken } of stepsOf(config, events)) {
        const answered = considered.flatMap(({ guard }) =>
          guard && guard.result !== 'not asked' ? guard : [],
        );
        expect(new Set(answered.map(({ words }) => words))).toEqual(new Set(asked));
        for (const { words, result } of answered)
          expect([String(answers[words]), 'unknown']).toContain(result);
        expect(considered.filter((each) => each.taken)).toHaveLength(taken);
      }
    }),
    { numRuns: cases(300) },
  );
});
