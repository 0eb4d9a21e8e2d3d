import type { StateValue } from 'xstate';
import { isList, isObject, listOf, textOf, type Json, type JsonObject } from '../util/json.ts';
import type { Chart, ChartState, ChartTransition } from './chart.ts';
import { valueWords } from './configurations.ts';
import { readStatechart } from './read.ts';
import { invokedNames } from './triggers.ts';
import { AS_WRITTEN, type Wording } from './wording.ts';

const MOST_STATES = 5000;
const MOST_TRANSITIONS = 20_000;
const DEEPEST = 40;

/** XState 4 adds an action to start and to cancel each `after` timer. The `after` arrow already says so. */
const isTimer = (action: Json): boolean =>
  isObject(action) && (textOf(action.sendId ?? action.id) ?? '').startsWith('xstate.after(');

/** A machine's config as the page and the exports draw it. Throws a `RangeError` if it is too large for that. */
export function readChart(definition: JsonObject, wording: Wording = AS_WRITTEN): Chart {
  const actions = (list: Json | undefined): string[] =>
    listOf(list).flatMap((action) => (isTimer(action) ? [] : wording.action(action)));
  return readStatechart(definition, {
    state(state, config): ChartState {
      if (state.index >= MOST_STATES) throw new RangeError(`it has more than ${MOST_STATES} states`);
      if (state.path.length > DEEPEST) throw new RangeError(`its states nest more than ${DEEPEST} deep`);
      const initialActions = isObject(config.initial) ? actions(config.initial.actions) : [];
      return {
        ...state,
        ...(initialActions.length > 0 && { initialActions }),
        entry: actions(config.entry ?? config.onEntry),
        exit: actions(config.exit ?? config.onExit),
        invokes: invokedNames(config),
        description: textOf(config.description),
        ...(isList(config.unknown) && { unknown: config.unknown.flatMap((words) => textOf(words) ?? []) }),
      };
    },
    transition(transition, config): ChartTransition {
      if (transition.index >= MOST_TRANSITIONS)
        throw new RangeError(`it has more than ${MOST_TRANSITIONS} transitions`);
      const guard = config.guard ?? config.cond ?? undefined;
      const conditions = [
        transition.route && `to ${transition.route}`,
        // XState 4's other kind of guard.
        config.in && `in ${valueWords(config.in as StateValue)}`,
      ].filter((words) => typeof words === 'string');
      const words = guard === undefined ? undefined : wording.guard(guard);
      if (words !== undefined)
        conditions.push(conditions.length > 0 && words.includes(' or ') ? `(${words})` : words);
      return {
        ...transition,
        guard: conditions.length > 0 ? conditions.join(' and ') : undefined,
        ...(guard !== undefined && wording.isChancy?.(guard) && { isChancy: true }),
        actions: listOf(config.actions).map((action) => wording.action(action)),
        refuses: listOf(config.actions).some((action) => wording.refuses?.(action)),
      };
    },
  });
}
