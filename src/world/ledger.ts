import type { Fact } from '../turn/fact.ts';
import { chunked, itemAt, withItem, type Chunked } from './chunked.ts';
import { isBearing, type Bearing } from './direction.ts';
import { placeCalled, type Place, type World } from './world.ts';

interface Trail {
  readonly room: number;
  readonly earlier: Trail | undefined;
}

/** The player's record. No rule reads it, so the checker need not know it. It follows from the facts. */
export interface Ledger {
  readonly seed: string;
  readonly turn: number;
  readonly score: number;
  readonly awards: readonly string[];
  readonly facing: Bearing;
  /** The number of the room before this one, or 0. */
  readonly cameFrom: number;
  /** The visited rooms: by number, and as a list with the latest find first. */
  readonly visited: Chunked<boolean>;
  readonly trail: Trail | undefined;
  /** The puzzles that have spoken to the player. */
  readonly heard: readonly string[];
}

export function newLedger(world: World, seed: string): Ledger {
  const { player } = world.definition;
  const visited = chunked(Array.from({ length: world.rooms.length + 1 }, () => false));
  const facing = player.facing ?? 'north';
  const blank = {
    seed,
    turn: 0,
    score: 0,
    awards: [],
    facing,
    cameFrom: 0,
    visited,
    trail: undefined,
    heard: [],
  };
  return visit(blank, placeCalled(world, player.in));
}

export function hasVisited(ledger: Ledger, room: Place): boolean {
  return itemAt(ledger.visited, room.number);
}

export function visit(ledger: Ledger, room: Place): Ledger {
  if (hasVisited(ledger, room)) return ledger;
  const trail = { room: room.number, earlier: ledger.trail };
  return { ...ledger, visited: withItem(ledger.visited, room.number, true), trail };
}

/** Room numbers in the order found. */
export function visitedRooms(ledger: Ledger): number[] {
  const rooms: number[] = [];
  for (let step = ledger.trail; step; step = step.earlier) rooms.push(step.room);
  return rooms.reverse();
}

/** Spelt out, because this runs every turn, and a spread is slow. */
function stepped(
  { seed, score, awards, visited, trail, heard }: Ledger,
  turn: number,
  facing: Bearing,
  cameFrom: number,
): Ledger {
  return { seed, turn, score, awards, facing, cameFrom, visited, trail, heard };
}

export function record(world: World, ledger: Ledger, fact: Fact): Ledger {
  switch (fact.kind) {
    case 'turnBegan':
      return stepped(ledger, ledger.turn + 1, ledger.facing, ledger.cameFrom);
    case 'moved': {
      if (fact.person !== world.player) return ledger;
      const facing = fact.direction && isBearing(fact.direction) ? fact.direction : ledger.facing;
      return visit(stepped(ledger, ledger.turn, facing, fact.from.number), fact.to);
    }
    case 'awarded':
      if (ledger.awards.includes(fact.award)) return ledger;
      return { ...ledger, score: ledger.score + fact.points, awards: [...ledger.awards, fact.award] };
    case 'said':
      if (fact.actor !== world.player || ledger.heard.includes(fact.puzzle)) return ledger;
      return { ...ledger, heard: [...ledger.heard, fact.puzzle] };
    default:
      return ledger;
  }
}
