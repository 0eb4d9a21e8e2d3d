import type { Bearing } from '../../src/schema/direction.ts';

export interface Cell {
  readonly column: number;
  readonly row: number;
}

export const STEP: Readonly<Record<Bearing, Cell>> = {
  north: { column: 0, row: -1 },
  northeast: { column: 1, row: -1 },
  east: { column: 1, row: 0 },
  southeast: { column: 1, row: 1 },
  south: { column: 0, row: 1 },
  southwest: { column: -1, row: 1 },
  west: { column: -1, row: 0 },
  northwest: { column: -1, row: -1 },
};

export function cellKey(column: number, row: number): number {
  return row * 1_000_003 + column;
}
