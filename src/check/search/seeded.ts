import { beginGame, playTurn } from '../../turn/phases.ts';
import { assume } from '../../util/errors.ts';
import { LiveBoard } from '../../world/live-board.ts';
import { valuesOf, type WorldState } from '../../world/state.ts';
import type { Relation } from '../rules/relations.ts';
import type { SearchProblem } from './planner.ts';
import { endsIn, searchStateOf, Stepper, type Goal, type Route } from './stepper.ts';

/** Plays on the real engine with one seed. It is slower than the relations, but its luck is that of a real game. */
export class SeededStepper extends Stepper {
  start(seed: string): Route {
    return this.#routeTo(beginGame(this.rules.world, seed).state, 0);
  }

  override take(before: Route, relation: Relation): Route {
    const board = new LiveBoard(this.rules.world, assume(before.game, 'game'));
    playTurn(board, assume(relation.command, 'command'));
    return { ...this.#routeTo(board.state, before.length + 1), last: { relation, before } };
  }

  /** The same commands with this seed, as far as the end of the game or the first state that `isEnd` accepts. */
  play(seed: string, relations: readonly Relation[], isEnd: Goal): Route {
    let route = this.start(seed);
    for (const relation of relations) {
      if (endsIn(route, isEnd) || route.state[this.rules.world.ending.number] !== 0) break;
      route = this.take(route, relation);
    }
    return route;
  }

  #routeTo(game: WorldState, length: number): Route {
    return { state: searchStateOf(this.rules, valuesOf(this.rules.world, game)), game, length };
  }
}

/** Counts a state as new the first few times that it is met, since other draws are then still to come. */
export function forgetfulKeys(stepper: Stepper): SearchProblem['keyOf'] {
  const keyOf = stepper.keys();
  const visits = new Map<string, number>();
  return (state) => {
    const key = keyOf(state);
    visits.set(key, Math.min((visits.get(key) ?? 0) + 1, 6));
    return `${key}${visits.get(key)}`;
  };
}
