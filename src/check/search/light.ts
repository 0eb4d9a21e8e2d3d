// A player would rather see where they are going. Before a route gropes into the dark, it goes round, or fetches a
// light and lights it, if that makes the way only a little longer.
import { isSameCommand } from '../../world/action.ts';
import { isLit, playerRoom } from '../../world/reach.ts';
import type { Movable } from '../../world/world.ts';
import { admits, only } from '../rules/access.ts';
import { membersOf } from '../rules/nearby.ts';
import { answerIn } from '../rules/value-board.ts';
import { EFFORT, type Planner } from './planner.ts';
import { shortenRoute } from './shorten.ts';
import type { Solver } from './solver.ts';
import { stepsOf, type Route, type SearchState } from './stepper.ts';
import { Tasks, type Task } from './tasks.ts';

/** The further commands that it is worth, not to spend one turn in the dark. */
const WORTH_OF_LIGHT = 5;
/** Steps before the dark from which a light may be fetched, beside the last. */
const LOOKING_BACK = [4, Infinity];
/** Later ones wait until the plan is made again. */
const MOST_DARK_PLACES = 6;

/** The last step of a route before some darkness, and the first after it. */
interface Crossing {
  readonly brink: Route;
  readonly beyond: Route;
}

/** How many steps of its route have been taken when a task's command is given. */
const timeOf = ({ lead, turns }: Task): number => lead.length + turns;

class Lighting {
  readonly #tasks: Tasks;

  constructor(
    private readonly solver: Solver,
    private readonly planner: Planner,
    found: Route,
  ) {
    this.#tasks = new Tasks(solver.problem(found, planner.isGoal, planner.isWorthwhile));
  }

  costOf(route: Route): number {
    return (
      route.length + WORTH_OF_LIGHT * stepsOf(route).filter((step) => this.#isDark(step.route.state)).length
    );
  }

  crossingsOf(route: Route): Crossing[] {
    const steps = stepsOf(route).map((step) => step.route);
    return steps.flatMap(({ state, length, last }) => {
      const brink = last?.before;
      if (!brink || !this.#isDark(state) || (length > 1 && this.#isDark(brink.state))) return [];
      return { brink, beyond: steps.slice(length).find((step) => !this.#isDark(step.state)) ?? route };
    });
  }

  /** Other routes, which may be spared this crossing. */
  *rivalsOf(route: Route, crossing: Crossing): Generator<Route | undefined> {
    const { solver, planner } = this;
    const steps = stepsOf(crossing.brink).map((step) => step.route.last?.before ?? route);
    const starts = new Set([
      crossing.brink,
      ...LOOKING_BACK.flatMap((back) => steps.at(-back) ?? steps[0] ?? []),
    ]);
    const isWorthwhile = (state: SearchState): boolean => planner.isWorthwhile(state) && !this.#isDark(state);
    for (const from of starts) {
      const inLight = solver.problem(from, planner.isGoal, isWorthwhile);
      const sameTasks = new Tasks(inLight).runAll(from, this.#tasks.of(route, from));
      yield sameTasks ?? solver.plan(inLight, [planner.goal], from, EFFORT.peek);
    }
    for (const light of membersOf(solver.world)('lights')) {
      const lastHeld = steps.findLast(({ state }) => state[light.at.number] === solver.world.player.number);
      for (const from of new Set([...starts, lastHeld ?? crossing.brink])) {
        const lit = this.#fetch(light, from);
        const ways = this.#waysToCarry(
          light,
          this.#tasks.of(route, from),
          steps.slice(from.length),
          crossing,
        );
        if (lit) for (const tasks of ways) yield this.#tasks.runAll(lit, tasks);
      }
    }
  }

  #isDark(state: SearchState): boolean {
    const { world, isPlaying } = this.solver;
    return (
      isPlaying(state) && answerIn(world, state, [], (board) => isLit(board, playerRoom(board))) === false
    );
  }

  #fetch({ at, flags }: Movable, from: Route): Route | undefined {
    const { solver } = this;
    const inHand = [only(at.number, solver.world.player.number), only(flags.lit?.number ?? 0, 1)];
    const problem = solver.problem(from, (state) => admits(inHand, state), this.planner.isWorthwhile);
    const fetched = solver.plan(problem, inHand, from, EFFORT.peek);
    return fetched && shortenRoute(problem, fetched, 'quickly', from);
  }

  /**
   * The tasks with the light kept in hand through the crossing. Since it may be one thing too many, it may be put down
   * beyond, and also left at the brink if an `earlier` step passes there.
   */
  *#waysToCarry(
    light: Movable,
    tasks: readonly Task[],
    earlier: readonly Route[],
    { brink, beyond }: Crossing,
  ): Generator<Task[]> {
    const roomOf = ({ state }: Route): number => state[this.solver.stepper.room] ?? 0;
    const at = (verb: string, lead: Route): Task => ({
      command: { verb, thing: light.id },
      room: roomOf(lead),
      lead,
      turns: 0,
    });
    const drop = at('drop', beyond);
    const kept = tasks.filter(
      (task) => timeOf(task) >= beyond.length || !isSameCommand(task.command, drop.command),
    );
    const keptWith = (...added: Task[]): Task[] => [...added, ...kept].sort((a, b) => timeOf(a) - timeOf(b));
    yield kept;
    yield keptWith(drop);
    const passing = earlier.find((step) => roomOf(step) === roomOf(brink));
    if (!passing) return;
    const leaving = [at('drop', passing), at('take', brink)];
    yield keptWith(...leaving);
    yield keptWith(...leaving, drop);
  }
}

export function byLight(solver: Solver, planner: Planner, found: Route): Route {
  const lighting = new Lighting(solver, planner, found);
  let best = found;
  for (let places = 0, after = -1; places < MOST_DARK_PLACES && !found.game; places++) {
    const crossing = lighting.crossingsOf(best).find(({ brink }) => brink.length > after);
    if (!crossing) break;
    for (const rival of lighting.rivalsOf(best, crossing))
      if (rival && lighting.costOf(rival) < lighting.costOf(best)) best = rival;
    after = crossing.brink.length;
  }
  return best;
}
