import type { Effect } from '../../format/vocabulary.ts';
import { asList } from '../../lists.ts';
import { statesOf } from '../../puzzle/chart.ts';
import {
  BEHAVIOURS,
  isPortable,
  movableCalled,
  placeCalled,
  type Person,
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
 * The values that each variable might take, generously. It only spares the checker from asking what would happen
 * if the stone were in the player's pocket: `relations.ts` fails if a rule ever writes a value that is not here.
 */
export function domainsOf(world: World, wanderers: 'frozen' | 'anywhere'): Domains {
  const domains = world.variables.map(
    ({ kind, size, start }) =>
      new Set(kind === 'place' || kind === 'behaviour' ? [start] : Array(size).keys()),
  );
  const allow = (variable: { number: number }, places: readonly { number: number }[]): void => {
    for (const { number } of places) domains[variable.number]?.add(number);
  };
  const nowhere = [{ number: 0 }];
  const holders = world.things.filter(({ traits }) => traits.container || traits.supporter);
  const anyPlace = [...world.rooms, world.player, ...world.people, ...holders];

  allow(world.player.at, world.rooms);
  for (const person of world.people) if (person.habits.behaviour === 'follow') allow(person.at, world.rooms);
  if (wanderers === 'anywhere') for (const person of wanderersOf(world)) allow(person.at, world.rooms);
  for (const thing of world.things) {
    const isHeld = world.places[thing.at.start]?.kind === 'person';
    if (isPortable(thing) || isHeld)
      allow(
        thing.at,
        anyPlace.filter((place) => place !== thing),
      );
    if (thing.bites) allow(thing.at, nowhere);
  }
  for (const { type, params } of effectsOf(world)) {
    if (type === 'remove') allow(movableCalled(world, params).at, nowhere);
    if (type === 'place') {
      const [thing, place] = [movableCalled(world, params.thing), placeCalled(world, params.in)];
      // Even a fixed thing can be set down or given away once someone holds it. It falls if their hands are full.
      allow(
        thing.at,
        place.kind === 'person' ? [...anyPlace.filter((other) => other !== thing), ...nowhere] : [place],
      );
    }
    if (type === 'set' && params.worn === false) allow(movableCalled(world, params.thing).at, nowhere);
    if (type === 'behave') {
      const person = movableCalled(world, params.person);
      if (person.kind === 'person') domains[person.behaviour.number]?.add(BEHAVIOURS.indexOf(params.as));
      if (params.as === 'follow') allow(person.at, world.rooms);
    }
  }
  return domains.map((values) => [...values].sort((a, b) => a - b));
}
