import { createRace, type Watchers } from '../../../machines/create-race.ts';
import type { RaceContext } from '../../../machines/race.ts';
import { announcement, OVER } from '../../../machines/race-words.ts';
import type { RaceSettings } from '../../../machines/race/course.ts';

/** A race as lines: one for the start, one for each step, and one for the result. */
export interface RaceFormat {
  readonly step: (context: RaceContext) => string;
  readonly result: (context: RaceContext) => string;
}

export const jsonFormat: RaceFormat = {
  step: ({ steps, course, sightings }) =>
    JSON.stringify({
      step: steps,
      finish: course.finish,
      balloons: sightings.map(({ colour, target, x, y, phase }) => ({
        color: colour.hex,
        target,
        x,
        y,
        phase,
      })),
    }),
  result: ({ winners, steps, seed }) =>
    JSON.stringify({ result: winners.length === 1 ? 'win' : 'tie', winners, steps, seed }),
};

export const plainFormat = (announce: boolean): RaceFormat => ({
  step({ steps, seed, course, sightings }) {
    const count = sightings.length;
    if (steps === 0) {
      const field = count === 1 ? '1 balloon starts' : `${count} balloons start`;
      return `Seed ${seed}. ${field} at x ${course.start.x}; the finish line is at x ${course.finish}.`;
    }
    const rising = sightings.filter(({ phase }) => phase === 'rising').length;
    const lead = Math.max(...sightings.map(({ x }) => x));
    const highest = Math.max(...sightings.map(({ y }) => y));
    return `Step ${steps}: ${rising} rising, ${count - rising} drifting; highest ${highest}, farthest ${lead}.`;
  },
  result: (context) => (announce ? `${OVER} ${announcement(context)}` : OVER),
});

/** Runs a whole race at once, onto standard output. */
export function printRace(settings: RaceSettings, format: RaceFormat, watchers: Watchers = {}): void {
  const actor = createRace(settings, watchers);
  const print = (line: string): void => void process.stdout.write(`${line}\n`);
  print(format.step(actor.start().getSnapshot().context));
  while (!actor.getSnapshot().matches('finished')) {
    actor.send({ type: 'step' });
    print(format.step(actor.getSnapshot().context));
  }
  print(format.result(actor.getSnapshot().context));
}
