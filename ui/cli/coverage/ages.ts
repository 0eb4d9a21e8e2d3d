// A transition that an earlier run took says nothing about the tests as they are today.
import { counted } from '../../../src/text/english.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** When the oldest and the newest of some recordings were made, in milliseconds since 1970. */
export interface Period {
  readonly oldest: number;
  readonly newest: number;
}

function durationWords(duration: number): string {
  if (duration >= 2 * DAY) return counted(Math.round(duration / DAY), 'day');
  if (duration >= 2 * HOUR) return counted(Math.round(duration / HOUR), 'hour');
  return counted(Math.ceil(duration / MINUTE), 'minute');
}

/** Says so if the recordings are too far apart to be of one run. */
export const spanWarning = (path: string, { oldest, newest }: Period): string | undefined =>
  newest - oldest > HOUR
    ? `The recordings in ${path} span ${durationWords(newest - oldest)}, so they may be of different runs.`
    : undefined;

/** Says so if even the newest is old. A day leaves time for a later job of the same CI run to read them. */
export function ageWarning(path: string, { newest }: Period): string | undefined {
  const age = Date.now() - newest;
  return age > DAY ? `The last recording in ${path} is ${durationWords(age)} old.` : undefined;
}
