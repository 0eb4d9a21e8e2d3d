// The forms that a command can take, and what the puzzles make of each.

import { isClaimed } from '../../parser/claimed.ts';
import {
  fromActionAlone,
  holds,
  leavesOf,
  namedBy,
  partsOf,
  reads,
  soFarAsKnown,
  standingIn,
  topicsThatMatter,
} from '../../puzzle/conditions.ts';
import { guardEntry } from '../../puzzle/guard.ts';
import { changeAnything, effectEntry, redirectionOf, verdictOf } from '../../puzzle/vocabulary.ts';
import type { Condition, Effect } from '../../schema/common.ts';
import { DIRECTIONS, type Direction } from '../../schema/direction.ts';
import { hears } from '../../statechart/order.ts';
import { fold, wordsOf } from '../../text/words.ts';
import { slotsTakenOver } from '../../turn/redirect.ts';
import { asList } from '../../util/lists.ts';
import { ACTION_SLOTS, patternsOf, slotSetOf, slotSetsOf } from '../../verbs/grammar.ts';
import { commandOf, type Situation, type Slot } from '../../world/action.ts';
import { effectsIn } from '../../world/puzzle-chart.ts';
import type { Puzzle } from '../../world/puzzle.ts';
import { standInsIn } from '../../world/stand-ins.ts';
import type { Verb } from '../../world/verb.ts';
import type { World } from '../../world/world.ts';

/** A transition that might take some command with this verb. */
export interface Listener {
  readonly number: number;
  readonly guard: Condition | undefined;
  /** False if it only speaks, or stops the action. */
  readonly hasEffect: boolean;
  /** Whether it refuses the action, or acts instead. */
  readonly stops: boolean;
  /** Whether an effect of its puzzle is done to X or Y, so that no two objects are alike to it. */
  readonly actsOnObjects: boolean;
  /** The slots that it hands to another action, where any value of them may matter. */
  readonly passesOn: readonly Slot[];
}

/** A verb with one set of slots. */
export interface CommandForm {
  readonly verb: Verb;
  readonly slots: readonly string[];
  readonly onTry: readonly Listener[];
  readonly onDid: readonly Listener[];
  /** The nouns that guards tell from others. The rest are alike to them. */
  readonly namedNouns: ReadonlySet<string>;
  /** Whether some rule has X or Y in it, and so may tell any noun from any other. */
  readonly namesAnyNoun: boolean;
  /** Whether it may stand for an action that cannot be typed outright, as "use bun" does where "eat" is claimed. */
  readonly mayBeOnlyWay: boolean;
  readonly topics: readonly (string | undefined)[];
  readonly directions: readonly (Direction | undefined)[];
}

/** Whether the world's own grammar may have taken the wordings of something that another verb can stand for. */
function hasUntypableAction(world: World): boolean {
  const { verbs = {}, synonyms = {} } = world.definition;
  const firstWords = (grammar: readonly string[]): string[] =>
    grammar.flatMap(patternsOf).flatMap(([first = []]) => first);
  const claimed = new Set([
    ...Object.keys(synonyms).flatMap(wordsOf),
    ...Object.values(verbs).flatMap(({ grammar }) => firstWords(grammar)),
  ]);
  const toolVerbs = new Set(world.things.map(({ traits }) => traits.toolFor));
  const isContested = (verb: Verb, slots: string): boolean =>
    verb.id in verbs && verb.always
      ? isClaimed(world, verb, slots)
      : verb.grammar
          .flatMap(patternsOf)
          .every(
            (pattern) =>
              slotSetOf(pattern) !== slots || [pattern[0] ?? []].flat().every((word) => claimed.has(word)),
          );
  return [...world.verbs.values()]
    .filter(({ id, always }) => !always || toolVerbs.has(id))
    .some((verb) => slotSetsOf(verb.grammar).some((slots) => isContested(verb, slots)));
}

/** The slots of the action being tried that a `redirect` passes on without naming them. */
function passedOn(world: World, effect: Effect): readonly Slot[] {
  const redirection = redirectionOf(effect);
  const verb = redirection && world.verbs.get(redirection.verb);
  return (verb && slotsTakenOver(verb, redirection)) ?? [];
}

const isDoneToObjects = (world: World, effect: Effect): boolean =>
  changeAnything(effect) &&
  (standInsIn(effectEntry(effect), effect.params).some((word) => word !== 'here') ||
    passedOn(world, effect).some((slot) => slot === 'thing' || slot === 'second'));

/** The puzzles with an effect that is done to X or Y. */
export const actingOnObjects = (world: World): Puzzle[] =>
  world.puzzles.filter(({ chart }) => effectsIn(chart).some((effect) => isDoneToObjects(world, effect)));

/** Waiting comes first, then the forms with fewest objects, so that paths use the plainest command that serves. */
export function formsOf(world: World): CommandForm[] {
  const transitions = world.puzzles.flatMap((puzzle) => puzzle.chart.transitions);
  const acting = new Set(actingOnObjects(world).flatMap(({ chart }) => chart.transitions));
  const matter = topicsThatMatter(world);
  const hasUntypable = hasUntypableAction(world);
  let idle = 'nothing';
  const spoken = JSON.stringify([matter, world.people.map(({ habits }) => Object.keys(habits.topics ?? {}))]);
  while (fold(spoken).includes(idle)) idle += 'ness';

  function listeners(verb: Verb, event: string): Listener[] {
    const byVerb = (leaf: Condition): boolean | undefined =>
      guardEntry(leaf).reads.join() === 'verb' ? holds(leaf, { action: { verb } } as Situation) : undefined;
    return transitions.flatMap((transition, number) => {
      const { guard, target, actions } = transition.config;
      if (!hears(transition, event) || (guard && soFarAsKnown(guard, byVerb) === false)) return [];
      return {
        number,
        guard,
        hasEffect: target !== undefined || changeAnything(actions),
        stops: verdictOf(actions) !== 'pass',
        actsOnObjects:
          acting.has(transition) &&
          (target !== undefined || asList(actions).some((one) => isDoneToObjects(world, one))),
        passesOn: asList(actions).flatMap((one) => passedOn(world, one)),
      };
    });
  }

  const forms = [...world.verbs.values()].flatMap((verb) => {
    const [onTry, onDid] = [listeners(verb, verb.tryEvent), listeners(verb, verb.didEvent)];
    const leaves = [...onTry, ...onDid].flatMap(({ guard }) => leavesOf(guard));
    const nouns = leaves.flatMap((leaf) => [
      ...namedBy(leaf, 'thing', world.definition),
      ...namedBy(leaf, 'second', world.definition),
    ]);
    const isRead = (slot: Slot): boolean =>
      leaves.some((leaf) => reads(leaf, slot)) || onTry.some(({ passesOn }) => passesOn.includes(slot));
    const topics = isRead('topic') ? [idle, ...matter] : [idle];
    const directions =
      (verb.change ?? verb.standsFor) || isRead('direction') ? DIRECTIONS : DIRECTIONS.slice(0, 1);
    return slotSetsOf(verb.grammar)
      .filter((slots) => !isClaimed(world, verb, slots))
      .map((slotSet): CommandForm => {
        const slots = slotSet.split(' ').filter(Boolean);
        return {
          verb,
          slots,
          onTry,
          onDid,
          namedNouns: new Set(nouns),
          namesAnyNoun:
            [...onTry, ...onDid].some((one) => one.actsOnObjects) ||
            leaves.some((leaf) => standingIn(leaf).some((input) => input !== 'room')),
          mayBeOnlyWay: hasUntypable && verb.standsFor !== undefined,
          topics: slots.includes('topic') ? topics : [undefined],
          directions: slots.includes('direction') ? directions : [undefined],
        };
      });
  });
  const rank = ({ verb, slots }: CommandForm): number => (verb.id === 'wait' ? -1 : slots.length);
  return forms.sort((a, b) => rank(a) - rank(b));
}

/** Whether a transition with an effect might be taken. The first such finds the player still in this room. */
export function matters(listeners: readonly Listener[], situation: Situation): boolean {
  return listeners.some(
    ({ guard, hasEffect }) => hasEffect && (!guard || fromActionAlone(guard, situation) !== false),
  );
}

/** What is left of a guard once the action has answered what it can. An effect may have changed the room. */
function residue(condition: Condition, situation: Situation): string {
  const known = soFarAsKnown(condition, (leaf) =>
    reads(leaf, 'room') ? undefined : fromActionAlone(leaf, situation),
  );
  if (known !== undefined) return String(Number(known));
  const parts = partsOf(condition);
  if (parts) return `(${parts.map((part) => residue(part, situation)).join('')})`;
  const command = situation.action && commandOf(situation.action);
  return `?${(['verb', ...ACTION_SLOTS] as const).map((part) => (reads(condition, part) ? command?.[part] : '')).join('|')}`;
}

/** Equal for two actions that the puzzles could not tell apart in any state. */
export function signatureOf(listeners: readonly Listener[], situation: Situation): string {
  const residues = listeners.flatMap(({ number, guard, passesOn }) => {
    const left = guard ? residue(guard, situation) : '1';
    const passed = passesOn.map((slot) => situation.action && commandOf(situation.action)[slot]);
    return left === '0' ? [] : `${number}:${left}:${passed.join('|')}`;
  });
  return residues.join();
}

/** How far down the author's own lists of verbs this one comes. Paths use the command that the author put first. */
export function rankOf({ verb, onTry, onDid }: CommandForm, situation: Situation): number {
  const places = [...onTry, ...onDid]
    .flatMap(({ guard, hasEffect }) =>
      guard && hasEffect && fromActionAlone(guard, situation) !== false ? leavesOf(guard) : [],
    )
    .map((leaf) => namedBy(leaf, 'verb').indexOf(verb.id))
    .filter((place) => place >= 0);
  return (places.length > 0 ? Math.min(...places) : 0) + (verb.standsFor ? 0.5 : 0);
}
