// Evaluates guards, and says which inputs they read. A guard is a tree of `all`, `any` and `not` over leaves. Where only
// some leaves are known it is evaluated in three-valued (Kleene) logic: `all: [thingIs: key, dark]` is false for
// `take lamp` whatever the light, and unknown for `take key`.
import type { Condition } from '../schema/common.ts';
import type { WorldDefinition } from '../schema/world.ts';
import { topicKey } from '../text/words.ts';
import { asList, memoized } from '../util/lists.ts';
import type { Situation } from '../world/action.ts';
import { standInsIn } from '../world/stand-ins.ts';
import type { World } from '../world/world.ts';
import { guardEntry, type GuardEntry, type Input } from './guard.ts';
import './guards.ts';

export function holds(condition: Condition, situation: Situation): boolean {
  return guardEntry(condition).holds(condition.params, situation, condition);
}

/** What `all`, `any` and `not` join. Other guards have no parts. */
export function partsOf({ type, params }: Condition): readonly Condition[] | undefined {
  return type === 'all' || type === 'any' || type === 'not' ? asList(params as Condition) : undefined;
}

/** The guards that are joined, at any depth. */
export function leavesOf(condition: Condition | undefined): Condition[] {
  return condition ? (partsOf(condition)?.flatMap(leavesOf) ?? [condition]) : [];
}

const INPUT_OF = { X: 'thing', Y: 'second', here: 'room' } as const;

/** The inputs that it reads through X, Y or here. Any value of those may change its answer. */
export const standingIn = memoized((leaf: Condition): Input[] =>
  standInsIn(guardEntry(leaf), leaf.params).map((word) => INPUT_OF[word]),
);

export const reads = (leaf: Condition, input: Input): boolean =>
  guardEntry(leaf).reads.includes(input) || standingIn(leaf).includes(input);

/** The values of one input that a guard tells apart from all others. */
export function namedBy(
  condition: Condition | undefined,
  input: keyof GuardEntry['names'],
  world?: WorldDefinition,
): string[] {
  return leavesOf(condition).flatMap((leaf) => guardEntry(leaf).names[input]?.(leaf.params, world) ?? []);
}

type Answer = boolean | undefined;

/** A guard's answer where some of its leaves are known and the rest are not. */
export function soFarAsKnown(condition: Condition, known: (leaf: Condition) => Answer): Answer {
  const parts = partsOf(condition);
  if (!parts) return known(condition);
  const decisive = condition.type === 'any';
  let answer: Answer = !decisive;
  for (const part of parts) {
    const own = soFarAsKnown(part, known);
    if (own !== !decisive) answer = own;
    if (own === decisive) break;
  }
  return condition.type === 'not' && answer !== undefined ? !answer : answer;
}

/** A guard's answer where the event alone settles it, and otherwise nothing. It reads no variable. */
export function fromActionAlone(condition: Condition, situation: Situation): Answer {
  return soFarAsKnown(condition, (leaf) => {
    const entry = guardEntry(leaf);
    if (!entry.reads.includes('board')) return entry.holds(leaf.params, situation, leaf);
    return entry.isRuledOut?.(leaf.params, situation) ? false : undefined;
  });
}

/** The topics that some guard asks about. The rules treat all others alike. */
export const topicsThatMatter = memoized((world: World): string[] => {
  const guards = world.puzzles.flatMap(({ chart }) => chart.transitions.map(({ config }) => config.guard));
  return [...new Set(guards.flatMap((guard) => namedBy(guard, 'topic')).map(topicKey))];
});

export const hasLuck = memoized((condition: Condition) =>
  leavesOf(condition).some((leaf) => reads(leaf, 'luck')),
);

/** The parts of an `all` or an `any`: those without luck joined as one, and then the rest. */
export const splitByLuck = memoized((condition: Condition): { sure: Condition; lucky: Condition[] } => {
  const parts = partsOf(condition) ?? [];
  return {
    sure: { type: condition.type, params: parts.filter((part) => !hasLuck(part)) },
    lucky: parts.filter((part) => hasLuck(part)),
  };
});

/**
 * The same answer as `holds` gives, with no chance drawn until all else has been asked. Whoever follows both outcomes
 * of each draw then follows only those that matter. `askSure` answers the parts without luck.
 */
export function holdsLuckLast(condition: Condition, situation: Situation, askSure = holds): boolean {
  const ask = (part: Condition): boolean => holdsLuckLast(part, situation, askSure);
  if (!hasLuck(condition)) return askSure(condition, situation);
  if (condition.type === 'not') return !ask(condition.params as Condition);
  if (!partsOf(condition)) return holds(condition, situation);
  const { sure, lucky } = splitByLuck(condition);
  return condition.type === 'all' ? ask(sure) && lucky.every(ask) : ask(sure) || lucky.some(ask);
}
