import type { Bearing, Direction } from '../schema/direction.ts';

/** One side of a door, as a map shows it. A door that works both ways appears in both rooms. */
export interface PlanExit {
  readonly direction: Direction;
  /** A room of the plan. Absent where the far side is unexplored, or is no room. */
  readonly to?: string;
  /** It needs a key, or has a door that is known to be locked. */
  readonly locked: boolean;
  /** The thing that is its door, unless that is locked. */
  readonly door?: 'open' | 'closed' | undefined;
  readonly narrow: boolean;
  /** Known to have no door back. */
  readonly oneWay: boolean;
}

export interface PlanRoom {
  readonly id: string;
  readonly name: string;
  readonly exits: readonly PlanExit[];
  /** Display names. */
  readonly people: readonly string[];
  readonly things: readonly string[];
}

/** All that a map may show, as plain JSON: what the player knows of a world, or the whole of it. */
export interface FloorPlan {
  /** The start room first, then in the order found, so that a growing plan keeps its shape. */
  readonly rooms: readonly PlanRoom[];
  /** The player's room. */
  readonly here: string;
  /** Given only when the game uses relative directions. */
  readonly facing?: Bearing;
}
