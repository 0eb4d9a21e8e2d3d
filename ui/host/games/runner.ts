import { startTurnCycle } from '../../../machines/turn-cycle.ts';
import { authorWith } from '../../../src/author/author.ts';
import { Game, type GameOptions } from '../../../src/session/game.ts';
import type { Host } from '../../../src/session/host.ts';
import { Listeners, type Unsubscribe } from '../../../src/util/listeners.ts';
import { drawMap } from '../../../visualizations/floor-plan/text.ts';
import { drawSeed } from '../../common/seed.ts';
import { Autosaver } from '../saves/autosave.ts';
import type { SaveOnDisk } from '../saves/save-folder.ts';
import { filesFor, readSaveOrLocalFile } from '../saves/saves.ts';
import { adviserFor, errandRunnerFor, type Patience } from '../solver/hints.ts';
import { loadWorld, printWarnings, type LoadedWorld } from './worlds.ts';

export interface RunnerOptions extends Pick<GameOptions, 'input' | 'directions'> {
  readonly seed?: string | undefined;
  /** A save's name or path. */
  readonly restore?: string | undefined;
  /** A `screen` asks before quitting. A `screen` and a `prompt` autosave; a `pipe` does not. */
  readonly mode: 'screen' | 'prompt' | 'pipe';
  /** Turns on the author's commands. */
  readonly author?: boolean | undefined;
  /** How `hint` and `/reach` answer. By default only a `screen` gets its answers later. */
  readonly patience?: Patience;
}

/** Runs games of one world. The game in front of the player is replaced when a watched file changes. */
export class GameRunner {
  #game: Game;
  readonly #options: GameOptions;
  #autosave: Autosaver | undefined;
  readonly #swaps = new Listeners<Game>();
  readonly #notices = new Listeners<string>();
  /** Notices that came before anyone was listening. */
  readonly #unheard: string[] = [];
  readonly onSwap = this.#swaps.listen;
  /** Why the watched file does not load, while the game goes on in an earlier version of it. */
  loadError?: string | undefined;
  readonly #loads = new Listeners<string | undefined>();
  readonly onLoad = this.#loads.listen;
  /** Starts the visualizer, or finds it started, and gives its address. */
  openVisualizer?: () => Promise<string>;

  constructor(
    /** As it was when the runner was made. */
    readonly firstLoaded: LoadedWorld,
    private readonly settings: RunnerOptions,
    continued?: string,
  ) {
    const { seed = drawSeed(), input, directions, restore: name } = settings;
    const warn = (warning: string): void => this.notify(warning);
    const restore =
      name === undefined ? undefined : { text: readSaveOrLocalFile(firstLoaded, name, warn), name };
    this.#options = { seed, input, directions, restore };
    const source = continued !== undefined && restore ? { path: continued, text: restore.text } : undefined;
    this.#autosave = settings.mode === 'pipe' ? undefined : new Autosaver(warn, source);
    this.#game = this.newGame(firstLoaded);
    this.#autosave?.follow(this.#game);
  }

  get game(): Game {
    return this.#game;
  }

  /** Whether the start menu can continue the game in front of the player. */
  get canBeContinued(): boolean {
    return this.#autosave?.canBeContinued ?? false;
  }

  /** A game with this runner's seed and settings. `swap` puts it in front of the player. */
  newGame(loaded: LoadedWorld, host: Partial<Host> = {}): Game {
    const { world, file, lineAt } = loaded;
    const isScreen = this.settings.mode === 'screen';
    const files = filesFor(loaded, (warning) => this.notify(warning));
    const { patience = isScreen ? 'later' : 'wait' } = this.settings;
    const author = this.settings.author
      ? authorWith({ findWay: errandRunnerFor(world, patience), lineAt, isOffered: true })
      : undefined;
    return new Game(
      startTurnCycle,
      world,
      { ...this.#options, author },
      {
        drawMap,
        files,
        advise: adviserFor(world, patience),
        worldFile: file,
        confirmQuit: isScreen,
        ...host,
      },
    );
  }

  /** For a pipe's game that a person has joined. */
  startAutosaving(): void {
    if (this.#autosave) return;
    this.#autosave = new Autosaver((message) => this.notify(message));
    this.#autosave.follow(this.#game, this.#game.state.progress.turn > 0);
  }

  swap(game: Game): void {
    this.#game.retire();
    this.#game = game;
    this.#autosave?.follow(game);
    this.#swaps.tell(game);
  }

  setLoadError(error: string | undefined): void {
    this.loadError = error;
    this.#loads.tell(error);
  }

  /** Tells the player something that is not part of the game. It may have several lines. */
  notify(message: string): void {
    if (this.#notices.size === 0) this.#unheard.push(message);
    this.#notices.tell(message);
  }

  onNotice(listener: (message: string) => void): Unsubscribe {
    for (const message of this.#unheard.splice(0)) listener(message);
    return this.#notices.listen(listener);
  }
}

/** Throws a `UserError` with a message for the user. */
export async function openRunner(world: string, options: RunnerOptions): Promise<GameRunner> {
  const loaded = await loadWorld(world);
  // The full screen would cover what is printed.
  if (options.mode !== 'screen') printWarnings(loaded);
  const runner = new GameRunner(loaded, options);
  if (options.mode === 'screen' && loaded.warnings?.length) runner.notify(loaded.warnings.join('\n'));
  return runner;
}

export async function continueGame(autosave: SaveOnDisk, mode: RunnerOptions['mode']): Promise<GameRunner> {
  const loaded = await loadWorld(autosave.worldFile ?? autosave.world);
  const runner = new GameRunner(loaded, { restore: autosave.path, mode }, autosave.path);
  if (loaded.encodingWarning) runner.notify(loaded.encodingWarning);
  return runner;
}
