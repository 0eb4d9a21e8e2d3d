// A path seen as tasks with walks between. The walks can be found afresh, so tasks can be dropped or reordered.
import { addTo, memoized } from '../../util/lists.ts';
import { isSameCommand, type Command } from '../../world/action.ts';
import type { Relation } from '../rules/relations.ts';
import { admits } from '../rules/set-board.ts';
import type { SearchProblem } from './planner.ts';
import { endsIn, stepsOf, type Route } from './stepper.ts';

export interface Task {
  readonly command: Command | undefined;
  readonly room: number;
  /** The path as far as the task before. */
  readonly lead: Route;
}

const byThing = memoized((relations: readonly Relation[]) => {
  const groups = new Map<string | undefined, Relation[]>();
  for (const relation of relations) addTo(groups, relation.command?.thing, relation);
  return groups;
});

export class Tasks {
  /** Rooms looked at so far. */
  work = 0;

  constructor(private readonly problem: SearchProblem) {}

  /** A walk is a task too if it changes more than the room, or ends the path. */
  of(path: Route, after?: Route): Task[] {
    const { stepper } = this.problem;
    const steps = stepsOf(path).filter(({ route }) => route.length > (after?.length ?? 0));
    const tasks: Task[] = [];
    let lead = steps[0]?.route.last?.before ?? path;
    for (const { relation, route } of steps) {
      if (stepper.isWalking(relation) && route !== path && !stepper.changesMoreThanTheRoom(relation))
        continue;
      tasks.push({ command: relation.command, room: relation.room, lead });
      lead = route;
    }
    return tasks;
  }

  /** Walks to the task's room, or to wherever its thing now lies, and gives its command. Nothing if it cannot. */
  run(from: Route, { command, room }: Task): Route | undefined {
    const { stepper, budget, isGoal, isWorthwhile } = this.problem;
    const isFetching = command?.verb === 'take';
    for (const route of stepper.walks(from, isWorthwhile)) {
      budget.spend(0, 4);
      this.work++;
      if (!isFetching && route.state[stepper.room] !== room) continue;
      const relation = byThing(stepper.relationsAt(route.state))
        .get(command?.thing)
        ?.find((other) => isSameCommand(other.command, command) && admits(other.accesses, route.state));
      if (!relation && isFetching) continue;
      const next = relation && stepper.take(route, relation);
      return next && (endsIn(next, isGoal) || isWorthwhile(next.state)) ? next : undefined;
    }
    return undefined;
  }

  /** Does those that can still be done, and stops at the goal. Nothing if it is not reached. */
  runAll(from: Route, tasks: readonly Task[]): Route | undefined {
    let route = from;
    for (const task of tasks) {
      route = this.run(route, task) ?? route;
      if (endsIn(route, this.problem.isGoal)) return route;
    }
    return undefined;
  }
}
