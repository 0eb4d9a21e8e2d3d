import type { AnyStateMachine } from 'xstate';
import { addTo, asList } from '../lists.ts';
import type { PuzzleConfig, StateConfig } from '../schema/puzzle.ts';
import type { Effect } from '../schema/vocabulary.ts';
import { addressOf, substatesOf, transitionsOf } from './chart.ts';
import { puzzle } from './vocabulary.ts';

/** Actions that only mark which transition was taken, and which state entered. */
export const TOOK = 'took';
export const ENTERED = 'entered';

/** XState throws past this many microsteps for one event. Only `onDone` can chain them. */
const MOST_MICROSTEPS = 200;

/** Points with no stated reason are given once for each place where they are written. */
function withAwardsNamed(effects: Effect | readonly Effect[] | undefined, where: string): Effect[] {
  return asList(effects).map((effect, i, list) => {
    if (effect.type !== 'award' || typeof effect.params !== 'number') return effect;
    const earlier = list.slice(0, i).filter(({ type }) => type === 'award').length;
    return { type: 'award', params: { points: effect.params, for: `${where}|${earlier}` } };
  });
}

function prepare(id: string, config: StateConfig, path: readonly string[]): object {
  const lists = new Map<string, object[]>();
  for (const transition of transitionsOf({ path, config })) {
    const address = addressOf(transition);
    const actions = [
      { type: TOOK, params: address },
      ...withAwardsNamed(transition.config.actions, `${id}.${address}`),
    ];
    addTo(lists, transition.event === 'always' ? 'settle' : transition.event, {
      ...transition.config,
      actions,
    });
  }
  const { onDone, ...on } = Object.fromEntries(lists);
  const where = [id, ...path].join('.');
  const states = substatesOf(config).map(
    ([key, child]) => [key, prepare(id, child, [...path, key])] as const,
  );
  return {
    ...config,
    entry: [{ type: ENTERED, params: where }, ...withAwardsNamed(config.entry, `${where}|entry`)],
    exit: withAwardsNamed(config.exit, `${where}|exit`),
    on,
    onDone,
    always: undefined,
    states: states.length > 0 ? Object.fromEntries(states) : undefined,
  };
}

/**
 * The machine that the engine steps. XState would ask `always` guards before the engine has applied the effects
 * that led there, so they become transitions on `settle`, which the engine sends once the world is up to date.
 */
export function runnable(config: PuzzleConfig): AnyStateMachine {
  return puzzle.createMachine({
    ...prepare(config.id, config, []),
    options: { maxIterations: MOST_MICROSTEPS },
  });
}
