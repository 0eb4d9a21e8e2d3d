import { startTurnCycle } from '../../../../machines/turn-cycle.ts';
import type { MetaCommandId } from '../../../../src/parser/grammar/meta-grammar.ts';
import type { Paragraph } from '../../../../src/prose/paragraph.ts';
import type { WorldDefinition } from '../../../../src/schema/world.ts';
import { Game, type GameOptions } from '../../../../src/session/game.ts';
import type { Host } from '../../../../src/session/host.ts';
import { shareable } from '../../../../src/session/recorder.ts';
import { readSave } from '../../../../src/session/saves/save.ts';
import { headingText, type Exchange } from '../../../../src/session/transcript.ts';
import { compileWorld } from '../../../../src/turn/compile.ts';
import { UserError } from '../../../../src/util/errors.ts';
import type { World } from '../../../../src/world/world.ts';
import { drawMap } from '../../../../visualizations/floor-plan/text.ts';
import type { Passage } from '../../../../visualizations/page/parts/passages.tsx';
import { NEW_EDITOR, submit, type Editor } from '../../../common/line-editor.ts';
import { drawSeed } from '../../../common/seed.ts';
import { Autosave } from './autosave.ts';
import type { Bookmark, StoredBookmark } from './bookmark.ts';
import { filesOn } from './files.ts';
import { adviserFor } from './hints.ts';
import { Shelf, type Kept } from './shelf.ts';

/** A world, checked when it was published, and its author's choices. */
export interface Edition extends Partial<Pick<GameOptions, 'seed' | 'input' | 'directions'>> {
  readonly hasHints: boolean;
  readonly definition: WorldDefinition;
}

const SHOWN_PASSAGES = 200;
const BOOKMARKED = {
  passages: 30,
  typed: 100,
  undos: 10,
  undoCharacters: 100_000,
};
/** So that storage is never written between a command and its reply. */
const AUTOSAVE_AFTER_MS = 100;

const NO_ROOM = "This browser's storage has no room for it. Download it from the menu before you leave.";

/** A player at this page: the game, the story so far, and the line being typed. The parts only draw it. */
export class PageSession {
  readonly world: World;
  readonly shelf: Shelf;
  readonly autosave: Autosave;
  readonly hasHints: boolean;
  /** Replaced when the player goes on after quitting, or with another tab's game. */
  game: Game;
  passages: readonly Passage[] = [];
  editor: Editor = NEW_EDITOR;
  transcript = '';
  onChange = (): void => {};
  onSwap = (): void => {};
  readonly #host: Host;
  #due: ReturnType<typeof setTimeout> | undefined;
  #complaint: string | undefined;

  constructor(private readonly edition: Edition) {
    this.hasHints = edition.hasHints;
    this.world = compileWorld(edition.definition);
    this.shelf = new Shelf(edition.definition.id);
    this.autosave = new Autosave(this.shelf);
    this.#host = {
      drawMap,
      files: filesOn(this.shelf),
      advise: this.hasHints ? adviserFor(this.world) : undefined,
      lacks: commandsLacked(edition, this.hasHints),
    };
    try {
      const bookmark = this.autosave.read();
      this.game = this.#open(bookmark);
      if (bookmark) this.autosave.link(0, bookmark);
    } catch (error) {
      this.game = this.#open(undefined);
      this.#complain(error, 'No earlier game could be continued.');
    }
  }

  /** Plays what has been typed. */
  enter(): void {
    const { before, after } = this.editor.line;
    this.editor = submit(this.editor);
    this.send(before + after);
  }

  edit(editor: Editor): void {
    this.editor = editor;
    this.onChange();
  }

  send(line: string): void {
    if (this.game.hasQuit) this.playOn();
    this.game.send(line);
  }

  /** For a button, which is never meant as the answer to an open question. */
  command(line: string): void {
    if (this.game.awaiting === 'answer') this.send('cancel');
    this.send(line);
  }

  save(name: string): void {
    if (this.game.hasQuit) this.playOn();
    this.game.saveAs(name.trim());
  }

  restore(name: string, save: string): void {
    if (this.game.hasQuit) this.playOn();
    this.game.restore(name, save);
  }

  /** A save is restored, and stays as it is. An autosave of this page's is taken up, and moves on with the game. */
  restoreKept({ kind, name, key, save, isOwn }: Kept): void {
    if (kind === 'save' || !isOwn) return this.restore(kind === 'save' ? name : 'autosave', save);
    try {
      this.#takeUp(this.autosave.readAt(key));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.notify(error.message);
    }
  }

  /** A page cannot close, so quitting is only a pause. */
  playOn(): void {
    const { passages, transcript, editor, game } = this;
    this.game = this.#open({ ...savesOf(game), passages, transcript, typed: editor.history });
    this.autosave.renumber(game.playthrough);
    this.onSwap();
    this.onChange();
  }

  /** Tells the player something that is not part of the game. */
  notify(text: string): void {
    this.#tell(null, [{ text, style: 'refusal' }]);
  }

  /** Writes the autosave now, if one is due. */
  flush(): void {
    if (this.#due !== undefined) this.#write(this.#bookmark());
  }

  /** Keeps this tab's game on the shelf when another tab goes on from it. */
  reshelve(): void {
    this.#autosaving(() => this.autosave.reshelve(this.game.playthrough));
  }

  /** A game with a transcript of its own is opened whole, once the one in hand is safe. Any other is restored. */
  #takeUp(bookmark: StoredBookmark): void {
    const isPlayed = this.autosave.hasWritten || this.#due !== undefined;
    const hasTranscript = bookmark.transcript !== undefined;
    // One that does not fit this world throws here, before anything has changed.
    readSave(this.world, bookmark.save, 'That autosave');
    if (hasTranscript && (!isPlayed || this.#write({ ...this.#bookmark(), isLeft: true }))) {
      this.game = this.#open(bookmark);
      this.autosave.renumber(bookmark);
      this.#write(this.#bookmark());
      this.onSwap();
      return this.onChange();
    }
    if (this.game.hasQuit) this.playOn();
    const before = this.game.playthrough;
    this.game.restore('autosave', bookmark.save);
    if (!hasTranscript && this.game.playthrough !== before)
      this.autosave.link(this.game.playthrough, bookmark);
  }

  /** Keeps the game that a restart or a restore is about to replace. The story and the transcript stay with the tab. */
  #setAside(isAsOpened: boolean): void {
    const { game, autosave } = this;
    // It is on the shelf already, where its own tab may be using it.
    if (isAsOpened && !autosave.hasWritten) return;
    if (game.state.progress.turn === 0) return this.#autosaving(() => autosave.remove(game.playthrough));
    const saves = { save: game.save(), earlier: game.earlierSaves(1) };
    this.#write({ ...saves, passages: [], typed: [], transcript: undefined, isLeft: true });
  }

  #bookmark(): Bookmark {
    return {
      ...savesOf(this.game),
      passages: this.passages.slice(-BOOKMARKED.passages),
      typed: this.editor.history.slice(-BOOKMARKED.typed),
      transcript: this.transcript,
    };
  }

  /** Returns whether all of it was stored. */
  #write(bookmark: Bookmark): boolean {
    clearTimeout(this.#due);
    this.#due = undefined;
    let isWhole = false;
    this.#autosaving(() => {
      isWhole = this.autosave.write(this.game.playthrough, bookmark);
      if (isWhole) this.#complaint = undefined;
      else this.#complain(new UserError(NO_ROOM), 'The game is autosaved, but its transcript is not.');
    });
    return isWhole;
  }

  #autosaving(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#complain(error, 'This game is not being autosaved.');
    }
  }

  #open(bookmark: Bookmark | undefined): Game {
    const { seed = drawSeed(), input, directions } = this.edition;
    const restore = bookmark && { text: bookmark.save, name: 'The autosave' };
    let record: (exchange: Exchange) => void = () => {};
    const host = { ...this.#host, onExchange: (exchange: Exchange) => record(exchange) };
    const game = new Game(startTurnCycle, this.world, { seed, input, directions, restore }, host);
    game.recall(bookmark?.earlier ?? []);
    record = (exchange) => void (this.transcript += shareable(exchange));

    this.#startTranscript(game, bookmark, record);
    this.#startStory(game, bookmark);
    const opened = game.state;
    game.onLeave(() => this.#setAside(game.state === opened));
    game.onReply((reply) => {
      this.#due ??= setTimeout(() => this.flush(), AUTOSAVE_AFTER_MS);
      this.#tell(reply.input, reply.lines);
    });
    return game;
  }

  #startTranscript(game: Game, bookmark: Bookmark | undefined, record: (exchange: Exchange) => void): void {
    const { text } = game.opening;
    const heading = { world: this.world.definition.id, seed: game.state.progress.seed, ...game.settings };
    this.transcript = bookmark?.transcript ?? headingText(heading);
    if (bookmark?.transcript) record({ input: '(continued)', text, saves: [], resume: bookmark.save });
    else record({ input: null, text, saves: bookmark ? [bookmark.save] : [] });
  }

  #startStory({ opening: { lines } }: Game, bookmark: Bookmark | undefined): void {
    const earlier = bookmark?.passages ?? [];
    this.passages = [...earlier, { number: (earlier.at(-1)?.number ?? 0) + 1, input: null, lines }];
    this.editor = { ...this.editor, history: bookmark?.typed ?? [] };
  }

  #tell(input: string | null, lines: readonly Paragraph[]): void {
    const number = (this.passages.at(-1)?.number ?? 0) + 1;
    this.passages = [...this.passages.slice(1 - SHOWN_PASSAGES), { number, input, lines }];
    this.onChange();
  }

  /** Once for each cause, until storage has worked again. */
  #complain(error: unknown, consequence: string): void {
    if (!(error instanceof UserError)) throw error;
    if (error.message !== this.#complaint) this.notify(`${consequence} ${error.message}`);
    this.#complaint = error.message;
  }
}

/** A page writes no file as it goes, and has no flag by which to turn the letter menu on. */
function commandsLacked({ input, definition }: Edition, hasHints: boolean): MetaCommandId[] {
  const lacks: MetaCommandId[] = ['script', 'unscript'];
  if (!hasHints) lacks.push('hint');
  if ((input ?? definition.input) !== 'menu') lacks.push('menu');
  return lacks;
}

/** A large world keeps fewer undos, but always the one that takes back a defeat. */
function savesOf(game: Game): Pick<Bookmark, 'save' | 'earlier'> {
  const save = game.save();
  const fit = Math.floor(BOOKMARKED.undoCharacters / save.length);
  return { save, earlier: game.earlierSaves(Math.max(1, Math.min(BOOKMARKED.undos, fit))) };
}
