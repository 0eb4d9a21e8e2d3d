import type { Game } from '../../../src/session/game.ts';
import type { Files } from '../../../src/session/host.ts';
import type { Reply } from '../../../src/session/reply.ts';
import type { ReplyKind } from '../../../src/session/session.ts';
import { counted } from '../../../src/text/english.ts';
import { UserError } from '../../../src/util/errors.ts';
import type { Command } from '../../../src/world/action.ts';
import { filesFor } from '../saves/saves.ts';
import type { GameRunner } from './runner.ts';
import type { LoadedWorld } from './worlds.ts';

/** These answer differently in a replay, or after any edit, whatever the world does. */
const ABOUT_FILES: readonly ReplyKind[] = ['save', 'saves', 'restore', 'script', 'unscript', 'show'];

interface Played {
  readonly input: string;
  /** The saves that it restored, which may since have been overwritten. */
  readonly restored: readonly string[];
  text: string;
  /** The commands that a `/reach` played. */
  played: readonly Command[] | undefined;
}

/** The lines typed so far, and the means to play them again without touching the disk. */
export class InputLog {
  readonly #played: Played[] = [];
  #restored: string[] = [];
  #isReplaying = false;
  #hasScript = false;
  /**
   * A `/reach` that has no way yet, and the lines that followed it before an edit closed its way. They are played once
   * it has one, in this version of the world or a later, unless the author plays on without them.
   */
  #waiting: Played[] = [];

  constructor(private readonly runner: GameRunner) {}

  /**
   * Replays the lines in a new game of this world, makes that the current game, and reports how the replay went.
   * `watch` is handed the game before its first line.
   */
  carryOver(loaded: LoadedWorld, watch?: (game: Game) => void): string[] {
    const files = filesFor(loaded, (warning) => this.runner.notify(warning));
    const game = this.runner.newGame(loaded, { files: this.#files(files) });
    watch?.(game);
    const changed = this.#replay(game, [...this.#played.splice(0), ...this.#waiting]);
    const latest = changed.at(-1);
    const isNewOpening = game.opening.text !== this.runner.game.opening.text;
    const { room, turn } = game.view();
    const news = [`Replayed ${counted(this.#played.length, 'line')}: ${room}, turn ${turn}.`];
    const [stuck] = this.#waiting;
    if (stuck?.played)
      news.push(`The way that "${stuck.input}" took is closed, so the replay waits there.`, stuck.text);
    if (this.#hasScript) news.push('The transcript ends with the old world. "script" begins another.');
    if (latest)
      news.push(
        `${counted(changed.length, 'answer')} changed. The latest:`,
        `> ${latest.input}`,
        latest.text,
      );
    else if (isNewOpening) news.push('The opening changed:', game.opening.text);
    this.#hasScript = false;
    this.#follow(game);
    this.runner.swap(game);
    return news;
  }

  /** Plays as far as a `/reach` that has no way yet. Returns the lines whose answers have changed. */
  #replay(game: Game, lines: readonly Played[]): Played[] {
    const changed: Played[] = [];
    // Should a line throw, all stay in the log.
    let done = lines.length;
    this.#isReplaying = true;
    try {
      for (const [i, line] of lines.entries()) {
        this.#restored = [...line.restored];
        const { text, kinds, played } = game.send(line.input, { played: line.played });
        const isChanged = text !== line.text && !kinds.some((kind) => ABOUT_FILES.includes(kind));
        line.text = text;
        if (kinds.includes('search')) {
          done = i;
          break;
        }
        if (isChanged) changed.push(line);
        line.played = played ?? line.played;
      }
      return changed;
    } finally {
      for (const line of lines.slice(0, done)) this.#played.push(line);
      [this.#waiting, this.#isReplaying, this.#restored] = [lines.slice(done), false, []];
    }
  }

  #follow(game: Game): void {
    let wasAsked = game.awaiting === 'answer';
    game.onReply((reply) => {
      // A hint changes nothing unless it cuts a question short, and would be searched for again at every save.
      if (!this.#isReplaying && (wasAsked || reply.kinds.join() !== 'hint')) this.#note(game, reply);
      wasAsked = game.awaiting === 'answer';
    });
  }

  #note(game: Game, { input, text, kinds, played, outcome }: Reply): void {
    const [awaited, ...rest] = this.#waiting;
    if (input === null) {
      // A search has failed. One that the author has only just asked for is not tried again.
      if (!awaited?.played) this.#waiting = [];
      return;
    }
    const line = { input, text, played, restored: this.#restored.splice(0) };
    if (kinds.includes('search')) return void (this.#waiting = outcome === 'meta' ? [line] : []);
    this.#played.push(line);
    this.#waiting = [];
    // Once all who follow the game have heard this reply.
    if (played && input === awaited?.input) queueMicrotask(() => void this.#replay(game, rest));
  }

  #files(disk: Files): Files {
    return {
      writeSave: (name, text) => (this.#isReplaying ? undefined : disk.writeSave(name, text)),
      listSaves: () => (this.#isReplaying ? [] : disk.listSaves()),
      readSave: (name) => {
        const text = this.#isReplaying ? this.#restored.shift() : disk.readSave(name);
        if (text === undefined) throw new UserError(`There is no save called "${name}".`);
        if (!this.#isReplaying) this.#restored.push(text);
        return text;
      },
      beginTranscript: (name, text) => {
        if (this.#isReplaying) throw new UserError('A replay writes no transcript.');
        const writer = disk.beginTranscript(name, text);
        this.#hasScript = true;
        return writer;
      },
    };
  }
}
