import { isBearing, type Bearing } from '../schema/direction.ts';
import type { Payment } from './awards.ts';
import { chunked, itemAt, withItem, type Chunked } from './chunked.ts';
import type { Fact } from './fact.ts';
import type { KnownDoors } from './known-doors.ts';
import type { Puzzle } from './puzzle.ts';
import { placeCalled, type Place, type World } from './world.ts';

interface Trail {
  readonly room: number;
  readonly earlier: Trail | undefined;
}

/** The turn on which a puzzle last came into each state, by the state's full name. */
type Entries = Readonly<Record<string, number>>;

/** Stands for a turn that is not known, since saves do not keep it. */
export const SOME_TIME = -1;

/** The player's record. No rule reads it, so the checker need not know it. It follows from what they witness. */
export interface Progress {
  readonly seed: string;
  readonly turn: number;
  readonly score: number;
  readonly awards: readonly Payment[];
  readonly facing: Bearing;
  /** The number of the room before this one, or 0. */
  readonly cameFrom: number;
  /** The visited rooms: by number, and as a list with the latest find first. */
  readonly visited: Chunked<boolean>;
  readonly trail: Trail | undefined;
  /** The puzzles that have spoken to the player. */
  readonly heard: readonly string[];
  /** The things and people that have an `initial` description, and have been moved so that it no longer applies. */
  readonly disturbed: readonly string[];
  /** What the player knows of doors. It may be out of date for the present room: see `noticingDoors`. */
  readonly doors: KnownDoors;
  /** By the number of a puzzle's variable. The states that it starts in are there only once it has come back to them. */
  readonly entries: Chunked<Entries | undefined>;
}

export function newProgress(world: World, seed: string): Progress {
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
    disturbed: [],
    doors: new Map(),
    entries: chunked(world.variables.map(() => undefined)),
  };
  return visit(blank, placeCalled(world, player.in));
}

export function hasVisited(progress: Progress, room: Place): boolean {
  return itemAt(progress.visited, room.number);
}

export function visit(progress: Progress, room: Place): Progress {
  if (hasVisited(progress, room)) return progress;
  const trail = { room: room.number, earlier: progress.trail };
  return { ...progress, visited: withItem(progress.visited, room.number, true), trail };
}

/** Room numbers in the order found. */
export function visitedRooms(progress: Progress): number[] {
  const rooms: number[] = [];
  for (let step = progress.trail; step; step = step.earlier) rooms.push(step.room);
  return rooms.reverse();
}

export function statesEntered(progress: Progress, puzzle: Puzzle): Entries {
  return itemAt(progress.entries, puzzle.variable.number) ?? {};
}

export function enter(progress: Progress, puzzle: Puzzle, states: readonly string[], turn: number): Progress {
  if (states.length === 0) return progress;
  const entries = { ...statesEntered(progress, puzzle) };
  for (const state of states) entries[state] = turn;
  return { ...progress, entries: withItem(progress.entries, puzzle.variable.number, entries) };
}

/**
 * Lists every field, because this runs every turn. Spreads here and in `narrate` cost the house 4% more instructions.
 */
function stepped(
  { seed, score, awards, visited, trail, heard, disturbed, doors, entries }: Progress,
  turn: number,
  facing: Bearing,
  cameFrom: number,
): Progress {
  return { seed, turn, score, awards, facing, cameFrom, visited, trail, heard, disturbed, doors, entries };
}

export function record(world: World, progress: Progress, fact: Fact): Progress {
  switch (fact.kind) {
    case 'turnBegan':
      return stepped(progress, progress.turn + 1, progress.facing, progress.cameFrom);
    case 'moved': {
      if (fact.person !== world.player) return progress;
      const facing = fact.direction && isBearing(fact.direction) ? fact.direction : progress.facing;
      return visit(stepped(progress, progress.turn, facing, fact.from.number), fact.to);
    }
    case 'awarded':
      if (progress.awards.some(({ key }) => key === fact.key)) return progress;
      return { ...progress, score: progress.score + fact.points, awards: [...progress.awards, fact] };
    case 'said':
      if (fact.actor !== world.player || progress.heard.includes(fact.puzzle)) return progress;
      return { ...progress, heard: [...progress.heard, fact.puzzle] };
    case 'disturbed':
      return progress.disturbed.includes(fact.thing.id)
        ? progress
        : { ...progress, disturbed: [...progress.disturbed, fact.thing.id] };
    case 'entered': {
      // To leave a state and enter it again in one step is no change.
      const { puzzle, from, states } = fact;
      const fresh = states.filter((name) => !puzzle.isIn(from, name.slice(puzzle.id.length + 1)));
      return enter(progress, puzzle, fresh, progress.turn);
    }
    default:
      return progress;
  }
}
