// The words on a timer's and an invocation's control, which say whose it is.
import type { AnyActorRef } from 'xstate';
import { eventLabel, type Chart } from '../../src/statechart/chart.ts';
import { readChart } from '../../src/statechart/read-chart.ts';
import { memoized } from '../../src/util/lists.ts';
import { machineOf, nameOf } from '../client/actors.ts';
import { chartOf } from '../client/describe.ts';
import type { Watchable } from '../client/watch.ts';

type Machine = NonNullable<ReturnType<typeof machineOf>>;

const chartFor = memoized((machine: Machine): Chart => readChart(chartOf(machine)));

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
export function invocationLabel(child: AnyActorRef): string {
  const { _nodes = [] } = (child._parent?.getSnapshot() ?? {}) as { _nodes?: Machine['root'][] };
  const state = _nodes.find(({ invoke }) => invoke.some(({ id }) => id === child.id));
  const name = nameOf(child);
  return inState(state && /^\d+\./.test(name) ? 'inline code' : name, state?.path);
}
