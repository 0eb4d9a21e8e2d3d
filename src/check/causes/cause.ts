// Telling one cause of dead ends from another. From one fatal move it works out what the game was lost for want of, by
// undoing each change in turn, and so which other hopeless states are the same fault.
import { memoized } from '../../util/lists.ts';
import type { Variable } from '../../world/variables.ts';
import { placeNumbered, type World } from '../../world/world.ts';
import { wanderersOf } from '../common/wanderers.ts';
import { EMPTY, type Node } from '../diagram/store.ts';
import type { Inquiry } from '../proof/inquiry.ts';
import type { Proof } from '../proof/proof.ts';
import { only, type Access, type Constraint, type Domains } from '../rules/access.ts';
import { factorsOf, isCount, timersIn, type Factor } from '../rules/factors.ts';
import type { Rules } from '../rules/relations.ts';
import type { Route, SearchState } from '../search/stepper.ts';
import { blameFor, type Blame } from './blame.ts';

interface Move {
  readonly before: SearchState;
  readonly after: SearchState;
}

/** One fatal move, and what it has in common with all the others that have the same cause. */
export interface Cause extends Move {
  /** Those that it takes to show that the game is lost. */
  readonly factors: readonly Factor[];
  /** Those that it is about: the thing that is lost, or the time that runs out, or else all of them. */
  readonly subjects: readonly Factor[];
  /** The variables of the base whose change by the fatal move counts. */
  readonly changed: readonly Variable[];
  /** Variables of the base that stood as they were, and without which the move might have done no harm. */
  readonly circumstances: readonly Variable[];
  readonly constraints: readonly Constraint[];
  /** The things that could be had before the move, and never after it. The first is the subject. */
  readonly lost: readonly Factor[];
  readonly blame: Blame | undefined;
}

/** What can happen from the start, by the relaxed game. */
const surveyOf = memoized(({ solver, start }: Inquiry): { values: Domains; factors: Factor[] } => {
  const { values } = solver.relaxed.possible(start);
  return { values, factors: factorsOf(solver.rules, values) };
});

const placeOf = ({ variables: [at = 0] }: Factor): number => at;

export const isChangedBy = ({ before, after }: Move, { variables }: Factor): boolean =>
  variables.some((one) => before[one] !== after[one]);

/** What a route's last move changed, other than what every turn may. If that is nothing, it is the room that it led to. */
export function changeIn(rules: Rules, { state, last }: Route): Access[] {
  const room = rules.world.player.at.number;
  const changed = tellingIn(rules).filter((variable) => state[variable] !== last?.before.state[variable]);
  return (changed.length > 0 ? changed : [room]).map((variable) => only(variable, state[variable] ?? 0));
}

/** The variables whose changes tell one way of going wrong from another. */
export const tellingIn = memoized((rules: Rules): number[] => {
  const { variables, player } = rules.world;
  const restless = [player.at, ...timersIn(rules), ...wanderersOf(rules.world).map(({ at }) => at)];
  return variables
    .filter((one) => one.kind !== 'load' && !restless.includes(one))
    .map(({ number }) => number);
});

/** Forgets one factor after another for as long as the relaxed game stays lost, last those that the move changed. */
export function plainFactorsOf(inquiry: Inquiry, after: SearchState, before: SearchState): Factor[] {
  const { world, relaxed } = inquiry.solver;
  const lost = inquiry.plainlyLost(after);
  const goal = (lost ? [lost] : []).map((one) => relaxed.atom(one));
  const isChanged = (factor: Factor): number => Number(isChangedBy({ before, after }, factor));
  const forgotten = world.variables.filter(({ kind }) => kind === 'load').map(({ number }) => number);
  const kept = surveyOf(inquiry)
    .factors.toSorted((a, b) => isChanged(a) - isChanged(b))
    .filter(({ variables }) => {
      const isNeeded = relaxed.firstOutOfReach(after, goal, [...forgotten, ...variables]) < 0;
      if (!isNeeded) forgotten.push(...variables);
      return isNeeded;
    });
  return kept.reverse();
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
  inquiry: Inquiry,
  candidates: readonly Variable[],
  state: SearchState,
  hasSubjects: boolean,
): Variable[] {
  const goal = inquiry.plainlyLost(state);
  if (!goal) return [];
  function valuesToTry(variable: Variable): readonly number[] {
    const { number, kind, section, start } = variable;
    const isSetting = (kind === 'flag' && section !== 'rooms') || isCount(variable);
    if (hasSubjects) return isSetting ? [start] : [];
    return isSetting || kind === 'state' ? (surveyOf(inquiry).values[number] ?? []) : [];
  }
  const matters = (variable: Variable): boolean =>
    valuesToTry(variable).some(
      (value) =>
        value !== state[variable.number] &&
        !inquiry.solver.plainlyLost(state.with(variable.number, value), [goal]),
    );
  // Of a door that is closed and locked, the last says it all.
  const byOwner = new Map(candidates.filter(matters).map((one) => [`${one.section} ${one.owner}`, one]));
  return [...byOwner.values()].slice(0, MOST_CIRCUMSTANCES);
}

/** By the relaxed game, or where that sees none, by a proof over each thing alone. What the move changed comes first. */
function lostIn(
  { solver, deadEnds }: Inquiry,
  factors: readonly Factor[],
  { before, after }: Move,
): Factor[] {
  const isChanged = (factor: Factor): number => Number(isChangedBy({ before, after }, factor));
  const things = factors.filter(({ kind }) => kind === 'thing').sort((a, b) => isChanged(b) - isChanged(a));
  const isPlainlyOut = (factor: Factor, state: SearchState): boolean =>
    solver.plainlyLost(state, [only(placeOf(factor), solver.world.player.number)]) !== undefined;
  const plain = things.filter((one) => isPlainlyOut(one, after) && !isPlainlyOut(one, before));
  if (plain.length > 0 || !deadEnds) return plain;
  return things.filter((one) => deadEnds.outOfReach(one).has(after) && !deadEnds.outOfReach(one).has(before));
}

/** Of the variables of the base that the move changed, those whose change is fatal by itself, if any is. */
function changedIn(
  world: World,
  base: readonly Variable[],
  factors: readonly Factor[],
  move: Move,
  isHopeless: (state: SearchState) => boolean,
): Variable[] {
  const { before, after } = move;
  const hasChanged = ({ number, kind }: Variable): boolean =>
    before[number] !== after[number] && kind !== 'load';
  // What only fills a vessel is no factor of the proof, and yet all that there is to tell.
  const moved = (factors.length > 0 || base.some(hasChanged) ? base : world.variables).filter(hasChanged);
  const telling = moved.filter(({ number }) => !isHopeless(after.with(number, before[number] ?? 0)));
  return telling.length > 0 || factors.some((one) => isChangedBy(move, one)) ? telling : moved;
}

/** Whether the player could walk back with these things in hand. To be stranded for want of them is one cause, in any room. */
function isStranded(
  { solver: { world, relaxed } }: Inquiry,
  subjects: readonly Factor[],
  { before, after }: Move,
): boolean {
  const equipped = after.slice();
  for (const one of subjects) if (one.kind === 'thing') equipped[placeOf(one)] = world.player.number;
  const room = world.player.at.number;
  return relaxed.possible(equipped).values[room]?.includes(before[room] ?? 0) === true;
}

/** `route` was played on a real game. `isHopeless` is the test by which its end is known to be, and the step before is not. */
export function causeOf(
  inquiry: Inquiry,
  factors: readonly Factor[],
  route: Route,
  isHopeless: (state: SearchState) => boolean,
): Cause {
  const { relaxed, world, rules } = inquiry.solver;
  const { values, factors: all } = surveyOf(inquiry);
  const move = { before: route.last?.before.state ?? route.state, after: route.state };
  const { before, after } = move;
  const base = world.variables.filter(
    ({ number }) => !all.some(({ variables }) => variables.includes(number)),
  );
  const changed = changedIn(world, base, factors, move, isHopeless);

  const lost = lostIn(inquiry, factors, move);
  const timers = factors.filter(({ kind }) => kind === 'timer');
  const subjects =
    [timers.filter((one) => isChangedBy(move, one)), lost.slice(0, 1), timers].find(
      ({ length }) => length > 0,
    ) ?? factors;
  const isTimed = subjects.some(({ kind }) => kind === 'timer');

  // What could be undone with the thing in hand is only a way of losing it.
  const { values: ahead } = relaxed.possible(
    lost[0] ? after.with(placeOf(lost[0]), world.player.number) : after,
  );
  const forGood = changed.filter(({ number }) => !isTimed && !ahead[number]?.includes(before[number] ?? 0));
  const standing = base.filter(({ number }) => before[number] === after[number]);
  const circumstances = circumstancesOf(inquiry, standing, after, subjects.length > 0);
  const asBad = ({ number }: Variable): Constraint => ({
    variable: number,
    from: (values[number] ?? []).filter((value) => inquiry.plainlyLost(after.with(number, value))),
  });
  const constraints = [
    ...subjects
      .filter(({ kind }) => kind !== 'timer')
      .map(placeOf)
      .map((variable) => ({
        variable,
        from: placesLike(world, values[variable] ?? [], after[variable] ?? 0),
      })),
    ...forGood
      .filter((one) => one !== world.player.at || !isStranded(inquiry, subjects, move))
      .map(({ number }) => ({ variable: number, from: ahead[number] ?? [] })),
    ...(subjects.length + forGood.length === 0
      ? changed.map(({ number }) => only(number, after[number] ?? 0))
      : []),
    ...(subjects.length === 0 ? circumstances.map(asBad) : []),
  ];
  const counted = subjects.length > 0 ? forGood : changed;
  const harmed = [
    ...factors.flatMap(({ variables }) => variables),
    ...(counted.length > 0 ? counted : changed).map(({ number }) => number),
  ];
  return {
    ...move,
    factors,
    subjects,
    changed: counted,
    circumstances,
    constraints,
    lost,
    blame: blameFor(rules, route, harmed),
  };
}

/** The states of a proof that the cause accounts for. */
export function statesWith(
  { subjects, constraints, lost: [lost], after }: Cause,
  proof: Proof,
  { deadEnds }: Inquiry,
): Node {
  const variables = [...subjects.map(placeOf), ...constraints.map(({ variable }) => variable)];
  if (!variables.every((variable) => proof.levels.knows(variable))) return EMPTY;
  const set = proof.setOf(constraints);
  const region = lost && subjects.includes(lost) ? deadEnds?.outOfReach(lost) : undefined;
  return region?.has(after) ? proof.sets.intersection(set, proof.lift(region) ?? set) : set;
}
