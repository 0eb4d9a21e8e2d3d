// The events that puzzles hear, and the parts of transitions that can never do anything.
import { asList } from '../../lists.ts';
import { partsOf } from '../../puzzle/guards.ts';
import type { PuzzleConfig } from '../../schema/puzzle.ts';
import type { Verb } from '../../verbs/verb.ts';
import { quote, type Report } from '../report.ts';
import { spelledAs } from '../spelling.ts';
import type { Position } from '../tree.ts';
import { warnOfActionGuards } from './entries.ts';
import { warnOfContradiction, warnOfEmptySlots } from './idle.ts';
import { guessVerb } from './names.ts';
import type { Transition } from './statechart.ts';
import type { Verbs } from './words.ts';

const EVENTS = 'The events are try.VERB, did.VERB, try.*, did.* and tick.';

/** The others are always refused, or stand for another verb. */
export const canBeDone = (verb: Verb): boolean => verb.change !== undefined || verb.narrate !== undefined;

export function checkEvent(event: string, spot: Position, verbs: Verbs, report: Report): void {
  if (['tick', 'try.*', 'did.*', ''].includes(event)) return;
  const [, phase, id = ''] = /^(try|did)\.(.+)$/s.exec(event) ?? [];
  const verb = verbs.get(id);
  if (verb) {
    if (phase === 'did' && !canBeDone(verb))
      report.warn(
        spot,
        `${quote(event)} never happens, as "${id}" is always refused or stands for another verb. Use "try.${id}" with "instead".`,
      );
  } else if (phase && /[,|]/.test(id)) {
    report.error(
      spot,
      `A key names one event. For several verbs, use "${phase}.*" with guard: { verbIs: [one, two] }.`,
    );
  } else if (phase) {
    report.error(
      spot,
      `There is no verb ${quote(id)}, so no event ${quote(event)}.${guessVerb(id, verbs, report, `${phase}.`)}`,
    );
  } else if (['always', 'onDone', 'entry', 'exit'].includes(event)) {
    report.error(spot, `"${event}" is not an event. Move it out of "on", to stand beside it.`);
  } else {
    report.error(spot, `There is no event ${quote(event)}.${guessEvent(event, verbs, report)} ${EVENTS}`);
  }
}

/** Other systems say `before taking`, `after.take` or `every turn`. */
function guessEvent(event: string, verbs: Verbs, report: Report): string {
  if (/^(every|each)[-_. ]?turn$|^(turn|daemon|timer)$/i.test(event)) return ' Did you mean "tick"?';
  const words = event.split(/[. ]/);
  const verb = [event, words.at(-1) ?? ''].flatMap((word) => spelledAs(word, verbs.keys()) ?? [])[0];
  if (verb === undefined) return report.guess(event, new Set(['tick']));
  const isAfter = words.length > 1 && /^(after|report|did|done)$/i.test(words[0] ?? '');
  return ` Did you mean "${isAfter ? 'did' : 'try'}.${verb}"?`;
}

function warnOfIdleTransition({ source, event, config, spot }: Transition, report: Report): void {
  const isFinished = source.config.type === 'final' && !source.parent?.parent;
  if (isFinished)
    report.warn(
      spot,
      `This transition is never taken: the puzzle stops in the final state ${quote(source.name)}.`,
    );
  else if (event === 'onDone' && (!source.parent || source.children.size === 0))
    report.warn(
      spot,
      `This "onDone" is never taken: ${quote(source.name)} ${source.parent ? 'has no substates to finish' : 'stops when it is done'}. Use the "entry" of a final state.`,
    );
  if (event === 'tick' || event === 'always') warnOfActionGuards(config.guard, `in "${event}"`, report);
  if (event !== 'tick' && event !== 'always' && !event.startsWith('did.')) return;
  for (const effect of asList(config.actions)) {
    if (effect.type === 'refuse' || effect.type === 'instead')
      report.warn(
        report.at(effect),
        `"${effect.type}" can only stop an action in a "try." event. In ${quote(event)} it only shows its text: use "say".`,
      );
  }
}

export function warnOfIdleParts(
  puzzle: PuzzleConfig,
  transitions: readonly Transition[],
  verbs: Verbs,
  report: Report,
): void {
  let catchAll: Transition | undefined;
  for (const transition of transitions) {
    const { source, event, config, spot } = transition;
    if (catchAll?.source === source && catchAll.event === event)
      report.warn(
        spot,
        `This transition is never taken: an earlier one for ${quote(event)} has no guard. Put that one last.`,
      );
    else if (!config.guard && report.isValid(spot)) catchAll = transition;
    warnOfIdleTransition(transition, report);
    const verb = /^(try|did)\./.test(event) ? verbs.get(event.slice(4)) : undefined;
    if (verb && verb.grammar.length > 0 && report.isValid(spot)) {
      if (config.guard) warnOfEmptySlots(config.guard, verb, report);
      if (event === verb.tryEvent) warnOfContradiction(transition, verb, report);
    }
    if (puzzle.meta?.hears === 'everyone' || !config.guard) continue;
    for (const part of partsOf(config.guard)) {
      if (
        part.type === 'actorIs' &&
        !asList(part.params).includes('player') &&
        report.isValid(report.at(part, 'params'))
      )
        report.warn(
          report.at(part),
          'This puzzle hears only the player. To hear other people, give it meta: { hears: everyone }.',
        );
    }
  }
}
