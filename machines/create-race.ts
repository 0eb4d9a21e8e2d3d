import { createActor, type Actor, type ActorOptions } from 'xstate';
import { race } from './race.ts';
import type { RaceSettings } from './race/course.ts';

type Options = ActorOptions<typeof race>;
export type RaceActor = Actor<typeof race>;

/** Ways to follow a race from outside its display. */
export interface Watchers {
  /** XState's inspection observer. It hears of the race and of each balloon. */
  readonly inspect?: Options['inspect'];
  /** Gets each new race before it starts. The display follows whatever is sent to it. */
  readonly onRace?: (actor: RaceActor) => void;
}

/** A race that is not yet started. */
export function createRace(input: RaceSettings, watchers: Watchers, clock?: Options['clock']): RaceActor {
  const actor = createActor(race, { id: race.id, input, inspect: watchers.inspect, ...(clock && { clock }) });
  watchers.onRace?.(actor);
  return actor;
}
