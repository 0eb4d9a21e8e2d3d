import { isDirection } from '../parser/grammar/directions.ts';
import { beginsCommand, type Lexicon, type Meaning } from '../parser/grammar/lexicon.ts';
import type { MetaCommandId } from '../parser/grammar/meta-grammar.ts';
import type { Paragraph } from '../prose/paragraph.ts';
import { listed } from '../text/english.ts';
import { didYouMean } from '../text/nearest.ts';
import { quoted, wordsOf } from '../text/words.ts';
import { isSlot, usageOf, type Pattern } from '../verbs/grammar.ts';

const item = (text: string): Paragraph => ({ text, style: 'list' });

export function helpLines(relative: boolean): Paragraph[] {
  const ways = relative ? 'ahead, right, behind, left' : 'north (n), east (e), south (s), west (w)';
  return [
    { text: 'Say what to do in a few plain words.', style: 'plain' },
    item(`Moving: ${ways}, up, down, go to ROOM, go back, exits, map.`),
    item('Looking: look (l), examine THING (x), read THING, inventory (i).'),
    item(
      'Things: take, drop, put THING in THING, open, unlock, light, eat, wear, use, and many more ("verbs" lists them).',
    ),
    item('People: talk to PERSON, ask PERSON about TOPIC, ask PERSON for THING, give THING to PERSON.'),
    item('Short cuts: take all, drop it, again (g), wait (z), oops WORD. Full stops chain commands.'),
    item('The game: hint, score, undo, redo, save [NAME], restore [NAME], saves, script, restart, quit.'),
    item('For the author: a line that starts with * is a remark, which "script" keeps.'),
  ];
}

const PURPOSES: Readonly<Record<MetaCommandId, string>> = {
  goBack: 'walks back to the room that you came from',
  goTo: 'walks to a room that you have been in, a turn a door',
  again: 'repeats your last action',
  oops: 'puts a word in place of the one that was not understood',
  help: 'lists the commonest commands, or the ways to use one verb',
  verbs: 'lists the verbs',
  menu: 'shows the letter menu',
  map: 'draws the rooms that you know',
  exits: 'lists the ways out',
  score: 'gives your points and turns',
  about: 'tells of this world, and gives the seed',
  hint: 'gives a nudge, and grows more direct each time',
  topics: 'suggests what to ask the people here',
  undo: 'takes back a turn',
  redo: 'plays again what was undone',
  restart: 'begins the game anew',
  save: 'keeps the game, under a name if you give one',
  restore: 'goes back to a save, by name if you give one',
  saves: 'lists your saves',
  script: 'writes all that follows to a file',
  unscript: 'stops writing to that file',
  verbose: 'describes rooms in full every time',
  brief: 'describes rooms briefly once you have seen them',
  yesOrNo: 'answers a question that asks for yes or no',
  quit: 'ends the game',
};
const SHORT_CUTS: readonly (readonly [RegExp, string])[] = [
  [
    /^(all|everything|except)$/,
    '"all" stands for several things: take all, take all from bag, drop all coins, drop all except key.',
  ],
  [/^(it|them|him|her|pronouns)$/, '"it", "them", "him" and "her" stand for what you last named.'],
];
const ASKING = /^(me|with|on|about|for|to|do|can|i|the|please)$/;
const MOST_USAGES = 10;
const MOST_SYNONYMS = 6;

/** How to use the verb that the words name. Nothing if they name no subject, as in "help me". */
export function helpWith(lexicon: Lexicon, subject: string): Paragraph[] | undefined {
  const words = wordsOf(subject);
  const asked = words.length === 1 && words[0] !== 'me' ? words[0] : words.find((one) => !ASKING.test(one));
  if (asked === undefined) return undefined;
  const shortCut = SHORT_CUTS.find(([pattern]) => pattern.test(asked));
  if (shortCut && !beginsCommand(lexicon, asked)) return [{ text: shortCut[1], style: 'plain' }];
  if (!beginsCommand(lexicon, asked)) {
    const advice =
      didYouMean(asked, lexicon.productions.keys()) || ' Type "verbs" for a list, or "help" alone.';
    return [{ text: `${quoted([asked])} is not a verb that this game knows.${advice}`, style: 'note' }];
  }
  const word = lexicon.synonyms.get(asked)?.[0] ?? asked;
  // The verb of that name comes first, then those that it is the chief word for.
  const rank = ({ meaning, pattern }: { meaning: Meaning; pattern: Pattern }): number =>
    (typeof meaning === 'string' ? meaning : meaning.id).startsWith(word)
      ? 0
      : pattern[0]?.[0] === word
        ? 1
        : 2;
  const all = (lexicon.productions.get(word) ?? []).toSorted((a, b) => rank(a) - rank(b));
  // "help pick up" leaves out picking locks.
  const particle = words[words.indexOf(asked) + 1] ?? '';
  const phrasal = all.filter(({ pattern: [, next] }) => !isSlot(next) && next?.includes(particle));
  const rules = phrasal.length > 0 ? phrasal : all;
  const phrase = phrasal.length > 0 ? `${word} ${particle}` : word;
  const usages = new Map<unknown, string>();
  const purposes = new Map<MetaCommandId, string>();
  for (const { meaning, pattern } of rules) {
    const usage = usageOf(phrasal.length > 0 ? pattern.slice(1) : pattern, phrase);
    // One wording for each verb and each set of slots: the rest differ only in small words.
    const key = typeof meaning === 'string' ? '' : `${meaning.id} ${pattern.filter(isSlot).join()}`;
    if (typeof meaning !== 'string') usages.set(key, usages.get(key) ?? usage);
    else if (!purposes.has(meaning)) purposes.set(meaning, `"${usage}" ${PURPOSES[meaning]}.`);
  }
  const [first = []] = rules[0]?.pattern ?? [];
  const synonyms =
    isSlot(first) || phrasal.length > 0
      ? []
      : first.filter((other) => other !== word).slice(0, MOST_SYNONYMS);
  const ways = [...new Set(usages.values())].slice(0, MOST_USAGES);
  const sentences = [
    word !== asked && `"${asked}" stands for "${lexicon.synonyms.get(asked)?.join(' ')}".`,
    isDirection([word]) && `"${word}" is a direction. Alone, it moves you that way.`,
    ways.length > 0 && !isDirection([word]) && `Ways to use "${phrase}": ${ways.join(', ')}.`,
    ...purposes.values(),
    synonyms.length > 0 && `Much the same: ${listed(synonyms)}.`,
  ];
  return sentences.flatMap((text) => (text ? { text, style: 'plain' } : []));
}
