import { freeColours, rgbOf } from '../../../../machines/race/colours.ts';
import { MOST_BALLOONS } from '../../../../machines/race/course.ts';
import { liveryOf, SKY } from '../../../../ui/terminal/race/palette.ts';
import { slowTest } from '../../../support/full.ts';
import { paletteHex } from '../../../support/screen-svg.ts';

/** CIE L*a*b*, where distance follows the eye: about 2 is just noticeable. The product does not use it. */
function lab(hex) {
  const linear = rgbOf(hex).map((v) => (v <= 10 ? v / 3294.6 : ((v / 255 + 0.055) / 1.055) ** 2.4));
  const [x, y, z] = [
    [0.4339, 0.3762, 0.1899],
    [0.2126, 0.7152, 0.0722],
    [0.0177, 0.1095, 0.8728],
  ]
    .map((weights) => weights.reduce((sum, weight, at) => sum + weight * linear[at], 0))
    .map((t) => (t > 0.008856 ? Math.cbrt(t) : 7.787 * t + 16 / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}
const difference = (a, b) => Math.hypot(...lab(a).map((value, at) => value - lab(b)[at]));

const taken = [];
const offered = new Map();
while (taken.length < MOST_BALLOONS) {
  const free = freeColours(taken);
  for (const colour of free) offered.set(colour, taken.length);
  taken.push(free[0]);
}

test('no two of the colours that a thousand balloons could draw are the same', () => {
  expect(taken).not.toContain(undefined);
  expect(new Set([...offered.keys()].map(({ hex }) => hex)).size).toBe(offered.size);
  expect(new Set(taken.map(({ name }) => name)).size).toBe(MOST_BALLOONS);
});

test('the first 24 are shown exactly, and are easy to tell apart', () => {
  const hexes = taken.slice(0, 24).map(({ hex }) => hex);
  expect(hexes.map((hex) => paletteHex(liveryOf(hex).body))).toEqual(hexes);
  const pairs = hexes.flatMap((a, at) => hexes.slice(at + 1).map((b) => [a, b]));
  expect(pairs.filter(([a, b]) => difference(a, b) < 15)).toEqual([]);
});

slowTest('every colour stands out against every blue of the sky, as drawn and as shown', () => {
  const hexes = [...offered.keys()].flatMap(({ hex }) => [hex, paletteHex(liveryOf(hex).body)]);
  expect(hexes.filter((hex) => SKY.some((sky) => difference(hex, paletteHex(sky)) < 30))).toEqual([]);
});
