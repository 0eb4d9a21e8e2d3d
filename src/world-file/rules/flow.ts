// Where a puzzle's transitions lead: states that nothing enters, and loops that nothing leaves.
import { addTo, asList } from '../../lists.ts';
import { quote, type Report } from '../report.ts';
import {
  enteredBy,
  everyState,
  isParallel,
  lineOf,
  scopeOf,
  type State,
  type Transition,
} from './statechart.ts';

function bySource(transitions: readonly Transition[]): Map<State, Transition[]> {
  const groups = new Map<State, Transition[]>();
  for (const transition of transitions) addTo(groups, transition.source, transition);
  return groups;
}

const entered = (transition: Transition): Set<State> => enteredBy(transition.targets, scopeOf(transition));

export function warnOfUnreachableStates(
  root: State,
  transitions: readonly Transition[],
  report: Report,
): void {
  const leaving = bySource(transitions);
  const reached = enteredBy([root]);
  for (const state of reached)
    for (const transition of leaving.get(state) ?? [])
      for (const next of entered(transition)) reached.add(next);
  for (const state of everyState(root)) {
    if (state.parent && reached.has(state.parent) && !reached.has(state))
      report.warn(
        state.spot,
        `The state ${quote(state.name)} cannot be reached: no transition leads there from the start.`,
      );
  }
}

/** Calls `found` once for each loop that a search from every transition runs into. */
function findLoops(
  transitions: readonly Transition[],
  next: (from: Transition) => Transition[],
  found: (loop: Transition[]) => void,
): void {
  const finished = new Set<Transition>();
  for (const start of transitions) {
    const open = new Set([start]);
    const trail = finished.has(start) ? [] : [{ at: start, ahead: next(start) }];
    for (let step = trail.at(-1); step; step = trail.at(-1)) {
      const to = step.ahead.pop();
      if (!to) {
        open.delete(step.at);
        finished.add(step.at);
        trail.pop();
      } else if (open.has(to)) {
        const path = [...open];
        return found(path.slice(path.indexOf(to)));
      } else if (!finished.has(to)) {
        open.add(to);
        trail.push({ at: to, ahead: next(to) });
      }
    }
  }
}

const endsTheGame = ({ config }: Transition): boolean =>
  asList(config.actions).some(({ type }) => type === 'end');

/** The states whose `onDone` may follow from entering this one. */
function finishedBy(state: State): State[] {
  if (state.config.type !== 'final' || !state.parent) return [];
  const around = lineOf(state.parent);
  const end = around.findIndex((outer, i) => i > 0 && !isParallel(outer));
  return end < 0 ? around : around.slice(0, end);
}

export function checkLoops(all: readonly Transition[], report: Report): void {
  const transitions = all.filter(({ spot }) => report.isValid(spot));
  const complain = (event: string, advice: string) => (loop: Transition[]) => {
    const names = [...loop.slice(0, 6), ...loop.slice(0, 1)].map(({ source }) => quote(source.name));
    if (loop[0])
      report.error(loop[0].spot, `"${event}" goes round for ever: ${names.join(' to ')}. ${advice}`);
  };

  // Guards cannot break such a loop: the world does not change until XState has finished the step.
  const onDone = transitions.filter(({ event }) => event === 'onDone');
  const finishing = bySource(onDone);
  findLoops(
    onDone,
    (from) => [...entered(from)].flatMap(finishedBy).flatMap((state) => finishing.get(state) ?? []),
    complain('onDone', 'Each of these states is done as soon as it is entered.'),
  );

  const always = bySource(all.filter(({ event }) => event === 'always'));
  const isCertain = (first: Transition | undefined): first is Transition =>
    first !== undefined && !first.config.guard && !endsTheGame(first) && report.isValid(first.spot);
  findLoops(
    [...always.values()].map(([first]) => first).filter(isCertain),
    (from) => {
      const active = [
        ...(from.targets.length > 0 ? [...lineOf(scopeOf(from)), ...entered(from)] : lineOf(from.source)),
      ];
      const isOver = active.some(
        ({ config, parent }) =>
          (config.type === 'final' && !parent?.parent) ||
          asList(config.entry).some(({ type }) => type === 'end'),
      );
      const firsts = active.flatMap((state) => always.get(state)?.slice(0, 1) ?? []);
      // A substate's transition goes before its parent's.
      const outer = new Set(firsts.flatMap(({ source }) => lineOf(source).slice(1)));
      const innermost = firsts.filter(({ source }) => !outer.has(source));
      return isOver ? [] : innermost.filter(isCertain);
    },
    complain('always', 'Give one of these transitions a guard, or another target.'),
  );

  for (const { event, config, spot, targets } of transitions) {
    const changesNothing = asList(config.actions).every(({ type }) =>
      ['say', 'refuse', 'instead', 'award'].includes(type),
    );
    if (event === 'always' && config.guard && targets.length === 0 && changesNothing)
      report.error(
        spot,
        '"always" goes round for ever once its guard holds, as nothing here changes that. Give it a "target".',
      );
  }
}
