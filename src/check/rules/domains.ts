import type { Change } from '../../puzzle/effect.ts';
import { GUARDS } from '../../puzzle/guard.ts';
import { BEHAVIOURS, type Condition } from '../../schema/common.ts';
import { worldSchema } from '../../schema/world.ts';
import { beginGame } from '../../turn/phases.ts';
import { memoized } from '../../util/lists.ts';
import { mapParts } from '../../world-file/map-parts.ts';
import { SETTLE } from '../../world/puzzle-chart.ts';
import type { Puzzle } from '../../world/puzzle.ts';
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
import { changesIn, wanderersOf } from '../common/wanderers.ts';
import type { Domains } from './access.ts';

/** Whether the seed may have a say in what happens. */
export const isSeeded = memoized((world: World): boolean => {
  let has = wanderersOf(world).length > 0;
  mapParts(world.definition, worldSchema, (part, { kind }) => {
    has ||= kind === 'entry' && GUARDS.get((part as Condition).type)?.reads.includes('luck') === true;
    return part;
  });
  return has;
});

const isPassing = (puzzle: Puzzle, state: number): boolean =>
  puzzle.candidates(state, SETTLE).some(({ config, targets }) => !config.guard && targets.length > 0);

const roomsOf = (world: World, { habits }: Person): Place[] =>
  world.rooms.filter(({ id }) => habits.rooms?.includes(id) ?? true);

type Estimate = readonly Set<number>[];

function allow(domains: Estimate, { at }: Movable, places: readonly Place[]): void {
  for (const { number } of places) domains[at.number]?.add(number);
}

/** Flags, counters and puzzles may have any value. All else has only its first, until a reason is found for more. */
function firstEstimate(world: World): Estimate {
  const domains = world.variables.map(
    ({ kind, size, start }) =>
      new Set(kind === 'place' || kind === 'pointer' || kind === 'behaviour' ? [start] : Array(size).keys()),
  );
  const { carryLimit = Infinity } = world.definition;
  for (const { load } of [world.player, ...world.people])
    for (let value = Math.max(carryLimit, load.start) + 1; value < load.size; value++)
      domains[load.number]?.delete(value);
  for (const { loose } of world.things) if (loose) domains[loose.number] = new Set([loose.start]);
  // Were a passing state in its puzzle's domain, every action would be read again with that state's `always` to follow.
  for (const puzzle of world.puzzles)
    for (const state of puzzle.configurations.keys())
      if (isPassing(puzzle, state)) domains[puzzle.variable.number]?.delete(state);
  return domains;
}

/** Where people can walk, and things be carried, under the standard rules. */
function allowStandardMoves(world: World, domains: Estimate, portables: readonly Thing[]): void {
  const wanderers = wanderersOf(world);
  const thieves = wanderers.filter(({ habits }) => !habits.handsOff);
  allow(domains, world.player, world.rooms);
  for (const person of world.people)
    if (person.destination || person.habits.behaviour === 'follow' || wanderers.includes(person))
      allow(domains, person, roomsOf(world, person));
  for (const thing of portables) allow(domains, thing, [...world.rooms, world.player, ...thieves]);
  for (const thing of world.things) {
    if (thing.traits.vehicle) allow(domains, thing, world.rooms);
    for (const seat of isEnterable(thing.traits) ? [world.seat, world.beside] : [])
      domains[seat?.number ?? -1]?.add(thing.number);
    if (thing.bites) allow(domains, thing, [NOWHERE]);
  }
}

/** What X and Y stand for is left for the rules to show, except that any portable thing or person may be removed. */
function allowMove(
  world: World,
  domains: Estimate,
  portables: readonly Thing[],
  change: { thing: string; to: string },
): void {
  const [thing, to] = [change.thing, change.to].map((id) => world.placesById.get(id));
  if (!thing && to === NOWHERE) for (const one of [...portables, ...world.people]) allow(domains, one, [to]);
  // A rule may hand over more than can be carried.
  if (to?.kind === 'person')
    for (let load = 0; load < to.load.size; load++) domains[to.load.number]?.add(load);
  if (!thing || !isMovable(thing)) return;
  if (!to) allow(domains, thing, change.to === 'here' ? world.rooms : []);
  else if (thing.kind === 'thing' || !isMovable(to)) allow(domains, thing, [to]);
}

function allowChange(world: World, domains: Estimate, portables: readonly Thing[], change: Change): void {
  if (change.kind === 'move') return allowMove(world, domains, portables, change);
  const person = 'person' in change ? world.placesById.get(change.person) : undefined;
  if (person?.kind !== 'person') return;
  if (change.kind === 'send')
    domains[person.destination?.number ?? -1]?.add(world.placesById.get(change.to)?.number ?? 0);
  if (change.kind !== 'behave') return;
  domains[person.behaviour.number]?.add(BEHAVIOURS.indexOf(change.as));
  if (change.as === 'follow') allow(domains, person, roomsOf(world, person));
}

/**
 * An estimate of the values that each variable might take. It spares the checker from asking what would happen if
 * the stone were in the player's pocket. A missing value costs only time, since `rulesOf` adds what rules write.
 */
export function domainsOf(world: World, ignored: ReadonlySet<Thing>): Domains {
  const domains = firstEstimate(world);
  const portables = world.things.filter((thing) => isPortable(thing) && !ignored.has(thing));
  allowStandardMoves(world, domains, portables);
  for (const change of changesIn(world)) allowChange(world, domains, portables, change);
  for (const [variable, value] of valuesOf(world, beginGame(world, '').state).entries())
    domains[variable]?.add(value);
  return domains.map((values) => [...values]);
}
