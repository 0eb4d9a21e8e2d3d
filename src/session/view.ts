// A game at a glance, as plain data for screens and scripts.
import type { StateValue } from 'xstate';
import { statesOf } from '../prose/describe.ts';
import { directionWords } from '../prose/directions.ts';
import { nameIn, roomNameIn } from '../prose/paragraph.ts';
import { stateAt } from '../statechart/statechart.ts';
import { asList } from '../util/lists.ts';
import { hasVisited, statesEntered } from '../world/progress.ts';
import type { Puzzle } from '../world/puzzle.ts';
import { doorsOf } from '../world/reach.ts';
import type { Scene } from '../world/scene.ts';
import { peopleListedIn, thingsCarried, thingsIn } from '../world/sight.ts';
import { statusOf, type Status } from '../world/state.ts';
import { placeCalled } from '../world/world.ts';

/** The fields that `play --json` promises. Names are display names, without article or state. */
export interface View {
  readonly turn: number;
  readonly status: Status | 'quit';
  readonly score: number;
  readonly room: string;
  readonly exits: readonly string[];
  readonly people: readonly string[];
  readonly things: readonly string[];
  readonly carrying: readonly string[];
  /** Every puzzle, met or not. */
  readonly machines: Readonly<Record<string, StateValue>>;
}

export function viewOf(scene: Scene, hasQuit: boolean): View {
  const { board, room, facing } = scene;
  const { world, state } = board;
  return {
    turn: state.progress.turn,
    status: hasQuit ? 'quit' : statusOf(world, state),
    score: state.progress.score,
    room: roomNameIn(scene, room),
    exits: directionWords(doorsOf(board, room), facing),
    people: peopleListedIn(board, room).map(({ name }) => name),
    things: thingsIn(board, room).map((thing) => nameIn(scene, thing)),
    carrying: thingsCarried(board, world.player).map((thing) => nameIn(scene, thing)),
    machines: Object.fromEntries(
      world.puzzles.map((puzzle) => [puzzle.id, puzzle.valueOf(board.read(puzzle.variable))]),
    ),
  };
}

export interface StateTree {
  readonly name: string;
  readonly active: boolean;
  /** Whether the puzzle has ever been in it. */
  readonly seen: boolean;
  /** Whether it is active, and became so in the last turn. */
  readonly changed: boolean;
  readonly parallel: boolean;
  readonly substates: readonly StateTree[];
}

/** What the side panes show besides the view. */
export interface PaneContents {
  readonly seed: string;
  readonly carrying: readonly { readonly name: string; readonly states: readonly string[] }[];
  /** The puzzles met so far, each named by its root. */
  readonly puzzles: readonly StateTree[];
}

export function paneContentsOf(scene: Scene): PaneContents {
  const { board } = scene;
  const { world } = board;
  const { progress } = board.state;
  const isMet = ({ id, config }: Puzzle): boolean =>
    config.meta?.rooms
      ? asList(config.meta.rooms).some((room) => hasVisited(progress, placeCalled(world, room)))
      : progress.heard.includes(id);
  const tree = (puzzle: Puzzle, index: number): StateTree => {
    const { key, name, path, kind, children } = stateAt(puzzle.chart, index);
    const active = puzzle.isIn(board.read(puzzle.variable), path.join('.'));
    const enteredOn = statesEntered(progress, puzzle)[name];
    return {
      name: key,
      active,
      seen: enteredOn !== undefined || puzzle.opening.entered.includes(name),
      changed: active && enteredOn === progress.turn,
      parallel: kind === 'parallel',
      substates: children.map((child) => tree(puzzle, child)),
    };
  };
  return {
    seed: progress.seed,
    carrying: thingsCarried(board, world.player).map((thing) => ({
      name: nameIn(scene, thing),
      states: statesOf(board, thing),
    })),
    puzzles: world.puzzles.filter(isMet).map((puzzle) => tree(puzzle, 0)),
  };
}
