import { CLOSE_UP, closeOn, focusOn, whole } from '../../../visualizations/page/model/camera.ts';

const frame = { width: 712, height: 712 };
const focus = { x: 0, y: 0, width: 100, height: 100 };

test('with no focus a picture is shown whole', () => {
  expect(whole({ width: 1000, height: 500 }, frame).scale).toBe(0.7);
});

test('a close-up stays legible, with its focus in view', () => {
  expect(closeOn({ width: 2000, height: 2000 }, frame, CLOSE_UP, focus)).toEqual({ x: 0, y: 0, scale: 0.8 });
});

test('a close-up shrinks a little to show all of its focus, and not at all for one that cannot fit', () => {
  const scaleFor = (width) =>
    closeOn({ width: 4000, height: 4000 }, { width: 612, height: 612 }, CLOSE_UP, {
      x: 0,
      y: 0,
      width,
      height: 9,
    }).scale;
  expect([100, 1000, 2000].map(scaleFor)).toEqual([0.8, 0.6, 0.8]);
});

test('the focus has the first box, and those others that can be read with it', () => {
  const at = (x) => ({ ...focus, x });
  expect(focusOn([at(3000), at(0), at(3400), at(6000)], frame, CLOSE_UP)).toEqual({
    ...at(3000),
    width: 500,
  });
});
