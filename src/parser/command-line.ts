// Words a command as a line that the parser takes back to that very command, for walkthroughs, hints and `again`.
import { directionWord } from '../prose/directions.ts';
import { nameIn } from '../prose/paragraph.ts';
import type { Bearing } from '../schema/direction.ts';
import { wordsOf } from '../text/words.ts';
import { beginGame, playerActs } from '../turn/phases.ts';
import { assume } from '../util/errors.ts';
import { isSlot, patternsOf, slotSet, slotSetOf, type Part } from '../verbs/grammar.ts';
import { isSameCommand, OBJECT_SLOTS, type Command } from '../world/action.ts';
import { LiveBoard } from '../world/live-board.ts';
import { asWritten, namesOf } from '../world/names.ts';
import { sceneOf, type Scene } from '../world/scene.ts';
import { nounsInReach } from '../world/sight.ts';
import { valuesOf, type WorldState } from '../world/state.ts';
import { isMovable, type Noun, type World } from '../world/world.ts';
import { firstCommand } from './clauses.ts';
import { DIRECTION_WORDS, directionFrom } from './grammar/directions.ts';
import { lexiconOf } from './grammar/lexicon.ts';
import { allCalled, named, originalOf } from './nouns/names.ts';
import { parse } from './parse.ts';
import { sentencesOf } from './sentences.ts';

/** After an object these would be read as particles: "throw gem down" only drops it. */
const UNMISTAKABLE: Readonly<Record<string, string>> = {
  up: 'upwards',
  down: 'downwards',
  in: 'inside',
  out: 'outside',
};

function numbered(world: World, noun: Noun): string {
  const { written } = namesOf(noun);
  return `${written} number ${allCalled(world, written.split(' ')).indexOf(noun) + 1}`;
}

const typedNames = new WeakMap<Noun, string>();

/** Its name, or where that could mean another, its id, or else its number among its namesakes. */
function typedName(world: World, noun: Noun): string {
  let name = typedNames.get(noun);
  if (name === undefined) {
    const { spellings } = namesOf(noun);
    const original = originalOf(noun);
    const rooms = world.rooms.filter(
      ({ features }) => isMovable(original) || original.everywhere || features.includes(original),
    );
    const rivals = [
      world.player,
      ...world.people,
      ...world.things,
      ...world.everywhere,
      ...rooms.flatMap(({ features }) => features),
    ];
    const unique = spellings
      .slice(0, 2)
      .find(
        (words) => named(rivals, words).every((one) => one === noun) && named([original], words).length > 0,
      );
    name = unique?.join(' ') ?? numbered(world, noun);
    typedNames.set(noun, name);
  }
  return name;
}

const phrasal = new WeakMap<World, Noun[]>();

/** The nouns whose names could span two parts of a line, as "ship in bottle" does. */
function spanning(world: World, line: string): Noun[] {
  const all =
    phrasal.get(world) ??
    [...world.nouns.values()].filter(
      (noun) => originalOf(noun) === noun && namesOf(noun).written.includes(' '),
    );
  phrasal.set(world, all);
  return all.filter((noun) => line.includes(namesOf(noun).written));
}

/** Each way to choose one from every list, the first choices first. */
function* choices([first, ...rest]: readonly (readonly string[])[]): Generator<string[]> {
  if (!first) yield [];
  else for (const tail of choices(rest)) for (const word of first) yield [word, ...tail];
}

/** Lines that might mean the command, the plainest first. An article gets a name past grammar that claims the bare word. */
function* wordings(
  world: World,
  command: Command,
  facing: Bearing | undefined,
  namesFor = (noun: Noun): string[] => [typedName(world, noun)],
): Generator<string> {
  const { verb, topic = '', direction = 'north' } = command;
  const slots = slotSet((slot) => command[slot] !== undefined);
  function fillers(part: Part): readonly string[] {
    if (!isSlot(part)) return part;
    if (part === 'topic') return [topic, `the ${topic}`, `${topic} ${topic}`];
    if (part === 'direction') {
      const word = directionWord(direction, facing);
      const others = DIRECTION_WORDS.filter((words) => directionFrom(words.split(' '), facing) === direction);
      return [command.thing === undefined ? word : (UNMISTAKABLE[word] ?? word), ...others];
    }
    const names = namesFor(
      assume(world.nouns.get((part === 'second' ? command.second : command.thing) ?? ''), part),
    );
    return [...names, `the ${names[0]}`];
  }
  const patterns = assume(world.verbs.get(verb), verb).grammar.flatMap(patternsOf);
  for (const pattern of patterns.filter((one) => slotSetOf(one) === slots && !one.includes('source')))
    for (const words of choices(pattern.map(fillers))) yield words.join(' ');
}

const openings = new WeakMap<World, WorldState>();

/** Asks the parser itself, with the command's own objects in reach. */
function means(world: World, line: string, command: Command, facing: Bearing | undefined): boolean {
  const state = openings.get(world) ?? beginGame(world, '').state;
  openings.set(world, state);
  const objects = [command.thing, command.second].flatMap((id) => world.nouns.get(id ?? '') ?? []);
  const nouns = [...new Set([...objects.map(originalOf), ...spanning(world, line)])];
  return isReadAs({ ...sceneOf(world, state, false), facing }, nouns, line, command);
}

function isReadAs(scene: Scene, nouns: Noun[], line: string, command: Command): boolean {
  const { world } = scene.board;
  const context = { scene, lexicon: lexiconOf(world), pronouns: {}, nouns: () => nouns };
  const [sentence, ...others] = sentencesOf(world, line);
  if (!sentence || others.length > 0) return false;
  const [words, rest] = firstCommand(context, sentence.words);
  const result = parse(context, words);
  return (
    rest.length === 0 &&
    result.kind === 'commands' &&
    result.commands.length === 1 &&
    isSameCommand(result.commands[0], command)
  );
}

const MOST_WORDINGS = 2000;

/** A line that the parser takes back to this command. Nothing if none is found, as where other grammar has claimed them. */
export function typedAs(world: World, command: Command, facing?: Bearing): string | undefined {
  let tried = 0;
  for (const line of wordings(world, command, facing)) {
    if (means(world, line, command, facing)) return line;
    if (++tried === MOST_WORDINGS) break;
  }
  return undefined;
}

/** The letter menu can ask for a verb whose every wording the world has claimed. That gets its plainest. */
export function lineFor(world: World, command: Command, facing?: Bearing): string {
  const [plainest = command.verb] = wordings(world, command, facing);
  return typedAs(world, command, facing) ?? plainest;
}

/** Where any object would do, a search names the player. A player would name something that is there. */
function withNaturalObjects({ board }: Scene, nouns: readonly Noun[], command: Command): Command {
  const { world, state } = board;
  function resultOf(one: Command): string {
    const trial = new LiveBoard(world, state, 'frozen');
    playerActs(trial, one);
    return valuesOf(world, trial.state).join();
  }
  return OBJECT_SLOTS.filter((slot) => command[slot] === world.player.id).reduce((best, slot) => {
    const wanted = resultOf(best);
    if (wanted === valuesOf(world, state).join()) return best;
    const others = nouns.filter(
      ({ id, kind }) => kind === 'thing' && id !== best.thing && id !== best.second,
    );
    return others.map(({ id }) => ({ ...best, [slot]: id })).find((one) => resultOf(one) === wanted) ?? best;
  }, command);
}

/** Beyond so many, the words that a player would use are given up for those that are sure to work. */
const MOST_NATURAL_WORDINGS = 40;

/** The line as a player would type it in this scene: each thing by the name that is shown, unless that could mean another. */
export function lineIn(scene: Scene, given: Command): string {
  const { board, room, facing } = scene;
  const nouns = nounsInReach(board, room);
  const command = withNaturalObjects(scene, nouns, given);
  const namesFor = (noun: Noun): string[] => {
    const shown = [nameIn(scene, noun), ...noun.aliases].map((name) => asWritten(wordsOf(name)));
    return noun.kind === 'thing' ? [...shown, numbered(board.world, noun)] : shown;
  };
  let tried = 0;
  for (const line of wordings(board.world, command, facing, namesFor)) {
    if (isReadAs(scene, nouns, line, command)) return line;
    if (++tried === MOST_NATURAL_WORDINGS) break;
  }
  return lineFor(board.world, command, facing);
}
