// What the player knows of doors. Open or closed is plain from beside one, even in the dark. A lock is not.
import type { Board } from './board.ts';
import { exists, has, isStanding, whereIs } from './reach.ts';

export const DOOR_STATES = ['open', 'closed', 'locked'] as const;
export type DoorState = (typeof DOOR_STATES)[number];

/** By id, as each was last met. */
export type KnownDoors = ReadonlyMap<string, DoorState>;

/**
 * Updates what is known of the doors of the player's room. `lock` is the thing that has just been locked, unlocked or
 * tried.
 */
export function noticingDoors(board: Board, before: KnownDoors, lock?: string): KnownDoors {
  let known = before;
  for (const exit of whereIs(board, board.world.player)?.exits ?? []) {
    const door = exit.barrier;
    if (!door || !exists(board, exit)) continue;
    const isLocked = door.id === lock ? has(board, door, 'locked') : known.get(door.id) === 'locked';
    const shut = isLocked ? 'locked' : 'closed';
    const state = !isStanding(board, door) ? undefined : has(board, door, 'open') ? 'open' : shut;
    if (state === known.get(door.id)) continue;
    const others = [...known].filter(([id]) => id !== door.id);
    known = new Map(state ? [...others, [door.id, state]] : others);
  }
  return known;
}
