// A game as the body of a save, and back. Everything is by id, so a world can be reworded or added to.
import type { StateValue } from 'xstate';
import { isRecord } from '../lists.ts';
import { isOver, wakePuzzles } from '../puzzle/hear.ts';
import type { RandomState } from '../random.ts';
import { BEARINGS } from '../schema/direction.ts';
import { stateById, valueLabelled } from '../world/by-id.ts';
import type { Happening } from '../world/fact.ts';
import { countLoads, misplacement } from '../world/invariants.ts';
import { DOOR_STATES, type DoorState } from '../world/known-doors.ts';
import { LiveBoard } from '../world/live-board.ts';
import { inferLoose } from '../world/loose.ts';
import {
  enter,
  hasVisited,
  newProgress,
  SOME_TIME,
  statesEntered,
  visit,
  visitedRooms,
  type Progress,
} from '../world/progress.ts';
import { sceneOf } from '../world/scene.ts';
import { stateFrom, statusOf, type WorldState } from '../world/state.ts';
import type { Variable } from '../world/variables.ts';
import { placeNumbered, type World } from '../world/world.ts';
import { UserError } from './host.ts';
import { LIMITS } from './limits.ts';
import { lostValue, lostVariable } from './misfit.ts';
import { unwrapSave, wrapSave } from './save-file.ts';
import type { Memory, Session, Settings } from './session.ts';
import type { Moment } from './undo-history.ts';

export interface SavedGame extends Moment {
  /** What puzzles did as the game was restored. Nothing, unless the world has changed since the save. */
  readonly happenings: readonly Happening[];
  readonly settings: Settings;
  readonly memory: Memory;
}

export function saveText(session: Session, { state, shown }: Moment = session.history): string {
  const { world, settings, memory, host } = session;
  const { seed, turn, score, awards, facing, cameFrom, heard } = state.progress;
  const idOf = (number: number): string => placeNumbered(world, number).id;
  const game = {
    world: world.definition.id,
    title: world.definition.title,
    worldFile: host.worldFile,
    room: sceneOf(world, state, false).room.name,
    status: statusOf(world, state),
    seed,
    turn,
    score,
    awards,
    facing,
    cameFrom: idOf(cameFrom),
    visited: visitedRooms(state.progress).map(idOf),
    heard,
    seen: world.puzzles.flatMap((puzzle) => Object.keys(statesEntered(state.progress, puzzle)).sort()),
    ...(state.progress.disturbed.length > 0 && { disturbed: state.progress.disturbed }),
    ...(state.progress.doors.size > 0 && { doors: Object.fromEntries(state.progress.doors) }),
    ...(shown.size > 0 && { shown: Object.fromEntries(shown) }),
    random: state.random,
    settings,
    memory,
    state: stateById(world, state),
  };
  return wrapSave(game);
}

/** A line grows a little on its way to words: "&" becomes " and ". */
const LONGEST_REMEMBERED = 20 * LIMITS.lineLength;

/** Reading goes on while fields are as they should be, and throws the first that is not. */
class BadField extends Error {}

function field<T>(value: unknown, name: string, fits: (value: unknown) => boolean): T {
  if (!fits(value)) throw new BadField(`its "${name}" is missing or malformed`);
  return value as T;
}

/** Leaves room to go on counting exactly. */
const isCount = (value: unknown): boolean => Number.isInteger(value) && Math.abs(Number(value)) < 2 ** 50;
const isText = (value: unknown): boolean => typeof value === 'string';
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const isLines = (value: unknown): boolean =>
  isTexts(value) && (value as string[]).every(({ length }) => length <= LONGEST_REMEMBERED);
const isOneOf = (choices: readonly unknown[]) => (value: unknown) => choices.includes(value);
const entriesOf = (value: unknown, name: string): [string, unknown][] =>
  Object.entries(field<object>(value, name, isRecord));

/** What the save does not mention, the world has gained since, and it starts as the world says. */
function valuesFrom(world: World, saved: unknown): { values: number[]; labels: Map<Variable, unknown> } {
  const variables = new Map(
    world.variables.map((one) => [JSON.stringify([one.section, one.owner, one.field]), one]),
  );
  const values = world.variables.map(({ start }) => start);
  const labels = new Map<Variable, unknown>();
  for (const [section, owners] of entriesOf(saved, 'state')) {
    for (const [owner, fields] of entriesOf(owners, section)) {
      for (const [name, label] of entriesOf(fields, owner)) {
        const variable = variables.get(JSON.stringify([section, owner, name]));
        if (!variable) throw new BadField(lostVariable(world, section, owner, name));
        const value = valueLabelled(world, variable, label);
        if (value === undefined) throw new BadField(lostValue(world, variable, label));
        values[variable.number] = value;
        labels.set(variable, label);
      }
    }
  }
  const fault = misplacement(world, values);
  if (fault) throw new BadField(fault);
  countLoads(world, values);
  inferLoose(world, values, (variable) => labels.has(variable));
  return { values, labels };
}

/** Starts the puzzles and substates that the save does not mention, and takes the `always` transitions that are due. */
function caughtUp(
  world: World,
  state: WorldState,
  labels: ReadonlyMap<Variable, unknown>,
): Pick<SavedGame, 'state' | 'happenings'> {
  const asSaved = { state, happenings: [] };
  const board = new LiveBoard(world, state);
  if (isOver(board)) return asSaved;
  let isAnyNew = false;
  wakePuzzles(board, (puzzle) => {
    const label = labels.get(puzzle.variable) as StateValue | undefined;
    const effects = label === undefined ? puzzle.opening.effects : puzzle.entriesBeyond(label);
    isAnyNew ||= label === undefined || effects.length > 0;
    return effects;
  });
  // A loop of `always` transitions was cut short before the save too, and must not gain rounds by it.
  const loops = board.happenings.some(({ fact }) => fact.kind === 'unsettled');
  return loops && !isAnyNew ? asSaved : { state: board.state, happenings: board.happenings };
}

/** A save may have no `seen`, and states that the world has lost are passed over. Those that puzzles are in count too. */
function withSeen(world: World, blank: Progress, saved: unknown, values: readonly number[]): Progress {
  const seen = new Set(field<string[]>(saved ?? [], 'seen', isTexts));
  return world.puzzles.reduce((progress, puzzle) => {
    const isIn = (path: readonly string[]): boolean =>
      puzzle.isIn(values[puzzle.variable.number] ?? 0, path.join('.'));
    const names = puzzle.chart.states
      .filter(({ name, path }) => seen.has(name) || (isIn(path) && !puzzle.opening.entered.includes(name)))
      .map(({ name }) => name);
    return enter(progress, puzzle, names, SOME_TIME);
  }, blank);
}

function progressFrom(world: World, game: Record<string, unknown>, values: readonly number[]): Progress {
  const here = values[world.player.at.number] ?? 0;
  const blank = withSeen(world, newProgress(world, field(game.seed, 'seed', isText)), game.seen, values);
  const visited = field<string[]>(game.visited, 'visited', isTexts).flatMap(
    (id) => world.placesById.get(id) ?? [],
  );
  const rooms = [...visited, placeNumbered(world, here)].filter(({ kind }) => kind === 'room');
  return {
    ...rooms.reduce(visit, blank),
    turn: field(game.turn, 'turn', (turn) => isCount(turn) && Number(turn) >= 0),
    score: field(game.score, 'score', isCount),
    awards: field(game.awards, 'awards', isTexts),
    facing: field(game.facing, 'facing', isOneOf(BEARINGS)),
    cameFrom: world.placesById.get(field(game.cameFrom, 'cameFrom', isText))?.number ?? 0,
    heard: field(game.heard, 'heard', isTexts),
    disturbed: field(game.disturbed ?? [], 'disturbed', isTexts),
    doors: new Map(
      entriesOf(game.doors ?? {}, 'doors').map(([id, state]) => [
        id,
        field<DoorState>(state, 'doors', isOneOf(DOOR_STATES)),
      ]),
    ),
  };
}

function randomFrom(saved: unknown): RandomState {
  const { c, s0, s1, s2 } = field<RandomState>(saved, 'random', isRecord);
  const isFraction = (value: unknown): boolean => typeof value === 'number' && value >= 0 && value < 1;
  return field(
    { c, s0, s1, s2 },
    'random',
    () => [s0, s1, s2].every(isFraction) && Number.isInteger(c) && c >= 0 && c < 2 ** 31,
  );
}

/** Throws a `UserError` that names the cause, and speaks of the file as `name`. */
export function readSave(world: World, text: string, name: string): SavedGame {
  const game = unwrapSave(text, name);
  if (game.world !== world.definition.id) {
    throw new UserError(
      `${name} is a save of another world, ${game.title} ("${game.world}"), not of "${world.definition.id}".`,
    );
  }
  try {
    const { values, labels } = valuesFrom(world, game.state);
    const { input, directions, brief } = field<Settings>(game.settings, 'settings', isRecord);
    const { pronouns, again } = field<Memory>(game.memory, 'memory', isRecord);
    const progress = progressFrom(world, game, values);
    for (const room of world.rooms)
      if (room.visited) values[room.visited.number] = Number(hasVisited(progress, room));
    const shown = entriesOf(game.shown ?? {}, 'shown').map(
      ([site, count]) =>
        [site, field<number>(count, 'shown', (one) => isCount(one) && Number(one) >= 0)] as const,
    );
    return {
      shown: new Map(shown),
      ...caughtUp(world, stateFrom(world, values, randomFrom(game.random), progress), labels),
      settings: {
        input: field(input, 'input', isOneOf(['menu', 'parser'])),
        directions: field(directions, 'directions', isOneOf(['compass', 'relative'])),
        brief: field(brief, 'brief', isOneOf([true, false])),
      },
      memory: {
        pronouns: field(
          pronouns,
          'pronouns',
          (value) => isRecord(value) && Object.values(value).every(isTexts),
        ),
        again: field(again, 'again', isLines),
      },
    };
  } catch (error) {
    throw error instanceof BadField
      ? new UserError(`${name} does not fit this world: ${error.message}.`)
      : error;
  }
}
