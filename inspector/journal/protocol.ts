// What the server tells the page: @xstate/inspect's messages, with fields of our own, which its receiver
// passes on untouched, as it does any other message whose type starts with `service.`.
import type { StateValue } from 'xstate';
import type { Paragraph } from '../../src/prose/paragraph.ts';
import type { Chart } from '../../src/statechart/chart.ts';
import type { Json, JsonObject } from '../../src/util/json.ts';
import type { ChoicePoint, Ending } from '../client/trace.ts';
import type { Change } from './changes.ts';
import type { Workbench } from './workbench.ts';

export interface Answer {
  readonly words: string;
  readonly result: 'true' | 'false' | 'not asked' | 'unknown' | 'threw';
  readonly parts: readonly Answer[];
}

export interface Considered {
  readonly transition: number;
  /** `perhaps` where another app's new state fits more than one transition. */
  readonly taken: boolean | 'perhaps';
  readonly guard?: Answer;
  /** Why it was enabled and yet not taken: another region's transition left its state, or the actor failed first. */
  readonly blockedBy?: 'conflict' | 'failure';
  /** An `always` that was asked when the step was over. */
  readonly isAfterwards?: boolean;
}

export type MachineEvent = JsonObject & { readonly type: string };

/** How important a step is. The page follows the step of a group with the highest weight, and of equals the last. */
export const WEIGHT = {
  background: 0,
  routine: 1,
  acted: 2,
  moved: 3,
  ruled: 4,
  refused: 5,
  ended: 6,
} as const;

/** What gets a refused command through. */
export interface WayOut {
  /** `hopeless` is proved: no play leads to a state in which the puzzle lets the command be. */
  readonly status: 'pending' | 'searched' | 'hopeless' | 'passed over';
  readonly ways: readonly {
    /** Lines to type, in order. They have been played on a copy of the game. */
    readonly lines: readonly string[];
    /** Whether the last is the command itself, which then works. If not, it has only ceased to be this puzzle's business. */
    readonly works: boolean;
    readonly takesLuck: boolean;
    readonly transitions: readonly number[];
  }[];
}

/** The way out of a step that was sent while that was still pending. */
export interface WayOutMessage {
  readonly type: 'service.wayOut';
  readonly group: number;
  /** The step's index in its group. */
  readonly place: number;
  readonly wayOut: WayOut;
}

/** One microstep of one service. */
export interface JournalStep {
  readonly service: string;
  readonly event: MachineEvent;
  readonly from: StateValue;
  readonly to: StateValue;
  readonly considered: readonly Considered[];
  readonly weight: number;
  /** The actions that ran, in words, where they are known better than from the chart. */
  readonly effects?: readonly string[];
  /** `jump` is a change of state by no transition, as after undo. */
  readonly verdict?: 'refuse' | 'instead' | 'jump';
  readonly wayOut?: WayOut;
  /** On the puzzle's step that ended the game. */
  readonly gameOver?: { readonly outcome: 'won' | 'lost'; readonly title?: string };
  readonly context?: readonly Change[];
  /** The service whose context that is, if not its own: a puzzle changes the world. */
  readonly holder?: string;
  readonly plan?: readonly Change[];
  /** For an event known to have come from beyond the service: the service that sent it, or `OUTSIDE`. */
  readonly sender?: string;
  readonly ending?: Ending;
}

export const OUTSIDE = '';
/** A sender that is one of the app's actors, but none that the journal has. */
export const UNKNOWN_SENDER = '?';

/** Something that came from outside, such as a typed line, with every step that it caused. */
export interface StepGroup {
  readonly id: number;
  readonly title: string;
  readonly steps: readonly JournalStep[];
  /** What a game answered. */
  readonly reply?: { readonly lines: readonly Paragraph[]; readonly outcome: string };
}

/** How often each state was entered and each transition taken, by index. */
export interface Coverage {
  readonly states: number[];
  readonly transitions: number[];
}

/** What the page may send to a service: lines of a game, or these events. */
export type Accepts = 'lines' | readonly string[];

/** How much the journal has dropped to stay within its limits. */
export interface Dropped {
  /** Step groups are numbered from 1 and the oldest go first, so this is also the last that is gone. */
  readonly groups: number;
  readonly steps: number;
  /** Machines whose coverage is gone. */
  readonly machines: number;
}

/** The puzzle that a game's page opens on. */
export interface FirstPuzzle {
  readonly name: string;
  /** Where the player meets it, if its author says. */
  readonly room?: string;
  /** A command that it listens for. */
  readonly line?: string;
}

export interface Reset {
  readonly type: 'service.reset';
  readonly title: string;
  /** Step groups up to this one are history: the registrations that follow already include their effects. */
  readonly through: number;
  /** How many more messages it takes before the page can be drawn. The rest of the history comes after them. */
  readonly following: number;
  /** How many steps came before the first step group among those messages. */
  readonly stepsBefore?: number;
  readonly dropped?: Dropped;
  /** How many services have ended and left the lists. */
  readonly unlisted?: number;
  /** Whether this game or race took the place of another, whose history is gone. */
  readonly hasReplaced?: boolean;
  /** Why the source file does not load, while an earlier version of it is shown. */
  readonly loadError?: string;
  /** Only for a world file under `inspect`. */
  readonly workbench?: Workbench;
  readonly plan?: Json;
  /** How many rooms the world has, which may be more than the plan shows. */
  readonly rooms?: number;
  /** What to show while there is no machine. */
  readonly waiting?: string;
  readonly isRace?: boolean;
  readonly firstPuzzle?: FirstPuzzle;
  /** Whether the page is a frame in a published one, which has the story and the prompt. */
  readonly isFramed?: boolean;
  /** What is shown, if it is not a running program. */
  readonly source?: 'recording' | 'simulation';
}

export interface Registration {
  readonly type: 'service.register';
  readonly sessionId: string;
  readonly id: string;
  readonly parent?: string;
  /** Services of one machine share a kind. Only the first of them brings the chart and the config. */
  readonly kind: number;
  readonly shared?: { readonly chart: Chart; readonly coverage: Coverage };
  readonly accepts: Accepts;
  /** Whether it takes any event, with any payload, beside those listed. */
  readonly isOpen?: boolean;
  readonly stopped: boolean;
  readonly ending?: Ending;
  /** The last step group before it was known. */
  readonly seenAfter: number;
  readonly endedAfter?: number;
  /** Another has taken its place, and it is here only for the sake of history. */
  readonly isRetired?: boolean;
  readonly choicePoints?: readonly ChoicePoint[];
}

export interface GroupMessage {
  readonly type: 'service.event';
  readonly group: StepGroup;
}

/** Step groups that come just before those that the tab has, oldest first. */
export interface Earlier {
  readonly type: 'service.earlier';
  readonly events: readonly GroupMessage[];
}

export interface Trim {
  readonly type: 'service.trim';
  readonly dropped: Dropped;
}

export interface Load {
  readonly type: 'service.load';
  /** Absent once the source file loads again. */
  readonly error?: string;
}

export interface Stop {
  readonly type: 'service.stop';
  readonly sessionId: string;
  readonly ending: Ending;
  /** The last step group before it ended, or in which it did. Given when it first ends. */
  readonly endedAfter?: number;
  /** Whether it leaves the lists. */
  readonly forget: boolean;
  /** If it does, whether later messages may still name it. */
  readonly isRetired?: boolean;
}

export interface ChoicePoints {
  readonly type: 'service.choicePoints';
  readonly sessionId: string;
  readonly choicePoints: readonly ChoicePoint[];
}

export interface Notice {
  readonly type: 'service.notice';
  readonly text: string;
}

/**
 * A browser takes far longer over many messages than over one that holds them all. A tab that first sends a message of
 * this type gets each batch of its catching up in one such, as `events`. After the first batch it is sent no more until
 * it answers with `DRAWN_MESSAGE`, so that a long history does not hold up the first chart.
 */
export const HISTORY_MESSAGE = 'service.history';
export const DRAWN_MESSAGE = 'service.drawn';

/** The event by which the page plays a line. */
export const LINE_EVENT = 'line';

/** Beside the page: the visualizer with its history, as one file. */
export const HISTORY_FILE = 'questchart-history.html';

/** The WebSocket close code with which the server says that it will not be back. */
export const GONE = 1001;
