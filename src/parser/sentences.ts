// Cuts a line into sentences, at full stops and "then".
import { pluralOf } from '../text/inflect.ts';
import { fold, startsWith, tokensOf, withoutArticles, wordsOf, type Words } from '../text/words.ts';
import { memoized } from '../util/lists.ts';
import { otherNamesOf } from '../world/names.ts';
import type { World } from '../world/world.ts';
import { beginsCommand, lexiconOf, readingsOf } from './grammar/lexicon.ts';
import { FILE_WORDS } from './grammar/meta-grammar.ts';
import { withoutManners } from './manners.ts';

export interface Sentence {
  readonly words: Words;
  /** After `save` and its like: the rest as typed, since a file's name keeps its case and its dots. */
  readonly argument?: string;
}

/** A meta-command that takes a file's name. */
const NAMES_A_FILE = new RegExp(String.raw`^\s*(?:please\s+)?(${FILE_WORDS.join('|')})(?=\s|$)\s*`, 'i');
/** What may end that name, and a quotation, in which nothing does. */
const AFTER_A_FILE = /["“][^"”]*["”]|[.;](?:\s+|$)|,?(?:^|\s)(?:and\s)?then\s/gi;
/** The point in "36.5" is no full stop. */
const BREAK = /(?<!\d)\.|\.(?!\d)|[;!?。]|(?<![\p{L}\p{N}-])then(?![\p{L}\p{N}-])/giu;

/** A mark that could end a sentence, and the words of a name on each side of it. */
interface MarkInName {
  readonly mark: string;
  readonly before: Words;
  readonly after: Words;
}

const TITLES = ['Mr.', 'Mrs.', 'Ms.', 'Dr.', 'Prof.', 'Col.'];

const marksOf = memoized((world: World): readonly MarkInName[] => {
  const names = [...world.nouns.values()].flatMap(({ name, aliases }) => [name, ...aliases]);
  const all = [...TITLES, ...names, ...world.rooms.flatMap((room) => [room.name, ...otherNamesOf(room)])];
  const marked = all.filter((name) => name.search(BREAK) >= 0);
  return [...new Set([...marked, ...marked.map(pluralOf)])].flatMap((name) =>
    [...name.matchAll(BREAK)].map((match) => markIn(name, match)),
  );
});

function markIn(text: string, { 0: mark, index }: RegExpExecArray): MarkInName {
  return {
    mark: fold(mark),
    before: wordsOf(text.slice(0, index)),
    after: wordsOf(text.slice(index + mark.length)),
  };
}

/** Whether the typed words around a mark spell out the whole of a name. */
function spellsOut(typed: MarkInName, name: MarkInName): boolean {
  const before = withoutArticles(name.before);
  return (
    name.after.length > 0 &&
    startsWith(typed.after, name.after) &&
    startsWith(typed.before, before, typed.before.length - before.length)
  );
}

/** The names that have this mark beside the same word. One that begins with it, as ".38" does, must begin a word. */
function namesWith(world: World, typed: MarkInName, beginsWord: boolean): MarkInName[] {
  return marksOf(world).filter(({ mark, before, after }) => {
    if (mark !== typed.mark) return false;
    return before.length > 0
      ? before.at(-1) === typed.before.at(-1)
      : beginsWord && after[0] === typed.after[0];
  });
}

/** "locker no. 2". */
const isNumberSign = ({ mark, before, after }: MarkInName): boolean =>
  mark === '.' && before.length > 1 && before.at(-1) === 'no' && /^\d/.test(after[0] ?? '');

/** Whether a mark is part of a name: "Mrs. White", ".38 revolver", "now and then album". */
function isInName(world: World, text: string, match: RegExpExecArray): boolean {
  const typed = markIn(text, match);
  const names = namesWith(world, typed, !/[\p{L}\p{N}]$/u.test(text.slice(0, match.index)));
  if (isNumberSign(typed) || names.some((name) => spellsOut(typed, name))) return true;
  if (names.length === 0) return false;

  // After a part of a name, or at its end, it ends the sentence if a command went before or follows.
  const lexicon = lexiconOf(world);
  const [next = ''] = text.slice(match.index + match[0].length).split(BREAK);
  const endsCommand =
    typed.before.length === 1 &&
    beginsCommand(lexicon, typed.before[0]) &&
    names.some(({ before }) => before.length > 0);
  return !endsCommand && readingsOf(lexicon, withoutManners(lexicon, tokensOf(next))).length === 0;
}

function firstBreak(world: World, text: string): RegExpMatchArray | undefined {
  // Most lines are one plain sentence.
  if (!/[^a-z ]|then/.test(text)) return undefined;
  for (const found of text.matchAll(BREAK)) if (!isInName(world, text, found)) return found;
  return undefined;
}

/** "save my game" names no file, and "save as tower" names "tower". Quotes keep a name as it is. */
function fileNamedBy(argument: string): string {
  return argument
    .replace(/^(?:(?:the|my|this)\s+)?game$|^(?:(?:(?:the|my|this)\s+)?game\s+)?(?:as|to|from)\s+/i, '')
    .replace(/^["“'‘](.*)["”'’]$/s, '$1')
    .trim();
}

/** Cuts a file's name from the rest of the line. A full stop ends it only before a command, so "Dr. Who" and "ch. 3" are whole. */
function cutAfterFile(world: World, text: string): [name: string, rest: string] {
  for (const { 0: mark, index } of text.matchAll(AFTER_A_FILE)) {
    const [name, rest] = [text.slice(0, index), text.slice(index + mark.length)];
    const isTitle = TITLES.some((title) => ` ${name}.`.toLowerCase().endsWith(` ${title.toLowerCase()}`));
    const goesOn =
      mark.startsWith('.') && rest !== '' && (isTitle || !beginsCommand(lexiconOf(world), tokensOf(rest)[0]));
    if (!goesOn && !/^["“]/.test(mark)) return [name.trim(), rest];
  }
  return [text.trim(), ''];
}

export function sentencesOf(world: World, line: string): Sentence[] {
  if (line.trim() === '?') return [{ words: ['help'] }];
  const sentences: Sentence[] = [];
  for (let rest = line; rest !== '';) {
    const [filing, verb = ''] = NAMES_A_FILE.exec(rest) ?? [];
    if (filing) {
      const [argument, after] = cutAfterFile(world, rest.slice(filing.length));
      const words = [verb.toLowerCase(), ...tokensOf(argument)];
      sentences.push({ words, argument: fileNamedBy(argument) });
      rest = after;
      continue;
    }
    const stop = firstBreak(world, rest);
    const words = tokensOf(rest.slice(0, stop?.index));
    while (words.at(-1) === ',' || (stop && words.at(-1) === 'and')) words.pop();
    if (words.length > 0) sentences.push({ words });
    rest = stop ? rest.slice((stop.index ?? 0) + stop[0].length) : '';
  }
  return sentences;
}
