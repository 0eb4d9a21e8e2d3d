// A path seen as tasks with walks between. The walks can be found afresh, so tasks can be dropped or reordered.
import { addTo, memoized } from '../../util/lists.ts';
import { isSameCommand, type Command } from '../../world/action.ts';
import { admits } from '../rules/access.ts';
import type { Relation } from '../rules/relations.ts';
import type { SearchProblem } from './best-first.ts';
import { insist, waitFor } from './luck.ts';
import { endsIn, stepsOf, type Route } from './stepper.ts';

export interface Task {
  readonly command: Command | undefined;
  readonly room: number;
  /** The path as far as the task before. */
  readonly lead: Route;
  /** The turns that passed between that task and this. They may have been needed, as while something bakes. */
  readonly turns: number;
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
      tasks.push({
        command: relation.command,
        room: relation.room,
        lead,
        turns: route.length - lead.length - 1,
      });
      lead = route;
    }
    return tasks;
  }

  /** Walks to the task's room, or to wherever its thing now lies, and gives its command. Nothing if it cannot. */
  run(from: Route, task: Task): Route | undefined {
    const { stepper, isGoal, isWorthwhile } = this.problem;
    const isFetching = task.command?.verb === 'take';
    for (const walk of stepper.walks(from, isWorthwhile)) {
      this.work++;
      const isThere = walk.state[stepper.room] === task.room;
      if (!isFetching && !isThere) continue;
      const spare = isThere ? from.length + task.turns - walk.length : 0;
      const isReady = (route: Route): boolean => this.#relationFor(route, task) !== undefined;
      const route = isReady(walk) ? walk : waitFor(stepper, walk, isReady, spare);
      if (!route && isFetching) continue;
      const relation = route && this.#relationFor(route, task);
      const next = relation && insist(stepper, route, relation);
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

  #relationFor({ state }: Route, { command }: Task): Relation | undefined {
    return byThing(this.problem.stepper.relationsAt(state))
      .get(command?.thing)
      ?.find((other) => isSameCommand(other.command, command) && admits(other.accesses, state));
  }
}
