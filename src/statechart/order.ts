import { addTo } from '../util/lists.ts';
import {
  domainOf,
  isWithin,
  stateAt,
  transitionsOf,
  type State,
  type Statechart,
  type Transition,
} from './statechart.ts';

// Which transitions XState asks, in what order, and which of them exclude each other.

/** Whether a transition is for this type of event. The empty type stands for no event, and asks `always`. */
export function hears({ event, isLiteral }: Transition, type: string): boolean {
  if (event === type) return true;
  if (type === '' || isLiteral) return false;
  return event === '*' || (event.endsWith('.*') && `${type}.`.startsWith(event.slice(0, -1)));
}

/** One state's transitions as they are asked: exact events, then ever wider wildcards. */
export function inAskingOrder<T extends Transition>(transitions: readonly T[]): T[] {
  const reach = ({ event }: Transition): number =>
    event === '*' || event.endsWith('.*') ? 1 / event.length : 0;
  return transitions.toSorted((a, b) => reach(a) - reach(b));
}

/**
 * Goes through the active states' transitions for an event: a state's children first, then the state itself.
 * `visit` says whether the transition is enabled. Those that an enabled one goes before are not asked.
 */
export function askInOrder<T extends Transition>(
  chart: Statechart<State, T>,
  active: Iterable<number>,
  type: string,
  visit: (transition: T, isAsked: boolean) => boolean,
): void {
  const children = new Map<number | undefined, number[]>();
  for (const state of [...active].sort((a, b) => a - b)) addTo(children, stateAt(chart, state).parent, state);

  function ask(state: number): boolean {
    const below = children.get(state)?.map(ask) ?? [];
    // An event stops rising when any region answers it, but each region looks for `always` on its own.
    let isAnswered = type === '' ? below.length > 0 && !below.includes(false) : below.includes(true);
    for (const transition of inAskingOrder(transitionsOf(chart, state).filter((one) => hears(one, type))))
      isAnswered = visit(transition, !isAnswered) || isAnswered;
    return isAnswered;
  }
  ask(0);
}

/** Whether both would leave some state, so that only one of them can be taken. */
export function mayConflict(chart: Statechart, a: Transition, b: Transition): boolean {
  if (a.targets.length === 0 || b.targets.length === 0) return false;
  const [one, other] = [domainOf(chart, a), domainOf(chart, b)];
  return isWithin(chart, one, other) || isWithin(chart, other, one);
}
