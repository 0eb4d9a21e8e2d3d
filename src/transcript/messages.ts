// Finding every piece of text that an author wrote for the player.
import { text, textPart } from '../schema/common.ts';
import { worldSchema, type WorldDefinition } from '../schema/world.ts';
import { mapParts } from '../world-file/map-parts.ts';

export interface Message {
  /** The keys that lead to it, such as `rooms.hall.description`. */
  readonly where: string;
  readonly text: string;
}

type Reword = (message: Message) => string;

/** The same world in other words. Each branch of a conditional text is a message of its own. */
export function reworded(definition: WorldDefinition, reword: Reword): WorldDefinition {
  function whereIs([section, ...rest]: readonly (string | number)[]): string {
    const keys = rest.filter((key) => typeof key === 'string');
    while (keys.at(-1) === 'then' || keys.at(-1) === 'else') keys.pop();
    if (section !== 'puzzles') return [section, ...keys].join('.');
    const { id } = definition.puzzles?.[Number(rest[0])] ?? {};
    return [section, id, ...keys.filter((key) => !['states', 'on', 'actions'].includes(key))].join('.');
  }
  return mapParts(definition, worldSchema, (part, schema, path) => {
    const isProse =
      typeof part === 'string' && part.trim() !== '' && (schema === text || schema === textPart);
    return isProse ? reword({ where: whereIs(path), text: part }) : part;
  }) as WorldDefinition;
}
