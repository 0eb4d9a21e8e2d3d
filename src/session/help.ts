import { isDirection } from '../parser/grammar/directions.ts';
import { beginsCommand, type Lexicon, type Meaning } from '../parser/grammar/lexicon.ts';
import type { MetaCommandId } from '../parser/grammar/meta-grammar.ts';
import type { Paragraph } from '../prose/paragraph.ts';
import { listed } from '../text/english.ts';
import { didYouMean } from '../text/nearest.ts';
import { quoted, wordsOf } from '../text/words.ts';
import { isSlot, usageOf, type Pattern } from '../verbs/grammar.ts';

const item = (text: string): Paragraph => ({ text, style: 'list' });

const ABOUT_THE_GAME = [
  'hint',
  'score',
  'undo',
  'redo',
  'save',
  'restore',
  'saves',
  'script',
  'restart',
  'quit',
] as const;

export function helpLines(relative: boolean, lacks: readonly MetaCommandId[]): Paragraph[] {
  const offered = ABOUT_THE_GAME.filter((id) => !lacks.includes(id)).map((id) =>
    id === 'save' || id === 'restore' ? `${id} [NAME]` : id,
  );
  const keeper = lacks.includes('script') ? 'the transcript' : '"script"';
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
    item(`The game: ${offered.join(', ')}.`),
    item(`For the author: a line that starts with * is a remark, which ${keeper} keeps.`),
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

interface Rule {
  readonly meaning: Meaning;
  readonly pattern: Pattern;
}

/** The grammar that a word begins. */
interface Grammar {
  /** The word, and its particle if the player asked about one: "pick up". */
  readonly phrase: string;
  readonly hasParticle: boolean;
  readonly rules: readonly Rule[];
}

/** The verb of that name comes first, then those that the word is the chief word for. */
function rankOf({ meaning, pattern }: Rule, word: string): number {
  const id = typeof meaning === 'string' ? meaning : meaning.id;
  if (id.startsWith(word)) return 0;
  return pattern[0]?.[0] === word ? 1 : 2;
}

/** `next` is the word that the player typed after it, so that "help pick up" leaves out picking locks. */
function grammarOf(lexicon: Lexicon, word: string, next = ''): Grammar {
  const all = (lexicon.productions.get(word) ?? []).toSorted((a, b) => rankOf(a, word) - rankOf(b, word));
  const phrasal = all.filter(({ pattern: [, second] }) => !isSlot(second) && second?.includes(next));
  if (phrasal.length > 0) return { phrase: `${word} ${next}`, hasParticle: true, rules: phrasal };
  return { phrase: word, hasParticle: false, rules: all };
}

/** The ways to use it as a verb, and a sentence for each meta-command that it can be. */
function usesOf({ phrase, hasParticle, rules }: Grammar): { ways: string[]; purposes: string[] } {
  const usages = new Map<string, string>();
  const purposes = new Map<MetaCommandId, string>();
  for (const { meaning, pattern } of rules) {
    const usage = usageOf(hasParticle ? pattern.slice(1) : pattern, phrase);
    if (typeof meaning === 'string') {
      if (!purposes.has(meaning)) purposes.set(meaning, `"${usage}" ${PURPOSES[meaning]}.`);
    } else {
      // One wording for each verb and each set of slots: the rest differ only in small words.
      const key = `${meaning.id} ${pattern.filter(isSlot).join()}`;
      if (!usages.has(key)) usages.set(key, usage);
    }
  }
  return { ways: [...new Set(usages.values())].slice(0, MOST_USAGES), purposes: [...purposes.values()] };
}

function synonymsIn({ phrase, hasParticle, rules }: Grammar): string[] {
  const [first = []] = rules[0]?.pattern ?? [];
  if (hasParticle || isSlot(first)) return [];
  return first.filter((other) => other !== phrase).slice(0, MOST_SYNONYMS);
}

function helpWithVerb(
  lexicon: Lexicon,
  asked: string,
  next: string | undefined,
  lacks: readonly MetaCommandId[],
): Paragraph[] {
  const expansion = lexicon.synonyms.get(asked) ?? [];
  const [word = asked] = expansion;
  const whole = grammarOf(lexicon, word, next);
  const rules = whole.rules.filter(({ meaning }) => typeof meaning !== 'string' || !lacks.includes(meaning));
  if (rules.length === 0 && whole.rules.length > 0)
    return [{ text: `"${asked}" does not work here.`, style: 'note' }];
  const grammar = { ...whole, rules };
  const { ways, purposes } = usesOf(grammar);
  const synonyms = synonymsIn(grammar);
  const sentences: string[] = [];
  if (word !== asked) sentences.push(`"${asked}" stands for "${expansion.join(' ')}".`);
  if (isDirection([word])) sentences.push(`"${word}" is a direction. Alone, it moves you that way.`);
  else if (ways.length > 0) sentences.push(`Ways to use "${grammar.phrase}": ${ways.join(', ')}.`);
  sentences.push(...purposes);
  if (synonyms.length > 0) sentences.push(`Much the same: ${listed(synonyms)}.`);
  return sentences.map((text) => ({ text, style: 'plain' }));
}

/** How to use the verb that the words name. Nothing if they name no subject, as in "help me". */
export function helpWith(
  lexicon: Lexicon,
  subject: string,
  lacks: readonly MetaCommandId[],
): Paragraph[] | undefined {
  const words = wordsOf(subject);
  const asked = words.length === 1 && words[0] !== 'me' ? words[0] : words.find((one) => !ASKING.test(one));
  if (asked === undefined) return undefined;
  if (beginsCommand(lexicon, asked))
    return helpWithVerb(lexicon, asked, words[words.indexOf(asked) + 1], lacks);
  const shortCut = SHORT_CUTS.find(([pattern]) => pattern.test(asked));
  if (shortCut) return [{ text: shortCut[1], style: 'plain' }];
  const advice =
    didYouMean(asked, lexicon.productions.keys()) || ' Type "verbs" for a list, or "help" alone.';
  return [{ text: `${quoted([asked])} is not a verb that this game knows.${advice}`, style: 'note' }];
}
