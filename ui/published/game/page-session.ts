import { startTurnCycle } from '../../../machines/turn-cycle.ts';
import type { Paragraph } from '../../../src/prose/paragraph.ts';
import type { WorldDefinition } from '../../../src/schema/world.ts';
import { Game, type GameOptions } from '../../../src/session/game.ts';
import { UserError, type Host } from '../../../src/session/host.ts';
import { shareable } from '../../../src/session/recorder.ts';
import type { Reply } from '../../../src/session/reply.ts';
import { headingText, type Exchange } from '../../../src/session/transcript.ts';
import { compileWorld } from '../../../src/turn/compile.ts';
import type { World } from '../../../src/world/world.ts';
import { drawMap } from '../../../visualizations/floor-plan/text.ts';
import { NEW_EDITOR, submit, type Editor } from '../../adventure/input/editor.ts';
import { drawSeed } from '../../seed.ts';
import { hasPart } from '../embedded.ts';
import { Autosave, type Bookmark } from './autosave.ts';
import { filesOn } from './files.ts';
import { adviserFor } from './hints.ts';
import { Shelf } from './shelf.ts';

/** A world, checked when it was published, and its author's choices. */
export interface Edition extends Partial<Pick<GameOptions, 'seed' | 'input' | 'directions'>> {
  readonly definition: WorldDefinition;
}

/** One reply in the story, or a word from the page itself. */
export interface Passage extends Pick<Reply, 'input' | 'lines'> {
  readonly number: number;
}

const SHOWN_PASSAGES = 200;
const BOOKMARKED = {
  passages: 30,
  typed: 100,
  transcriptCharacters: 150_000,
  undos: 10,
  undoCharacters: 100_000,
};
/** So that storage is never written between a command and its reply. */
const AUTOSAVE_AFTER_MS = 100;

/** A player at this page: the game, the story so far, and the line being typed. The parts only draw it. */
export class PageSession {
  readonly world: World;
  readonly shelf: Shelf;
  readonly autosave: Autosave;
  readonly hasHints = hasPart('hints');
  /** Replaced when the player goes on after quitting. */
  game: Game;
  passages: readonly Passage[] = [];
  editor: Editor = NEW_EDITOR;
  transcript = '';
  onChange = (): void => {};
  onSwap = (): void => {};
  readonly #host: Host;
  readonly #handed: string[] = [];
  #due: ReturnType<typeof setTimeout> | undefined;
  #complaint: string | undefined;

  constructor(private readonly edition: Edition) {
    this.world = compileWorld(edition.definition);
    this.shelf = new Shelf(edition.definition.id);
    this.autosave = new Autosave(this.shelf);
    this.#host = {
      drawMap,
      files: filesOn(this.shelf, this.#handed),
      advise: this.hasHints ? adviserFor(this.world) : undefined,
    };
    try {
      this.game = this.#open(this.autosave.read());
    } catch (error) {
      this.autosave.leave();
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
    this.command(`save ${asOneName(name)}`.trim());
  }

  restore(name: string, save: string): void {
    this.#handed.push(save);
    this.command(`restore ${asOneName(name)}`);
    this.#handed.length = 0;
  }

  /** A page cannot close, so quitting is only a pause. */
  playOn(): void {
    const { passages, transcript, editor } = this;
    this.game = this.#open({ ...savesOf(this.game), passages, transcript, typed: editor.history });
    this.onSwap();
    this.onChange();
  }

  /** Tells the player something that is not part of the game. */
  notify(text: string): void {
    this.#tell(null, [{ text, style: 'refusal' }]);
  }

  /** Writes the autosave now, if one is due. */
  flush(): void {
    if (this.#due === undefined) return;
    clearTimeout(this.#due);
    this.#due = undefined;
    const { game, transcript } = this;
    try {
      this.autosave.write({
        ...savesOf(game),
        passages: this.passages.slice(-BOOKMARKED.passages),
        typed: this.editor.history.slice(-BOOKMARKED.typed),
        transcript: transcript.length > BOOKMARKED.transcriptCharacters ? undefined : transcript,
      });
      this.#complaint = undefined;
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

    const { text, lines } = game.opening;
    const heading = { world: this.world.definition.id, seed: game.state.progress.seed, ...game.settings };
    this.transcript = bookmark?.transcript ?? headingText(heading);
    if (bookmark?.transcript) record({ input: '(continued)', text, saves: [], resume: bookmark.save });
    else record({ input: null, text, saves: bookmark ? [bookmark.save] : [] });

    const earlier = bookmark?.passages ?? [];
    this.passages = [...earlier, { number: (earlier.at(-1)?.number ?? 0) + 1, input: null, lines }];
    this.editor = { ...this.editor, history: bookmark?.typed ?? [] };
    game.onReply((reply) => {
      this.#due ??= setTimeout(() => this.flush(), AUTOSAVE_AFTER_MS);
      this.#tell(reply.input, reply.lines);
    });
    return game;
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

/** A large world keeps fewer undos, but always the one that takes back a defeat. */
function savesOf(game: Game): Pick<Bookmark, 'save' | 'earlier'> {
  const save = game.save();
  const fit = Math.floor(BOOKMARKED.undoCharacters / save.length);
  return { save, earlier: game.earlierSaves(Math.max(1, Math.min(BOOKMARKED.undos, fit))) };
}

/** Without the spaces after which the parser would look for another command. */
const asOneName = (name: string): string =>
  name
    .trim()
    .replace(/[.;]+(?=\s|$)/g, '')
    .replace(/\s(?=then\s)/gi, '-');
