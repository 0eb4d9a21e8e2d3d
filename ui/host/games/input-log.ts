import type { Game } from '../../../src/session/game.ts';
import type { Files } from '../../../src/session/host.ts';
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
  /** A `/reach` whose way is still being looked for. */
  #awaited: string | undefined;

  constructor(private readonly runner: GameRunner) {}

  /**
   * Replays the lines in a new game of this world, makes that the current game, and reports how the replay went.
   * `watch` is handed the game before its first line.
   */
  carryOver(loaded: LoadedWorld, watch?: (game: Game) => void): string[] {
    const files = filesFor(loaded, (warning) => this.runner.notify(warning));
    const game = this.runner.newGame(loaded, { files: this.#files(files) });
    watch?.(game);
    const changed = this.#replay(game);
    const latest = changed.at(-1);
    const isNewOpening = game.opening.text !== this.runner.game.opening.text;
    const { room, turn } = game.view();
    const news = [`Replayed ${counted(this.#played.length, 'line')}: ${room}, turn ${turn}.`];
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
    if (this.#awaited !== undefined) game.send(this.#awaited);
    return news;
  }

  #replay(game: Game): Played[] {
    this.#isReplaying = true;
    try {
      return this.#played.filter((line) => {
        const before = line.text;
        this.#restored = [...line.restored];
        const { text, kinds, played } = game.send(line.input, { played: line.played ?? [] });
        line.text = text;
        line.played = played ?? line.played;
        return text !== before && !kinds.some((kind) => ABOUT_FILES.includes(kind));
      });
    } finally {
      [this.#isReplaying, this.#restored] = [false, []];
    }
  }

  #follow(game: Game): void {
    let wasAsked = game.awaiting === 'answer';
    game.onReply(({ input, text, kinds, played, outcome }) => {
      this.#awaited = kinds.includes('search') && outcome === 'meta' ? (input ?? undefined) : undefined;
      // A hint changes nothing unless it cuts a question short, and would be searched for again at every save.
      // So would a `/reach` that played nothing.
      if (input !== null && !kinds.includes('search') && (wasAsked || kinds.join() !== 'hint'))
        this.#played.push({ input, text, played, restored: this.#restored.splice(0) });
      wasAsked = game.awaiting === 'answer';
    });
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
