// The pages' builds put this in place of d3-transition and d3-interpolate. No zoom is animated, and those packages with
// their colours and easings would add over 30 kB to every published page.
import { selection } from 'd3-selection';

/** d3-zoom interrupts any animation before each move. There is never one to interrupt. */
export function interrupt() {}

selection.prototype.interrupt = function () {
  return this;
};

export function interpolateZoom() {
  throw new Error('This build cannot animate a zoom. See scripts/no-animation.js.');
}
