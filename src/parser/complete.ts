import { asList } from '../lists.ts';
import { directionWords } from '../prose/directions.ts';
import { nameIn } from '../prose/paragraph.ts';
import { fold, wordsOf } from '../text/words.ts';
import { isSlot } from '../verbs/grammar.ts';
import { namesOf } from '../world/names.ts';
import { visitedRooms } from '../world/progress.ts';
import { doorsOf } from '../world/reach.ts';
import type { Scene } from '../world/scene.ts';
import { placeNumbered, type Noun } from '../world/world.ts';
import { firstWords, readingsOf } from './lexicon.ts';
import type { ParserContext } from './result.ts';

/** Stands for the word being typed. No grammar has it. */
const BLANK = '…';

const nameWords = (scene: Scene, nouns: readonly Noun[]): string[] =>
  nouns.flatMap((noun) => wordsOf(nameIn(scene, noun))).filter((word) => word !== 'of');

/**
 * What suits the place that the next word would fill, in the best readings of the line. `isAll` where those verbs
 * know exactly what they can work on, as they must to take "all".
 */
function suiting(
  { scene, lexicon, nouns }: ParserContext,
  before: readonly string[],
): { nouns: Noun[]; isAll: boolean } {
  const readings = readingsOf(lexicon, [...before, BLANK]);
  const [best] = readings;
  const wants = readings.flatMap(({ meaning, filled, whole, literals }) => {
    if (typeof meaning === 'string' || whole !== best?.whole || literals !== best.literals) return [];
    if (filled.thing?.includes(BLANK)) return { suits: meaning.suits, isAll: meaning.takesAll };
    return filled.second?.includes(BLANK) ? { suits: meaning.suitsSecond, isAll: false } : [];
  });
  return {
    nouns: nouns().filter((noun) => wants.some(({ suits }) => suits?.(scene.board, noun))),
    isAll: wants.length > 0 && wants.every(({ isAll }) => isAll),
  };
}

/** Each group is tried only if those before it offer nothing, so that "ta" is "take" and not also "taunt". */
function groupsFor(context: ParserContext, before: readonly string[], start: string): string[][] {
  const { scene, lexicon, nouns } = context;
  const { board, room, facing } = scene;
  const doors = directionWords(doorsOf(board, room), facing);
  const [verb] = before;
  if (verb === undefined) {
    const main = [...lexicon.rules].filter(([word, rules]) =>
      rules.some(
        ({ meaning, pattern: [first] }) =>
          first?.[0] === word &&
          (typeof meaning === 'string' || meaning.change !== undefined || meaning.id === word),
      ),
    );
    return [[...doors, ...main.map(([word]) => word)], firstWords(lexicon)];
  }
  if (verb === 'go' && before[1] === 'to') {
    const rooms = visitedRooms(board.state.progress).map((number) => placeNumbered(board.world, number));
    return [rooms.flatMap((place) => (place.kind === 'room' ? wordsOf(place.name) : []))];
  }
  const patterns = lexicon.rules.get(verb)?.map(({ pattern }) => pattern) ?? [];
  const others = nouns().filter((noun) => noun !== board.world.player);
  const likely = suiting(context, before);
  if (likely.isAll && start === '') return [nameWords(scene, likely.nouns)];
  return [
    verb === 'go' ? doors : nameWords(scene, likely.nouns),
    verb === 'go'
      ? []
      : nameWords(
          scene,
          others.filter(({ kind }) => kind !== 'detail'),
        ),
    // The other forms of a name that changes are not to be given away.
    others.flatMap((noun) =>
      typeof noun.traits.name === 'object'
        ? asList(noun.traits.aliases).flatMap(wordsOf)
        : [...namesOf(noun).words],
    ),
    [
      ...doors,
      ...patterns.flatMap((pattern) => pattern.slice(1).flatMap((part) => (isSlot(part) ? [] : part))),
    ],
  ];
}

/** The words that the line's last word could become, in alphabetical order. It offers only what is in reach. */
export function completions(context: ParserContext, line: string): string[] {
  const sentence =
    fold(line)
      .split(/[.;]|\bthen\b/)
      .at(-1) ?? '';
  const start = /[\p{L}\p{N}-]*$/u.exec(sentence)?.[0] ?? '';
  const before = wordsOf(sentence.slice(0, sentence.length - start.length));
  const fitting = groupsFor(context, before, start).map((group) =>
    group.filter((word) => word.startsWith(start)),
  );
  return [...new Set(fitting.find((group) => group.length > 0))].sort();
}
