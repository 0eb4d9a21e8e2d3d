import { MAP_MESSAGES } from '../messages/map.ts';
import { tidy } from '../text/printable.ts';
import type { FloorPlan, PlanExit } from '../world/floor-plan.ts';
import type { SlotValue } from '../world/message.ts';
import { fill } from './template.ts';

type Word = (id: keyof typeof MAP_MESSAGES, slots?: Readonly<Record<string, SlotValue>>) => string;

const standard: Word = (id, slots) => fill(MAP_MESSAGES[id], (name) => slots?.[name], true);

/** The map for those who cannot see it: a sentence for each room, the player's first. */
export function mapInWords({ rooms, here, facing }: FloorPlan, word: Word = standard): string[] {
  const names = new Map(rooms.map(({ id, name }) => [id, tidy(name)]));

  function noted(name: string, notes: readonly (string | false | undefined)[]): string {
    const words = notes.flatMap((note) => note || []);
    return (words.length > 0 && word('map.noted', { NAME: name, LIST: words })) || name;
  }

  function way({ direction, to, locked, door, narrow, oneWay }: PlanExit): string {
    const goal = to === undefined ? undefined : names.get(to);
    const text =
      goal === undefined
        ? word('map.unexplored', { DIRECTION: direction })
        : word('map.exit', { DIRECTION: direction, ROOM: goal });
    return (
      text &&
      noted(text, [
        locked && word('map.locked'),
        door && word(door === 'open' ? 'map.doorOpen' : 'map.doorClosed'),
        narrow && word('map.narrow'),
        oneWay && word('map.oneWay'),
      ])
    );
  }

  const ordered = [...rooms.filter(({ id }) => id === here), ...rooms.filter(({ id }) => id !== here)];
  return ordered.map(({ id, name, exits, people }) => {
    const title = noted(tidy(name), [
      id === here && (facing ? word('map.hereFacing', { DIRECTION: facing }) : word('map.here')),
      people.length > 0 && word('map.people', { LIST: people.map(tidy) }),
    ]);
    const ways = exits.map(way).filter((text) => text !== '');
    return word(ways.length > 0 ? 'map.room' : 'map.noExits', { ROOM: title, LIST: ways });
  });
}
