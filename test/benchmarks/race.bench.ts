import { PassThrough, Writable } from 'node:stream';
import { SimulatedClock } from 'xstate';
import { createRace } from '../../machines/create-race.ts';
import { openTerminal } from '../../ui/terminal/kit/terminal.ts';
import { showRace } from '../../ui/terminal/race/screen.ts';
import { median, percentile, report, timings } from './measure.ts';

const SIZE = { columns: 200, rows: 50 };
const RACES = 4;

function openSink() {
  const output = Object.assign(new Writable({ decodeStrings: false, write: (_, __, done) => done() }), SIZE);
  return openTerminal({ input: new PassThrough(), output, env: {} });
}

/** The same screen drawn the usual way: one box of coloured text, every line of it changed. */
function boxFrame() {
  const terminal = openSink();
  const box = terminal.box();
  let shift = 0;
  const times = timings(() => {
    const line = ' '.repeat(shift++ % 100) + '▀▄▀';
    box.setContent(
      Array(SIZE.rows)
        .fill(terminal.paint(line.padEnd(SIZE.columns), { bg: 75 }))
        .join('\n'),
    );
    terminal.draw();
  }, 100);
  terminal.close();
  return median(times);
}

/** Every frame of whole races, those that take a step included, from the timer to the written bytes. */
function frames(balloons) {
  const times = [];
  for (let seed = 0; seed <= RACES; seed++) {
    const terminal = openSink();
    const clock = new SimulatedClock();
    let race;
    showRace(terminal, { seed: String(seed), balloons, clock, onRace: (actor) => (race = actor) });
    while (!race.getSnapshot().matches('finished')) {
      const before = terminal.screen.renders;
      const [time] = timings(() => clock.increment(25), 1, 0);
      if (seed > 0 && terminal.screen.renders > before) times.push(time);
    }
    terminal.close();
  }
  return times;
}

const settings = (balloons) => ({ seed: 'bench', balloons, units: 'cells', altitude: 'exact' });

/** Microseconds for each balloon in a step. */
function stepCost(balloons) {
  const times = Array.from({ length: Math.max(3, 2000 / balloons) }, () => {
    const race = createRace(settings(balloons), {}).start();
    return timings(() => race.send({ type: 'step' }), 30, 0);
  });
  return (median(times.flat()) * 1000) / balloons;
}

const baseline = boxFrame();
for (const [balloons, budget] of [
  [6, 5],
  [1000, 33],
]) {
  const times = frames(balloons);
  for (const share of [0.5, 0.99]) {
    const time = percentile(times, share);
    const what = `a frame at 200×50 with ${balloons} balloons, percentile ${share * 100}`;
    report(what, time, 'ms', 'a full-screen blessed box', baseline, [`under ${budget} ms`, time < budget]);
  }
}

const few = stepCost(10);
for (const balloons of [100, 1000]) {
  const cost = stepCost(balloons);
  const target = ['in proportion, within a factor of 2', cost < 2 * few];
  report(`a step, for each of ${balloons} balloons`, cost, 'µs', 'each of 10', few, target);
}

const races = Array.from({ length: 6 }, () => createRace(settings(1000), {}).start());
const stopping = median(timings(() => races.pop().stop(), 5, 1));
const making = median(timings(() => createRace(settings(1000), {}).start(), 5, 1));
report('stopping a race of 1000', stopping, 'ms', 'making one', making);
