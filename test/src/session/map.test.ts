import { cave } from '../../../machines/worlds/cave.ts';
import { newGame } from '../../support/game.ts';

test('a typed map is a drawing and then its words, which print a blank line apart', () => {
  const { lines, text } = newGame(cave).send('map');
  expect(lines.map(({ style }) => style)).toEqual(['map', 'map-words']);
  const [drawing, words] = lines.map((line) => line.text);
  expect(drawing).not.toContain('you are here');
  expect(words).toMatch(/^[^\n]+ \(you are here\): [^\n]+\.$/);
  expect(text).toBe(`${drawing}\n\n${words}`);
});
