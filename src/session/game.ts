import type { InspectionEvent } from 'xstate';
import { completions } from '../language/complete.ts';
import type { Line } from '../language/scene.ts';
import type { PuzzleStep } from '../puzzle/trace.ts';
import type { CycleActor, CycleSnapshot, StartCycle } from '../turn/cycle.ts';
import { stateById, type StateById } from '../world/by-id.ts';
import type { Plan } from '../world/plan.ts';
import type { WorldState } from '../world/state.ts';
import type { World } from '../world/world.ts';
import { hearLine } from './dialogue.ts';
import type { Host } from './host.ts';
import { openAfresh, resumedLines } from './opening.ts';
import { planOf } from './plan.ts';
import { Recorder } from './recorder.ts';
import { replyOf, type Reply } from './reply.ts';
import { readSave, saveText } from './save.ts';
import { listeningNow, sceneNow, type Outcome, type Session, type Settings } from './session.ts';
import { footingOf, isMidSentence, resumeAfterSkipping, survivesWriting } from './skipping.ts';
import { Table } from './table.ts';
import { glanceOf, viewOf, type Glance, type View } from './view.ts';

export interface GameOptions {
  /** Ignored when a save is given, since that has its own. */
  readonly seed: string;
  /** These two default to the save's, then to the world's. */
  readonly input?: Settings['input'] | undefined;
  readonly directions?: Settings['directions'] | undefined;
  /** A save to go on from, and how messages should speak of it. A bad one throws a `Mishap`. */
  readonly restore?: { readonly text: string; readonly name: string } | undefined;
}

type Unsubscribe = () => void;

/** One game being played: lines in, replies out. Every screen and mode is a view of this. */
export class Game {
  readonly opening: Reply;
  readonly #session: Session;
  readonly #listeners = new Set<(reply: Reply) => void>();
  #watchers = 0;
  /** Whether the next line may answer something that a replay, gone on from a save, was never asked. */
  #isAheadOfReplay = false;

  constructor(
    startCycle: StartCycle,
    readonly world: World,
    options: GameOptions,
    host: Host,
  ) {
    const saved = options.restore && readSave(world, options.restore.text, options.restore.name);
    const settings: Settings = {
      input: options.input ?? saved?.settings.input ?? world.definition.input ?? 'parser',
      directions: options.directions ?? saved?.settings.directions ?? 'compass',
      brief: saved?.settings.brief ?? false,
    };
    const lines: Line[] = saved ? resumedLines(world, saved.state, settings) : [];
    const state = saved?.state ?? openAfresh(world, options.seed, settings, lines);
    const recorder = new Recorder({ world: world.definition.id, seed: state.ledger.seed, ...settings });
    if (options.restore) recorder.noteSave(options.restore.text);
    const table = new Table(startCycle, world, state);
    const memory = saved?.memory ?? { pronouns: {}, again: [] };
    const announce = (news: readonly Line[]): void => void this.#publish(replyOf(null, 'meta', news));
    this.#session = { world, table, host, recorder, settings, announce, memory, lines, hasQuit: false };
    this.opening = this.#reply(null, 'done');
  }

  /** The turn-cycle actor. Screens subscribe to it. */
  get actor(): CycleActor {
    return this.#session.table.actor;
  }

  get state(): WorldState {
    return this.#session.table.state;
  }

  get settings(): Readonly<Settings> {
    return this.#session.settings;
  }

  get hasQuit(): boolean {
    return this.#session.hasQuit;
  }

  /** What the next line will be taken as. */
  get awaiting(): 'command' | 'answer' {
    return this.#session.pending ? 'answer' : 'command';
  }

  send(line: string): Reply {
    const session = this.#session;
    session.lines = [];
    const before = footingOf(session);
    if (this.#isAheadOfReplay || !survivesWriting(line)) session.recorder.skipLine();
    const outcome = session.hasQuit ? 'meta' : hearLine(session, line);
    const resume = session.recorder.isSkipping ? resumeAfterSkipping(session, before) : undefined;
    this.#isAheadOfReplay = (this.#isAheadOfReplay || resume !== undefined) && isMidSentence(session);
    return this.#publish(this.#reply(line, outcome, resume));
  }

  /** Hears every reply after the opening, whoever sent the line. */
  onReply(listener: (reply: Reply) => void): Unsubscribe {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** XState's inspection events for the turn cycle, microsteps included. */
  inspect(observer: (event: InspectionEvent) => void): Unsubscribe {
    const subscription = this.actor.system.inspect(observer);
    return () => subscription.unsubscribe();
  }

  /** Hears how puzzles chose their transitions, with the microstep of the phase in which they did. */
  onPuzzleStep(listener: (step: PuzzleStep) => void): Unsubscribe {
    const { table } = this.#session;
    let heard = 0;
    const stop = this.inspect((event) => {
      if (event.type === '@xstate.event') heard = 0;
      if (event.type !== '@xstate.microstep') return;
      const { happenings } = (event.snapshot as CycleSnapshot).context;
      for (const { fact } of happenings.slice(heard)) if (fact.kind === 'stepped') listener(fact.step);
      heard = happenings.length;
    });
    table.explaining = ++this.#watchers > 0;
    return () => {
      stop();
      table.explaining = --this.#watchers > 0;
    };
  }

  view(): View {
    return viewOf(sceneNow(this.#session), this.hasQuit);
  }

  glance(): Glance {
    return glanceOf(sceneNow(this.#session));
  }

  plan(extent: 'known' | 'whole' = 'known'): Plan {
    return planOf(sceneNow(this.#session), extent);
  }

  stateById(): StateById {
    return stateById(this.world, this.state);
  }

  /** The words that the last word of an unfinished line could become. */
  completions(line: string): string[] {
    return completions(listeningNow(this.#session), line);
  }

  save(): string {
    return saveText(this.#session);
  }

  #reply(input: string | null, outcome: Outcome, resume?: string): Reply {
    const { lines, recorder } = this.#session;
    const reply = replyOf(input, outcome, lines);
    const complaint = recorder.record(input, reply.text, resume);
    return complaint === undefined
      ? reply
      : replyOf(input, outcome, [...lines, { text: complaint, style: 'refusal' }]);
  }

  #publish(reply: Reply): Reply {
    for (const listener of this.#listeners) listener(reply);
    return reply;
  }
}
