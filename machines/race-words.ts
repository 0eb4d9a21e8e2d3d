import { listed } from '../src/text/english.ts';
import type { RaceContext } from './race.ts';

/** `red`, `red and green`, `red, green and navy`; past `most` names, `red, green and 7 others`. */
function list(names: readonly string[], most: number): string {
  return listed(names.length > most + 1 ? [...names.slice(0, most), `${names.length - most} others`] : names);
}

/** A, B, … Z, AA, AB, …: what tells balloons apart where there is no colour. */
export function letterOf(index: number): string {
  return (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

export const OVER = 'The race is over.';

/** Without its full stop. It names at most about `most` of the winners. */
export const winnersWords = (names: readonly string[], most = Infinity): string =>
  `${names.length === 1 ? 'The winner is' : 'It is a tie between'} ${list(names, most)}`;

export function announcement(
  { winners, sightings }: RaceContext,
  { most = Infinity, letters = false } = {},
): string {
  const names = winners.map(
    (index) => `${sightings[index]?.colour.name}${letters ? ` (${letterOf(index)})` : ''}`,
  );
  return `${winnersWords(names, most)}.`;
}
