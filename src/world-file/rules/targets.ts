import { commonAncestor, stateAt } from '../../statechart/statechart.ts';
import { resolveTarget } from '../../statechart/targets.ts';
import { listed, quote } from '../../text/english.ts';
import { asList } from '../../util/lists.ts';
import type { PuzzleChart, PuzzleState, PuzzleTransition } from '../../world/puzzle-chart.ts';
import type { Diagnostics } from '../reading/diagnostics.ts';
import { positionOf } from './events.ts';

// Whether each target of a puzzle's transitions leads to a state.

/** How `source` would write `state` as a target. */
function written({ name }: PuzzleState, source: PuzzleState): string {
  if (name.startsWith(`${source.name}.`)) return name.slice(source.name.length);
  const around = source.name.slice(0, -source.key.length);
  return source.index > 0 && name.startsWith(around) ? name.slice(around.length) : `#${name}`;
}

function unknownTarget(
  chart: PuzzleChart,
  target: string,
  source: PuzzleState,
  diagnostics: Diagnostics,
): string {
  const { states } = chart;
  const start = `There is no state ${quote(target)} to go to from ${quote(source.name)}.`;
  if (!diagnostics.mayCompare(states.length)) return start;
  const key = target.split(/[.#]/).at(-1);
  const namesake = [...source.children.map((child) => stateAt(chart, child)), ...states].find(
    (state) => state.key === key,
  );
  const meant = namesake && written(namesake, source);
  if (meant) return `${start} Did you mean "${meant}"?${meant.startsWith('#') ? ' Keep the quotes.' : ''}`;
  const ids = states.flatMap(({ config }) => (config.id ? `#${config.id}` : []));
  return (
    start + diagnostics.guess(target, new Set([...states.map((state) => written(state, source)), ...ids]))
  );
}

export function checkTargets(
  chart: PuzzleChart,
  transition: PuzzleTransition,
  diagnostics: Diagnostics,
): void {
  const { config, source, targets } = transition;
  const where = diagnostics.at(config, 'target', positionOf(transition, diagnostics));
  asList(config.target).forEach((target, i) => {
    const isSiblingOfRoot = source === 0 && !/^[.#]/.test(target);
    if (target !== '' && (isSiblingOfRoot || resolveTarget(chart, target, source) === undefined))
      diagnostics.error(
        typeof config.target === 'object' ? diagnostics.at(config.target, i) : where,
        unknownTarget(chart, target, stateAt(chart, source), diagnostics),
      );
  });

  if (config.reenter && asList(config.target).every((target) => target === '')) {
    const state = stateAt(chart, source);
    diagnostics.warn(
      diagnostics.atKey(config, 'reenter'),
      `"reenter" does nothing without a target. To run "exit" and "entry" again, add: target: "${written(state, state)}"`,
    );
  }

  for (const [i, one] of targets.entries()) {
    const rival = targets.slice(0, i).find((other) => {
      const common = commonAncestor(chart, one, other);
      return stateAt(chart, common).kind !== 'parallel' || common === one || common === other;
    });
    if (rival === undefined) continue;
    const names = [rival, one].map((state) => quote(stateAt(chart, state).name));
    return diagnostics.error(
      where,
      `${listed(names)} cannot both be targets. Several targets must each be in a parallel region of its own.`,
    );
  }
}
