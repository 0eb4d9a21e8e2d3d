// Between the command and the thread that runs a user's module.
import type { Outline } from '../../src/machine-check/outline.ts';
import type { ChoicePoint, Order } from '../client/trace.ts';

/** A module with all of the user's own files that it imports, ready to run. */
export interface Script {
  readonly file: string;
  readonly code: string;
  /** Its source map, as JSON text. */
  readonly map: string;
  /** The installed packages that it imports, by address and by name. */
  readonly packages: readonly (readonly [string, string])[];
  /** Every name that it imports. A module that is absent, and is passed on by `export *`, must seem to have them. */
  readonly names: readonly string[];
  readonly passedOn: readonly string[];
}

/** What the thread is started with. */
export interface Job {
  readonly script: Script;
  /** Reading a machine works with more versions of XState than simulating it does. */
  readonly purpose: 'read' | 'simulate';
  readonly needsOutlines?: boolean;
}

/** What the reader has set, which outlasts a reload. */
export interface Settings {
  /** By the machine's name. */
  readonly inputs: Map<string, unknown>;
  /** The option chosen, by the machine's name and the guard's id. */
  readonly guards: Map<string, string>;
}

/** A transition, by its source's path, its event and its rank. */
export const addressOf = (path: readonly string[], event: string, rank: number): string =>
  JSON.stringify([path, event, rank]);

/** A run for the simulation to play. Its first step is the start, and has no event. */
export interface Replay {
  readonly name: string;
  readonly steps: readonly {
    readonly event?: string | undefined;
    /** For each microstep, the addresses of its transitions. */
    readonly taken: readonly (readonly string[])[];
  }[];
}

export type Request =
  | {
      readonly type: 'start';
      readonly names: readonly string[];
      readonly settings?: Settings | undefined;
      readonly replay?: Replay | undefined;
    }
  | ({ readonly type: 'order' } & Order);

export type News =
  | { readonly type: 'loaded'; readonly machines: readonly Found[]; readonly warnings: readonly string[] }
  | { readonly type: 'failed'; readonly reason: string }
  | { readonly type: 'line'; readonly text: string }
  | { readonly type: 'choicePoints'; readonly actor: string; readonly choicePoints: readonly ChoicePoint[] }
  | { readonly type: 'settings'; readonly settings: Settings }
  | { readonly type: 'notice'; readonly text: string };

/** A machine that a module exports or defines. */
export interface Found {
  /** Its export's, or that of the variable, function or class that holds it. */
  readonly name: string;
  readonly id: string;
  readonly isExported: boolean;
  /** Whether another of the module's machines invokes or spawns it. */
  readonly isChild: boolean;
  /** Whether it is also listed under an earlier name. */
  readonly isAlias: boolean;
  /** Its config as JSON text. */
  readonly definition: string;
  readonly outline?: Outline | undefined;
}
