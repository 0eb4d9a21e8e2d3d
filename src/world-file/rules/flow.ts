// Follows a puzzle's transitions, to find states that cannot be reached (breadth-first search from the initial states) and
// loops that cannot end (depth-first search for a cycle). `a: { always: b }` with `b: { always: a }` is such a loop.
import { changeAnything, changesOf } from '../../puzzle/vocabulary.ts';
import type { StateConfig } from '../../schema/puzzle.ts';
import { askInOrder } from '../../statechart/order.ts';
import { commonAncestor, enteredBy, lineage, stateAt, transitionsOf } from '../../statechart/statechart.ts';
import { quote } from '../../text/english.ts';
import { SETTLE, type PuzzleChart, type PuzzleTransition } from '../../world/puzzle-chart.ts';
import type { Diagnostics } from '../reading/diagnostics.ts';
import { positionOf } from './events.ts';

// Where a puzzle's transitions lead: states that nothing enters, and loops that nothing leaves.

/** The states that a transition enters, and those that stay active around them. */
function activeAfter(
  chart: PuzzleChart,
  { source, targets }: PuzzleTransition,
): { entered: number[]; around: number[] } {
  const scope = commonAncestor(chart, source, ...targets);
  return { entered: [...enteredBy(chart, targets, scope)], around: lineage(chart, scope) };
}

export function warnOfUnreachableStates(chart: PuzzleChart, diagnostics: Diagnostics): void {
  const reached = enteredBy(chart, [0]);
  for (const state of reached)
    for (const transition of transitionsOf(chart, state))
      for (const next of activeAfter(chart, transition).entered) reached.add(next);
  for (const { index, parent, name, config } of chart.states) {
    if (parent !== undefined && reached.has(parent) && !reached.has(index))
      diagnostics.warn(
        diagnostics.at(config),
        `The state ${quote(name)} cannot be reached: no transition leads there from the start.`,
      );
  }
}

/** Calls `found` with the first cycle, if any. The search keeps its own stack, since a chain may be very long. */
export function findLoops(
  transitions: readonly PuzzleTransition[],
  next: (from: PuzzleTransition) => PuzzleTransition[],
  found: (loop: PuzzleTransition[]) => void,
): void {
  const finished = new Set<PuzzleTransition>();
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

const endTheGame = (effects: StateConfig['entry']): boolean =>
  changesOf(effects).some(({ kind }) => kind === 'end');

/** The states whose `onDone` may follow from entering this one. */
function finishedBy(chart: PuzzleChart, state: number): number[] {
  const around = stateAt(chart, state).kind === 'final' ? lineage(chart, state).slice(1) : [];
  const end = around.findIndex((outer, i) => i > 0 && stateAt(chart, outer).kind !== 'parallel');
  return end < 0 ? around : around.slice(0, end);
}

export function checkLoops(chart: PuzzleChart, diagnostics: Diagnostics): void {
  const isValid = (transition: PuzzleTransition): boolean =>
    diagnostics.isValid(positionOf(transition, diagnostics));
  const complain = (event: string, advice: string) => (loop: PuzzleTransition[]) => {
    const names = [...loop.slice(0, 6), ...loop.slice(0, 1)].map(({ source }) =>
      quote(stateAt(chart, source).name),
    );
    if (loop[0])
      diagnostics.error(
        positionOf(loop[0], diagnostics),
        `"${event}" goes round for ever: ${names.join(' to ')}. ${advice}`,
      );
  };
  const always = chart.transitions.filter((one) => one.event === SETTLE && isValid(one));

  // Guards cannot break such a loop: the world does not change until XState has finished the step.
  const onDone = chart.transitions.filter((one) => one.trigger === 'done' && isValid(one));
  findLoops(
    onDone,
    (from) =>
      activeAfter(chart, from)
        .entered.flatMap((state) => finishedBy(chart, state))
        .flatMap((state) => onDone.filter(({ source }) => source === state)),
    complain('onDone', 'Each of these states is done as soon as it is entered.'),
  );

  const isCertain = (one: PuzzleTransition): boolean =>
    one.rank === 0 && !one.config.guard && !endTheGame(one.config.actions) && isValid(one);
  findLoops(
    always.filter(isCertain),
    (from) => {
      const { entered, around } = activeAfter(chart, from);
      const active = new Set([...around, ...entered]);
      const isOver = [...active]
        .map((state) => stateAt(chart, state))
        .some(({ kind, path, config }) => (kind === 'final' && path.length < 2) || endTheGame(config.entry));
      const next: PuzzleTransition[] = [];
      askInOrder(chart, active, SETTLE, (transition, isAsked) => {
        if (isAsked && !isOver && isCertain(transition)) next.push(transition);
        return true;
      });
      return next;
    },
    complain('always', 'Give one of these transitions a guard, or another target.'),
  );

  for (const transition of always) {
    const { config, targets } = transition;
    if (config.guard && targets.length === 0 && !changeAnything(config.actions))
      diagnostics.error(
        positionOf(transition, diagnostics),
        '"always" goes round for ever once its guard holds, as nothing here changes that. Give it a "target".',
      );
  }
}
