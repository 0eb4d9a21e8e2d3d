// A way to win that no luck can lose, which planners call a strong cyclic policy. It is built by replanning: plan to
// the win, then from each other outcome of each step to the win or back onto a plan. Where an outcome has no plan,
// every move that could lead to it is barred, and the work begins again. A lock that opens one time in three is safe,
// since each failure leads back onto the plan. A swamp that kills one time in three is not.
import type { Command } from '../../world/action.ts';
import { Queue } from './best-first.ts';
import type { ForkingStepper } from './forking.ts';
import { commandsOf, standingAt, stepsOf, type Route, type SearchState } from './stepper.ts';

/** By a state's key, the commands that win from it with the right luck. Only the first is to be relied on. */
export type Policy = Map<string, readonly Command[]>;

export interface Planning {
  /** It allows no move that could lead to a state for which `search` has failed. */
  readonly stepper: ForkingStepper;
  readonly isWon: (state: SearchState) => boolean;
  /** A route to the win, or nothing if there is none. */
  readonly search: (from: SearchState) => Route | undefined;
}

/** Nothing if some outcome of the route turns out to have no plan. The nearest outcomes are seen to first. */
export function policyAround(first: Route, { stepper, isWon, search }: Planning): Policy | undefined {
  const { keyOf } = stepper;
  const policy: Policy = new Map();
  const open = new Queue<{ state: SearchState; rest: readonly Command[]; turn: number }>();
  const isCovered = (state: SearchState): boolean => isWon(state) || policy.has(keyOf(state));

  function adopt(route: Route, turn: number): void {
    const steps = stepsOf(route);
    const joined = steps.findIndex((step) => isCovered(step.route.state));
    const own = steps.slice(0, joined + 1);
    const end = own.at(-1)?.route ?? route;
    const commands = [...commandsOf(end), ...(policy.get(keyOf(end.state)) ?? [])];
    for (const [i, { relation, route: next }] of own.entries()) {
      const { state } = next.last?.before ?? next;
      policy.set(keyOf(state), commands.slice(i));
      const rest = commands.slice(i + 1);
      for (const outcome of stepper.outcomes(state, relation))
        open.add(turn + i, { state: outcome, rest, turn: turn + i + 1 });
    }
  }

  adopt(first, 0);
  for (let next = open.next(); next; next = open.next()) {
    const { state, rest, turn } = next;
    if (isCovered(state)) continue;
    // Most luck changes nothing that the rest of the plan needs.
    const route = stepper.follow(standingAt(state), rest, isCovered) ?? search(state);
    if (!route) return undefined;
    adopt(route, turn);
  }
  return policy;
}
