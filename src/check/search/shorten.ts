import type { SearchProblem } from './best-first.ts';
import { stepsOf, type Route } from './stepper.ts';
import { Tasks, type Task } from './tasks.ts';

/** Counted in rooms looked at, so that the result does not depend on the machine's speed. */
const MOST_WORK = 150_000;

/** A found path wanders. This drops the tasks that it can do without, and brings others forward, but only `after` a part of it. */
export function shortenRoute(
  problem: SearchProblem,
  found: Route,
  how: 'quickly' | 'thoroughly' = 'quickly',
  after?: Route,
): Route {
  const tasks = new Tasks(problem);
  let best = found;
  let plan = tasks.of(best, after);

  /** Keeps the path up to one task, and tries these in place of the rest. */
  function attempt(at: number, rest: readonly Task[]): boolean {
    const lead = plan[at]?.lead;
    const route = lead && tasks.work < MOST_WORK ? tasks.runAll(lead, rest) : undefined;
    if (!route) return false;
    const [saved, next] = [best.length - route.length, tasks.of(route, after)];
    if (saved < 0 || (saved === 0 && next.length >= plan.length)) return false;
    [best, plan] = [route, next];
    return true;
  }

  /** Tries picking a thing up now and leaving it by a later task, where it will be nearer to hand when wanted. */
  function stage(at: number, rest: readonly Task[], later: number): boolean {
    const take = rest[later];
    if (how === 'quickly' || take?.command?.verb !== 'take') return false;
    const command = { ...take.command, verb: 'drop' };
    return rest
      .slice(0, later)
      .some(
        ({ room }, i) =>
          room !== rest[i - 1]?.room &&
          attempt(at, [take, ...rest.toSpliced(i, 0, { ...take, command, room })]),
      );
  }

  /** Tries doing a later task now, if the walk to this one passes through its room anyway. */
  function bringForward(at: number): void {
    const rest = plan.slice(at);
    const walk = stepsOf(rest[1]?.lead ?? best).slice(rest[0]?.lead.length);
    const rooms = new Set(walk.map(({ relation }) => relation.room));
    for (const [later, task] of rest.entries()) {
      if (later === 0 || !rooms.has(task.room) || task.command?.verb === 'go') continue;
      if (attempt(at, [task, ...rest.toSpliced(later, 1)]) || stage(at, rest, later)) return;
    }
  }

  /** Tries doing all of a later visit to a room now, if that is next door. It may save a whole journey. */
  function visitNow(at: number): void {
    const rest = plan.slice(at);
    const here = rest[0]?.lead.state[problem.stepper.room] ?? 0;
    for (const [later, { room }] of rest.entries()) {
      const isNextDoor = problem.stepper.walksFrom(here).some(({ to }) => to === room);
      if (later === 0 || !isNextDoor || rest[later - 1]?.room === room) continue;
      const end = rest.findIndex((task, i) => i > later && task.room !== room);
      if (end > 0 && attempt(at, [...rest.slice(later, end), ...rest.toSpliced(later, end - later)])) return;
    }
  }

  attempt(0, plan);
  for (let was = Infinity; best.length < was;) {
    was = best.length;
    for (let at = plan.length - 2; at >= 0; at--) attempt(at, plan.slice(at + 1));
    for (let at = 0; at < plan.length && tasks.work < MOST_WORK; at++) bringForward(at);
    for (let at = 0; how === 'thoroughly' && at < plan.length; at++) visitNow(at);
  }
  return best;
}

/** The shortest way to finish an earlier path's tasks from a state that has strayed from it, if they still serve. */
export function resume(problem: SearchProblem, earlier: Route, from: Route): Route | undefined {
  const tasks = new Tasks(problem);
  const plan = tasks.of(earlier);
  let best: Route | undefined;
  for (let at = 0; at < plan.length && tasks.work < MOST_WORK; at++) {
    const route = tasks.runAll(from, plan.slice(at));
    if (route && (!best || route.length < best.length)) best = route;
  }
  return best;
}
