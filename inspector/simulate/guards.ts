import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { memoized } from '../../src/util/lists.ts';
import { guardWords, nameOf, type Code } from '../client/describe.ts';
import { Frame } from '../client/frame.ts';
import { THREW } from '../client/probes.ts';
import type { ChoicePoint } from '../client/trace.ts';
import { noteError, withTolerantParams } from './tolerance.ts';
import { isUnknown, whyUnknown } from './unknown.ts';

const AS_CODED = 'as coded';

export interface GuardChoice extends ChoicePoint {
  chosen: string;
}

/** In an `always`, a forced guard could keep the machine going for ever. So within one event it is forced only this often. */
const MOST_FORCED = 50;
const timesForced = memoized<Frame, Map<GuardChoice, number>>(() => new Map());

function hasGivenWay(choice: GuardChoice): boolean {
  const frame = Frame.current;
  if (!frame) return false;
  const times = (timesForced(frame).get(choice) ?? 0) + 1;
  timesForced(frame).set(choice, times);
  if (times === MOST_FORCED + 1)
    frame.did.push({
      kind: 'run',
      name: `${choice.words} was forced ${MOST_FORCED} times in one event, and then ran as coded`,
    });
  return times > MOST_FORCED;
}

function asCoded(words: string, ask: () => unknown): unknown {
  try {
    const answer = ask();
    if (isUnknown(answer)) throw new Error(whyUnknown(answer));
    return answer;
  } catch (error) {
    noteError(`the guard ${words}`, error, 'it counts as false');
    // Only a probe knows the symbol, and XState would take it for true.
    return Frame.current?.asking === undefined ? false : THREW;
  }
}

/**
 * Makes each of a machine's own guards answer as the reader chooses. `and`, `or` and `not` work from those.
 * Call it once, before the machine is watched.
 */
export function overruleGuards(machine: AnyStateMachine): GuardChoice[] {
  const choices = new Map<string, GuardChoice>();
  const written = machine.implementations.guards as Record<string, Code | undefined>;
  const named: Record<string, Code | undefined> = { ...written };
  const seen = new Set<string>();

  function choiceOf(id: string, words: string, hasCode: boolean): GuardChoice {
    const options = hasCode ? [AS_CODED, 'true', 'false'] : ['true', 'false'];
    const choice = choices.get(id) ?? {
      id,
      kind: 'guard',
      words,
      options,
      chosen: hasCode ? AS_CODED : 'false',
    };
    choices.set(id, choice);
    return choice;
  }

  function overruled(
    id: string,
    words: string,
    ask?: (...args: unknown[]) => unknown,
  ): (...args: unknown[]) => unknown {
    const choice = choiceOf(id, words, ask !== undefined);
    function guard(...args: unknown[]): unknown {
      const isForced = choice.chosen !== AS_CODED && (!ask || !hasGivenWay(choice));
      return isForced ? choice.chosen === 'true' : asCoded(words, () => ask?.(...args));
    }
    return Object.assign(guard, { standsFor: ask });
  }

  function visit(guard: Code, name?: string): Code {
    if (typeof guard === 'function') {
      if (guard.guards)
        return Object.assign(() => {}, guard, { guards: guard.guards.map((part) => visit(part)) });
      const words = name ?? guardWords(guard, machine);
      const forced = overruled(name ?? `inline ${words}`, words, guard.check ?? guard);
      // XState gives `stateIn` the snapshot through its `check`.
      return guard.check ? Object.assign(() => {}, guard, { check: forced }) : forced;
    }
    const key = nameOf(guard);
    if (seen.has(key)) return withTolerantParams(guard);
    seen.add(key);
    const meaning = written[key];
    named[key] = meaning === undefined ? overruled(key, key) : visit(meaning, key);
    return withTolerantParams(guard);
  }

  function visitNode(node: AnyStateNode): void {
    for (const transition of [...node.transitions.values(), node.always ?? []].flat()) {
      const guard = transition.guard as Code | undefined;
      if (!guard) continue;
      if (transition.eventType !== 'xstate.route') transition.guard = visit(guard) as typeof transition.guard;
      // A route's guard is XState's own test of the address, and then the author's.
      else if (typeof guard === 'function' && guard.guards)
        Object.assign(guard, { guards: guard.guards.map((part, place) => (place > 0 ? visit(part) : part)) });
    }
    Object.values(node.states).forEach(visitNode);
  }
  visitNode(machine.root);
  machine.implementations = {
    ...machine.implementations,
    guards: named as AnyStateMachine['implementations']['guards'],
  };
  return [...choices.values()];
}
