// What the player asks about, or says. A topic is named by the plain words of its first phrase.
import { asList } from '../lists.ts';
import { partsOf } from '../puzzle/guards.ts';
import type { Text } from '../schema/vocabulary.ts';
import { phrasesOf, startsWith, withoutArticles, wordsOf } from '../text/words.ts';
import type { Noun, Person, World } from '../world/world.ts';

const namesOf = (phrases: string): string[] => phrasesOf(phrases).map((phrase) => wordsOf(phrase).join(' '));
const nameOf = (phrases: string): string => namesOf(phrases)[0] ?? '';

/** A puzzle may have named the topic by a later phrase of the person's own, so those count too. */
export function answerOn(person: Person, topic: string): Text | undefined {
  const answers = Object.entries(person.habits.topics ?? {});
  const answer =
    answers.find(([phrases]) => nameOf(phrases) === topic) ??
    answers.find(([phrases]) => namesOf(phrases).includes(topic));
  return answer?.[1];
}

/** The topics that some puzzle's guard asks about. All others are alike to the rules. */
export function topicsThatMatter(world: World): string[] {
  const guards = world.puzzles.flatMap(({ transitions }) =>
    transitions.flatMap(({ config }) => asList(config.guard)),
  );
  const topics = guards
    .flatMap(partsOf)
    .flatMap((part) => (part.type === 'topicIs' ? asList(part.params) : []));
  return [...new Set(topics.map((topic) => wordsOf(topic).join(' ')))];
}

/** The topic with the longest phrase among the words; failing that, the words themselves. */
export function topicFrom(world: World, words: readonly string[], listener: Noun | undefined): string {
  const own = listener?.kind === 'person' ? Object.keys(listener.habits.topics ?? {}) : [];
  const typed = withoutArticles(words.filter((word) => word !== ','));
  let best = { topic: typed.join(' '), length: 0 };
  for (const phrases of [...topicsThatMatter(world), ...own]) {
    for (const phrase of phrasesOf(phrases).map((text) => withoutArticles(wordsOf(text)))) {
      const mentioned = typed.some((_, at) => startsWith(typed, phrase, at));
      if (mentioned && phrase.length > best.length) best = { topic: nameOf(phrases), length: phrase.length };
    }
  }
  return best.topic;
}
