import type { AnyStateMachine, AnyStateNode } from 'xstate';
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
    const guard = (...args: unknown[]): unknown =>
      choice.chosen === AS_CODED ? asCoded(words, () => ask?.(...args)) : choice.chosen === 'true';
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
