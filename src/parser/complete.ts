// What Tab offers for the word being typed.
import { directionWords } from '../prose/directions.ts';
import { nameIn, roomNameIn } from '../prose/paragraph.ts';
import { fold, wordsOf, type Words } from '../text/words.ts';
import { asList } from '../util/lists.ts';
import { isSlot } from '../verbs/grammar.ts';
import { movesIt, rulesFor } from '../verbs/slots.ts';
import { namesOf } from '../world/names.ts';
import { doorsOf } from '../world/reach.ts';
import type { Scene } from '../world/scene.ts';
import type { SlotRules } from '../world/verb.ts';
import type { Noun } from '../world/world.ts';
import {
  firstWords,
  isOfVerb,
  readingsOf,
  specificityOf,
  type Lexicon,
  type Reading,
} from './grammar/lexicon.ts';
import { knownRooms } from './nouns/mentions.ts';
import type { ParserContext } from './result.ts';

/** Stands for the word being typed. No grammar has it. */
const NEXT_WORD = '…';

const nameWords = (scene: Scene, nouns: readonly Noun[]): string[] =>
  nouns.flatMap((noun) => wordsOf(nameIn(scene, noun))).filter((word) => word !== 'of');

/** The other forms of a name that changes are not to be given away. */
const everyWordFor = (noun: Noun): string[] =>
  typeof noun.traits.name === 'object'
    ? asList(noun.traits.aliases).flatMap(wordsOf)
    : [...namesOf(noun).words];

/** The words that verbs and meta-commands are chiefly known by. */
function chiefWords({ productions }: Lexicon): string[] {
  const isChief = (word: string): boolean | undefined =>
    productions
      .get(word)
      ?.some(
        ({ meaning, pattern: [first] }) =>
          first?.[0] === word &&
          (typeof meaning === 'string' || meaning.change !== undefined || meaning.id === word),
      );
  return [...productions.keys()].filter(isChief);
}

/** The readings that fit best, if one more word is typed. */
function bestReadings(lexicon: Lexicon, before: Words): Reading[] {
  const readings = readingsOf(lexicon, [...before, NEXT_WORD]);
  const [best] = readings;
  return readings.filter(
    (reading) => reading.isWhole === best?.isWhole && specificityOf(reading) === specificityOf(best),
  );
}

/** The rules of the slot that the next word would be in. */
function nextSlot(reading: Reading): SlotRules[] {
  const slot = (['thing', 'second'] as const).find((name) => reading.filled[name]?.includes(NEXT_WORD));
  return slot && isOfVerb(reading) ? [rulesFor(reading.meaning, slot)] : [];
}

/** Each group is tried only if those before it offer nothing, so that "ta" is "take" and not also "taunt". */
function groupsFor(context: ParserContext, before: Words, start: string): string[][] {
  const { scene, lexicon, nouns } = context;
  const { board, room, facing } = scene;
  const exits = directionWords(doorsOf(board, room), facing);
  if (before.length === 0) return [[...exits, ...chiefWords(lexicon)], firstWords(lexicon)];

  const readings = bestReadings(lexicon, before);
  const wantsRoom = readings.some(({ meaning, literals }) => meaning === 'goTo' && literals > 1);
  if (wantsRoom) return [knownRooms(context).flatMap((room) => wordsOf(roomNameIn(scene, room)))];
  const slots = readings.flatMap(nextSlot);
  const suiting = nameWords(
    scene,
    nouns().filter((noun) => slots.some(({ suits }) => suits?.(board, noun))),
  );
  // These verbs know exactly what they can work on.
  if (start === '' && slots.length > 0 && slots.every(movesIt)) return [suiting];

  const wantsExit = readingsOf(lexicon, before).some(
    (reading) => isOfVerb(reading) && reading.meaning.takesExit,
  );
  const others = nouns().filter((noun) => noun !== board.world.player);
  const patterns = lexicon.productions.get(before[0] ?? '')?.map(({ pattern }) => pattern) ?? [];
  const smallWords = patterns.flatMap((pattern) =>
    pattern.slice(1).flatMap((part) => (isSlot(part) ? [] : part)),
  );
  return [
    wantsExit && slots.length === 0 ? exits : suiting,
    nameWords(
      scene,
      others.filter(({ kind }) => kind !== 'detail'),
    ),
    others.flatMap(everyWordFor),
    [...exits, ...smallWords],
  ];
}

/** The words that the line's last word could become, in alphabetical order. It offers only what is in reach. */
export function completions(context: ParserContext, line: string): string[] {
  const sentences = fold(line).split(/[.;]|\bthen\b/);
  const sentence = sentences.at(-1) ?? '';
  const start = /[\p{L}\p{N}-]*$/u.exec(sentence)?.[0] ?? '';
  const before = wordsOf(sentence.slice(0, sentence.length - start.length));
  const fitting = groupsFor(context, before, start).map((group) =>
    group.filter((word) => word.startsWith(start)),
  );
  return [...new Set(fitting.find((group) => group.length > 0))].sort();
}
