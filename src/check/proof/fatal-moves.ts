// Sorting a proof's fatal moves into those that a doom excuses and those that are faults.
import { EMPTY, type Node } from '../diagram/store.ts';
import type { Doom } from '../rules/relations.ts';
import type { Proof } from './proof.ts';

/** A doom as a proof sees it. The two sets differ where the proof has forgotten a variable of its guard. */
interface DoomSets {
  readonly name: string;
  readonly certain: Node;
  readonly possible: Node;
}

export interface FatalMoves {
  /** The hopeless states that a move leads to from a hopeful one, without bringing a doom about. */
  readonly unintended: Node;
  /** The names of the dooms that some fatal move brings about. */
  readonly intended: readonly string[];
}

function setsOf(proof: Proof, { name, cases }: Doom): DoomSets {
  const unionOf = (some: Doom['cases']): Node =>
    some.reduce((all, constraints) => proof.sets.union(all, proof.setOf(constraints)), EMPTY);
  const known = cases.filter((constraints) =>
    constraints.every(({ variable }) => proof.levels.knows(variable)),
  );
  return { name, certain: unionOf(known), possible: unionOf(cases) };
}

/** A game that is hopeless from the start has no fatal move, and so no excuse. */
export function fatalMovesIn(proof: Proof, hopeless: Node): FatalMoves {
  const { sets } = proof;
  const { dooms } = proof.model.rules;
  if (hopeless === EMPTY || proof.has(hopeless, proof.model.start))
    return { unintended: hopeless, intended: [] };
  const hopeful = sets.difference(proof.inPlay, hopeless);
  const entrances = sets.intersection(proof.afterOneTurn(hopeful), hopeless);
  const reachedFrom = (sources: Node, targets: Node): Node =>
    sources === EMPTY || targets === EMPTY ? EMPTY : sets.intersection(proof.afterOneTurn(sources), targets);

  /** Where a doom holds after a move, the move is a fault only if the doom may have held before it as well. */
  function unexcused(sources: Node, targets: Node, [doom, ...rest]: readonly DoomSets[]): Node {
    if (!doom || targets === EMPTY) return targets;
    const doomedAlready = sets.intersection(sources, doom.possible);
    const stillDoomed = reachedFrom(doomedAlready, sets.intersection(targets, doom.certain));
    return sets.union(
      unexcused(sources, sets.difference(targets, doom.certain), rest),
      unexcused(doomedAlready, stillDoomed, rest),
    );
  }

  const all = dooms.map((doom) => setsOf(proof, doom));
  const met = all.filter(
    ({ certain, possible }) =>
      reachedFrom(sets.difference(hopeful, possible), sets.intersection(entrances, certain)) !== EMPTY,
  );
  return { unintended: unexcused(hopeful, entrances, met), intended: met.map(({ name }) => name) };
}
