import type { VNode } from 'preact';
import { stepTime, type RaceContext, type Sighting } from '../../../machines/race.ts';

/** In a larger field only the winners are named, or names would hide the balloons. */
const MOST_NAMED = 12;

const ENVELOPE = 'M20 1C8 1 1 10 1 19c0 10 10 17 14 25h10c4-8 14-15 14-25C39 10 32 1 20 1z';
const STRIPE = 'M20 1c-6 1-8 10-8 18 0 9 4 17 6 25h4c2-8 6-16 6-25 0-8-2-17-8-18z';

function Balloon({ colour, phase }: Sighting): VNode {
  return (
    <svg viewBox="0 0 40 60">
      <path class="ropes" d="M15 44l2 9M25 44l-2 9" />
      {phase === 'rising' && <path class="flame" d="M20 43c3 4 3 8 0 9-3-1-3-5 0-9z" />}
      <path class="envelope" d={ENVELOPE} fill={colour.hex} />
      <path class="stripe" d={STRIPE} />
      <rect class="basket" x="15.5" y="53" width="9" height="6.5" rx="1.5" />
    </svg>
  );
}

/** Positions go to the styles as shares of the field, and a transition glides each balloon to its next. */
export function Sky({ race }: { readonly race: RaceContext }): VNode {
  const { course, sightings, winners, steps } = race;
  const lead = sightings.reduce((best, each) => (each.x > best.x ? each : best));
  const standing =
    steps === 0
      ? 'All are on the ground.'
      : `The farthest, ${lead.colour.name}, is at ${lead.x} of ${course.finish}.`;
  return (
    <div
      class="sky"
      role="img"
      aria-label={`The field. ${standing}`}
      style={{ '--step': `${stepTime(race)}ms`, '--finish': course.finish / course.width }}
    >
      <svg class="hills" viewBox="0 0 100 10" preserveAspectRatio="none">
        <path d="M0 5Q12 0 26 4T52 4 78 3 100 4V10H0z" />
        <path d="M0 8Q20 5 40 7.5T76 7 100 7V10H0z" />
      </svg>
      <div class="finish" />
      {sightings.map((sighting, index) => {
        const hasWon = winners.includes(index);
        const isNamed =
          hasWon || (winners.length === 0 && sighting.x > course.width / 4 && sightings.length <= MOST_NAMED);
        const fan = index / sightings.length;
        const progress = (sighting.x - course.start.x) / (course.finish - course.start.x);
        return (
          <div
            key={index}
            class={hasWon ? 'balloon won' : 'balloon'}
            style={{ '--progress': progress, '--y': sighting.y / course.height, '--fan': fan }}
          >
            <Balloon {...sighting} />
            {isNamed && <span>{sighting.colour.name}</span>}
          </div>
        );
      })}
    </div>
  );
}
