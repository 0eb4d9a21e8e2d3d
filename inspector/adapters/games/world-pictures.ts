// What the page is shown of a world, worked out at a cost that grows little with the world's size.
import { planOf } from '../../../src/session/floor-plan.ts';
import type { Json } from '../../../src/util/json.ts';
import { labelOf, stateById } from '../../../src/world/by-id.ts';
import { itemAt } from '../../../src/world/chunked.ts';
import type { FloorPlan } from '../../../src/world/floor-plan.ts';
import { sceneOf } from '../../../src/world/scene.ts';
import type { WorldState } from '../../../src/world/state.ts';
import type { Room, World } from '../../../src/world/world.ts';
import { withChanges, type Change } from '../../journal/changes.ts';

const MOST_ROOMS = 150;

/** Gives the context tree of each state in turn. Each shares with the one before whatever is unchanged. */
export function contextReader(world: World, first: WorldState): (state: WorldState) => Json | undefined {
  let last = first;
  let tree: Json | undefined = {
    turn: first.progress.turn,
    score: first.progress.score,
    ...stateById(world, first),
  };
  return (state) => {
    const changes: Change[] = (['turn', 'score'] as const)
      .filter((key) => state.progress[key] !== last.progress[key])
      .map((key) => ({ path: [key], now: state.progress[key] }));
    for (const variable of state.values === last.values ? [] : world.variables) {
      const { number, kind, section, owner, field } = variable;
      const value = itemAt(state.values, number);
      if (value !== itemAt(last.values, number) && kind !== 'load')
        changes.push({ path: [section, owner, field], now: labelOf(world, variable, value) });
    }
    last = state;
    return (tree = withChanges(tree, changes));
  };
}

function roomsAround(here: Room): Set<Room> {
  const near = new Set([here]);
  for (const room of near) for (const { to } of room.exits) if (to && near.size < MOST_ROOMS) near.add(to);
  return near;
}

/** Gives the whole plan, or of a large world the part around the player, which moves when they reach its edge. */
export function planReader(world: World): (state: WorldState, isRelative: boolean) => FloorPlan {
  let near = new Set<Room>();
  return (state, isRelative) => {
    const scene = sceneOf(world, state, isRelative);
    if (world.rooms.length <= MOST_ROOMS) return planOf(scene, 'whole');
    const { room } = scene;
    if (!near.has(room) || room.exits.some(({ to }) => to && !near.has(to))) near = roomsAround(room);
    const plan = planOf(sceneOf({ ...world, rooms: [...near] }, state, isRelative), 'whole');
    const ids = new Set(plan.rooms.map(({ id }) => id));
    const rooms = plan.rooms.map((each) => ({
      ...each,
      exits: each.exits.map((exit) => (ids.has(exit.to ?? '') ? exit : { ...exit, to: undefined })),
    }));
    return { ...plan, rooms };
  };
}
