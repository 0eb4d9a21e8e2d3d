import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { guardWords, nameOf, type Code } from '../client/describe.ts';
import type { ChoicePoint } from '../client/trace.ts';

const AS_CODED = 'as coded';

export interface GuardChoice extends ChoicePoint {
  chosen: string;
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

  function overruled(id: string, words: string, ask?: (...args: unknown[]) => unknown): Code {
    const options = ask ? [AS_CODED, 'true', 'false'] : ['true', 'false'];
    const choice = choices.get(id) ?? { id, kind: 'guard', words, options, chosen: ask ? AS_CODED : 'false' };
    choices.set(id, choice);
    const guard = (...args: unknown[]): unknown =>
      choice.chosen === AS_CODED ? ask?.(...args) : choice.chosen === 'true';
    return Object.assign(guard, { standsFor: ask });
  }

  function visit(guard: Code, name?: string): Code {
    if (typeof guard === 'function') {
      const words = name ?? guardWords(guard, machine);
      if (!guard.check) return overruled(name ?? `inline ${words}`, words, guard);
      if (!guard.guards) return guard;
      return Object.assign(() => {}, guard, { guards: guard.guards.map((part) => visit(part)) });
    }
    const key = nameOf(guard);
    if (seen.has(key)) return guard;
    seen.add(key);
    const meaning = written[key];
    named[key] = meaning === undefined ? overruled(key, key) : visit(meaning, key);
    return guard;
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
