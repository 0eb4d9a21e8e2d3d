// A guard as one derived question. Asked part by part, it could fail in several ways, and each transition of a list
// would multiply the runs of those after it. Asked whole, it holds or it does not.
import { fromActionAlone, holds, leavesOf, reads, splitByLuck } from '../../puzzle/conditions.ts';
import type { ActionPart } from '../../puzzle/guard.ts';
import type { Condition } from '../../schema/common.ts';
import { memoized } from '../../util/lists.ts';
import type { Action, Situation } from '../../world/action.ts';
import type { Question } from '../../world/board.ts';
import type { Person, Room } from '../../world/world.ts';

const PARTS: Readonly<Record<ActionPart, (action: Action) => string | undefined>> = {
  verb: ({ verb }) => verb.id,
  thing: ({ thing }) => thing?.id,
  second: ({ second }) => second?.id,
  direction: ({ direction }) => direction,
  topic: ({ topic }) => topic,
  origin: ({ room }) => room.id,
};

/** What a guard can see of a situation, and one action to stand for all that look alike to it. */
const viewOf = memoized((guard: Condition) => {
  const leaves = leavesOf(guard);
  return {
    parts: Object.entries(PARTS).flatMap(([part, read]) =>
      leaves.some((leaf) => reads(leaf, part as ActionPart)) ? read : [],
    ),
    readsRoom: leaves.some((leaf) => reads(leaf, 'room')),
    actions: memoized<Person, Map<string, Action>>(() => new Map()),
  };
});

export const GUARD: Question<boolean> = {
  ask: (board, guard: Condition, actor: Person, room: Room, action: Action | undefined) =>
    holds(guard, { board, actor, room, action }),
};

/** The subjects of `GUARD` for a guard without luck, or its answer if that needs no look at the board. */
export function subjectsOf(guard: Condition, situation: Situation): unknown[] | boolean {
  const known = fromActionAlone(guard, situation);
  if (known !== undefined) return known;
  const { actor, room, action } = situation;
  const { parts, readsRoom, actions } = viewOf(guard);
  const key = JSON.stringify(parts.map((read) => action && read(action)));
  if (action && !actions(actor).has(key)) actions(actor).set(key, action);
  return [guard, actor, readsRoom ? room : undefined, action && actions(actor).get(key)];
}

/** For a guard that is some conditions and one chance, all of which must hold: those two. */
export function asGamble(guard: Condition): { sure: Condition; chance: Condition } | undefined {
  if (guard.type !== 'all') return undefined;
  const { sure, lucky } = splitByLuck(guard);
  const [chance, ...others] = lucky;
  return chance?.type === 'chance' && others.length === 0 ? { sure, chance } : undefined;
}
