// From the words of one command to what they ask for.
import { nearest } from '../text/nearest.ts';
import { quoted, type Words } from '../text/words.ts';
import { usageOf } from '../verbs/grammar.ts';
import { message } from '../world/message.ts';
import { isDirection } from './grammar/directions.ts';
import { beginsCommand, firstWords } from './grammar/lexicon.ts';
import { rewritten } from './grammar/rewrite.ts';
import { interpret } from './interpret.ts';
import { LONGEST_PHRASE } from './nouns/description.ts';
import { named } from './nouns/names.ts';
import { failure, type Failure } from './nouns/search.ts';
import { ONLY_ONE } from './pairs.ts';
import { placeholdersIn } from './placeholders.ts';
import type { ParserContext, ParseResult } from './result.ts';
import { MOST_COST, REWORDINGS } from './rewordings.ts';

/** How many rewordings of one sentence are tried. */
const MOST_TRIED = 24;
const MOST_USAGES = 3;

function unknownVerb({ lexicon, nouns }: ParserContext, words: Words): Failure {
  const [word = ''] = words;
  const [noun] = [...named(nouns(), words), ...named(nouns(), [word])];
  if (noun) return failure('unknown-verb', message('verb.missing', { THING: noun }));
  const guess = nearest(word, firstWords(lexicon));
  const advice = guess ? message('line.didYouMean', { WORDS: `"${guess}"` }) : message('verb.tryHelp');
  return failure('unknown-verb', [message('verb.unknown', { WORDS: quoted([word]) }), advice], word);
}

function noGrammarFits({ lexicon }: ParserContext, words: Words): Failure {
  const [word = '', slip] = words;
  const verb = quoted([word]);
  const patterns = lexicon.productions.get(word)?.map(({ pattern }) => pattern) ?? [];
  const usages = [...new Set(patterns.map((pattern) => `"${usageOf(pattern, word)}"`))].slice(0, MOST_USAGES);
  if (usages.join() === verb && !isDirection([word]))
    return failure('unclear', message('verb.standsAlone', { WORDS: verb }), slip);

  const wrong = message('verb.misused', { WORDS: verb });
  if (words.every((other) => isDirection([other])))
    return failure('unclear', [wrong, message('direction.needsStops')], slip);
  return failure(
    'unclear',
    usages.length > 0 ? [wrong, message('verb.usages', { LIST: usages })] : wrong,
    slip,
  );
}

/** Dropping words can make any sentence a bare verb, so a rewording counts only if it keeps an object. */
function hasObject(result: ParseResult | undefined): result is ParseResult {
  if (result?.kind === 'question') return result.reading.filled.thing !== undefined;
  return result?.kind === 'commands' && result.commands[0]?.thing !== undefined;
}

/** The meaning of the cheapest rewording that has one, by uniform-cost search. */
function reworded(context: ParserContext, typed: Words): ParseResult | undefined {
  const placeholders = placeholdersIn(context);
  const queue = [{ words: typed, cost: 0 }];
  const tried = new Set<string>();
  for (let next = queue.shift(); next && tried.size <= MOST_TRIED; next = queue.shift()) {
    if (tried.has(next.words.join(' '))) continue;
    tried.add(next.words.join(' '));
    const result = next.words === typed ? undefined : interpret(context, next.words);
    if (hasObject(result)) return result;
    for (const rewording of REWORDINGS) {
      const cost = next.cost + rewording.cost;
      if (cost > MOST_COST) continue;
      for (const words of rewritten(rewording, next.words, placeholders)) queue.push({ words, cost });
    }
    queue.sort((a, b) => a.cost - b.cost);
  }
  return undefined;
}

export function parse(context: ParserContext, words: Words): ParseResult {
  if (!beginsCommand(context.lexicon, words[0])) return unknownVerb(context, words);
  const result = interpret(context, words) ?? noGrammarFits(context, words);
  // A list where one thing belongs was understood. To drop it would do something else.
  const isMisunderstood = result.kind === 'failure' && result !== ONLY_ONE;
  const mayReword = isMisunderstood && words.length > 2 && words.length <= LONGEST_PHRASE;
  return (mayReword ? reworded(context, words) : undefined) ?? result;
}
