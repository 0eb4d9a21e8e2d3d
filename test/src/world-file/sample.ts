import { readFileSync } from 'node:fs';
import { readWorld } from '../../../src/world-file/read.ts';

export const SAMPLE = readFileSync('test/src/world-file/sample.yaml', 'utf8');

/** The sample with some of its text replaced. */
export function edited(...changes) {
  return changes.reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`The sample has no "${from}".`);
    return text.replace(from, () => to);
  }, SAMPLE);
}

export const read = (text) => readWorld(text, 'world.yaml');

/** The smallest world, with more lines after it. */
export const small = (more = '', rooms = 'hall:') =>
  `format: 1\nid: w\ntitle: W\nplayer: { in: hall }\nrooms:\n  ${rooms}\n${more}\n`;
