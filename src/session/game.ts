import type { InspectionEvent } from 'xstate';
import { completions } from '../parser/complete.ts';
import { numbersFor } from '../parser/nouns/choices.ts';
import { hasMarks, withNames, type Paragraph } from '../prose/paragraph.ts';
import type { CycleActor, CycleSnapshot, StartCycle } from '../turn/cycle.ts';
import { UserError } from '../util/errors.ts';
import type { Command } from '../world/action.ts';
import { stateById, type StateById } from '../world/by-id.ts';
import type { FloorPlan } from '../world/floor-plan.ts';
import type { WorldState } from '../world/state.ts';
import type { PuzzleStep } from '../world/trace.ts';
import type { World } from '../world/world.ts';
import { authorLineIn, hearAuthorLine } from './author-line.ts';
import { hearLine } from './dialogue.ts';
import { planOf } from './floor-plan.ts';
import type { Host } from './host.ts';
import { restore, save } from './meta-commands.ts';
import { openAfresh, resumedLines } from './opening.ts';
import { Recorder } from './recorder.ts';
import { NOTED, remarkIn } from './remark.ts';
import { replyOf, type Reply } from './reply.ts';
import { readSave, saveText } from './saves/save.ts';
import { parserContextNow, say, sceneNow, type Author, type Outcome, type Session } from './session.ts';
import { checkpointOf, isMidSentence, resumeAfterSkipping, survivesWriting } from './skipping.ts';
import { LIMITS } from './state/limits.ts';
import type { Settings } from './state/settings.ts';
import { counting, UndoHistory } from './state/undo-history.ts';
import { paneContentsOf, viewOf, type PaneContents, type View } from './view.ts';

export interface GameOptions {
  /** Ignored when a save is given, since that has its own. */
  readonly seed: string;
  /** These two default to the save's, then to the world's. */
  readonly input?: Settings['input'] | undefined;
  readonly directions?: Settings['directions'] | undefined;
  /** A save to go on from, and how messages should speak of it. A bad one throws a `UserError`. */
  readonly restore?: { readonly text: string; readonly name: string } | undefined;
  /** Turns on the author's commands. */
  readonly author?: Author | undefined;
}

/** What a replay knows of a line from the time when it was first played. */
export interface Recalled {
  /** That it is a command, even if it starts with `*`. */
  readonly isCommand?: boolean;
  /** The commands that a `/reach` played. */
  readonly played?: readonly Command[] | undefined;
}

type Unsubscribe = () => void;

function settingsFor({ definition }: World, options: GameOptions, saved: Settings | undefined): Settings {
  return {
    input: options.input ?? saved?.input ?? definition.input ?? 'parser',
    directions: options.directions ?? saved?.directions ?? 'compass',
    brief: saved?.brief ?? false,
  };
}

/** One game being played: lines in, replies out. Every screen and mode is a view of this. */
export class Game {
  readonly opening: Reply;
  readonly #session: Session;
  readonly #listeners = new Set<(reply: Reply) => void>();
  #watchers = 0;
  /**
   * Whether a question or an `oops` is pending that a replay would not have, because it resumed from a save here. The
   * next line must then be left out of the transcript too.
   */
  #isAheadOfReplay = false;

  constructor(
    startCycle: StartCycle,
    readonly world: World,
    options: GameOptions,
    host: Host,
  ) {
    const saved = options.restore && readSave(world, options.restore.text, options.restore.name);
    const settings = settingsFor(world, options, saved?.settings);
    const shown = saved?.shown ?? new Map<string, number>();
    const lines: Paragraph[] = saved
      ? resumedLines(world, saved.state, settings, shown, saved.happenings)
      : [];
    const state = saved?.state ?? openAfresh(world, options.seed, settings, lines, counting(shown));
    const heading = { world: world.definition.id, seed: state.progress.seed, ...settings };
    const recorder = new Recorder(heading, host.onExchange);
    if (options.restore) recorder.noteSave(options.restore.text);
    const history = new UndoHistory(startCycle, { world, state });
    history.shown = shown;
    const memory = saved?.memory ?? { pronouns: {}, again: [] };
    const announce = (news: readonly Paragraph[]): void => void this.#publish(replyOf(null, 'meta', news));
    this.#session = {
      world,
      history,
      host,
      author: options.author,
      recorder,
      settings,
      announce,
      send: (line, played) => void this.send(line, { played }),
      memory,
      lines,
      kinds: [],
      hasQuit: false,
    };
    this.opening = this.#reply(null, 'done');
  }

  /** The turn-cycle actor. Screens subscribe to it. */
  get actor(): CycleActor {
    return this.#session.history.actor;
  }

  get state(): WorldState {
    return this.#session.history.state;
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

  /** What the open question lists, each with the line that picks it. */
  get choices(): { label: string; answer: string }[] {
    const { pending } = this.#session;
    if (!pending || pending.kind === 'quit') return [];
    const labels = pending.kind === 'list' ? pending.entries.map(({ name }) => name) : pending.labels;
    const numbers = numbersFor(labels);
    return labels.map((label, i) => ({
      label: withNames(sceneNow(this.#session), label),
      answer: `${numbers[i]}`,
    }));
  }

  /** A line that starts with `*` is a remark, unless it is known to be a command. */
  send(line: string, { isCommand = false, played }: Recalled = {}): Reply {
    const session = this.#session;
    if (!isCommand && !session.hasQuit && line.length <= LIMITS.lineLength && remarkIn(line) !== undefined) {
      this.#beginReply();
      session.kinds.push('remark');
      say(session, 'note', NOTED);
      return this.#publish(this.#reply(line, 'meta'));
    }
    const ofAuthor = authorLineIn(line, played);
    return this.#answer(line, () => (ofAuthor ? hearAuthorLine(session, ofAuthor) : hearLine(session, line)));
  }

  /** Does what `save NAME` does, for a name that no parser should read. */
  saveAs(name: string): Reply {
    return this.#answerDirectly('save', name, () => save(this.#session, name));
  }

  /** Does what `restore NAME` does, with a save that is already in hand. */
  restore(name: string, text: string): Reply {
    return this.#answerDirectly('restore', name, () => restore(this.#session, name, text));
  }

  #answerDirectly(kind: 'save' | 'restore', name: string, work: () => void): Reply {
    const session = this.#session;
    return this.#answer(`${kind} ${name}`.trim(), () => {
      // A replay would hand the name to the parser.
      session.recorder.skipLine();
      session.pending = session.mistake = undefined;
      session.kinds.push(kind);
      try {
        work();
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        say(session, 'refusal', error.message);
      }
      return 'meta';
    });
  }

  #beginReply(): void {
    this.#session.lines = [];
    this.#session.kinds = [];
    this.#session.miss = this.#session.played = undefined;
  }

  #answer(line: string, hear: () => Outcome): Reply {
    const session = this.#session;
    this.#beginReply();
    const before = checkpointOf(session);
    if (this.#isAheadOfReplay || !survivesWriting(line)) session.recorder.skipLine();
    const outcome = session.hasQuit ? 'meta' : hear();
    const resume = session.recorder.isSkipping ? resumeAfterSkipping(session, before) : undefined;
    this.#isAheadOfReplay = (this.#isAheadOfReplay || resume !== undefined) && isMidSentence(session);
    return this.#publish(this.#reply(line, outcome, resume));
  }

  /**
   * Numbers the game being played. A restart or a restore begins another, and undoing that returns to the one before.
   */
  get playthrough(): number {
    return this.#session.history.playthrough;
  }

  /** Hears that `playthrough` is about to change, which is the last chance to save it, even in mid-line. */
  onLeave(listener: () => void): void {
    this.#session.history.onLeave.add(listener);
  }

  /** Hears every reply after the opening, whoever sent the line. */
  onReply(listener: (reply: Reply) => void): Unsubscribe {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** For a game that another has replaced. Nobody hears what it may still answer, such as a hint or a `/reach`. */
  retire(): void {
    this.#listeners.clear();
  }

  /** XState's inspection events for the turn cycle, microsteps included. */
  inspect(observer: (event: InspectionEvent) => void): Unsubscribe {
    const subscription = this.actor.system.inspect(observer);
    return () => subscription.unsubscribe();
  }

  /** Hears how puzzles chose their transitions, with the microstep of the phase in which they did. */
  onPuzzleStep(listener: (step: PuzzleStep) => void): Unsubscribe {
    const { history } = this.#session;
    let heard = 0;
    const stop = this.inspect((event) => {
      if (event.type === '@xstate.event') heard = 0;
      if (event.type !== '@xstate.microstep') return;
      const { happenings } = (event.snapshot as CycleSnapshot).context;
      for (const { fact } of happenings.slice(heard)) if (fact.kind === 'stepped') listener(fact.step);
      heard = happenings.length;
    });
    history.explaining = ++this.#watchers > 0;
    return () => {
      stop();
      history.explaining = --this.#watchers > 0;
    };
  }

  view(): View {
    return viewOf(sceneNow(this.#session), this.hasQuit);
  }

  paneContents(): PaneContents {
    return paneContentsOf(sceneNow(this.#session));
  }

  plan(extent: 'known' | 'whole' = 'known'): FloorPlan {
    return planOf(sceneNow(this.#session), extent);
  }

  stateById(): StateById {
    return stateById(this.world, this.state);
  }

  /** The words that the last word of an unfinished line could become. */
  completions(line: string): string[] {
    return completions(parserContextNow(this.#session), line);
  }

  save(): string {
    return saveText(this.#session);
  }

  /** A save for each of the last `count` steps that undo could take, oldest first. */
  earlierSaves(count: number): string[] {
    return this.#session.history.recent(count).map((moment) => saveText(this.#session, moment));
  }

  /**
   * Gives a game that has just been restored its `earlierSaves` to undo to. One that no longer fits the world is
   * dropped, with all before it.
   */
  recall(saves: readonly string[]): void {
    const { history, recorder } = this.#session;
    for (const text of saves) {
      try {
        history.remember(readSave(this.world, text, 'An earlier save'));
        recorder.noteEarlierPlay();
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        history.past.length = 0;
      }
    }
  }

  #reply(input: string | null, outcome: Outcome, resume?: string): Reply {
    const { recorder, played } = this.#session;
    const named = (line: Paragraph): Paragraph =>
      hasMarks(line.text) ? { ...line, text: withNames(sceneNow(this.#session), line.text) } : line;
    const lines = this.#session.lines.map(named);
    const reply = replyOf(input, outcome, lines, this.#session);
    const kept = this.#session.lines.filter((line) => !recorder.omitted.has(line));
    const recorded = kept.length === lines.length ? reply : replyOf(input, outcome, kept.map(named));
    const complaint = recorder.record({ input, text: recorded.text, resume, played });
    return complaint === undefined
      ? reply
      : replyOf(input, outcome, [...lines, { text: complaint, style: 'refusal' }], this.#session);
  }

  #publish(reply: Reply): Reply {
    for (const listener of this.#listeners) listener(reply);
    return reply;
  }
}
