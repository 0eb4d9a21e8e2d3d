import { tidy } from '../text/printable.ts';
import type { FloorPlan, PlanExit } from '../world/floor-plan.ts';

/** The map for those who cannot see it: a sentence for each room, the player's first. */
export function mapInWords({ rooms, here, facing }: FloorPlan): string[] {
  const names = new Map(rooms.map(({ id, name }) => [id, tidy(name)]));
  const way = ({ direction, to, locked, door, narrow, oneWay }: PlanExit): string => {
    const goal = to === undefined ? undefined : names.get(to);
    const notes = [locked && 'locked', door && `door ${door}`, narrow && 'narrow', oneWay && 'one way']
      .filter(Boolean)
      .join(', ');
    return `${direction} ${goal === undefined ? 'unexplored' : `to ${goal}`}${notes && ` (${notes})`}`;
  };
  const ordered = [...rooms.filter(({ id }) => id === here), ...rooms.filter(({ id }) => id !== here)];
  return ordered.map(({ id, name, exits, people }) => {
    const company = [
      ...(id === here ? [facing ? `you are here, facing ${facing}` : 'you are here'] : []),
      ...(people.length > 0 ? [`with ${people.map(tidy).join(', ')}`] : []),
    ].join(', ');
    return `${tidy(name)}${company && ` (${company})`}: ${exits.map(way).join('; ') || 'no doors'}.`;
  });
}
