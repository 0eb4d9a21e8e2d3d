import { assume } from '../assume.ts';
import { directionWord } from '../prose/directions.ts';
import type { Bearing } from '../schema/direction.ts';
import { isSlot, patternsOf, slotSet } from '../verbs/grammar.ts';
import type { Command } from '../world/action.ts';
import { namesOf } from '../world/names.ts';
import type { Noun, World } from '../world/world.ts';
import { wordingOf } from './wording.ts';

/** After an object these would be read as particles: "throw gem down" only drops it. */
const UNMISTAKABLE: Readonly<Record<string, string>> = {
  up: 'upwards',
  down: 'downwards',
  in: 'inside',
  out: 'outside',
};

const nameCounts = new WeakMap<World, Map<string, number>>();

/** Its name, or where another thing has the same, its id. */
function typedName(world: World, noun: Noun): string {
  let counts = nameCounts.get(world);
  if (!counts) {
    nameCounts.set(world, (counts = new Map<string, number>()));
    for (const name of world.things.flatMap((thing) => [...new Set(namesOf(thing).exact)]))
      counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const { exact } = namesOf(noun);
  return exact.find((name) => (counts.get(name) ?? 0) < 2) ?? exact[0] ?? noun.id;
}

/** A line that the parser takes back to this command. */
export function lineFor(world: World, command: Command, facing?: Bearing): string {
  const verb = assume(world.verbs.get(command.verb), command.verb);
  const slots = slotSet((slot) => command[slot] !== undefined);
  // The letter menu can ask for a verb whose every wording the world has claimed.
  const pattern = wordingOf(world, verb, slots) ?? patternsOf(verb.grammar[0] ?? '')[0];
  const words = assume(pattern, `grammar for ${command.verb} ${slots}`).map((part) => {
    if (!isSlot(part)) return part[0];
    if (part === 'topic') return command.topic;
    if (part === 'direction') {
      const word = command.direction && directionWord(command.direction, facing);
      return command.verb === 'go' ? word : (UNMISTAKABLE[word ?? ''] ?? word);
    }
    return typedName(
      world,
      assume(world.nouns.get((part === 'second' ? command.second : command.thing) ?? ''), part),
    );
  });
  return words.join(' ');
}
