// From one line of input to turns, questions and meta-commands. A line first answers whatever is pending. Otherwise it
// is split into a queue of sentences, which are parsed one at a time, each in the world that the last one left, until
// one fails or asks a question. So in `open box. take key` the key is looked for only once the box is open.
import { answer } from '../parser/answer.ts';
import { commandsIn, firstCommand } from '../parser/clauses.ts';
import { lineFor } from '../parser/command-line.ts';
import { lexiconOf } from '../parser/grammar/lexicon.ts';
import { numbered, rangeOf } from '../parser/nouns/choices.ts';
import { parse } from '../parser/parse.ts';
import type { Commands, MetaRequest, ParseResult, Question } from '../parser/result.ts';
import { sentencesOf, type Sentence } from '../parser/sentences.ts';
import { fold, tokensOf } from '../text/words.ts';
import { UserError } from '../util/errors.ts';
import { message, type Wording } from '../world/message.ts';
import { listFor, MENU_WORDS, pickFrom, type MenuList } from './letter-menu.ts';
import { META_COMMANDS, quit } from './meta-commands.ts';
import { hasEnded, playAll, refuseAfterEnd } from './play.ts';
import { parserContextNow, say, sceneToTell, type Outcome, type Session } from './session.ts';
import { LIMITS } from './state/limits.ts';
import { topicAsTyped } from './typed-topic.ts';
import { goBack, goTo } from './walk.ts';

const CANCELS = /^(0|cancel|never ?mind|neither|nothing)?$/;

function unclear(session: Session, wording: Wording): Outcome {
  say(session, 'note', wording);
  return 'unclear';
}

const namesOn = ({ entries }: MenuList): string[] => entries.map(({ name }) => name);

function pose(session: Session, pending: Question | MenuList, wording: Wording): Outcome {
  session.pending = pending;
  say(session, 'question', wording);
  session.lines.push(
    ...numbered(sceneToTell(session), pending.kind === 'list' ? namesOn(pending) : pending.labels),
  );
  return 'asked';
}

/** `typed` is absent where the commands came from answers, which `again` could not repeat as they were given. */
function playCommands(
  session: Session,
  understood: Omit<Commands, 'kind'>,
  typed?: readonly string[],
): Outcome {
  const { topicWords } = understood;
  const topic = topicWords && topicAsTyped([...(session.typed ?? []), ...session.memory.again], topicWords);
  // `again` keeps the topic's spelling.
  const spelt = (line: string): string =>
    topic ? line.replace(` ${topicWords.join(' ')}`, () => ` ${topic}`) : line;
  session.memory.again = typed
    ? [spelt(typed.join(' '))]
    : understood.commands.map((command) => lineFor(session.world, command));
  return playAll(session, understood, topic);
}

/** `again` */
function repeatLast(session: Session, queue: Sentence[]): Outcome {
  if (session.memory.again.length === 0) return unclear(session, message('again.nothing'));
  queue.unshift(...session.memory.again.map((line) => ({ words: tokensOf(line) })));
  return 'meta';
}

/** `oops WORD` */
function correctLast(session: Session, words: readonly string[], queue: Sentence[]): Outcome {
  const { mistake } = session;
  if (!mistake) return unclear(session, message('oops.nothing'));
  if (words.length === 0) return unclear(session, message('oops.needsWord'));
  queue.unshift({ words: mistake.words.toSpliced(mistake.words.indexOf(mistake.slip), 1, ...words) });
  session.mistake = undefined;
  return 'meta';
}

function playMetaCommand(
  session: Session,
  { id, words }: MetaRequest,
  sentence: Sentence,
  queue: Sentence[],
): Outcome {
  switch (id) {
    case 'again':
      return repeatLast(session, queue);
    case 'oops':
      return correctLast(session, words, queue);
    case 'goTo':
    case 'goBack': {
      if (hasEnded(session)) return refuseAfterEnd(session);
      const outcome = id === 'goTo' ? goTo(session, words) : goBack(session);
      if (outcome === 'done' || outcome === 'refused') session.memory.again = [sentence.words.join(' ')];
      return outcome;
    }
    default:
      try {
        return META_COMMANDS[id](session, sentence.argument ?? words.join(' ')) ?? 'meta';
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        say(session, 'refusal', error.message);
        queue.length = 0;
        return 'meta';
      }
  }
}

type Failure = Extract<ParseResult, { kind: 'failure' }>;

/** Notes what was not understood, for `test --misses`. */
function noteMiss(session: Session, { sought, outcome }: Failure, { words }: Sentence): void {
  if (sought) session.miss = { kind: 'name', words: sought };
  else if (outcome !== 'unknown-thing') session.miss = { kind: 'sentence', words };
}

function explainFailure(session: Session, failure: Failure, sentence: Sentence, answered: boolean): Outcome {
  const { slip, wording, outcome } = failure;
  noteMiss(session, failure, sentence);
  if (hasEnded(session) && outcome !== 'unknown-verb') return refuseAfterEnd(session);
  if (!answered && slip !== undefined && sentence.words.includes(slip))
    session.mistake = { words: sentence.words, slip };
  say(session, 'note', wording);
  return outcome;
}

/** Acts on what the parser made of a sentence. `answered` is true if the sentence was the answer to a question. */
function obey(
  session: Session,
  result: ParseResult,
  sentence: Sentence,
  queue: Sentence[],
  answered: boolean,
): Outcome {
  session.kinds.push(result.kind === 'meta' ? result.id : 'other');
  if (result.kind !== 'meta' || result.id !== 'oops') session.mistake = undefined;
  if (result.kind === 'meta') return playMetaCommand(session, result, sentence, queue);
  if (result.kind === 'failure') return explainFailure(session, result, sentence, answered);
  if (hasEnded(session)) return refuseAfterEnd(session);
  if (result.kind === 'question') return pose(session, result, result.wording);
  return playCommands(session, result, answered ? undefined : sentence.words);
}

function hearSentences(session: Session, queue: Sentence[], question: Question | undefined): Outcome {
  const tooMany = message('line.tooMany', { NUMBER: LIMITS.commandsPerLine });
  const lexicon = lexiconOf(session.world);
  const most = queue.reduce((sum, { words }) => sum + commandsIn(lexicon, words), 0);
  if (most > LIMITS.commandsPerLine) return unclear(session, tooMany);
  let outcome: Outcome = 'unclear';
  // `again` and `oops` each put a sentence back, so they count twice.
  for (let count = 0, sentence = queue.shift(); sentence; count++, sentence = queue.shift()) {
    if (count >= 2 * LIMITS.commandsPerLine) return unclear(session, tooMany);
    const context = parserContextNow(session);
    const wasOver = hasEnded(session);
    const answered = count === 0 && question ? answer(context, question, sentence.words) : undefined;
    if (answered) outcome = obey(session, answered, sentence, queue, true);
    else {
      const [words, rest] =
        sentence.argument === undefined ? firstCommand(context, sentence.words) : [sentence.words, []];
      if (rest.length > 0) queue.unshift({ words: rest });
      outcome = obey(session, parse(context, words), { argument: sentence.argument, words }, queue, false);
    }
    if (session.hasQuit || (!wasOver && hasEnded(session))) break;
    if (outcome === 'done' || outcome === 'meta') continue;
    if (queue.length > 0) say(session, 'note', message('line.cutShort'));
    break;
  }
  return outcome;
}

function hearChoice(session: Session, list: MenuList, line: string): Outcome {
  const command = pickFrom(parserContextNow(session), list, line);
  if (command) return playCommands(session, { commands: [command], several: false, assumed: [] });
  const numbers = list.entries.length > 1 ? rangeOf(namesOn(list)) : '1';
  return pose(session, list, message('menu.again', { RANGE: numbers }));
}

function hearLetter(session: Session, letter: string): Outcome | undefined {
  const word = MENU_WORDS.get(letter);
  if (word) return hearSentences(session, [{ words: [word] }], undefined);
  const list = listFor(parserContextNow(session), letter);
  if (!list) return undefined;
  if (hasEnded(session)) return refuseAfterEnd(session);
  if (list.entries.length > 0) return pose(session, list, list.question);
  say(session, 'note', list.ifEmpty);
  return 'meta';
}

/** Nothing if the line does not settle what is pending, and so goes to the parser. `plain` is the line, folded. */
function hearPending(
  session: Session,
  pending: NonNullable<Session['pending']>,
  line: string,
  plain: string,
): Outcome | undefined {
  const isQuitting = pending.kind === 'quit';
  if (isQuitting && /^(y|yes|q|quit)[.!]?$/.test(plain)) return quit(session);
  if (CANCELS.test(plain) || (isQuitting && /^no?[.!]?$/.test(plain))) {
    if (isQuitting) session.recorder.skipLine();
    say(session, 'note', message('question.cancelled'));
    return 'meta';
  }
  return pending.kind === 'list' ? hearChoice(session, pending, line) : undefined;
}

function refuseLongLine(session: Session): Outcome {
  const outcome = unclear(session, message('line.tooLong', { NUMBER: LIMITS.lineLength }));
  return session.pending?.kind === 'list' ? hearChoice(session, session.pending, '') : outcome;
}

export function hearLine(session: Session, line: string): Outcome {
  if (line.length > LIMITS.lineLength) return refuseLongLine(session);
  const { pending } = session;
  session.pending = undefined;
  session.typed = pending ? [line, session.typed?.[0] ?? ''] : [line];
  const plain = fold(line).trim();
  const settled = pending && hearPending(session, pending, line, plain);
  if (settled) return settled;
  const hasMenu = session.settings.input === 'menu';
  const byLetter = hasMenu && plain.length === 1 ? hearLetter(session, plain) : undefined;
  if (byLetter) return byLetter;
  const sentences = sentencesOf(session.world, line);
  if (sentences.length > 0)
    return hearSentences(session, sentences, pending?.kind === 'question' ? pending : undefined);
  return unclear(session, message(hasMenu ? 'menu.emptyLine' : 'line.empty'));
}
