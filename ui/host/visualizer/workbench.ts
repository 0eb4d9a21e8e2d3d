// `inspect FILE` for a world: the file is loaded again at each save, checked, and played to where it was.
//
// The page shows one of two games: the author's own, or the path of a finding. Each has a runner and a log of its
// lines. To show one is to play its log again in the newest world while the journal watches, so a save, a choice of
// path and a return to the author's game are all the same step. Only the author's own runner is ever autosaved.
import { basename } from 'node:path';
import type { Journal } from '../../../inspector/journal/journal.ts';
import type { MachineEvent } from '../../../inspector/journal/protocol.ts';
import { NO_WORKBENCH, type Finding, type Workbench } from '../../../inspector/journal/workbench.ts';
import type { Game } from '../../../src/session/game.ts';
import { editWords } from '../games/edits.ts';
import { InputLog } from '../games/input-log.ts';
import { GameRunner, type RunnerOptions } from '../games/runner.ts';
import type { LoadedWorld } from '../games/worlds.ts';
import { wayFinderFor } from '../solver/ways-out.ts';
import { analyse } from './analysis.ts';
import { AUTOSAVED, showGame } from './inspect-runner.ts';

interface Play {
  readonly runner: GameRunner;
  readonly log: InputLog;
}

interface Options {
  readonly name: string;
  readonly settings: RunnerOptions;
  /** Hears what the terminal should say. */
  readonly report: (message: string) => void;
  readonly onQuit: () => void;
}

/** A path has no seed where chance has no say, and then any will do. */
const ANY_SEED = '1';

export class WorldWorkbench {
  #state = NO_WORKBENCH;
  /** The last version that loaded, with the author's own game. */
  #current: { readonly loaded: LoadedWorld; readonly own: Play } | undefined;
  #path: Play | undefined;
  #unwatch = (): void => {};
  #stopAnalysis = (): void => {};

  constructor(
    private readonly journal: Journal,
    private readonly options: Options,
  ) {
    journal.begin({ title: basename(options.name), waiting: '' });
    journal.onWorkbenchEvent = (event) => this.#hear(event);
    this.#set({});
  }

  /** Whether the start menu can continue the author's own game. */
  get canBeContinued(): boolean {
    return this.#current?.own.runner.canBeContinued ?? false;
  }

  /** Takes a version that has loaded. If the game cannot be played in it, this throws and the last version stays. */
  take(loaded: LoadedWorld): void {
    const before = this.#current;
    const own = before?.own ?? this.#newPlay(loaded, this.options.settings);
    const replay = this.#showOrGoBack(this.#path ?? own, loaded);
    this.#current = { loaded, own };
    const edit = before && editWords(before.loaded.world.definition, loaded.world.definition);
    const news = edit ? [`Reloaded ${basename(this.options.name)}. ${edit}`, ...replay] : [];
    const { warnings = [] } = loaded;
    this.journal.setLoadError(undefined);
    this.#set({ version: this.#state.version + 1, warnings, news });
    this.#stopAnalysis();
    this.#stopAnalysis = analyse(loaded.world, (found) => this.#set(found));
    for (const message of [...warnings, ...news]) this.options.report(message);
  }

  /** Says why the file does not load. */
  refuse(reason: string): void {
    this.journal.setLoadError(reason);
    this.#set({ news: [] });
    this.options.report(`${reason}\nThe game goes on in the last version that worked.`);
  }

  close(): void {
    this.#stopAnalysis();
    this.#unwatch();
  }

  #set(changed: Partial<Workbench>): void {
    this.#state = { ...this.#state, ...changed };
    this.journal.setWorkbench(this.#state, changed);
  }

  #newPlay(loaded: LoadedWorld, settings: RunnerOptions): Play {
    const runner = new GameRunner(loaded, settings);
    runner.onNotice(this.options.report);
    return { runner, log: new InputLog(runner) };
  }

  /** Returns how the replay went. */
  #show(play: Play, loaded: LoadedWorld): string[] {
    const watch = (game: Game): void => {
      this.#unwatch();
      const finder = wayFinderFor(game.world, true);
      this.#unwatch = showGame(this.journal, game, (line) => this.#type(play, line), finder);
    };
    return play.log.carryOver(loaded, watch);
  }

  #showOrGoBack(play: Play, loaded: LoadedWorld): string[] {
    try {
      return this.#show(play, loaded);
    } catch (error) {
      // The page may have been shown half a replay.
      if (this.#current) this.#show(play, this.#current.loaded);
      throw error;
    }
  }

  #type(play: Play, line: string): void {
    const { runner } = play;
    if (play !== this.#path) runner.startAutosaving();
    runner.game.send(line);
    if (this.#state.news.length > 0) this.#set({ news: [] });
    if (!runner.game.hasQuit) return;
    if (this.canBeContinued) this.journal.notice(AUTOSAVED);
    this.options.onQuit();
  }

  #hear({ type, key, version }: MachineEvent): void {
    if (type === 'return') return this.#return();
    // A click may cross a save on its way.
    if (type !== 'show' || version !== this.#state.version) return;
    const finding = this.#state.check?.findings.find((each) => each.key === key);
    if (finding) this.#showPath(finding);
  }

  #showPath(finding: Finding): void {
    const { path } = finding;
    if (!path || !this.#current) return;
    const { loaded } = this.#current;
    const play = this.#newPlay(loaded, {
      ...this.options.settings,
      seed: path.seed ?? ANY_SEED,
      input: 'parser',
    });
    this.#show(play, loaded);
    this.#path = play;
    this.#set({ shown: finding, news: [] });
    for (const line of path.lines) play.runner.game.send(line);
  }

  #return(): void {
    if (!this.#path || !this.#current) return;
    const replay = this.#show(this.#current.own, this.#current.loaded);
    this.#path = undefined;
    this.#set({ shown: null, news: ['This is your own game again.', ...replay] });
  }
}
