// The events that puzzles hear, and the parts of transitions that can never do anything.
import { leavesOf, namedBy } from '../../puzzle/conditions.ts';
import { redirectionOf, verdictOf } from '../../puzzle/vocabulary.ts';
import type { PuzzleConfig } from '../../schema/puzzle.ts';
import { stateAt } from '../../statechart/statechart.ts';
import { quote } from '../../text/english.ts';
import { asList } from '../../util/lists.ts';
import { hasNoAction, type PuzzleChart, type PuzzleTransition } from '../../world/puzzle-chart.ts';
import type { Verb } from '../../world/verb.ts';
import type { Diagnostics } from '../reading/diagnostics.ts';
import { spelledAs } from '../reading/spelling.ts';
import type { Position } from '../reading/tree.ts';
import { warnOfActionGuards } from './entries.ts';
import { warnOfContradiction, warnOfEmptySlots } from './idle.ts';
import { guessVerb } from './mentions.ts';
import type { Verbs } from './words.ts';

const EVENTS = 'The events are try.VERB, did.VERB, try.*, did.* and tick.';

/** The others are always refused, or stand for another verb. */
export const canBeDone = (verb: Verb): boolean => verb.change !== undefined || verb.narrate !== undefined;

export function checkEvent(event: string, where: Position, verbs: Verbs, diagnostics: Diagnostics): void {
  if (['tick', 'try.*', 'did.*', ''].includes(event)) return;
  const [, phase, id = ''] = /^(try|did)\.(.+)$/s.exec(event) ?? [];
  const verb = verbs.get(id);
  if (verb) {
    if (phase === 'did' && !canBeDone(verb))
      diagnostics.warn(
        where,
        `${quote(event)} never happens, as "${id}" is always refused or stands for another verb. Use "try.${id}" with "instead".`,
      );
  } else if (phase && /[,|]/.test(id)) {
    diagnostics.error(
      where,
      `A key names one event. For several verbs, use "${phase}.*" with guard: { verbIs: [one, two] }.`,
    );
  } else if (phase) {
    diagnostics.error(
      where,
      `There is no verb ${quote(id)}, so no event ${quote(event)}.${guessVerb(id, verbs, diagnostics, `${phase}.`)}`,
    );
  } else if (['after', 'always', 'onDone', 'entry', 'exit'].includes(event)) {
    diagnostics.error(where, `"${event}" is not an event. Move it out of "on", to stand beside it.`);
  } else {
    diagnostics.error(
      where,
      `There is no event ${quote(event)}.${guessEvent(event, verbs, diagnostics)} ${EVENTS}`,
    );
  }
}

/** Other systems say `before taking`, `after.take` or `every turn`. */
function guessEvent(event: string, verbs: Verbs, diagnostics: Diagnostics): string {
  if (/^(every|each)[-_. ]?turn$|^(turn|daemon|timer)$/i.test(event)) return ' Did you mean "tick"?';
  const words = event.split(/[. ]/);
  const verb = [event, words.at(-1) ?? ''].flatMap((word) => spelledAs(word, verbs.keys()) ?? [])[0];
  if (verb === undefined) return diagnostics.guess(event, new Set(['tick']));
  const isAfter = words.length > 1 && /^(after|report|did|done)$/i.test(words[0] ?? '');
  return ` Did you mean "${isAfter ? 'did' : 'try'}.${verb}"?`;
}

/** Where a transition was written. */
export function positionOf({ owner, key, rank }: PuzzleTransition, diagnostics: Diagnostics): Position {
  const written = (owner as Record<string, unknown>)[key];
  return Array.isArray(written) ? diagnostics.at(written, rank) : diagnostics.at(owner, key);
}

function warnOfIdleTransition(
  chart: PuzzleChart,
  transition: PuzzleTransition,
  diagnostics: Diagnostics,
): void {
  const { config } = transition;
  const { event } = transition.address;
  const [source, where] = [stateAt(chart, transition.source), positionOf(transition, diagnostics)];
  const isRoot = source.index === 0;
  if (source.kind === 'final' && source.path.length < 2)
    diagnostics.warn(
      where,
      `This transition is never taken: the puzzle stops in the final state ${quote(source.name)}.`,
    );
  else if (event === 'onDone' && (isRoot || source.children.length === 0))
    diagnostics.warn(
      where,
      `This "onDone" is never taken: ${quote(source.name)} ${isRoot ? 'stops when it is done' : 'has no substates to finish'}. Use the "entry" of a final state.`,
    );
  if (hasNoAction(transition)) warnOfActionGuards(config.guard, `in "${event}"`, diagnostics);
  if (!hasNoAction(transition) && !event.startsWith('did.')) return;
  for (const effect of asList(config.actions)) {
    if (verdictOf(effect) !== 'pass' && !redirectionOf(effect))
      diagnostics.warn(
        diagnostics.at(effect),
        `"${effect.type}" can only stop an action in a "try." event. In ${quote(event)} it only shows its text: use "say".`,
      );
  }
}

/** Holds a `try.VERB` or `did.VERB` transition against what that verb can do. */
function warnOfVerbMisuse(
  chart: PuzzleChart,
  transition: PuzzleTransition,
  verbs: Verbs,
  diagnostics: Diagnostics,
): void {
  const { guard } = transition.config;
  const { event } = transition.address;
  const verb = /^(try|did)\./.test(event) ? verbs.get(event.slice(4)) : undefined;
  if (!verb || verb.grammar.length === 0 || !diagnostics.isValid(positionOf(transition, diagnostics))) return;
  if (guard) warnOfEmptySlots(guard, verb, diagnostics);
  if (event === verb.tryEvent) warnOfContradiction(chart, transition, verb, diagnostics);
}

/** For a puzzle that hears only the player. */
function warnOfOtherActors({ config }: PuzzleTransition, diagnostics: Diagnostics): void {
  for (const part of leavesOf(config.guard)) {
    const actors = namedBy(part, 'actor');
    if (
      actors.length > 0 &&
      !actors.includes('player') &&
      diagnostics.isValid(diagnostics.at(part, 'params'))
    )
      diagnostics.warn(
        diagnostics.at(part),
        'This puzzle hears only the player. To hear other people, give it meta: { hears: everyone }.',
      );
  }
}

export function warnOfIdleParts(
  puzzle: PuzzleConfig,
  chart: PuzzleChart,
  verbs: Verbs,
  diagnostics: Diagnostics,
): void {
  let catchAll: PuzzleTransition | undefined;
  for (const transition of chart.transitions) {
    const { source, config } = transition;
    const { event } = transition.address;
    const where = positionOf(transition, diagnostics);
    if (catchAll?.source === source && catchAll.address.event === event)
      diagnostics.warn(
        where,
        `This transition is never taken: an earlier one for ${quote(event)} has no guard. Put that one last.`,
      );
    else if (!config.guard && diagnostics.isValid(where)) catchAll = transition;
    warnOfIdleTransition(chart, transition, diagnostics);
    warnOfVerbMisuse(chart, transition, verbs, diagnostics);
    if (puzzle.meta?.hears !== 'everyone') warnOfOtherActors(transition, diagnostics);
  }
}
