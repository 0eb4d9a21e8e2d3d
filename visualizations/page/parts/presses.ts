import type { Viewer } from '../model/viewer.ts';

/** Not the pictures as a whole, which are drawn again as they are dragged. */
const PRESSABLE = 'button, a, [role=button], [role=option]';

/** Holds the page still from a press to its click, so that the click lands on what was pressed, as it was then. */
export function holdWhilePressed(viewer: Viewer): void {
  addEventListener('pointerdown', ({ target, button }) =>
    viewer.hold(button === 0 && target instanceof Element && target.closest(PRESSABLE) !== null),
  );
  // The page is drawn in the next frame, which comes after the click.
  for (const type of ['pointerup', 'pointercancel', 'contextmenu', 'blur'])
    addEventListener(type, () => viewer.hold(false));
  // A release can go unreported: outside the window, or over a button that is disabled.
  addEventListener('pointermove', ({ buttons }) => buttons === 0 && viewer.hold(false));
}
