import { asList } from '../../lists.ts';
import { statesOf } from '../../puzzle/chart.ts';
import type { Effect } from '../../schema/vocabulary.ts';
import {
  BEHAVIOURS,
  isPortable,
  movableCalled,
  NOWHERE,
  placeCalled,
  type Movable,
  type Person,
  type Place,
  type World,
} from '../../world/world.ts';
import type { Domains } from './set-board.ts';

function effectsOf(world: World): Effect[] {
  return world.puzzles.flatMap(({ config, transitions }) => [
    ...statesOf(config).flatMap(({ config: state }) => [...asList(state.entry), ...asList(state.exit)]),
    ...transitions.flatMap((transition) => asList(transition.config.actions)),
  ]);
}

/** Those who wander from the start, or whom some puzzle sets wandering. */
export function wanderersOf(world: World): Person[] {
  const told = effectsOf(world).flatMap(({ type, params }) =>
    type === 'behave' && params.as === 'wander' ? params.person : [],
  );
  return world.people.filter(({ id, habits }) => habits.behaviour === 'wander' || told.includes(id));
}

/**
 * A first guess at the values that each variable might take. It spares the checker from asking what would happen if
 * the stone were in the player's pocket. A wrong guess costs only time, since `rulesOf` adds what rules write.
 */
export function domainsOf(world: World, wanderers: 'frozen' | 'anywhere'): Domains {
  const domains = world.variables.map(
    ({ kind, size, start }) =>
      new Set(kind === 'place' || kind === 'behaviour' ? [start] : Array(size).keys()),
  );
  const allow = ({ at }: Movable, places: readonly Place[]): void => {
    for (const { number } of places) domains[at.number]?.add(number);
  };
  const roaming = wanderers === 'anywhere' ? wanderersOf(world) : [];
  const thieves = roaming.filter(({ habits }) => !habits.handsOff);
  const beatOf = ({ habits }: Person): Place[] =>
    world.rooms.filter(({ id }) => habits.rooms?.includes(id) ?? true);

  allow(world.player, world.rooms);
  for (const person of world.people)
    if (person.habits.behaviour === 'follow' || roaming.includes(person)) allow(person, beatOf(person));
  for (const thing of world.things) {
    if (isPortable(thing)) allow(thing, [...world.rooms, world.player, ...thieves]);
    if (thing.bites) allow(thing, [NOWHERE]);
  }
  for (const { type, params } of effectsOf(world)) {
    if (type === 'remove') allow(movableCalled(world, params), [NOWHERE]);
    if (type === 'place') allow(movableCalled(world, params.thing), [placeCalled(world, params.in)]);
    if (type === 'behave') {
      const person = movableCalled(world, params.person);
      if (person.kind !== 'person') continue;
      domains[person.behaviour.number]?.add(BEHAVIOURS.indexOf(params.as));
      if (params.as === 'follow') allow(person, beatOf(person));
    }
  }
  return domains.map((values) => [...values]);
}
