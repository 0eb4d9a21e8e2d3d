// The pages' builds put this in place of d3-transition. No zoom is animated, and that package with its colours and
// easings would add 30 kB to every published page. Without an animation, d3-zoom only ever asks it to interrupt one.
import { selection } from 'd3-selection';

export function interrupt() {}

selection.prototype.interrupt = function () {
  return this;
};
