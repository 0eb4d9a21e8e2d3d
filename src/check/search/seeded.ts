import { holdsLuckLast } from '../../puzzle/conditions.ts';
import { beginGame, playTurn } from '../../turn/phases.ts';
import { assume } from '../../util/errors.ts';
import type { Command } from '../../world/action.ts';
import { LiveBoard } from '../../world/live-board.ts';
import { valuesOf, type WorldState } from '../../world/state.ts';
import { plainly, type Relation } from '../rules/relations.ts';
import { insist } from './luck.ts';
import {
  endsIn,
  gameOf,
  searchStateOf,
  Stepper,
  type Goal,
  type Route,
  type SearchState,
} from './stepper.ts';

/** A draw costs more than the rest of most guards. */
class SearchBoard extends LiveBoard {
  readonly holds = holdsLuckLast;
}

/** Plays on the real engine with one seed. It is slower than the relations, but its luck is that of a real game. */
export class SeededStepper extends Stepper {
  start(seed: string): Route {
    return this.#routeTo(beginGame(this.rules.world, seed).state, 0);
  }

  /** A game in this state, whose luck from here on is the seed's. At the opening, it is the game that the seed begins. */
  startAt(state: SearchState, seed: string): Route {
    const opening = this.start(seed);
    const isOpening = opening.state.every((value, variable) => value === state[variable]);
    return isOpening ? opening : this.#routeTo(gameOf(this.rules.world, state, seed), 0);
  }

  /** A game in progress, with the luck that it has. */
  resume(game: WorldState): Route {
    return this.#routeTo(game, 0);
  }

  override take(before: Route, relation: Relation): Route {
    const board = new SearchBoard(this.rules.world, assume(before.game, 'game'));
    this.rules.budget.spend(0, 15 + (before.state.length >> 2));
    // What is out of reach, as a wanderer may be, takes no turn and is no step.
    if (playTurn(board, assume(relation.command, 'command')) === 'outOfReach') return before;
    return { ...this.#routeTo(board.state, before.length + 1), last: { relation, before } };
  }

  /** The route with one more command, whether or not the rules have a relation for it. */
  obey(before: Route, command: Command): Route {
    return this.take(before, { ...plainly(0, []), room: before.state[this.room] ?? 0, command });
  }

  /** The same commands with this seed, each given again while its luck fails, as far as the end of the game or the first state that `isEnd` accepts. */
  play(seed: string, relations: readonly Relation[], isEnd: Goal): Route {
    let route = this.start(seed);
    for (const relation of relations) {
      if (endsIn(route, isEnd) || route.state[this.rules.world.ending.number] !== 0) break;
      route = insist(this, route, relation);
    }
    return route;
  }

  #routeTo(game: WorldState, length: number): Route {
    return { state: searchStateOf(this.rules, valuesOf(this.rules.world, game)), game, length };
  }
}
