import type { CycleActor, CycleContext, CycleInput, StartCycle } from '../../turn/cycle.ts';
import type { Command } from '../../world/action.ts';
import type { Tally } from '../../world/scene.ts';
import type { WorldState } from '../../world/state.ts';
import { LIMITS } from './limits.ts';

export type Shown = Map<string, number>;

/** What undo goes back to. */
export interface Moment {
  readonly state: WorldState;
  readonly shown: Shown;
}

/** Counts each showing. */
export const counting =
  (shown: Shown): Tally =>
  (site) => {
    const before = shown.get(site) ?? 0;
    shown.set(site, before + 1);
    return before;
  };

/**
 * Repeats the variant of each text that was last shown, without counting it. For describing the room after an undo or a
 * restore.
 */
export const repeating =
  (shown: Shown): Tally =>
  (site) =>
    Math.max(0, (shown.get(site) ?? 0) - 1);

/**
 * The running turn-cycle actor, and the states that it has been in. States are immutable, so undo just loads an earlier
 * one.
 */
export class UndoHistory {
  #actor: CycleActor | undefined;
  /** Oldest first. */
  readonly past: WorldState[] = [];
  #future: WorldState[] = [];
  /** How often each varying text has been shown. Narration comes after a turn, so this is kept beside each state. */
  shown: Shown = new Map();
  readonly #shownAt = new WeakMap<WorldState, Shown>();
  explaining = false;
  #isOneStep = false;
  /**
   * Numbers the game being played. A restart or a restore begins another, and undoing that returns to the one before.
   */
  playthrough = 0;
  #latestPlaythrough = 0;
  readonly #playthroughAt = new WeakMap<WorldState, number>();
  /** Called just before `playthrough` changes. */
  readonly onLeave = new Set<() => void>();

  constructor(
    private readonly start: StartCycle,
    private readonly input: CycleInput,
  ) {}

  /** Started on first use, which takes 2 million instructions off the way to the first prompt. */
  get actor(): CycleActor {
    return (this.#actor ??= this.start(this.input));
  }

  get state(): WorldState {
    return (this.#actor?.getSnapshot().context ?? this.input).state;
  }

  play(command: Command): CycleContext {
    const before = this.state;
    this.actor.send({ type: 'command', command, explaining: this.explaining });
    const snapshot = this.actor.getSnapshot();
    if (snapshot.status === 'error') throw snapshot.error;
    if (snapshot.context.result !== 'outOfReach' && !this.#isOneStep)
      this.remember({ state: before, shown: this.shown });
    return snapshot.context;
  }

  /** One undo takes back all the turns that `work` plays. */
  asOneStep(work: () => void): void {
    this.remember(this);
    this.#isOneStep = true;
    try {
      work();
    } finally {
      this.#isOneStep = false;
    }
  }

  /** A change that is no turn, within the same playthrough. */
  alter(state: WorldState): void {
    this.remember(this);
    this.actor.send({ type: 'load', state });
  }

  /** Restoring and restarting can be undone like any turn. */
  replace(state: WorldState, shown: Shown): void {
    this.#leave();
    this.remember(this);
    this.playthrough = ++this.#latestPlaythrough;
    this.shown = shown;
    this.actor.send({ type: 'load', state });
  }

  /** The last `count` moments that undo can return to, oldest first. */
  recent(count: number): Moment[] {
    const states = this.past.slice(Math.max(0, this.past.length - count));
    return states.map((state) => ({ state, shown: new Map(this.#shownAt.get(state)) }));
  }

  undo(): boolean {
    return this.#shift(this.past, this.#future);
  }

  redo(): boolean {
    return this.#shift(this.#future, this.past);
  }

  #shift(from: WorldState[], to: WorldState[]): boolean {
    const state = from.at(-1);
    if (!state) return false;
    const playthrough = this.#playthroughAt.get(state) ?? 0;
    if (playthrough !== this.playthrough) this.#leave();
    from.pop();
    to.push(this.state);
    this.#playthroughAt.set(this.state, this.playthrough);
    this.playthrough = playthrough;
    this.#shownAt.set(this.state, this.shown);
    this.shown = new Map(this.#shownAt.get(state));
    this.actor.send({ type: 'load', state });
    return true;
  }

  #leave(): void {
    for (const listener of this.onLeave) listener();
  }

  remember({ state, shown }: Moment): void {
    if (this.playthrough > 0) this.#playthroughAt.set(state, this.playthrough);
    if (shown.size > 0) this.#shownAt.set(state, new Map(shown));
    if (this.past.push(state) > LIMITS.undoDepth) this.past.shift();
    if (this.#future.length > 0) this.#future = [];
  }
}
