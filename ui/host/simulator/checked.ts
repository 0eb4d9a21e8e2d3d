import { addressOf, type Found, type Replay } from '../../../inspector/simulate/messages.ts';
import { checkMachine, type Result } from '../../../src/machine-check/check.ts';
import type { Outline } from '../../../src/machine-check/outline.ts';
import { stateAt, transitionAt } from '../../../src/statechart/statechart.ts';
import { counted } from '../../../src/text/english.ts';
import { assume, UserError } from '../../../src/util/errors.ts';

export interface Checked extends Result {
  readonly name: string;
  readonly chart: Outline;
}

const [SECONDS, STEPS] = [60, 500_000];

/** The machines share the time, and each may take `steps` microsteps. */
export function checkAll(machines: readonly Found[], seconds = SECONDS, steps = STEPS): Checked[] {
  const deadline = performance.now() + seconds * 1000;
  const limits = { steps, isOutOfTime: () => performance.now() > deadline };
  return machines.map(({ name, outline }) => {
    const chart = assume(outline, `the outline of ${name}`);
    return { name, chart, ...checkMachine(chart, limits) };
  });
}

/** The run of a finding, by its number among those that `check` prints for these machines. */
export function replayOf(machines: readonly Found[], number: number): Replay {
  const all = checkAll(machines).flatMap((checked) =>
    checked.findings.map(({ run }) => ({ ...checked, run })),
  );
  const found = all[number - 1];
  if (!found)
    throw new UserError(`There is no finding ${number}: check has ${counted(all.length, 'finding')} here.`);
  const { name, chart, run } = found;
  if (!run) throw new UserError(`No run is known to lead to finding ${number}, so there is none to play.`);
  const address = (index: number): string => {
    const { source, event, rank } = transitionAt(chart, index);
    return addressOf(stateAt(chart, source).path, event, rank);
  };
  return {
    name,
    steps: run.map(({ event, taken }) => ({ event, taken: taken.map((each) => each.map(address)) })),
  };
}
