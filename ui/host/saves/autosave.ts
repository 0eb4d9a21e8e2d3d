// Each playthrough of an interactive game keeps one file of its own up to date, so no game takes another's place.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '../../../src/session/game.ts';
import { UserError } from '../../../src/util/errors.ts';
import { statusOf, type WorldState } from '../../../src/world/state.ts';
import { writeWhole } from '../disk/disk.ts';
import { homeFolder } from '../disk/home.ts';
import { isAnotherProcess, tidying } from '../disk/tidying.ts';
import { filesIn, folderReady, savesAmong, type SaveOnDisk } from './save-folder.ts';

/** For each world. Unfinished games are all kept. */
const MOST_FINISHED = 20;

/** The games that the start menu can continue, newest first. */
export function unfinishedGames(most: number): SaveOnDisk[] {
  const games: SaveOnDisk[] = [];
  try {
    for (const save of savesAmong(filesIn('autosaves')))
      if (save.status === 'playing' && games.push(save) >= most) break;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
  return games;
}

let filesNamed = 0;

/** An autosave's name ends with the process that writes it. */
const newFileName = (): string => `${Date.now().toString(36)}-${filesNamed++}-${process.pid}.json`;

const isBeingPlayed = (path: string): boolean => isAnotherProcess(Number(/-(\d+)\.json$/.exec(path)?.[1]));

function removeOldFinished(world: string): void {
  const finished = [...savesAmong(filesIn('autosaves'))].filter(
    (save) => save.world === world && save.status !== 'playing',
  );
  for (const { path } of finished.slice(MOST_FINISHED))
    if (!isBeingPlayed(path)) rmSync(path, { force: true });
}

/** The autosave that a game goes on from, as it was when it was read. */
interface Source {
  readonly path: string;
  readonly text: string;
}

/** Removes the autosave that this game resumed, unless another process has changed it or is still playing it. */
function removeSuperseded({ path, text }: Source): void {
  if (!isBeingPlayed(path) && readFileSync(path, 'utf8') === text) rmSync(path);
}

function isAtSamePoint(one: Game, other: Game): boolean {
  const pointOf = (game: Game): string => {
    const { room, turn, status } = game.view();
    return JSON.stringify([game.world.definition.id, game.playthrough, room, turn, status]);
  };
  return pointOf(one) === pointOf(other);
}

export class Autosaver {
  /** The file's name for each playthrough. */
  readonly #files = new Map<number, string>();
  #game: Game | undefined;
  /** The state last written, or the one that the game began in. It is not written again. */
  #saved: WorldState | undefined;
  #isTidy = false;
  #isFailing = false;

  /**
   * `complain` is called once if writing fails, and again only after it has worked. The first playthrough's
   * autosave replaces `source`.
   */
  constructor(
    private readonly complain: (message: string) => void,
    private source?: Source,
  ) {}

  get canBeContinued(): boolean {
    const game = this.#game;
    if (!game || this.#isFailing || !this.#files.has(game.playthrough)) return false;
    return statusOf(game.world, game.state) === 'playing';
  }

  /** Keeps a game autosaved. One replayed by `--watch` takes over the files of the last only if it got as far. */
  follow(game: Game, isDue = false): void {
    if (this.#game && !isAtSamePoint(this.#game, game)) this.#files.clear();
    this.#game = game;
    this.#saved = isDue ? undefined : game.state;
    game.onReply(() => this.#write(game));
    game.onLeave(() => this.#leave(game));
  }

  /** A game without a move is not worth a place in the menu once it has been left. */
  #leave(game: Game): void {
    if (game.state.progress.turn > 0) return this.#write(game);
    const file = this.#files.get(game.playthrough);
    if (file !== undefined) tidying(() => rmSync(join(homeFolder('autosaves'), file)));
    this.#saved = undefined;
  }

  #write(game: Game): void {
    if (game.state === this.#saved) return;
    const file = this.#files.get(game.playthrough) ?? newFileName();
    this.#files.set(game.playthrough, file);
    const source = game.playthrough === 0 ? this.source : undefined;
    try {
      // The only other copy of the game is not removed until this one is on the disk.
      writeWhole(join(folderReady('autosaves'), file), game.save(), { hurried: !source });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (!this.#isFailing) this.complain(`This game is not being autosaved. ${error.message}`);
      this.#isFailing = true;
      return;
    }
    [this.#saved, this.#isFailing] = [game.state, false];
    if (source) {
      this.source = undefined;
      tidying(() => removeSuperseded(source));
    }
    if (!this.#isTidy) tidying(() => removeOldFinished(game.world.definition.id));
    this.#isTidy = true;
  }
}
