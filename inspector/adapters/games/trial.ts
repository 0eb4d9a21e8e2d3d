// A copy of a game on which advice is tried out.
import { lineFor } from '../../../src/parser/command-line.ts';
import { the } from '../../../src/prose/nouns.ts';
import { guardEntry } from '../../../src/puzzle/guard.ts';
import { settle } from '../../../src/puzzle/hear.ts';
import { playTurn, type TurnResult } from '../../../src/turn/phases.ts';
import type { Command } from '../../../src/world/action.ts';
import { LiveBoard } from '../../../src/world/live-board.ts';
import type { Puzzle } from '../../../src/world/puzzle.ts';
import { doorsOf, inReach, playerRoom } from '../../../src/world/reach.ts';
import { siteOf } from '../../../src/world/sites.ts';
import { statusOf, type WorldState } from '../../../src/world/state.ts';
import type { PuzzleStep } from '../../../src/world/trace.ts';
import type { Noun, Room, World } from '../../../src/world/world.ts';
import { grant, isMet, needWords, nounOf, spelledOut, withValue, type Need } from './needs.ts';

export interface Trial {
  readonly puzzle: Puzzle;
  readonly board: LiveBoard;
  /** What was granted, in words, and what was played. */
  readonly steps: readonly (string | Command)[];
  /** What the puzzle did meanwhile. */
  readonly heard: readonly PuzzleStep[];
  /** The things that were granted. */
  readonly fetched: readonly Noun[];
  /** The answers that were granted to `chance` guards, by where each is written. */
  readonly luck?: ReadonlyMap<string, boolean>;
  /** Of the last command. */
  readonly result?: TurnResult;
}

const objectsOf = ({ nouns }: World, { thing, second }: Command): Noun[] =>
  [thing, second].flatMap((id) => nouns.get(id ?? '') ?? []);

/** A line that can be typed as it stands. */
export function commandWords(world: World, command: Command): string {
  const line = objectsOf(world, command).reduce(
    (words, noun) =>
      words.replace(
        new RegExp(`(?: the)? ${noun.name.replace(/[^\p{L}\p{N} ]/gu, '.')}(?!\\S)`, 'iu'),
        () => ` ${the(noun)}`,
      ),
    lineFor(world, command),
  );
  return command.verb === 'go' && !line.includes(' ') ? `go ${line}` : line;
}

/** Lets the real engine go on from a state. Nothing if that loses the game. */
function run(
  trial: Trial,
  state: WorldState,
  step: string | Command,
  act: (board: LiveBoard) => TurnResult | void,
): Trial | undefined {
  const { puzzle, steps, heard } = trial;
  const board = new LiveBoard(trial.board.world, state, 'explaining');
  const draw = board.draw.bind(board);
  board.draw = (key, percent) => trial.luck?.get(key.slice(0, key.lastIndexOf(' '))) ?? draw(key, percent);
  const result = act(board) ?? undefined;
  if (statusOf(board.world, board.state) === 'lost') return undefined;
  const more = board.happenings.flatMap(({ fact }) =>
    fact.kind === 'stepped' && fact.step.puzzle === puzzle.id ? fact.step : [],
  );
  return { ...trial, board, steps: [...steps, step], heard: [...heard, ...more], result };
}

export const played = (trial: Trial, command: Command): Trial | undefined =>
  run(trial, trial.board.state, command, (board) => playTurn(board, command));

const granted = (trial: Trial, board: LiveBoard | undefined, words: string): Trial | undefined =>
  board && run(trial, board.state, words, settle);

/** The walk is granted but for its last step, which puzzles may notice. */
export function walkedTo(trial: Trial, goal: Room, words: string): Trial | undefined {
  const { world, state } = trial.board;
  const here = playerRoom(trial.board);
  if (here === goal) return trial;
  const standingIn = (room: Room): LiveBoard | undefined =>
    withValue(world, state, world.player.at, room.number);
  for (const room of new Set([here, ...world.rooms]))
    for (const { direction } of doorsOf(trial.board, room).filter(({ to }) => to === goal)) {
      const next = run(trial, standingIn(room)?.state ?? state, words, (board) =>
        playTurn(board, { verb: 'go', direction }),
      );
      if (next && playerRoom(next.board) === goal) return next;
    }
  return granted(trial, standingIn(goal), words);
}

const fetching = (trial: Trial, noun: Noun | undefined): Trial =>
  noun ? { ...trial, fetched: [...trial.fetched, noun] } : trial;

function withinReach(trial: Trial, noun: Noun, needs: readonly Need[], command: Command): Trial | undefined {
  const { world, state } = trial.board;
  const reaches = ({ board }: Trial, room = playerRoom(board)): boolean =>
    inReach(board, world.player, room, noun);
  if (reaches(trial)) return trial;
  const room = world.rooms.find((each) => reaches(trial, each));
  const there = room && walkedTo(trial, room, `find ${the(noun)}`);
  if (there && reaches(there) && needs.every((need) => isMet(there.board, need, command))) return there;
  if (noun.kind !== 'thing' || noun.traits.fixed || noun.traits.scenery) return undefined;
  return granted(
    fetching(trial, noun),
    withValue(world, state, noun.at, world.player.number),
    `carry ${the(noun)}`,
  );
}

/** A draw is never counted on, since the steps that are granted would take turns that nobody has counted. */
function lucky(trial: Trial, need: Need): Trial | undefined {
  const { world } = trial.board;
  const site = siteOf(world, need.guard);
  if (need.guard.params === 0 || need.guard.params === 100)
    return isMet(trial.board, need) ? trial : undefined;
  if (trial.luck?.get(site) === need.isTrue) return trial;
  const luck = new Map(trial.luck).set(site, need.isTrue);
  return { ...trial, luck, steps: [...trial.steps, needWords(world, need)] };
}

/** Grants each need that is not met, the room first and luck last, and brings the command's objects within reach. */
export function prepared(start: Trial, all: readonly Need[], command: Command): Trial | undefined {
  const isLuck = ({ guard }: Need): boolean => guard.type === 'chance';
  const needs = all.filter((need) => !isLuck(need)).map((need) => spelledOut(start.board, need, command));
  const { world } = start.board;
  const isRoom = ({ guard }: Need): boolean => guard.type === 'inRoom';
  const ordered = [...needs.filter(isRoom), ...needs.filter((need) => !isRoom(need))];
  let trial: Trial | undefined = start;
  for (const [place, need] of ordered.entries()) {
    if (isMet(trial.board, need, command)) continue;
    if (guardEntry(need.guard).needsAction) return undefined;
    const board = grant(trial.board, need, ordered.slice(0, place), trial.puzzle.variable, command);
    const words = needWords(world, need);
    trial =
      board && isRoom(need)
        ? walkedTo(trial, playerRoom(board), words)
        : granted(fetching(trial, nounOf(world, need)), board, words);
    if (!trial) return undefined;
  }
  for (const noun of objectsOf(world, command)) trial &&= withinReach(trial, noun, needs, command) ?? trial;
  for (const need of all.filter(isLuck)) trial &&= lucky(trial, need);
  return trial;
}

const MOST_ROOMS = 50;

/** Whether things can be had by walking alone, which a puzzle that bars the way may prevent. */
export function fetchableFrom(start: Trial): (noun: Noun) => boolean {
  const visits = new Map([[playerRoom(start.board), start]]);
  for (const [room, trial] of visits)
    for (const { direction, to } of doorsOf(trial.board, room)) {
      const next =
        to && !visits.has(to) && visits.size < MOST_ROOMS && played(trial, { verb: 'go', direction });
      if (next && playerRoom(next.board) === to) visits.set(to, next);
    }
  return (noun) => [...visits].some(([room, { board }]) => inReach(board, board.world.player, room, noun));
}
