// Winning a long game one subgoal at a time. Aimed at the win, a search wants everything at once, and full hands leave it
// picking up one thing for another without end. Aimed at one subgoal, it knows what can be put down.
import { timersIn } from '../rules/factors.ts';
import { outcomeIn, type Relation, type Rules } from '../rules/relations.ts';
import { admits, type Access, type Constraint } from '../rules/set-board.ts';
import { bestFirst, Queue, type SearchProblem } from './planner.ts';
import type { RelaxedGame } from './relaxed.ts';
import { shortenRoute } from './shorten.ts';
import type { Route, SearchState, Stepper } from './stepper.ts';

/** States that the search for one subgoal may store, and the search for the rest of the way. */
const STORED = { subgoal: 2500, rest: 6000 };
/** After so many subgoals have failed from one state, those from the state before it get their turn. */
const SUBGOALS_TO_A_RANK = 4;
/** What is done only for the sake of something else, and is best left until then. */
const MEANS = new Set<string | undefined>([
  'take',
  'drop',
  'light',
  'extinguish',
  'wear',
  'takeOff',
  'putIn',
  'putOn',
]);

export interface Staging {
  readonly relaxed: RelaxedGame;
  /** The relaxed game's atoms. */
  readonly goal: readonly number[];
  /** The changes that can never be undone. A move that makes one is a subgoal, whatever its verb. */
  readonly lasting: ReadonlySet<Access>;
}

/** As `VARIABLE VALUE`, the places where a win wants things to lie. To bring one there is a subgoal. */
function homesIn({ world, relations }: Rules): Set<string> {
  return new Set(
    relations
      .filter((relation) => outcomeIn(world, relation) === 'won')
      .flatMap(({ accesses }) => accesses)
      .filter(({ variable, from }) => world.variables[variable]?.kind === 'place' && from.length === 1)
      .flatMap(({ variable, from: [place] }) =>
        place === world.player.number ? [] : `${variable} ${place}`,
      ),
  );
}

/** Puts out each light that can be lit again at once, since it may be burning something that will be wanted. */
function thrifty(stepper: Stepper, from: Route): Route {
  if (timersIn(stepper.rules).length === 0) return from;
  const doing = (verb: string, { state }: Route): Relation[] =>
    stepper.actions(state).filter(({ command }) => command?.verb === verb);
  return doing('extinguish', from).reduce((route, putOut) => {
    const dark = admits(putOut.accesses, route.state) ? stepper.take(route, putOut) : undefined;
    const canRelight =
      dark && doing('light', dark).some(({ command }) => command?.thing === putOut.command?.thing);
    return canRelight ? dark : route;
  }, from);
}

/** Gives up once the searches that failed have stored `most` states in all. */
export function byStages(
  problem: SearchProblem,
  { relaxed, lasting, goal }: Staging,
  start: Route,
  most: number,
): Route | undefined {
  const { world } = problem.stepper.rules;
  const resultOf = ({ accesses }: Relation): Constraint[] =>
    accesses.flatMap(({ variable, to }) => {
      const { kind } = world.variables[variable] ?? {};
      return typeof to === 'number' && kind && kind !== 'load' && kind !== 'ending'
        ? { variable, from: [to] }
        : [];
    });
  const homes = homesIn(problem.stepper.rules);
  const isSubgoal = (relation: Relation): boolean =>
    !MEANS.has(relation.command?.verb) ||
    relation.accesses.some(
      (access) => lasting.has(access) || homes.has(`${access.variable} ${String(access.to)}`),
    );
  const atomsOf = (result: Constraint[]): number[] => result.map((one) => relaxed.atom(one));
  /** Those of the relaxed plan, the nearest first. */
  const subgoalsAt = (state: SearchState): Constraint[][] | undefined =>
    relaxed
      .plan(state, goal)
      ?.tasks.filter(isSubgoal)
      .map(resultOf)
      .filter((result) => result.length > 0)
      .map((result) => ({ result, steps: relaxed.plan(state, atomsOf(result))?.steps ?? 0 }))
      .sort((a, b) => a.steps - b.steps)
      .map(({ result }) => result);

  /** With no subgoal, it is the rest of the way that is to be tried. */
  const queue = new Queue<{ readonly from: Route; readonly subgoal?: Constraint[] }>();
  const seen = new Set<string>();
  function arrive(from: Route): void {
    const subgoals = seen.has(problem.keyOf(from.state)) ? undefined : subgoalsAt(from.state);
    seen.add(problem.keyOf(from.state));
    if (!subgoals) return;
    for (const [i, subgoal] of subgoals.entries())
      queue.add(subgoals.length + Math.floor(i / SUBGOALS_TO_A_RANK), { from, subgoal });
    if (subgoals.length === 0) queue.add(0, { from });
  }

  arrive(start);
  for (let left = most, next = queue.next(); next && left > 0; next = queue.next()) {
    const { from, subgoal } = next;
    const isWinnable = (state: SearchState): boolean =>
      problem.isWorthwhile(state) && relaxed.plan(state, goal) !== undefined;
    const isGoal = (state: SearchState): boolean =>
      problem.isGoal(state) || (subgoal !== undefined && admits(subgoal, state) && isWinnable(state));
    const stage = { ...problem, isGoal, isViable: isWinnable };
    const allowed = subgoal ? STORED.subgoal : STORED.rest;
    const found = bestFirst(stage, relaxed, subgoal ? atomsOf(subgoal) : goal, from, allowed);
    if (found && problem.isGoal(found.state)) return found;
    if (found) arrive(thrifty(problem.stepper, shortenRoute(stage, found, 'quickly', from)));
    else left -= allowed;
  }
  return undefined;
}
