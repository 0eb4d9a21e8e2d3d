// The controls that a simulation offers for what a machine is waiting for. Each names the state that it belongs to.
import type { AnyActorRef } from 'xstate';
import { eventLabel, type Chart } from '../../src/statechart/chart.ts';
import { readChart } from '../../src/statechart/read-chart.ts';
import { memoized } from '../../src/util/lists.ts';
import { isRunning, machineOf, nameOf } from '../client/actors.ts';
import { chartOf } from '../client/describe.ts';
import type { ChoicePoint } from '../client/trace.ts';
import type { Watchable } from '../client/watch.ts';
import { OUTCOMES } from './stubs.ts';

type Machine = NonNullable<ReturnType<typeof machineOf>>;

export interface LiveChoicePoint extends ChoicePoint {
  choose(option: string, data: unknown): void;
}

const chartFor = memoized((machine: Machine): Chart => readChart(chartOf(machine)));

const activeIn = (actor?: AnyActorRef): Machine['root'][] =>
  (actor?.getSnapshot() as { _nodes?: Machine['root'][] } | undefined)?._nodes ?? [];

const inState = (words: string, path: readonly string[] = []): string =>
  path.length > 0 ? `${words} in ${path.join('.')}` : words;

/** `after 2 s in open`, or for an event that was sent with a delay, its type. */
export function timerLabel(owner: Watchable, type: string): string {
  const machine = machineOf(owner.logic);
  if (!machine) return type;
  const chart = chartFor(machine);
  const timer = chart.transitions.find(({ trigger, event }) => trigger === 'after' && event === type);
  return timer ? inState(eventLabel(chart, type), chart.states[timer.source]?.path) : type;
}

/** `charge in paying`, or for an actor that was spawned, its name. */
function invocationLabel(child: AnyActorRef): string {
  const state = activeIn(child._parent).find(({ invoke }) => invoke.some(({ id }) => id === child.id));
  const name = nameOf(child);
  return inState(state && /^\d+\./.test(name) ? 'inline code' : name, state?.path);
}

export function outcomesOf(stub: AnyActorRef, prefix: string): LiveChoicePoint {
  const isFollowed = Reflect.get(stub, '_syncSnapshot') === true;
  return {
    id: `invocation ${stub.sessionId}`,
    kind: 'invocation',
    words: nameOf(stub),
    label: prefix + invocationLabel(stub),
    options: ['done', 'error', ...(isFollowed ? ['snapshot'] : [])],
    choose(option, data) {
      const type = OUTCOMES[option as keyof typeof OUTCOMES];
      stub.send({ type, data: option === 'error' ? (data ?? new Error('simulated failure')) : data });
    },
  };
}

/**
 * XState asks `always` only after an event, so forcing its guard does nothing by itself. This sends an event that
 * nothing hears. Under a `*` there is no such event.
 */
export function alwaysOf(actor: AnyActorRef): LiveChoicePoint[] {
  const active = isRunning(actor) ? activeIn(actor) : [];
  const waiting = active.filter(({ always }) => always?.some(({ guard }) => guard));
  if (waiting.length === 0 || active.some(({ transitions }) => transitions.has('*'))) return [];
  const words = waiting.map(({ path, key }) => path.join('.') || key).join(', ');
  const choose = (): void => actor.send({ type: '(no event)' });
  return [{ id: 'always', kind: 'always', words, options: ['ask again'], choose }];
}
