import { planOf } from '../../src/session/floor-plan.ts';
import { openAfresh } from '../../src/session/opening.ts';
import { sceneOf } from '../../src/world/scene.ts';
import type { World } from '../../src/world/world.ts';
import { floorPlanSvg } from '../floor-plan/svg.ts';

/** A world's whole floor plan, with everyone and everything where they start. */
export function mapSvg(world: World): string {
  const state = openAfresh(world, 'map', { input: 'parser', directions: 'compass', brief: false }, []);
  return floorPlanSvg(planOf(sceneOf(world, state, false), 'whole'));
}
