import { Budget } from '../../../src/check/common/budget.ts';
import { finish, inTurn, WAIT } from '../../../src/check/common/schedule.ts';

function schedule() {
  const [budget, log] = [new Budget(), []];
  function* worker(name, steps, cost) {
    for (let step = 0; step < steps; step++) yield (log.push(name), void budget.spend(0, cost));
  }
  return { log, worker, run: (...strategies) => finish(inTurn(budget, strategies), budget, 1000) };
}

test('a strategy that never ends starves no other, and work is shared whatever a step costs', () => {
  const { log, worker, run } = schedule();
  run(worker('a', Infinity, 30), worker('b', 6, 10));
  expect(log.slice(0, 9).join('')).toBe('abbbabbba');
});

test('a step that cannot be paused waits until the others have had as much work', () => {
  const { log, worker, run } = schedule();
  function* proof() {
    yield 45;
    log.push('p');
  }
  run(proof(), worker('a', 7, 10));
  expect(log.join('')).toBe('aaaaapaa');
});

test('a strategy that waits goes on when it can, and does not keep the schedule from ending', () => {
  const { log, worker, run } = schedule();
  function* waiting(name, turns) {
    while (log.length < turns) yield WAIT;
    log.push(name);
  }
  run(waiting('w', 2), waiting('never', 99), worker('a', 3, 10));
  expect(log.join('')).toBe('aawa');
});
