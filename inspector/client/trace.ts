// What the inspector says of an app: JSON lines, the same in a recording and over a socket.
// Recordings are files that users keep, so add fields freely, and change none.
import type { StateValue } from 'xstate';
import type { Json, JsonObject } from '../../src/util/json.ts';

export const TRACE_VERSION = 1;
/** The type of a socket's message, which holds a list of `lines`. */
export const TRACE_MESSAGE = 'questchart.trace';

/** A guard as it is written, with the operands of `and`, `or` and `not`. */
export interface GuardShape {
  readonly words: string;
  readonly parts?: readonly GuardShape[];
}

/** What a guard returned, then the same for each operand that was asked. `null` if it threw. */
export type GuardResult = [boolean | null, ...GuardResult[]];

/** A piece of a machine. Steps refer to these by their places in the machine's list. */
export type Part =
  | {
      readonly kind: 'transition';
      readonly path: readonly string[];
      readonly event: string;
      readonly rank: number;
      readonly guard?: GuardShape;
    }
  | { readonly kind: 'entry' | 'exit' | 'initial'; readonly path: readonly string[] }
  | { readonly kind: 'action'; readonly words: string };

/** What an action turned out to do, where only running it could tell. */
export interface ExecutedAction {
  readonly kind:
    'raise' | 'send' | 'emit' | 'cancel' | 'start' | 'stop' | 'run' | 'missing' | 'restore' | 'threw';
  /** An event's type, a timer's or a child's id, or an action's name. For `threw`, in a simulation, a sentence. */
  readonly name: string;
  readonly to?: string;
  readonly delay?: number;
}

/** A transition's part, with its guard's result if it has a guard. */
export type Asked = [number, GuardResult?];

export interface Microstep {
  /** Absent for `always`. */
  readonly event?: Json;
  /** In the order asked. Any `always` that said no comes with the step after it. */
  readonly asked: readonly Asked[];
  /** States left, transitions taken, states entered, and their actions, in order. */
  readonly did: readonly (number | ExecutedAction)[];
  /** The places in `did` of what XState had put off, and then dropped because the actor failed. */
  readonly dropped?: readonly number[];
  /** For a step of the start, whose actions run later: one of them threw, or the actor failed before it ran. */
  readonly isCutShort?: true;
  readonly to: StateValue;
  /** Absent if it is unchanged. */
  readonly context?: Json;
}

export interface Ending {
  /** `disconnected` is all that can be said of an actor whose app has gone. */
  readonly status: 'done' | 'failed' | 'stopped' | 'disconnected';
  readonly output?: Json;
  readonly error?: string;
}

/** An actor's last step may end it, and one of that step's delayed effects then throw. */
export const overrules = (later: Ending | undefined, earlier: Ending): boolean =>
  later?.status === 'failed' && earlier.status !== 'failed';

/** Something that a simulation leaves to the reader. */
export interface ChoicePoint {
  readonly id: string;
  readonly kind: 'guard' | 'invocation' | 'timer' | 'always' | 'restart';
  readonly words: string;
  /** What its control says, if that is more: the state that it belongs to, and the child if it is a child's. */
  readonly label?: string;
  readonly options: readonly string[];
  readonly chosen?: string;
}

/** The event by which the page picks a choice point's `option`, with `data` as the output, error or input. */
export const CHOICE_EVENT = 'questchart.choice';

/** A recording also has these for machines that never ran, and so have no actor. */
export interface MachineLine {
  readonly type: 'machine';
  readonly id: string;
  /** The config as JSON text. */
  readonly definition: string;
  readonly parts: readonly Part[];
}

export interface ActorLine {
  readonly type: 'actor';
  readonly id: string;
  readonly name: string;
  readonly machine: string;
  readonly parent?: string;
  readonly value: StateValue;
  readonly context?: Json;
}

/** All that one event made an actor do. */
export interface StepsLine {
  readonly type: 'steps';
  readonly actor: string;
  readonly sender?: string;
  readonly steps: readonly Microstep[];
  /** The `always` transitions that were asked last, and said no. */
  readonly rest?: readonly Asked[];
  readonly ending?: Ending;
}

/** Something that the inspector could not watch, so that the trace is not all that the app did. */
export interface GapLine {
  readonly type: 'gap';
  readonly reason: string;
  /** Whether the inspector has stopped altogether. */
  readonly isFinal?: true;
}

export interface Header {
  readonly type: 'questchart.recording';
  readonly version: number;
  /** When the recording was made, in milliseconds since 1970. Not every recording has it. */
  readonly began?: number;
}

export type Line = Header | MachineLine | ActorLine | StepsLine | GapLine;

/** What the page asks of an app. */
export interface Order {
  readonly actor: string;
  readonly event: JsonObject & { readonly type: string };
}
