// A game as the body of a save, and back. Everything is by id or by fingerprint, so the world can be edited.
import type { StateValue } from 'xstate';
import { roomNameIn } from '../../prose/paragraph.ts';
import { isOver, wakePuzzles } from '../../puzzle/hear.ts';
import { BEARINGS } from '../../schema/direction.ts';
import { UserError } from '../../util/errors.ts';
import { isObject } from '../../util/json.ts';
import type { RandomState } from '../../util/random.ts';
import { stateById } from '../../world/by-id.ts';
import type { Happening } from '../../world/fact.ts';
import { DOOR_STATES, type DoorState, type KnownDoors } from '../../world/known-doors.ts';
import { LiveBoard } from '../../world/live-board.ts';
import { inferLoose } from '../../world/loose.ts';
import {
  enter,
  hasVisited,
  newProgress,
  SOME_TIME,
  statesEntered,
  visit,
  visitedRooms,
  type Progress,
} from '../../world/progress.ts';
import { sceneOf } from '../../world/scene.ts';
import { stateFrom, statusOf, type WorldState } from '../../world/state.ts';
import type { Variable } from '../../world/variables.ts';
import { isMovable, placeNumbered, type Thing, type World } from '../../world/world.ts';
import { LIMITS } from '../state/limits.ts';
import type { Memory, Settings } from '../state/settings.ts';
import type { Moment } from '../state/undo-history.ts';
import { BadField, entriesOf, field, isCount, isInteger, isOneOf, isText, isTexts } from './save-fields.ts';
import { unwrapSave, wrapSave } from './save-file.ts';
import { awardFields, paymentsFrom, shownFrom, variationFields } from './saved-sites.ts';
import { valuesFrom, type SavedValues } from './saved-values.ts';
import type { Evidence } from './sites/infer.ts';

export interface SavedGame extends Moment {
  /** What puzzles did as the game was restored. Nothing, unless the world has changed since the save. */
  readonly happenings: readonly Happening[];
  readonly settings: Settings;
  readonly memory: Memory;
}

/** What a save needs of a session. */
interface Saveable {
  readonly world: World;
  readonly history: Moment;
  readonly settings: Settings;
  readonly memory: Memory;
  readonly host: { readonly worldFile?: string | undefined };
}

export function saveText(session: Saveable, { state, shown }: Moment = session.history): string {
  const { world, settings, memory, host } = session;
  const { seed, turn, score, awards, facing, cameFrom, heard } = state.progress;
  const idOf = (number: number): string => placeNumbered(world, number).id;
  const scene = sceneOf(world, state, false);
  const game = {
    world: world.definition.id,
    title: world.definition.title,
    worldFile: host.worldFile,
    room: roomNameIn(scene, scene.room),
    status: statusOf(world, state),
    seed,
    turn,
    score,
    ...awardFields(world, awards),
    facing,
    cameFrom: idOf(cameFrom),
    visited: visitedRooms(state.progress).map(idOf),
    heard,
    seen: world.puzzles.flatMap((puzzle) => Object.keys(statesEntered(state.progress, puzzle)).sort()),
    ...(state.progress.disturbed.length > 0 && { disturbed: state.progress.disturbed }),
    ...(state.progress.doors.size > 0 && { doors: Object.fromEntries(state.progress.doors) }),
    ...variationFields(world, shown),
    random: state.random,
    settings,
    memory,
    state: stateById(world, state),
  };
  return wrapSave(game);
}

/** A saved sentence can be longer than the line typed, since "&" becomes " and ". */
const LONGEST_REMEMBERED = 20 * LIMITS.lineLength;

const isLines = (value: unknown): boolean =>
  isTexts(value) && (value as string[]).every(({ length }) => length <= LONGEST_REMEMBERED);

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
  // An endless loop of `always` transitions was cut off before the save too. Restoring must not run it any further.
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

/** A thing or a person may have gained an `initial` paragraph after moving. */
function disturbedFrom(world: World, saved: unknown, values: readonly number[]): string[] {
  const moved = [...world.things, ...world.people].filter(
    ({ traits, at }) => traits.initial !== undefined && at.start !== 0 && values[at.number] !== at.start,
  );
  return [...new Set([...field<string[]>(saved ?? [], 'disturbed', isTexts), ...moved.map(({ id }) => id)])];
}

/** A door may have lost its lock, or be a door no more. */
function doorsFrom(world: World, saved: unknown): KnownDoors {
  const doors = new Map<string, DoorState>();
  for (const [id, label] of entriesOf(saved ?? {}, 'doors')) {
    const state = field<DoorState>(label, 'doors', isOneOf(DOOR_STATES));
    const door = world.placesById.get(id);
    if (door?.kind === 'thing' && door.sides.length > 0)
      doors.set(id, state === 'locked' && !door.flags.locked ? 'closed' : state);
  }
  return doors;
}

/** The progress without the score and the awards, which are worked out from it afterwards. */
function progressFrom(world: World, game: Record<string, unknown>, values: readonly number[]): Progress {
  const here = values[world.player.at.number] ?? 0;
  const blank = withSeen(world, newProgress(world, field(game.seed, 'seed', isText)), game.seen, values);
  const visited = field<string[]>(game.visited, 'visited', isTexts).flatMap(
    (id) => world.placesById.get(id) ?? [],
  );
  const rooms = [...visited, placeNumbered(world, here)].filter(({ kind }) => kind === 'room');
  return {
    ...rooms.reduce(visit, blank),
    turn: field(game.turn, 'turn', isCount),
    facing: field(game.facing, 'facing', isOneOf(BEARINGS)),
    cameFrom: world.placesById.get(field(game.cameFrom, 'cameFrom', isText))?.number ?? 0,
    heard: field(game.heard, 'heard', isTexts),
    disturbed: disturbedFrom(world, game.disturbed, values),
    doors: doorsFrom(world, game.doors),
  };
}

function evidenceOf(
  world: World,
  game: Record<string, unknown>,
  progress: Progress,
  { labels }: SavedValues,
): Evidence {
  const seen = new Set(
    world.puzzles.flatMap((puzzle) => [
      ...puzzle.opening.entered,
      ...Object.keys(statesEntered(progress, puzzle)),
    ]),
  );
  const hearsOthers = world.puzzles.some(({ config }) => config.meta?.hears === 'everyone');
  return {
    score: field(game.score, 'score', isInteger),
    isNew(id) {
      const place = world.placesById.get(id);
      return place !== undefined && isMovable(place) && !labels.has(place.at);
    },
    isUnseen: (state) => game.seen !== undefined && !seen.has(state),
    isUnvisited(id) {
      const place = world.placesById.get(id);
      return !hearsOthers && place?.kind === 'room' && !hasVisited(progress, place);
    },
  };
}

function droppingOf(state: WorldState, dropped: readonly Thing[]): Happening[] {
  return dropped.length === 0 ? [] : [{ state, fact: { kind: 'overloaded', dropped } }];
}

/** The game itself, without the settings and the memory of its session. */
function gameFrom(world: World, game: Record<string, unknown>): Omit<SavedGame, 'settings' | 'memory'> {
  const saved = valuesFrom(world, game.state);
  const { values, labels, dropped } = saved;
  const progress = progressFrom(world, game, values);
  for (const room of world.rooms)
    if (room.visited) values[room.visited.number] = Number(hasVisited(progress, room));
  inferLoose(world, values, (variable) => labels.has(variable), progress.heard);
  const evidence = evidenceOf(world, game, progress, saved);
  const awards = paymentsFrom(world, game, evidence);
  const score = awards.reduce((sum, { points }) => sum + points, 0);
  const asSaved = stateFrom(world, values, randomFrom(game.random), { ...progress, awards, score });
  const { state, happenings } = caughtUp(world, asSaved, labels);
  return {
    state,
    shown: shownFrom(world, game, evidence),
    happenings: [...droppingOf(asSaved, dropped), ...happenings],
  };
}

function randomFrom(saved: unknown): RandomState {
  const { c, s0, s1, s2 } = field<RandomState>(saved, 'random', isObject);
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
    const { input, directions, brief } = field<Settings>(game.settings, 'settings', isObject);
    const { pronouns, again } = field<Memory>(game.memory, 'memory', isObject);
    return {
      ...gameFrom(world, game),
      settings: {
        input: field(input, 'input', isOneOf(['menu', 'parser'])),
        directions: field(directions, 'directions', isOneOf(['compass', 'relative'])),
        brief: field(brief, 'brief', isOneOf([true, false])),
      },
      memory: {
        pronouns: field(
          pronouns,
          'pronouns',
          (value) => isObject(value) && Object.values(value).every(isTexts),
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
