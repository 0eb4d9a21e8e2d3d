// What no play reaches.
import { inReach } from '../../world/reach.ts';
import { placeNumbered, type Room, type Thing } from '../../world/world.ts';
import type { Unreachable } from '../common/findings.ts';
import { only, type Access } from '../rules/access.ts';
import { expand } from '../rules/expand.ts';
import { endingIn, type Relation, type Rules } from '../rules/relations.ts';
import { SetBoard } from '../rules/set-board.ts';
import type { Possible } from '../search/relaxed.ts';
import type { Solver } from '../search/solver.ts';
import type { SearchState } from '../search/stepper.ts';
import type { Proof } from './proof.ts';

/** Without a proof, whatever the relaxed game allows is taken to be reached, so the lists are right but short. */
export function observationsMade(
  { world, phase }: Rules,
  possible: Possible,
  proof: Proof | undefined,
  atStart: readonly string[],
): Set<string> {
  const seen = new Set(atStart);
  // A proof skips the phases that change only what it has left out, so it cannot be asked about a phase.
  const needsOf = ({ accesses }: Relation): Relation['accesses'] =>
    proof?.hasEveryVariable ? accesses : accesses.filter(({ variable }) => variable !== phase);
  for (const relation of possible.relations) {
    const ending = endingIn(world, relation)?.to;
    const observations =
      typeof ending === 'number'
        ? [...relation.observations, `ending ${world.endings[ending - 1]?.id}`]
        : relation.observations;
    if (
      observations.every((observation) => seen.has(observation)) ||
      proof?.ever(needsOf(relation)) === false
    )
      continue;
    for (const observation of observations) seen.add(observation);
  }
  return seen;
}

/** Whether the player, between turns, ever has it within reach. */
function everReaches(proof: Proof, thing: Thing): boolean {
  const { world, phase, source, domains } = proof.model.rules;
  const board = new SetBoard(source);
  const everAdmits = (given: readonly Access[]): boolean => {
    for (const accesses of expand(given, domains)) if (proof.ever(accesses)) return true;
    return false;
  };
  // Most things are first met where they start.
  const isHome = ({ number }: Room): number => Number(number === thing.at.start);
  return world.rooms
    .toSorted((a, b) => isHome(b) - isHome(a))
    .some((room) => {
      let reaches = false;
      board.explore([only(world.player.at.number, room.number), only(phase, 0)], () => {
        reaches =
          inReach(board, world.player, room, thing, true) &&
          !board.isVoid &&
          everAdmits([...board.accesses.values()]);
        return reaches ? 'enough' : undefined;
      });
      return reaches;
    });
}

export function unreachableIn(
  { world, lookalikes }: Solver,
  possible: Possible,
  proof: Proof | undefined,
  seen: ReadonlySet<string>,
  start: SearchState,
): Unreachable {
  const unseen = (kind: string, ids: readonly string[]): string[] =>
    ids.filter((id) => !seen.has(`${kind} ${id}`));
  const rooms = unseen(
    'room',
    world.rooms.map(({ id }) => id),
  );
  const isReached = (thing: Thing): boolean =>
    (proof && everReaches(proof, thing)) ??
    possible.values[thing.at.number]?.some(
      (place) => place !== 0 && !rooms.includes(placeNumbered(world, place).id),
    ) ??
    true;
  const states = world.puzzles.flatMap(({ chart }) => chart.states.slice(1).map(({ name }) => name));
  const standIns = new Map(
    lookalikes.flatMap((group) => group.map((thing) => [thing, group[0] ?? thing] as const)),
  );
  const missed = new Set(
    world.things.filter((thing) => (standIns.get(thing) ?? thing) === thing && !isReached(thing)),
  );
  return {
    rooms,
    things: world.things.filter((thing) => missed.has(standIns.get(thing) ?? thing)).map(({ id }) => id),
    states: unseen('state', states),
    endings: unseen(
      'ending',
      world.endings.filter(({ number }) => number !== start[world.ending.number]).map(({ id }) => id),
    ),
  };
}
