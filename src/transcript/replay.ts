import { Game } from '../session/game.ts';
import { UserError, type Host } from '../session/host.ts';
import type { TranscriptHeading } from '../session/transcript.ts';
import type { StartCycle } from '../turn/cycle.ts';
import type { World } from '../world/world.ts';
import { memoryFiles } from './memory-files.ts';
import { BadTranscript, type TranscriptEntry, type Transcript } from './read.ts';

export const DEFAULT_SEED = '1';

/** What a game needs from outside the engine. */
export interface ReplayHost {
  readonly startCycle: StartCycle;
  readonly drawMap: Host['drawMap'];
}

export interface Replay {
  /** With what the file left unsaid filled in. */
  readonly heading: TranscriptHeading;
  /** The game's answer to each entry. There is none for an entry that is resumed rather than played. */
  readonly answers: readonly { readonly entry: TranscriptEntry; readonly text: string | undefined }[];
}

/** Plays a transcript's commands, touching no file. `onGame` meets each game before its first command. */
export function replay(
  replayHost: ReplayHost,
  world: World,
  transcript: Transcript,
  onGame?: (game: Game) => void,
): Replay {
  const { id } = world.definition;
  const { world: named = id, seed = DEFAULT_SEED, input, directions } = transcript.heading;
  if (named.toLowerCase() !== id.trim().toLowerCase())
    throw new BadTranscript(transcript.worldLine, `This is a transcript of "${named}", not of "${id}".`);
  const handed: string[] = [];
  const host = { drawMap: replayHost.drawMap, files: memoryFiles(handed) };

  function begin({ line }: TranscriptEntry, save: string | undefined): Game {
    const restore = save === undefined ? undefined : { text: save, name: 'The save here' };
    try {
      const game = new Game(replayHost.startCycle, world, { seed, input, directions, restore }, host);
      onGame?.(game);
      return game;
    } catch (error) {
      throw error instanceof UserError ? new BadTranscript(line, error.message) : error;
    }
  }

  const [opening] = transcript.entries;
  let game = begin(opening, opening.saves[0]);
  const heading = { world: id, seed, input: game.settings.input, directions: game.settings.directions };
  const answers = transcript.entries.map((entry) => {
    if (entry.resume !== undefined) {
      game = begin(entry, entry.resume);
      return { entry, text: undefined };
    }
    if (entry.input === null) return { entry, text: game.opening.text };
    if (game.hasQuit)
      throw new BadTranscript(entry.line, 'This command comes after "quit", so nothing can answer it.');
    handed.splice(0, handed.length, ...entry.saves);
    return { entry, text: game.send(entry.input).text };
  });
  return { heading, answers };
}
