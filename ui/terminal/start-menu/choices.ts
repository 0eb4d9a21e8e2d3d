import { tidy } from '../../../src/text/printable.ts';
import { UserError } from '../../../src/util/errors.ts';
import { continueGame, openRunner, type GameRunner, type RunnerOptions } from '../../host/games/runner.ts';
import { SHIPPED_WORLDS } from '../../host/games/worlds.ts';
import { unfinishedGames } from '../../host/saves/autosave.ts';

export interface Choice {
  /** What picks it in plain mode, besides its number. */
  readonly word: string;
  readonly title: string;
  readonly about: string;
  /** `older` shows the menu again, with every unfinished game. */
  readonly starts: 'race' | 'older' | ((mode: RunnerOptions['mode']) => Promise<GameRunner>);
}

const MOST_CONTINUED = 4;
const NOTHING_TO_CONTINUE: Choice = {
  word: 'continue',
  title: 'Continue',
  about: 'No unfinished game yet.',
  starts: () =>
    Promise.reject(new UserError('There is nothing to continue yet. Games save themselves as you play.')),
};

const OLDER: Choice = {
  word: 'older',
  title: 'Older games',
  about: 'Lists every unfinished game.',
  starts: 'older',
};

/** The worlds, the race, and the games left unfinished: the latest, unless the player has asked for `older` ones. */
export function choicesNow(previous?: Choice): Choice[] {
  const worlds = SHIPPED_WORLDS.map(({ id, title, about = '' }): Choice => ({
    word: id,
    title,
    about,
    starts: (mode) => openRunner(id, { mode }),
  }));
  const race: Choice = {
    word: 'race',
    title: 'The Balloon Race',
    about: 'Hot-air balloons, each a machine of its own.',
    starts: 'race',
  };
  const most = previous === OLDER ? Infinity : MOST_CONTINUED;
  const saves = unfinishedGames(most + 1);
  const unfinished = saves.slice(0, most).map((save): Choice => ({
    word: 'continue',
    title: tidy(`Continue: ${save.title}`),
    about: tidy(`${save.room}, turn ${save.turn}, ${ago(save.savedAt)}`),
    starts: (mode) => continueGame(save, mode),
  }));
  if (saves.length > most) unfinished.push(OLDER);
  return [...worlds, race, ...(unfinished.length > 0 ? unfinished : [NOTHING_TO_CONTINUE])];
}

function ago(time: Date): string {
  const minutes = Math.floor((Date.now() - time.getTime()) / 60_000);
  if (minutes < 2) return 'just now';
  if (minutes < 120) return `${minutes} minutes ago`;
  return minutes < 48 * 60
    ? `${Math.floor(minutes / 60)} hours ago`
    : `${Math.floor(minutes / 1440)} days ago`;
}

/** The runner, or why it will not open: its save is damaged, say, or its world's file is gone. */
export async function tryOpening(opening: Promise<GameRunner>): Promise<GameRunner | string> {
  try {
    return await opening;
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}
