import type { Variable } from '../world/variables.ts';
import { placeNumbered, type World } from '../world/world.ts';
import type { DeadEnds } from './dead-ends.ts';
import { EMPTY, type Node } from './diagram/store.ts';
import type { Feature } from './features.ts';
import type { Proof, Region } from './proof.ts';
import { only } from './rules/relations.ts';
import type { Constraint } from './rules/set-board.ts';
import type { SearchState } from './search/stepper.ts';
import type { Solver } from './solver.ts';

// Telling one cause of dead ends from another.

/** One fatal move, and what it has in common with all the others that have the same cause. */
export interface Cause {
  /** Those that it takes to show that the game is lost. */
  readonly features: readonly Feature[];
  /** Those that it is about: the thing that is lost, or the time that runs out, or else all of them. */
  readonly subjects: readonly Feature[];
  readonly before: SearchState;
  readonly after: SearchState;
  /** The variables of the base whose change by the fatal move counts. */
  readonly changed: readonly Variable[];
  readonly constraints: readonly Constraint[];
  /** Where its thing can never be had again, if that is what is wrong. */
  readonly lost: Region | undefined;
}

/** Gone, in the hands of one person, or lying anywhere at all. */
function placesLike(world: World, values: readonly number[], number: number): number[] {
  const sortOf = (value: number): string | number =>
    ['room', 'thing'].includes(placeNumbered(world, value).kind) ? 'lying' : value;
  return values.filter((value) => sortOf(value) === sortOf(number));
}

/** `isHopeless` is the test by which `after` is known to be, and `before` is not. */
export function causeOf(
  { relaxed, world }: Solver,
  deadEnds: DeadEnds,
  features: readonly Feature[],
  [before, after]: readonly [SearchState, SearchState],
  isHopeless: (state: SearchState) => boolean,
): Cause {
  const { possible, influence } = deadEnds.model;
  const inFeatures = new Set(influence.features.flatMap(({ variables }) => variables));
  const moved = world.variables.filter(
    ({ number, kind }) => before[number] !== after[number] && kind !== 'load' && !inFeatures.has(number),
  );
  const telling = moved.filter(({ number }) => !isHopeless(after.with(number, before[number] ?? 0)));
  const isStirred = features.some(({ variables }) => variables.some((one) => before[one] !== after[one]));
  const changed = telling.length > 0 || isStirred ? telling : moved;

  const isLostNow = (feature: Feature): boolean =>
    feature.kind === 'thing' &&
    deadEnds.outOfReach(feature).has(after) &&
    !deadEnds.outOfReach(feature).has(before);
  const lost = features.find(isLostNow);
  const timers = features.filter(({ kind }) => kind === 'timer');
  const subjects = lost ? [lost] : timers.length > 0 ? timers : features;

  // What could be undone with the thing in hand is only a way of losing it.
  const { values: ahead } = relaxed.possible(
    lost ? after.with(lost.variables[0] ?? 0, world.player.number) : after,
  );
  const forGood = changed.filter(
    ({ number }) => timers.length === 0 && !ahead[number]?.includes(before[number] ?? 0),
  );
  // To be stranded for want of some things is one cause, in whichever room it happens.
  const equipped = after.slice();
  for (const {
    kind,
    variables: [at = 0],
  } of subjects)
    if (kind === 'thing') equipped[at] = world.player.number;
  const room = world.player.at.number;
  const isStranded = (number: number): boolean =>
    number === room && relaxed.possible(equipped).values[room]?.includes(before[room] ?? 0) === true;
  const constraints = [
    ...subjects.flatMap(({ kind, variables: [variable = 0] }) =>
      kind === 'timer'
        ? []
        : { variable, from: placesLike(world, possible.values[variable] ?? [], after[variable] ?? 0) },
    ),
    ...forGood
      .filter(({ number }) => !isStranded(number))
      .map(({ number }) => ({ variable: number, from: ahead[number] ?? [] })),
    ...(subjects.length + forGood.length === 0
      ? changed.map(({ number }) => only(number, after[number] ?? 0))
      : []),
  ];
  return {
    features,
    subjects,
    before,
    after,
    changed: subjects.length > 0 ? forGood : changed,
    constraints,
    lost: lost && deadEnds.outOfReach(lost),
  };
}

/** The states of a proof that the cause accounts for. */
export function statesWith({ subjects, constraints, lost }: Cause, proof: Proof): Node {
  if (!subjects.every(({ variables: [variable = 0] }) => proof.levels.knows(variable))) return EMPTY;
  if (!constraints.every(({ variable }) => proof.levels.knows(variable))) return EMPTY;
  const set = proof.setOf(constraints);
  return lost ? proof.sets.intersection(set, proof.lift(lost) ?? set) : set;
}
