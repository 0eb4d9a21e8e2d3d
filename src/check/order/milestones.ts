// The events of a game that an author would put in a dependency chart.
import { bareRoom, the, theIs } from '../../prose/nouns.ts';
import { FLAG_TRAITS } from '../../puzzle/flags.ts';
import { isHistory, stateAt, stateName, transitionsOf } from '../../statechart/statechart.ts';
import { listed } from '../../text/english.ts';
import type { Puzzle } from '../../world/puzzle.ts';
import { FLAGS, isPortable, placeNumbered, type Room, type Thing, type World } from '../../world/world.ts';
import type { Relation } from '../rules/relations.ts';
import type { SearchState } from '../search/stepper.ts';

/** It happens in any move that writes one of its `values`, or passes one of its `observations`. */
export interface Milestone {
  readonly kind: 'room' | 'thing' | 'state' | 'either' | 'win';
  /** Names that change are still marks in it. */
  readonly words: string;
  readonly values: readonly (readonly [variable: number, value: number])[];
  readonly observations: readonly string[];
  /** Whether it is drawn for its own sake, and not only where something else needs it. */
  readonly isGoal: boolean;
  /** The one whose state it is. */
  readonly puzzle?: Puzzle;
  /** For `either`, the ways to settle a puzzle. */
  readonly options: readonly Milestone[];
}

const milestone = (kind: Milestone['kind'], words: string, more: Partial<Milestone>): Milestone => ({
  kind,
  words,
  values: [],
  observations: [],
  isGoal: false,
  options: [],
  ...more,
});

const theRoom = (room: Room): string => `the ${bareRoom(room)}`;

function ofPuzzle(puzzle: Puzzle): Milestone[] {
  const { id, chart } = puzzle;
  return chart.states.flatMap(({ kind, children, initial }) => {
    if (kind === 'parallel') return [];
    const later = children.filter((child) => child !== initial && !isHistory(stateAt(chart, child)));
    const own = later.map((child) =>
      milestone('state', `${id}: ${stateName(chart, child)}`, {
        puzzle,
        observations: [`state ${stateAt(chart, child).name}`],
        isGoal: transitionsOf(chart, child).every(({ targets }) => targets.length === 0),
      }),
    );
    const options = own.filter(({ isGoal }) => isGoal);
    if (options.length < 2) return own;
    const names = options.map(({ words }) => words.slice(`${id}: `.length));
    const observations = options.flatMap((option) => option.observations);
    return [...own, milestone('either', `${id}: ${listed(names, 'or')}`, { puzzle, observations, options })];
  });
}

/** To pick up the tray is to get the lantern on it. */
function getting(world: World, start: SearchState, thing: Thing): Milestone[] {
  const holders = [thing];
  let place = placeNumbered(world, start[thing.at.number] ?? 0);
  for (; place.kind === 'thing'; place = placeNumbered(world, start[place.at.number] ?? 0))
    if (isPortable(place)) holders.push(place);
  if (!isPortable(thing) || place === world.player) return [];
  return [
    milestone('thing', `get ${listed(holders.map(the), 'or')}`, {
      values: holders.map(({ at }) => [at.number, world.player.number]),
      observations: holders.map(({ id }) => `took ${id}`),
    }),
  ];
}

function ofThing(world: World, start: SearchState, thing: Thing, plan: readonly Relation[]): Milestone[] {
  const is = theIs(thing);
  const flags = FLAGS.flatMap((flag) => {
    const variable = thing.flags[flag]?.number;
    if (variable === undefined) return [];
    const { state } = FLAG_TRAITS[flag];
    const words = !start[variable] ? state : flag === 'locked' ? 'unlocked' : `no longer ${state}`;
    return milestone('thing', `${is} ${words}`, { values: [[variable, Number(!start[variable])]] });
  });
  // A place that every win needs is one that any one plan uses.
  const places = new Set(
    plan.flatMap(({ accesses }) =>
      accesses.flatMap(({ variable, to }) =>
        variable === thing.at.number && typeof to === 'number' ? to : [],
      ),
    ),
  );
  const placed = [...places].flatMap((number) => {
    const place = placeNumbered(world, number);
    if (place === world.player || number === start[thing.at.number]) return [];
    // That the rum is used up follows from the deed, and would be read as something to do before it.
    if (place.kind === 'nowhere' && isPortable(thing) && !thing.traits.alive) return [];
    const where =
      place.kind === 'nowhere'
        ? 'gone'
        : place.kind === 'room'
          ? `in ${theRoom(place)}`
          : `${place.kind === 'person' ? 'with' : place.traits.supporter ? 'on' : 'in'} ${the(place)}`;
    return milestone('thing', `${is} ${where}`, { values: [[thing.at.number, number]] });
  });
  return [...getting(world, start, thing), ...flags, ...placed];
}

/** Leaves out what holds at the start. `plan` is any way to win the relaxed game. */
export function milestonesOf(
  world: World,
  things: readonly Thing[],
  start: SearchState,
  seenAtStart: readonly string[],
  plan: readonly Relation[],
): Milestone[] {
  const wins = world.endings.filter(({ outcome }) => outcome === 'won');
  const all = [
    ...world.puzzles.flatMap(ofPuzzle),
    ...world.rooms.map((room) =>
      milestone('room', `reach ${theRoom(room)}`, {
        observations: [`room ${room.id}`],
        isGoal: wins.length === 0,
      }),
    ),
    ...things.flatMap((thing) => ofThing(world, start, thing, plan)),
    ...wins.map(({ id, title, number }) =>
      milestone('win', `win: ${title ?? id}`, { values: [[world.ending.number, number]], isGoal: true }),
    ),
  ];
  return all.filter(
    ({ values, observations }) =>
      !observations.some((observation) => seenAtStart.includes(observation)) &&
      !values.some(([variable, value]) => start[variable] === value),
  );
}
