import type { Variable } from '../../world/variables.ts';
import { placeNumbered, type World } from '../../world/world.ts';
import { EMPTY, type Node } from '../diagram/store.ts';
import type { DeadEnds } from '../proof/dead-ends.ts';
import type { Proof, Region } from '../proof/proof.ts';
import type { Factor } from '../rules/factors.ts';
import { only } from '../rules/relations.ts';
import type { Constraint } from '../rules/set-board.ts';
import type { Solver } from '../search/solver.ts';
import type { SearchState } from '../search/stepper.ts';

// Telling one cause of dead ends from another.

/** One fatal move, and what it has in common with all the others that have the same cause. */
export interface Cause {
  /** Those that it takes to show that the game is lost. */
  readonly factors: readonly Factor[];
  /** Those that it is about: the thing that is lost, or the time that runs out, or else all of them. */
  readonly subjects: readonly Factor[];
  readonly before: SearchState;
  readonly after: SearchState;
  /** The variables of the base whose change by the fatal move counts. */
  readonly changed: readonly Variable[];
  /** Variables of the base that stood as they were, and without which the move might have done no harm. */
  readonly circumstances: readonly Variable[];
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

const MOST_CIRCUMSTANCES = 2;

/**
 * The variables with another value of which the relaxed game could win. Where a thing is to blame, many a puzzle
 * solved would make up for it, so only a switch or a counter that has left its start is looked at.
 */
function circumstancesOf(
  solver: Solver,
  { goals, model }: DeadEnds,
  candidates: readonly Variable[],
  state: SearchState,
  hasSubjects: boolean,
): Variable[] {
  const goal = solver.plainlyLost(state, goals);
  if (!goal) return [];
  function valuesToTry({ number, kind, section, start }: Variable): readonly number[] {
    const isSetting = (kind === 'flag' && section !== 'rooms') || section === 'counters';
    if (hasSubjects) return isSetting ? [start] : [];
    return isSetting || kind === 'state' ? (model.possible.values[number] ?? []) : [];
  }
  const matters = (variable: Variable): boolean =>
    valuesToTry(variable).some((value) => {
      solver.budget.spend(0, 64);
      return (
        value !== state[variable.number] && !solver.plainlyLost(state.with(variable.number, value), [goal])
      );
    });
  // Of a door that is closed and locked, the last says it all.
  const byOwner = new Map(candidates.filter(matters).map((one) => [`${one.section} ${one.owner}`, one]));
  return [...byOwner.values()].slice(0, MOST_CIRCUMSTANCES);
}

/** `isHopeless` is the test by which `after` is known to be, and `before` is not. */
export function causeOf(
  solver: Solver,
  deadEnds: DeadEnds,
  factors: readonly Factor[],
  [before, after]: readonly [SearchState, SearchState],
  isHopeless: (state: SearchState) => boolean,
): Cause {
  const { relaxed, world } = solver;
  const { possible, influence } = deadEnds.model;
  const inFactors = new Set(influence.factors.flatMap(({ variables }) => variables));
  const hasChanged = ({ number, kind }: Variable): boolean =>
    before[number] !== after[number] && kind !== 'load';
  const base = world.variables.filter(({ number }) => !inFactors.has(number));
  // What only fills a vessel is no factor of the proof, and yet all that there is to tell.
  const moved = (factors.length > 0 || base.some(hasChanged) ? base : world.variables).filter(hasChanged);
  const telling = moved.filter(({ number }) => !isHopeless(after.with(number, before[number] ?? 0)));
  const isStirred = factors.some(({ variables }) => variables.some((one) => before[one] !== after[one]));
  const changed = telling.length > 0 || isStirred ? telling : moved;

  const isLostNow = (factor: Factor): boolean =>
    factor.kind === 'thing' &&
    deadEnds.outOfReach(factor).has(after) &&
    !deadEnds.outOfReach(factor).has(before);
  const lost = factors.find(isLostNow);
  const timers = factors.filter(({ kind }) => kind === 'timer');
  const subjects = lost ? [lost] : timers.length > 0 ? timers : factors;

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
  const standing = base.filter((variable) => !hasChanged(variable));
  const circumstances = circumstancesOf(solver, deadEnds, standing, after, subjects.length > 0);
  const asBad = ({ number }: Variable): Constraint => ({
    variable: number,
    from: (possible.values[number] ?? []).filter((value) =>
      solver.plainlyLost(after.with(number, value), deadEnds.goals),
    ),
  });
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
    ...(subjects.length === 0 ? circumstances.map(asBad) : []),
  ];
  return {
    factors,
    subjects,
    before,
    after,
    changed: subjects.length > 0 ? forGood : changed,
    circumstances,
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
