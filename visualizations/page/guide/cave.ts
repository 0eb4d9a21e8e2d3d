// What the tour knows of the cave: how its puzzles stand, and which command leads on from there.
import { valueWords } from '../../../src/statechart/configurations.ts';
import type { FloorPlan } from '../../../src/world/floor-plan.ts';
import type { Recording, Service } from '../model/recording.ts';
import type { Suggestion } from './card.ts';
import { walkTo } from './walk.ts';

export interface Cave {
  readonly cycle: Service;
  readonly stoneroom: Service;
  readonly goblins: Service;
  readonly services: readonly Service[];
  readonly plan: FloorPlan;
  readonly things: Readonly<Record<string, { readonly in?: string; readonly lit?: boolean }>>;
}

/** The puzzles that keep the player from leaving, with the state in which they do. */
const CAPTORS: Readonly<Record<string, string>> = { cavein: 'trapped', dragon: 'guarding' };

const RESTART: Suggestion = { line: 'restart', purpose: 'to follow the tour from the cave mouth' };

/** Nothing unless this world has the rooms, things and states that the tour speaks of. */
export function caveIn(recording: Recording): Cave | undefined {
  const services = [...recording.services.values()];
  const withState = (name: string, key: string): Service | undefined =>
    services.find(
      (each) => each.name === name && each.machine.chart.states.some((state) => state.key === key),
    );
  const [cycle, stoneroom, goblins] = [
    services[0],
    withState('stoneroom', 'strong'),
    withState('goblins', 'stirring'),
  ];
  if (!cycle || !stoneroom || !goblins) return undefined;
  const plan = recording.plan as unknown as FloorPlan;
  const { things = {} } = cycle.context as Partial<Pick<Cave, 'things'>>;
  const hasRooms = ['stone-room', 'crossroads', 'grotto'].every((id) =>
    plan.rooms.some((room) => room.id === id),
  );
  return hasRooms && things.chocolate && things.stone
    ? { cycle, stoneroom, goblins, services, plan, things }
    : undefined;
}

export const isHunted = ({ goblins }: Cave): boolean => valueWords(goblins.value).startsWith('hunting');

/** The tour never leads over the bridge, which may break. */
const walk = ({ plan }: Cave, room: string): Suggestion => walkTo(plan, room, ['bridge']) ?? RESTART;

/** The suggestion if the player is in that room or holds the thing whose place it is, and otherwise the way there. */
const at = (cave: Cave, place: string, suggestion: Suggestion): Suggestion =>
  place === 'player' || place === cave.plan.here ? suggestion : walk(cave, place);

export const moveStone = (cave: Cave, purpose: string): Suggestion =>
  at(cave, 'stone-room', { line: 'move stone', purpose });

export const eatChocolate = (cave: Cave): Suggestion =>
  at(cave, cave.things.chocolate?.in ?? '', { line: 'eat chocolate', purpose: 'and watch the lit state' });

/** The goblins hunt only in the dark. */
export function meetGoblins(cave: Cave): Suggestion {
  const [light, { in: place = '' } = {}] =
    Object.entries(cave.things).find(
      ([, thing]) => thing.lit && ['player', 'grotto'].includes(thing.in ?? ''),
    ) ?? [];
  if (light === undefined) return walk(cave, 'grotto');
  return at(cave, place, {
    line: `extinguish ${light.replaceAll('-', ' ')}`,
    purpose: 'since goblins hunt only in the dark',
  });
}

/** What must come before any lesson: the player is dead, in danger, or shut in. */
export function rescue(cave: Cave): Suggestion | undefined {
  if (cave.cycle.value === 'lost') return { line: 'undo', purpose: 'to take back that move' };
  if (cave.cycle.value === 'won') return RESTART;
  if (isHunted(cave)) return { ...walk(cave, 'crossroads'), purpose: 'to get out before they attack' };
  const captor = cave.services.find(({ name, value }) => CAPTORS[name] === value);
  return captor && { line: 'undo', purpose: `or solve ${captor.name}, which will not let you leave` };
}
