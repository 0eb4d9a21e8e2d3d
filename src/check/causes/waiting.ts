// Letting time run out.
import type { Inquiry } from '../proof/inquiry.ts';
import { tickedIn } from '../rules/factors.ts';
import { waitFor } from '../search/luck.ts';
import type { Route } from '../search/stepper.ts';

/** Turns for a rule to notice that time is up, and for people to get where they were sent. */
const EXTRA_TURNS = 12;

/** The route with as many waits as it takes for the relaxed game to see a goal lost, if any number will. */
export function waitedUntilLost({ solver, plainlyLost }: Inquiry, from: Route): Route | undefined {
  const stepper = from.game ? solver.seeded : solver.stepper;
  const turns = EXTRA_TURNS + Math.max(0, ...tickedIn(solver.rules).map(({ size }) => size));
  const waits: Route[] = [];
  waitFor(stepper, from, (route) => !solver.isPlaying(route.state) || !waits.push(route), turns);
  const isLost = (at: number): boolean => plainlyLost((waits[at] as Route).state) !== undefined;
  if (waits.length === 0 || !isLost(waits.length - 1)) return undefined;
  // What is lost stays lost, so the first such turn can be found by bisection.
  let [low, high] = [0, waits.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isLost(middle)) high = middle;
    else low = middle + 1;
  }
  return waits[high];
}
