/**
 * Limits text to `most` UTF-16 code units, ending it with an ellipsis if it was cut. It never splits a surrogate pair.
 * To fit text into a terminal's columns, use `ellipsize` in `text-width.ts`.
 */
export const truncate = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
