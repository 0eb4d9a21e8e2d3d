import type { CycleActor, CycleContext, StartCycle } from '../turn/cycle.ts';
import type { Command } from '../world/action.ts';
import type { WorldState } from '../world/state.ts';
import type { World } from '../world/world.ts';
import { LIMITS } from './limits.ts';

/** The running turn-cycle actor, and the states that it has been in. Undo is only an earlier value. */
export class UndoHistory {
  readonly actor: CycleActor;
  /** Oldest first. */
  readonly past: WorldState[] = [];
  #future: WorldState[] = [];
  explaining = false;

  constructor(start: StartCycle, world: World, state: WorldState) {
    this.actor = start({ world, state });
  }

  get state(): WorldState {
    return this.actor.getSnapshot().context.state;
  }

  play(command: Command): CycleContext {
    const before = this.state;
    this.actor.send({ type: 'command', command, explaining: this.explaining });
    const snapshot = this.actor.getSnapshot();
    if (snapshot.status === 'error') throw snapshot.error;
    if (snapshot.context.result !== 'outOfReach') this.#remember(before);
    return snapshot.context;
  }

  /** Restoring and restarting can be undone like any turn. */
  replace(state: WorldState): void {
    this.#remember(this.state);
    this.actor.send({ type: 'load', state });
  }

  undo(): boolean {
    return this.#shift(this.past, this.#future);
  }

  redo(): boolean {
    return this.#shift(this.#future, this.past);
  }

  #shift(from: WorldState[], to: WorldState[]): boolean {
    const state = from.pop();
    if (!state) return false;
    to.push(this.state);
    this.actor.send({ type: 'load', state });
    return true;
  }

  #remember(state: WorldState): void {
    if (this.past.push(state) > LIMITS.undoDepth) this.past.shift();
    if (this.#future.length > 0) this.#future = [];
  }
}
