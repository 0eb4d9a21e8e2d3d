// Which of the author's rules did the harm in a fatal turn, and which timer set that rule off. The turn is played
// again on a real game that tells of each puzzle's step, and the last step to change a harmed variable is blamed.
import { leavesOf } from '../../puzzle/conditions.ts';
import { playTurn } from '../../turn/phases.ts';
import { asList } from '../../util/lists.ts';
import { itemAt } from '../../world/chunked.ts';
import { LiveBoard } from '../../world/live-board.ts';
import { transitionName, type PuzzleTransition } from '../../world/puzzle-chart.ts';
import type { WorldState } from '../../world/state.ts';
import type { Variable } from '../../world/variables.ts';
import type { Thing } from '../../world/world.ts';
import type { DeadEnd } from '../common/findings.ts';
import { tickedIn } from '../rules/factors.ts';
import type { Rules } from '../rules/relations.ts';
import type { Route } from '../search/stepper.ts';

export interface Blame {
  /** As `test --coverage` names it: `show.running: always #2`. */
  readonly rule: string;
  readonly address: NonNullable<DeadEnd['rule']>;
  /** The rule's own timer, or a counter that runs by itself and that it asks about or runs, with its value then. */
  readonly timer:
    { readonly counter: Variable; readonly value: number; readonly hasRunDown: boolean } | undefined;
  /** All that the rule took out of the world. */
  readonly removed: readonly Thing[];
}

const valueIn = ({ values }: WorldState, { number }: Variable): number => itemAt(values, number);

function timerOf(
  rules: Rules,
  puzzle: string,
  { config, trigger, source, event }: PuzzleTransition,
  turnBegan: WorldState,
  now: WorldState,
): Blame['timer'] {
  const own = rules.world.puzzlesById.get(puzzle)?.timers.find(({ state }) => state.index === source);
  if (own && trigger === 'after') return { counter: own.variable, value: 0, hasRunDown: true };
  const counting = event === 'tick' ? asList(config.actions) : [];
  const names = [...leavesOf(config.guard), ...counting].map(
    ({ type, params }) => (type === 'counter' || type === 'count') && (params as { name: string }).name,
  );
  const counter = tickedIn(rules).find(
    ({ section, owner }) => section === 'counters' && names.includes(owner),
  );
  if (!counter) return undefined;
  const value = valueIn(now, counter);
  return { counter, value, hasRunDown: value < Math.max(valueIn(turnBegan, counter), counter.start) };
}

/** For the last turn of a route that was played on a real game. Nothing if the standard rules did the harm. */
export function blameFor(rules: Rules, { last }: Route, harmed: readonly number[]): Blame | undefined {
  const { world } = rules;
  const [game, command] = [last?.before.game, last?.relation.command];
  if (!game || !command) return undefined;
  const board = new LiveBoard(world, game, 'explaining');
  playTurn(board, command);

  let blame: Blame | undefined;
  let before = game;
  for (const { fact, state } of board.happenings) {
    if (fact.kind === 'stepped') before = state;
    if (fact.kind !== 'applied') continue;
    const [transition] = fact.taken;
    const hasChanged = (number: number): boolean =>
      itemAt(before.values, number) !== itemAt(state.values, number);
    if (!transition || !harmed.some(hasChanged)) continue;
    blame = {
      rule: transitionName(fact.puzzle, transition.address),
      timer: timerOf(rules, fact.puzzle, transition, game, before),
      address: { puzzle: fact.puzzle, ...transition.address },
      removed: world.things.filter(({ at }) => hasChanged(at.number) && valueIn(state, at) === 0),
    };
  }
  return blame;
}
