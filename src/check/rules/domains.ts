import type { Change } from '../../puzzle/effect.ts';
import { GUARDS } from '../../puzzle/guard.ts';
import { changesOf } from '../../puzzle/vocabulary.ts';
import { BEHAVIOURS, type Condition } from '../../schema/common.ts';
import { worldSchema } from '../../schema/world.ts';
import { beginGame } from '../../turn/phases.ts';
import { mapParts } from '../../world-file/map-parts.ts';
import type { Puzzle } from '../../world/puzzle.ts';
import { effectsIn, SETTLE } from '../../world/puzzle-chart.ts';
import { valuesOf } from '../../world/state.ts';
import {
  isEnterable,
  isMovable,
  isPortable,
  NOWHERE,
  type Movable,
  type Person,
  type Place,
  type Thing,
  type World,
} from '../../world/world.ts';
import type { Domains } from './set-board.ts';

const changesIn = (world: World): Change[] =>
  changesOf(world.puzzles.flatMap(({ chart }) => effectsIn(chart)));

/** Those who wander from the start, or whom some puzzle sets wandering. */
export function wanderersOf(world: World): Person[] {
  const told = changesIn(world).flatMap((change) =>
    change.kind === 'behave' && change.as === 'wander' ? change.person : [],
  );
  return world.people.filter(
    ({ id, habits }) => habits.behaviour === 'wander' || [id, 'X', 'Y'].some((one) => told.includes(one)),
  );
}

/** Whether the seed may have a say in what happens. */
export function hasLuck(world: World): boolean {
  let has = wanderersOf(world).length > 0;
  mapParts(world.definition, worldSchema, (part, { kind }) => {
    has ||= kind === 'entry' && GUARDS.get((part as Condition).type)?.reads.includes('luck') === true;
    return part;
  });
  return has;
}

const isPassing = (puzzle: Puzzle, state: number): boolean =>
  puzzle.candidates(state, SETTLE).some(({ config, targets }) => !config.guard && targets.length > 0);

/**
 * A first guess at the values that each variable might take. It spares the checker from asking what would happen if
 * the stone were in the player's pocket. A wrong guess costs only time, since `rulesOf` adds what rules write.
 */
export function domainsOf(world: World, ignored: ReadonlySet<Thing>): Domains {
  const domains = world.variables.map(
    ({ kind, size, start }) =>
      new Set(kind === 'place' || kind === 'pointer' || kind === 'behaviour' ? [start] : Array(size).keys()),
  );
  for (const { loose } of world.things) if (loose) domains[loose.number] = new Set([loose.start]);
  // Were a passing state in its puzzle's domain, every action would be read again with that state's `always` to follow.
  for (const puzzle of world.puzzles)
    for (const state of puzzle.configurations.keys())
      if (isPassing(puzzle, state)) domains[puzzle.variable.number]?.delete(state);
  const allow = ({ at }: Movable, places: readonly Place[]): void => {
    for (const { number } of places) domains[at.number]?.add(number);
  };
  const roaming = wanderersOf(world);
  const thieves = roaming.filter(({ habits }) => !habits.handsOff);
  const beatOf = ({ habits }: Person): Place[] =>
    world.rooms.filter(({ id }) => habits.rooms?.includes(id) ?? true);

  allow(world.player, world.rooms);
  for (const person of world.people)
    if (person.destination || person.habits.behaviour === 'follow' || roaming.includes(person))
      allow(person, beatOf(person));
  const portables = world.things.filter((thing) => isPortable(thing) && !ignored.has(thing));
  for (const thing of portables) allow(thing, [...world.rooms, world.player, ...thieves]);
  for (const thing of world.things) {
    if (thing.traits.vehicle) allow(thing, world.rooms);
    if (world.seat && isEnterable(thing.traits)) domains[world.seat.number]?.add(thing.number);
    if (thing.bites) allow(thing, [NOWHERE]);
  }
  for (const change of changesIn(world)) {
    // What X, Y and here stand for is mostly left for the rules to show. But to be nowhere costs them nothing.
    const [thing, to] =
      change.kind === 'move' ? [change.thing, change.to].map((id) => world.placesById.get(id)) : [];
    if (thing && to && isMovable(thing) && !(thing.kind === 'person' && isMovable(to))) allow(thing, [to]);
    if (change.kind === 'move' && !thing && to === NOWHERE) for (const one of portables) allow(one, [to]);
    if (change.kind === 'behave') {
      const person = world.placesById.get(change.person);
      if (person?.kind !== 'person') continue;
      domains[person.behaviour.number]?.add(BEHAVIOURS.indexOf(change.as));
      if (change.as === 'follow') allow(person, beatOf(person));
    }
  }
  for (const [variable, value] of valuesOf(world, beginGame(world, '').state).entries())
    domains[variable]?.add(value);
  return domains.map((values) => [...values]);
}
