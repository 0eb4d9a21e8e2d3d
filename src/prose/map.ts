import { tidy } from '../text/printable.ts';
import type { FloorPlan, PlanExit } from '../world/floor-plan.ts';
import { message, type Message } from '../world/message.ts';
import { standardText } from './wording.ts';

/** The map for those who cannot see it: a sentence for each room, the player's first. */
export function mapInWords(
  { rooms, here, facing }: FloorPlan,
  word: (message: Message) => string = standardText,
): string[] {
  const names = new Map(rooms.map(({ id, name }) => [id, tidy(name)]));

  function noted(name: string, notes: readonly (Message | false | undefined)[]): string {
    const words = notes.flatMap((note) => (note && word(note)) || []);
    return (words.length > 0 && word(message('map.noted', { NAME: name, LIST: words }))) || name;
  }

  function way({ direction, to, locked, door, narrow, oneWay }: PlanExit): string {
    const goal = to === undefined ? undefined : names.get(to);
    const leading =
      goal === undefined
        ? message('map.unexplored', { DIRECTION: direction })
        : message('map.exit', { DIRECTION: direction, ROOM: goal });
    const text = word(leading);
    return (
      text &&
      noted(text, [
        locked && message('map.locked'),
        door && message(door === 'open' ? 'map.doorOpen' : 'map.doorClosed'),
        narrow && message('map.narrow'),
        oneWay && message('map.oneWay'),
      ])
    );
  }

  const ordered = [...rooms.filter(({ id }) => id === here), ...rooms.filter(({ id }) => id !== here)];
  return ordered.map(({ id, name, exits, people }) => {
    const title = noted(tidy(name), [
      id === here && (facing ? message('map.hereFacing', { DIRECTION: facing }) : message('map.here')),
      people.length > 0 && message('map.people', { LIST: people.map(tidy) }),
    ]);
    const ways = exits.map(way).filter((text) => text !== '');
    return word(message(ways.length > 0 ? 'map.room' : 'map.noExits', { ROOM: title, LIST: ways }));
  });
}
