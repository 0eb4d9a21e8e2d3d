// Writing the text of a transcript.
import type { Command } from '../world/action.ts';
import type { Settings } from './state/settings.ts';

export const TRANSCRIPT_VERSION = 1;

export interface Exchange {
  /** Null for the opening. */
  readonly input: string | null;
  readonly text: string;
  /** The saves that this line restored, so that a replay needs no other file. */
  readonly saves: readonly string[];
  /** For a line that cannot be replayed: a save of the game after it, for a replay to go on from. */
  readonly resume?: string | undefined;
  /** The commands that a `/reach` played, so that a replay takes the same way, and needs no search. */
  readonly played?: readonly Command[] | undefined;
}

export interface TranscriptHeading extends Pick<Settings, 'input' | 'directions'> {
  readonly world: string;
  readonly seed: string;
}

export function headingText({ world, seed, input, directions }: TranscriptHeading): string {
  const plainSeed = seed === seed.trim() && !seed.startsWith('"') ? seed : JSON.stringify(seed);
  return `transcript: ${TRANSCRIPT_VERSION}\nworld: ${world}\nseed: ${plainSeed}\ninput: ${input}\ndirections: ${directions}\n`;
}

/** A backslash keeps a line of the game's text from being read as a command, a save or a comment. */
export function exchangeText({ input, text, saves, resume, played }: Exchange): string {
  const command = input === null ? [] : [`> ${input.replace(/\p{Cc}/gu, ' ')}`.trimEnd()];
  const oneLine = (save: string): string => JSON.stringify(JSON.parse(save.trim()));
  const restored =
    resume === undefined ? saves.map((save) => `@save ${oneLine(save)}`) : [`@resume ${oneLine(resume)}`];
  const way = played ? [`@played ${JSON.stringify(played)}`] : [];
  return `\n${[...command, ...restored, ...way, text.replace(/^(?=[^\S\n]*[>@#\\])/gm, '\\')].join('\n')}\n`;
}
