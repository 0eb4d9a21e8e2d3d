import type { Sighting } from '../../../machines/race.ts';

/** The balloons on their way from where they were seen to where the race has them. Times are milliseconds. */
export interface Glide {
  readonly from: readonly Sighting[];
  readonly to: readonly Sighting[];
  readonly start: number;
  readonly end: number;
}

export const atRest = (sightings: readonly Sighting[]): Glide => ({
  from: sightings,
  to: sightings,
  start: -Infinity,
  end: -Infinity,
});

export function seenAt({ from, to, start, end }: Glide, now: number): readonly Sighting[] {
  if (now >= end) return to;
  const share = (now - start) / (end - start);
  return to.map((goal, index) => {
    const { x, y } = from[index] ?? goal;
    // The burner stays lit for as long as the balloon is seen to climb.
    const phase = y < goal.y ? 'rising' : goal.phase;
    return { ...goal, phase, x: x + (goal.x - x) * share, y: y + (goal.y - y) * share };
  });
}

/** Sets out from wherever the balloons are seen now, so that a step that comes early causes no jump. */
export function glideOn(glide: Glide, to: readonly Sighting[], now: number, duration: number): Glide {
  return { from: seenAt(glide, now), to, start: now, end: now + duration };
}
