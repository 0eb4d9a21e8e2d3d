import fc from 'fast-check';
import { FLOOR_PLAN_CSS, floorPlanSvg, inlineFloorPlan } from '../../../visualizations/floor-plan/svg.ts';
import { slowTest } from '../../support/full.ts';
import { anyPlan, HOUSE, planOf, TANGLE } from './plans.ts';

test('a room shows its name, its people and its things, and the legend only what is used', () => {
  const rooms = HOUSE.rooms.map((room) =>
    room.id === 'Hall' ? { ...room, people: ['Professor Plum'], things: ['key'] } : room,
  );
  const svg = floorPlanSvg({ ...HOUSE, rooms });
  expect(/data-room="Hall".*/.exec(svg)[0]).toMatch(/>Hall<.*Professor Plum<.*>key</);
  expect(svg).toContain('class="fp-room fp-here" data-room="Dining Room"');
  const legend = [...svg.matchAll(/class="fp-legend"[^>]*>([^<]*)/g)].map(([, text]) => text);
  expect(legend).toEqual(['player', 'person', 'thing', 'locked', 'narrow']);
});

test('the file carries its stylesheet, and the inline form nothing that a strict policy blocks', () => {
  expect(floorPlanSvg(TANGLE)).toContain(FLOOR_PLAN_CSS);
  expect(inlineFloorPlan(TANGLE).svg).not.toMatch(/style/);
});

test('names stay text', () => {
  const svg = floorPlanSvg(planOf(['"><script>&\x00\ud800\uffff, east, ?']));
  expect(svg).not.toMatch(/<script|&(?!(amp|lt|gt|quot|#39);)|[^\n\P{Cc}]|\p{Cs}|\uffff/u);
  expect(svg).toContain('&lt;script&gt;');
});

slowTest('the rooms of any plan lie within the picture and apart', () => {
  fc.assert(
    fc.property(anyPlan, (plan) => {
      const { svg } = inlineFloorPlan(plan);
      const [, width, height] = /viewBox="0 0 (\S+) (\S+)"/.exec(svg).map(Number);
      const boxes = [...svg.matchAll(/"fp-walls" x="(\S+)" y="(\S+)" width="(\S+)" height="(\S+)"/g)].map(
        (match) => match.slice(1).map(Number),
      );
      expect(svg).not.toMatch(/NaN|undefined/);
      expect(boxes).toHaveLength(plan.rooms.length);
      for (const [x, y, w, h] of boxes) {
        expect(x > 0 && y > 0 && x + w < width && y + h < height).toBe(true);
        expect(boxes.filter(([a, b, c, d]) => a < x + w && x < a + c && b < y + h && y < b + d)).toHaveLength(
          1,
        );
      }
    }),
  );
});
