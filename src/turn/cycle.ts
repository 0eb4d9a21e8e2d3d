// What the session needs of the turn-cycle machine, which it is handed.
import type { ActorRef, Snapshot } from 'xstate';
import type { Command } from '../world/action.ts';
import type { Happening } from '../world/fact.ts';
import type { WorldState } from '../world/state.ts';
import type { World } from '../world/world.ts';
import type { TurnResult } from './phases.ts';

export interface CycleInput {
  readonly world: World;
  readonly state: WorldState;
}

export interface CycleContext extends CycleInput {
  /** Of the latest turn. */
  readonly happenings: readonly Happening[];
  readonly result: TurnResult;
  readonly explaining: boolean;
}

export type CycleEvent =
  | { readonly type: 'command'; readonly command: Command; readonly explaining: boolean }
  /** Undo, redo, restore and restart. */
  | { readonly type: 'load'; readonly state: WorldState };

export type CycleSnapshot = Snapshot<unknown> & { readonly context: CycleContext; readonly value: string };
export type CycleActor = ActorRef<CycleSnapshot, CycleEvent>;
export type StartCycle = (input: CycleInput) => CycleActor;
