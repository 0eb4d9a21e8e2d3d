// Putting things down where they are in the way. The relaxed plan cannot say where, since in it they are still in hand.
import { admits, unmetIn, type Constraint } from '../rules/access.ts';
import type { Relation } from '../rules/relations.ts';
import type { Route, SearchState, Stepper } from './stepper.ts';

const isHeld = ({ rules: { world } }: Stepper, { state }: Route, variable: number): boolean =>
  world.variables[variable]?.kind === 'place' && state[variable] === world.player.number;

/** By the variable of its place, how to drop each thing that is in hand. */
function dropsAt(stepper: Stepper, route: Route): Map<number, Relation> {
  return new Map(
    stepper.actions(route.state).flatMap((relation) => {
      const { command, accesses } = relation;
      const held = accesses.find(({ variable, to }) => to !== undefined && isHeld(stepper, route, variable));
      return command?.verb === 'drop' && held ? [[held.variable, relation]] : [];
    }),
  );
}

function dropping(stepper: Stepper, from: Route, constraints: readonly Constraint[]): Route {
  return constraints.reduce((route, { variable }) => {
    const drop = isHeld(stepper, route, variable) && dropsAt(stepper, route).get(variable);
    return drop ? stepper.take(route, drop) : route;
  }, from);
}

/** Lights the lamp, puts on the boots or opens the door, where that can be done at once. */
function switching(stepper: Stepper, from: Route, constraints: readonly Constraint[]): Route {
  return constraints.reduce((route, { variable, from: wanted }) => {
    const action = stepper
      .relationsAt(route.state)
      .find(
        ({ accesses }) =>
          accesses.some((one) => one.variable === variable && wanted.includes(one.to as number)) &&
          admits(accesses, route.state),
      );
    return action ? stepper.take(route, action) : route;
  }, from);
}

/**
 * The ways to make a move possible on the spot: by switching what it needs and dropping what it forbids, and then
 * one thing from full hands. That is one that is not among the `wanted` variables, if there is any.
 */
export function unburdened(
  stepper: Stepper,
  from: Route,
  move: Relation,
  wanted: readonly number[],
): Route[] {
  const { player, variables } = stepper.rules.world;
  const isFlag = ({ variable }: Constraint): boolean => variables[variable]?.kind === 'flag';
  const unmet = unmetIn(move.accesses, from.state);
  const isSlight = (one: Constraint): boolean =>
    isFlag(one) || one.variable === player.load.number || isHeld(stepper, from, one.variable);
  if (!unmet.every(isSlight)) return [];
  const route = dropping(stepper, switching(stepper, from, unmet.filter(isFlag)), unmet);
  if (admits(move.accesses, route.state)) return [route];
  if (unmet.every(({ variable }) => variable !== player.load.number)) return [];
  const drops = [...dropsAt(stepper, route)];
  const spare = drops.filter(([variable]) => !wanted.includes(variable));
  return (spare.length > 0 ? spare : drops)
    .map(([, drop]) => stepper.take(route, drop))
    .filter(({ state }) => admits(move.accesses, state));
}

/** Where a task takes more things than are in hand, leaves those there, so as to go back for the rest. */
export function stockpiled(stepper: Stepper, from: Route, { accesses }: Relation): Route[] {
  const { player, variables } = stepper.rules.world;
  const things = accesses.filter(
    ({ variable, from: places }) => variables[variable]?.kind === 'place' && places.includes(player.number),
  );
  const held = things.filter(({ variable }) => isHeld(stepper, from, variable));
  return held.length > 0 && held.length < things.length ? [dropping(stepper, from, held)] : [];
}

/** A walk to each room: first those that need nothing put down. */
export function* walksUnburdened(
  stepper: Stepper,
  start: Route,
  wanted: readonly number[],
  isAllowed: (state: SearchState) => boolean,
): Generator<Route> {
  const roomOf = ({ state }: Route): number => state[stepper.room] as number;
  const reached = new Map<number, Route>();
  const isNew = (state: SearchState): boolean =>
    !reached.has(state[stepper.room] as number) && isAllowed(state);
  function* from(first: Route): Generator<Route> {
    for (const route of stepper.walks(first, isNew)) {
      reached.set(roomOf(route), route);
      yield route;
    }
  }
  yield* from(start);
  for (const [room, route] of reached)
    for (const { relation: walk, to } of stepper.walksFrom(room)) {
      const [ready] = reached.has(to) ? [] : unburdened(stepper, route, walk, wanted);
      const next = ready && stepper.take(ready, walk);
      if (next && isNew(next.state)) yield* from(next);
    }
}
