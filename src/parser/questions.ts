// Words the questions that the parser asks.
import type { MessageId } from '../messages/catalogue.ts';
import { label, the } from '../prose/nouns.ts';
import { listed } from '../text/english.ts';
import { isSlot, type Literal, type SlotName } from '../verbs/grammar.ts';
import { message } from '../world/message.ts';
import type { Scene } from '../world/scene.ts';
import type { Verb } from '../world/verb.ts';
import type { Noun } from '../world/world.ts';
import type { Reading } from './grammar/lexicon.ts';
import { labelsOf, oneOfEachKind } from './nouns/alike.ts';
import type { Ambiguity, Nouns } from './nouns/search.ts';
import type { Answers, Question } from './result.ts';

/** A reading, with the nouns found for its slots so far. */
export interface Binding {
  readonly scene: Scene;
  readonly reading: Reading<Verb>;
  readonly answers: Answers;
  readonly objects: Partial<Record<SlotName, Nouns>>;
}

/** A question says these in full: "What do you want to examine?" */
const SHORT_FORMS = new Set(['x', 'l', 'hi', 'hey', 'hello']);
const MOST_CHOICES = 9;

/** The sentence as far as a slot: "put the key in", to follow "What do you want to". */
export function leadUpTo({ reading, objects }: Binding, slot: SlotName): string {
  const { pattern, filled, words } = reading;
  const asTyped = (part: Literal): string | undefined =>
    part.find((word) => words.includes(word) && !SHORT_FORMS.has(word)) ?? part[0];
  const parts = pattern.slice(0, pattern.indexOf(slot)).flatMap((part) => {
    if (!isSlot(part)) return part.isTacit ? [] : asTyped(part);
    const nouns = objects[part]?.nouns;
    return nouns ? listed(nouns.map(the)) : filled[part]?.join(' ');
  });
  return parts.join(' ');
}

function questionOn(
  { scene, reading, answers }: Binding,
  slot: SlotName,
  fitting: readonly Noun[],
): Omit<Question, 'wording'> {
  const choices = oneOfEachKind(scene, fitting);
  const labels = labelsOf(scene, choices);
  const verb = reading.meaning;
  return {
    kind: 'question',
    choices,
    labels,
    fitting,
    verb,
    slot,
    about: undefined,
    reading,
    answers,
  };
}

/** "Which do you mean, the brass lantern or the tin lantern?" */
export function askWhich(binding: Binding, slot: SlotName, { words, nouns }: Ambiguity): Question {
  const question = questionOn(binding, slot, nouns);
  const { choices, labels } = question;
  const names = choices.map((noun, i) => (labels[i] === label(noun) ? the(noun) : `the ${labels[i]}`));
  return { ...question, about: words, wording: message('question.which', { LIST: names }) };
}

/** "What do you want to take?", with a list of what is likely if that is short. */
export function askFor(
  binding: Binding,
  slot: SlotName,
  asking: MessageId,
  likely: readonly Noun[] = [],
): Question {
  const question = questionOn(binding, slot, likely.length <= MOST_CHOICES ? likely : []);
  return { ...question, wording: message(asking, { COMMAND: leadUpTo(binding, slot) }) };
}
