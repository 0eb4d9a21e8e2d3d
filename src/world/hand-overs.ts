// Whether a puzzle has certainly handed a thing over, told from its chart and how far it has got.
import type { Effect } from '../schema/common.ts';
import { stateAt } from '../statechart/statechart.ts';
import { isObject } from '../util/json.ts';
import { asList } from '../util/lists.ts';
import type { Puzzle } from './puzzle.ts';
import type { PuzzleChart, PuzzleState } from './puzzle-chart.ts';
import type { Thing, World } from './world.ts';

type Effects = Effect | readonly Effect[] | undefined;

const speaks = (effects: Effects): boolean =>
  asList(effects).some(({ type }) => ['say', 'refuse', 'instead'].includes(type));

/** The state, its parent, and so on up to the root. */
function lineage(chart: PuzzleChart, index: number | undefined): PuzzleState[] {
  const state = index === undefined ? undefined : stateAt(chart, index);
  return state ? [state, ...lineage(chart, state.parent)] : [];
}

/**
 * The states that cannot be reached but by handing the thing over. It starts from all that are not entered by default,
 * and strikes out those with another way in until none is left to strike.
 */
function statesAfter(chart: PuzzleChart, hands: (effects: Effects) => boolean): PuzzleState[] {
  const isDefault = ({ index, parent }: PuzzleState): boolean =>
    parent === undefined ||
    stateAt(chart, parent).kind === 'parallel' ||
    chart.states.some(({ initial }) => initial === index);
  let after = chart.states.filter((state) => hands(state.config.entry) || !isDefault(state));
  const hasOtherWayIn = (state: PuzzleState): boolean =>
    chart.transitions.some(
      ({ source, targets, config }) =>
        targets.some((target) => lineage(chart, target).includes(state)) &&
        !hands(config.actions) &&
        !lineage(chart, source).some((one) => after.includes(one)),
    );
  for (let count = Infinity; after.length < count;) {
    count = after.length;
    after = after.filter((state) => hands(state.config.entry) || !hasOtherWayIn(state));
  }
  return after;
}

export function hasHandedOver(
  world: World,
  thing: Thing,
  puzzle: Puzzle,
  now: { readonly state: number; readonly hasSpoken: boolean },
): boolean {
  const { chart } = puzzle;
  const hands = (effects: Effects): boolean =>
    asList(effects).some(
      ({ type, params }) =>
        type === 'place' &&
        isObject(params) &&
        params.thing === thing.id &&
        world.placesById.get(String(params.in))?.kind === 'person',
    );
  const speeches = [
    ...chart.states.flatMap(({ config }) => [config.entry, config.exit]),
    ...chart.transitions.map(({ config }) => config.actions),
  ].filter(speaks);
  return (
    (now.hasSpoken && speeches.length > 0 && speeches.every(hands)) ||
    statesAfter(chart, hands).some(({ path }) => puzzle.isIn(now.state, path.join('.')))
  );
}
