import { Game } from '../session/game.ts';
import type { Host } from '../session/host.ts';
import { NOTED } from '../session/remark.ts';
import type { Author } from '../session/session.ts';
import type { TranscriptHeading } from '../session/transcript.ts';
import type { StartCycle } from '../turn/cycle.ts';
import { UserError } from '../util/errors.ts';
import type { Command } from '../world/action.ts';
import { statusOf, type Status } from '../world/state.ts';
import type { World } from '../world/world.ts';
import { memoryFiles } from './memory-files.ts';
import { BadTranscript, type Transcript, type TranscriptEntry } from './read.ts';

export const DEFAULT_SEED = '1';

/** What a game needs from outside the engine. */
export interface ReplayHost {
  readonly startCycle: StartCycle;
  readonly drawMap: Host['drawMap'];
  /** Without it, the author's commands are off. */
  readonly authorFor?: (world: World) => Author;
}

interface Answer {
  readonly entry: TranscriptEntry;
  readonly text: string | undefined;
  /** The commands that a `/reach` played this time. */
  readonly played?: readonly Command[] | undefined;
  /** Of a command that was played: false if it was refused or not understood, or lost the game. */
  readonly hasWorked?: boolean;
  readonly status?: Status;
}

export interface Replay {
  /** With what the file left unsaid filled in. */
  readonly heading: TranscriptHeading;
  /** The game's answer to each entry. There is none for an entry that is resumed rather than played. */
  readonly answers: readonly Answer[];
  /** The line of the first save that a lenient replay had to go on without. */
  readonly firstBadSave: number | undefined;
}

export function checkIsOf({ definition: { id } }: World, { heading, worldLine }: Transcript): void {
  const { world: named = id } = heading;
  if (named.toLowerCase() !== id.trim().toLowerCase())
    throw new BadTranscript(worldLine, `This is a transcript of "${named}", not of "${id}".`);
}

/**
 * In a transcript from before remarks existed, `* look` was played as `look`. The answer beneath it shows which it was.
 */
const isAnsweredAsCommand = ({ expected }: TranscriptEntry): boolean =>
  expected.length > 0 && !expected.some(({ text }) => text.trim() === NOTED);

/**
 * Plays a transcript's commands, touching no file. `onGame` meets each game before its first command.
 * A `lenient` replay goes on past a `quit`, and past a save that no longer fits the world.
 */
export function replay(
  replayHost: ReplayHost,
  world: World,
  transcript: Transcript,
  onGame?: (game: Game) => void,
  manner: 'strict' | 'lenient' = 'strict',
): Replay {
  const { id } = world.definition;
  const { seed = DEFAULT_SEED, input, directions } = transcript.heading;
  checkIsOf(world, transcript);
  const handed: string[] = [];
  const host = { drawMap: replayHost.drawMap, files: memoryFiles(handed) };

  const author = replayHost.authorFor?.(world);
  let firstBadSave: number | undefined;

  function begin(entry: TranscriptEntry, save: string | undefined, last?: Game): Game {
    const restore = save === undefined ? undefined : { text: save, name: 'The save here' };
    try {
      const game = new Game(replayHost.startCycle, world, { seed, input, directions, restore, author }, host);
      onGame?.(game);
      return game;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (manner === 'strict' || save === undefined) throw new BadTranscript(entry.line, error.message);
      firstBadSave ??= entry.line;
      return last ?? begin(entry, undefined);
    }
  }

  const [opening] = transcript.entries;
  let game = begin(opening, opening.saves[0]);
  const heading = { world: id, seed, input: game.settings.input, directions: game.settings.directions };
  const answers = transcript.entries.map((entry): Answer => {
    if (entry.resume !== undefined) {
      game = begin(entry, entry.resume, game);
      return { entry, text: undefined, status: statusOf(world, game.state) };
    }
    if (entry.input === null) return { entry, text: game.opening.text };
    if (game.hasQuit && manner === 'lenient') game = begin(entry, game.save());
    if (game.hasQuit)
      throw new BadTranscript(entry.line, 'This command comes after "quit", so nothing can answer it.');
    handed.splice(0, handed.length, ...entry.saves);
    const { text, played, outcome } = game.send(entry.input, {
      isCommand: isAnsweredAsCommand(entry),
      played: entry.played,
    });
    const status = statusOf(world, game.state);
    return {
      entry,
      text,
      played,
      status,
      hasWorked: ['done', 'meta', 'asked'].includes(outcome) && status !== 'lost',
    };
  });
  return { heading, answers, firstBadSave };
}
