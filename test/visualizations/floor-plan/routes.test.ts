import fc from 'fast-check';
import { layOut, layOutStraight } from '../../../visualizations/floor-plan/layout.ts';
import { PITCH, routeDoors } from '../../../visualizations/floor-plan/routes.ts';
import { inlineFloorPlan } from '../../../visualizations/floor-plan/svg.ts';
import { cases, slowTest } from '../../support/full.ts';
import { anyPlan, GROUNDS, planOf } from './plans.ts';

const drawing = (plan) => inlineFloorPlan(plan).svg;
const numbersIn = (text) => text.match(/-?[\d.]+/g).map(Number);

/** Each door before the rooms, and so outside the legend, as its points. */
function linesOf(svg) {
  return [...svg.split('class="fp-room')[0].matchAll(/class="fp-door[^"]*" d="([^"]*)"/g)].map(([, path]) =>
    path.match(/-?[\d.]+ -?[\d.]+/g).map(numbersIn),
  );
}

test('every passage round a house is a line, and none a number', () => {
  const svg = drawing(GROUNDS);
  expect(linesOf(svg)).toHaveLength(15);
  expect(svg).not.toMatch(/fp-tag|fp-end/);
});

test('a room round a bend lies on the diagonal, and its line leaves and arrives by the right walls', () => {
  const plan = planOf(['A, north, B, back=west']);
  expect(layOut(plan).rooms.map(({ column, row }) => [column, row])).toEqual([
    [0, 1],
    [1, 0],
  ]);
  const svg = drawing(plan);
  const [a, b] = svg
    .match(/"fp-walls"[^>]*/g)
    .map(numbersIn)
    .map((all) => all.slice(-5));
  const [line] = linesOf(svg);
  expect([line[0], line.at(-1)]).toEqual([
    [a[0] + a[2] / 2, a[1]],
    [b[0], b[1] + b[3] / 2],
  ]);
});

test('a passage with stairs at one end keeps its numbers, counted from 1', () => {
  const svg = drawing(planOf(['A, north, B, back=west', 'B, east, C, back=up']));
  expect([...svg.matchAll(/"fp-end"[^>]*>([^<]*\d)</g)].map(([, text]) => text)).toEqual(['1', '▲1']);
});

slowTest('routes join their own rooms, and meet each other only to cross straight over', () => {
  fc.assert(
    fc.property(anyPlan, (plan) => {
      const { layout, unlined } = layOutStraight(plan);
      const ways = new Map();
      for (const { door, from, to, points } of routeDoors(layout, unlined)) {
        expect([from.room.place, from.side, to.room.place]).toEqual([
          door.from,
          door.exit.direction,
          door.to,
        ]);
        const taken = to.room.room.exits.find(({ direction }) => direction === to.side);
        expect(taken).toBe(door.back);
        points.forEach(({ column, row }, index) => {
          const [before, after] = [points[index - 1], points[index + 1]];
          const way =
            !before || !after
              ? 'end'
              : before.row === after.row
                ? '-'
                : before.column === after.column
                  ? '|'
                  : 'bend';
          const key = `${column} ${row}`;
          ways.set(key, (ways.get(key) ?? '') + way);
        });
      }
      const inRooms = layout.rooms.map(
        ({ column, row }) => `${PITCH * (column + 1) - 1} ${PITCH * (row + 1) - 1}`,
      );
      expect(inRooms.filter((key) => ways.has(key))).toEqual([]);
      expect([...ways.values()].filter((way) => !/^(end|bend|-|\||-\||\|-)$/.test(way))).toEqual([]);
    }),
    { numRuns: cases(200) },
  );
});

slowTest('every line stays within the picture', () => {
  fc.assert(
    fc.property(anyPlan, (plan) => {
      const svg = drawing(plan);
      const [, , width, height] = numbersIn(/viewBox="[^"]*"/.exec(svg)[0]);
      expect(
        linesOf(svg)
          .flat()
          .filter(([x, y]) => x < 0 || y < 0 || x > width || y > height),
      ).toEqual([]);
    }),
    { numRuns: cases(200) },
  );
});
