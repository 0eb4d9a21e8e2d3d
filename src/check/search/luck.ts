// What a player does about luck: tries again, or waits. These play on the real game, where a draw can fail.
import { admits, after } from '../rules/access.ts';
import type { Relation } from '../rules/relations.ts';
import { wanderersOf } from '../common/wanderers.ts';
import { endsIn, standingAt, stepsOf, type Goal, type Route, type Stepper } from './stepper.ts';

/** One chance in a hundred comes up within so many tries nineteen times in twenty. */
const MOST_TRIES = 300;

/** Gives the command until it goes as the relation says, or can no longer be given. */
export function insist(stepper: Stepper, from: Route, relation: Relation): Route {
  if (!relation.isChance || !from.game) return stepper.take(from, relation);
  const { phase } = stepper.rules;
  const writes = relation.accesses.filter(({ variable, to }) => to !== undefined && variable !== phase);
  for (let route = from, tries = 1; ; tries++) {
    const next = stepper.take(route, relation);
    const before = route.state;
    const hasWorked = writes.every(
      (one) => next.state[one.variable] === after(one, before[one.variable] ?? 0),
    );
    if (hasWorked || tries === MOST_TRIES || !admits(relation.accesses, next.state)) return next;
    route = next;
  }
}

/** Lets at most so many turns pass, until the route is one that is wanted. Nothing if it never is, or the game ends first. */
export function waitFor(
  stepper: Stepper,
  from: Route,
  isWanted: (route: Route) => boolean,
  turns = MOST_TRIES,
): Route | undefined {
  for (let route = from; route.length < from.length + turns;) {
    const idle = stepper.idleAt(route.state);
    if (!idle) return undefined;
    const next = stepper.take(route, idle);
    // Without a real game's luck, a turn that changes nothing will never change anything.
    if (!next.game && next.state.every((value, variable) => value === route.state[variable]))
      return undefined;
    if (isWanted(next)) return next;
    route = next;
  }
  return undefined;
}

/** Turns that may be played for each step of a route, before a seed is given up. */
const TURNS_TO_A_STEP = 8;

/**
 * Plays a route on a real game that begins at `start`, and waits wherever luck would spoil it, since a turn later the
 * draws are others. It is a depth-first search over the steps taken and the turns played, which goes back as far as it must.
 */
export function dodgingLuck(
  relational: Stepper,
  real: Stepper,
  start: Route,
  route: Route,
  isGoal: Goal,
): Route | undefined {
  const steps = stepsOf(route);
  const wanderers = wanderersOf(real.rules.world).map(({ at }) => at.number);

  /** Whether the rest of the route would still do, with the likeliest luck, and with people where it has them. */
  function isOnCourse({ state }: Route, taken: number): boolean {
    const planned = (steps[taken]?.route.last?.before ?? route).state;
    const own = state.slice();
    for (const at of wanderers) own[at] = planned[at] ?? 0;
    if (own.every((value, variable) => value === planned[variable])) return true;
    let rest = standingAt(own);
    for (const { relation } of steps.slice(taken)) {
      const move = relational.moveFor(rest.state, relation.command);
      if (!move) return false;
      if (endsIn((rest = relational.take(rest, move)), isGoal)) return true;
    }
    return false;
  }

  const open = [{ at: start, taken: 0 }];
  const seen = new Set<string>();
  for (
    let next = open.pop();
    next && seen.size < MOST_TRIES + steps.length * TURNS_TO_A_STEP;
    next = open.pop()
  ) {
    const { at, taken } = next;
    if (endsIn(at, isGoal)) return at;
    const step = steps[taken];
    if (!step || seen.size === seen.add(`${taken} ${at.length}`).size || !isOnCourse(at, taken)) continue;
    const idle = real.idleAt(at.state);
    const onward = real.take(at, step.relation);
    if (idle) open.push({ at: real.take(at, idle), taken });
    // A command that failed has only let a turn pass, and one that was out of reach not even that.
    if (onward !== at)
      open.push(...(step.relation.isChance ? [{ at: onward, taken }] : []), { at: onward, taken: taken + 1 });
  }
  return undefined;
}
