import scxml from '@scion-scxml/scxml';
import { createActor, createMachine } from 'xstate';
import { activeStates } from '../../../src/statechart/configurations.ts';
import { scxmlIds, toScxml } from '../../../visualizations/export/scxml.ts';

const settled = (start) =>
  new Promise((resolve, reject) =>
    start((error, value) => (error ? reject(new Error(JSON.stringify(error))) : resolve(value))),
  );

/** The chart's SCXML, loaded into an independent interpreter. */
export async function interpreterFor(chart, log = () => {}) {
  const model = await settled((done) => scxml.documentStringToModel('chart', toScxml(chart), done));
  const prepared = await settled((done) => model.prepare(done));
  return new scxml.core.Statechart(prepared, { console: { log }, setTimeout() {}, clearTimeout() {} });
}

/** The config with no actions or timers, and each guard answered by its words from `answers()`. */
function hollow(config, wording, answers) {
  const transitions = (list) =>
    [list ?? []].flat().map((each) => {
      const { target, guard, reenter } = typeof each === 'string' ? { target: each } : each;
      return { target, reenter, guard: guard && (() => answers()[wording.guard(guard)] === true) };
    });
  const mapped = (table, change) =>
    Object.fromEntries(Object.entries(table ?? {}).map(([key, value]) => [key, change(value)]));
  const { id, type, initial, history, target } = config;
  return {
    ...{ id, type, initial, history, target },
    on: mapped(config.on, transitions),
    always: config.always && transitions(config.always),
    onDone: config.onDone && transitions(config.onDone),
    states: mapped(config.states, (state) => hollow(state, wording, answers)),
  };
}

/** The innermost states after each event, according to XState and to the SCXML. */
export async function bothRuns({ definition, chart }, wording, events) {
  let answers = {};
  const id = scxmlIds(chart);
  const actor = createActor(createMachine(hollow(definition, wording, () => answers))).start();
  const leaves = () =>
    activeStates(chart, actor.getSnapshot().value)
      .filter((state) => chart.states[state].children.length === 0)
      .map(id)
      .sort();
  const interpreter = await interpreterFor(chart);
  const runs = { xstate: [leaves()], scxml: [interpreter.start().sort()] };
  for (const { type, guards } of events) {
    answers = guards;
    // This interpreter asks `always` before an event as well as after, so new answers first come on their own.
    for (const name of ['answers', type]) {
      if (actor.getSnapshot().status !== 'active') return runs;
      actor.send({ type: name });
      runs.xstate.push(leaves());
      runs.scxml.push(interpreter.gen({ name, data: { guards } }).sort());
    }
  }
  return runs;
}
