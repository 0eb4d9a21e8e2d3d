// What a page is told about a world file that an author is working on. It comes already in words.
import type { DeadEnd, Path } from '../../src/check/common/findings.ts';
import type { OrderBox } from '../../src/check/order/dependencies.ts';

/** A dead end, what closes off an ending, or what is known of the way to a win. */
export interface Finding extends Pick<DeadEnd, 'rule' | 'closedStates'> {
  /** The same for the same finding, also in a later version of the file. */
  readonly key: string;
  readonly kind: 'dead end' | 'ending lost' | 'win';
  readonly heading: string;
  /** Absent where there is nothing to play. */
  readonly path?: Path | undefined;
  readonly note?: string | undefined;
  /** For a loss, what stands beside the path's last line. */
  readonly mark?: string | undefined;
  readonly isLastMoveFatal?: boolean;
}

export interface CheckOutline {
  /** `stopped` is at a limit, and `broken` by an error of the checker's own. */
  readonly status: 'running' | 'finished' | 'stopped' | 'broken';
  /** Absent until it is over. */
  readonly verdict?: 'passed' | 'failed' | 'inconclusive';
  /** Whether the world can be won. */
  readonly opening?: string | undefined;
  readonly findings: readonly Finding[];
  /** A heading and the lines under it, or nothing. */
  readonly neverReached: readonly string[];
  /** How far the proof went, once it is over. */
  readonly closing: readonly string[];
}

/** A part that is `null` is not there, or not yet. */
export interface Workbench {
  /** Counts the versions of the file that have loaded. All else here is about the last of them. */
  readonly version: number;
  readonly warnings: readonly string[];
  /** What the last save changed. */
  readonly news: readonly string[];
  readonly check: CheckOutline | null;
  readonly order: { readonly boxes: readonly OrderBox[] } | { readonly problem: string } | null;
  /** The finding whose path is played in place of the author's own game. It alone may be of an earlier version. */
  readonly shown: Finding | null;
}

export const NO_WORKBENCH: Workbench = {
  version: 0,
  warnings: [],
  news: [],
  check: null,
  order: null,
  shown: null,
};

export interface WorkbenchMessage {
  readonly type: 'service.workbench';
  readonly changed: Partial<Workbench>;
}

/** The address, in place of a service's, to which a page sends these events. */
export const WORKBENCH = 'workbench';

export type WorkbenchEvent =
  { readonly type: 'show'; readonly key: string; readonly version: number } | { readonly type: 'return' };
