// Works out, from a puzzle's chart and its present state, whether it has certainly given a thing to someone. It is for
// saves that do not say whether a fixed thing is loose (see `loose.ts`). If every way into `paid` has the effect
// `place: { thing: bell, in: player }`, then a puzzle that is in `paid` has handed over the bell.
import type { Effect } from '../schema/common.ts';
import { isWithin, stateAt } from '../statechart/statechart.ts';
import { isObject, listOf } from '../util/json.ts';
import { asList } from '../util/lists.ts';
import type { PuzzleChart, PuzzleState } from './puzzle-chart.ts';
import type { Puzzle } from './puzzle.ts';
import type { Thing, World } from './world.ts';

type Effects = Effect | readonly Effect[] | undefined;

const speaks = (effects: Effects): boolean =>
  asList(effects).some(({ type }) => ['say', 'refuse', 'instead'].includes(type));

/**
 * The states that can be reached only by handing the thing over. A greatest fixed point: it starts from all that are
 * not entered by default, and removes those with another way in until nothing changes.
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
        targets.some((target) => isWithin(chart, target, state.index)) &&
        !hands(config.actions) &&
        !after.some(({ index }) => isWithin(chart, source, index)),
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
        listOf(params.thing).includes(thing.id) &&
        typeof params.in === 'string' &&
        world.placesById.get(params.in)?.kind === 'person',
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
