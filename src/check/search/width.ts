// Best-first width search, for games in which the relaxed plan misleads. A step is a walk to any room and one action
// there. Three queues take turns, each ordered by the estimate of the state that a step was made from:
//
//   helpful   steps that the relaxed plan asks for
//   novel     steps to a state in which some variable has a value that is new at this estimate
//   random    any step, from a bucket of (estimate, depth) that is drawn at random, as in type-based exploration
//
// So where the estimate says that nothing helps, the search still rubs the lamp a second time. The estimate is the number
// of tasks in the relaxed plan, and each counts double if the player cannot walk to it. A bog that is left only with
// empty hands is no trap to the relaxed game, but it is seen to be one here.
import { addTo } from '../../util/lists.ts';
import { drawInteger, seedRandom, type RandomState } from '../../util/random.ts';
import { isSameCommand } from '../../world/action.ts';
import type { Strategy } from '../common/schedule.ts';
import type { Constraint } from '../rules/access.ts';
import { ANY_ROOM, type Relation } from '../rules/relations.ts';
import { Queue, type Limits, type Outcome, type SearchProblem } from './best-first.ts';
import { insist, waitFor } from './luck.ts';
import type { RelaxedGame, RelaxedPlan } from './relaxed.ts';
import { endsIn, type Route, type SearchState } from './stepper.ts';

/** Extra turns for the helpful queue, each time that the estimate is lower than ever. */
const TURNS_AFTER_PROGRESS = 20;
const LONGEST_WAIT = 60;

interface Node {
  readonly route: Route;
  readonly depth: number;
}

interface Outlook {
  readonly plan: RelaxedPlan;
  /** To each room that can be walked to. */
  readonly walks: readonly Route[];
  readonly estimate: number;
}

/** Each step from a route, and whether the relaxed plan asks for it. Things are put down only here, or where it wants them. */
function* stepsFrom(
  { stepper }: SearchProblem,
  from: Route,
  { plan, walks }: Outlook,
): Generator<[Route, boolean]> {
  const isHelpful = ({ room, command }: Relation): boolean =>
    plan.tasks.some((task) => task.room === room && isSameCommand(task.command, command));
  for (const walk of walks) {
    for (const relation of stepper.tasksAt(walk.state)) {
      const isWanted = isHelpful(relation);
      if (isWanted || walk === from || !stepper.onlyPutsDown(relation))
        yield [insist(stepper, walk, relation), isWanted];
    }
    const isToWaitHere = (room: number): boolean =>
      room === ANY_ROOM ? walk === from : room === walk.state[stepper.room];
    if (!plan.waitingRooms.some(isToWaitHere)) continue;
    const hasNews = ({ state }: Route): boolean => plan.awaited.some((one) => state[one] !== walk.state[one]);
    const waited = waitFor(stepper, walk, hasNews, LONGEST_WAIT);
    if (waited) yield [waited, true];
  }
}

class WidthSearch {
  readonly #helpful = new Queue<Node>();
  readonly #novel = new Queue<Node>();
  readonly #buckets = new Map<string, Node[]>();
  /** By estimate, each variable and value that has been seen, as one number. */
  readonly #seen: Set<number>[] = [];
  /** The keys of the states that have been queued. */
  readonly #met = new Set<string>();
  readonly #expanded = new Set<Node>();
  #random: RandomState;
  #closest = Infinity;
  #favoured = 0;
  #found: Route | undefined;

  constructor(
    private readonly problem: SearchProblem,
    private readonly relaxed: RelaxedGame,
    private readonly goal: readonly number[],
    seed: string,
  ) {
    this.#random = seedRandom(seed);
  }

  *run(start: Route, most: number): Strategy<Outcome> {
    this.#add({ route: start, depth: 0 }, 0, true);
    for (let turn = 0; !this.#found;) {
      const queue = this.#favoured-- > 0 ? this.#helpful : [this.#helpful, this.#novel][turn++ % 3];
      const node = queue?.next() ?? this.#atRandom();
      if (!node) return 'exhausted';
      if (this.#met.size > most) return 'gave up';
      if (this.#expanded.has(node)) continue;
      this.#expand(node);
      yield;
    }
    return this.#found;
  }

  #expand(node: Node): void {
    this.#expanded.add(node);
    const outlook = this.#outlookFrom(node.route);
    if (!outlook) return;
    for (const [route, isHelpful] of stepsFrom(this.problem, node.route, outlook))
      this.#add({ route, depth: node.depth + 1 }, outlook.estimate, isHelpful);
  }

  #outlookFrom(route: Route): Outlook | undefined {
    const { stepper, isWorthwhile } = this.problem;
    const plan = this.relaxed.plan(route.state, this.goal);
    if (!plan) return undefined;
    const walks = [...stepper.walks(route, isWorthwhile)];
    const rooms = new Set(walks.map(({ state }) => state[stepper.room]));
    const estimate = plan.tasks.length + plan.tasks.filter(({ room }) => !rooms.has(room)).length;
    if (estimate < this.#closest) [this.#closest, this.#favoured] = [estimate, TURNS_AFTER_PROGRESS];
    return { plan, walks, estimate };
  }

  #add(node: Node, estimate: number, isHelpful: boolean): void {
    const { isGoal, isWorthwhile, keyOf } = this.problem;
    const { state } = node.route;
    if (endsIn(node.route, isGoal)) this.#found ??= node.route;
    if (!isWorthwhile(state) || this.#met.size === this.#met.add(keyOf(state)).size) return;
    this.problem.stepper.rules.budget.spend(this.#met.size, 4);
    if (isHelpful) this.#helpful.add(estimate, node);
    if (this.#isNovel(state, estimate)) this.#novel.add(estimate, node);
    addTo(this.#buckets, `${estimate} ${node.depth}`, node);
  }

  #isNovel(state: SearchState, estimate: number): boolean {
    const seen = (this.#seen[estimate] ??= new Set());
    const { size } = seen;
    for (let variable = 0; variable < state.length; variable++)
      seen.add((variable << 16) | (state[variable] as number));
    return seen.size > size;
  }

  #atRandom(): Node | undefined {
    if (this.#buckets.size === 0) return undefined;
    const [key = '', bucket = []] = [...this.#buckets][this.#below(this.#buckets.size)] ?? [];
    if (bucket.length === 1) this.#buckets.delete(key);
    return bucket.splice(this.#below(bucket.length), 1)[0];
  }

  #below(count: number): number {
    const [index, random] = drawInteger(this.#random, 0, count - 1);
    this.#random = random;
    return index;
  }
}

export function widthSearch(
  problem: SearchProblem,
  relaxed: RelaxedGame,
  guiding: readonly Constraint[],
  start: Route,
  { most, seed = '' }: Limits,
): Strategy<Outcome> {
  return new WidthSearch(
    problem,
    relaxed,
    guiding.map((one) => relaxed.atom(one)),
    seed,
  ).run(start, most);
}
