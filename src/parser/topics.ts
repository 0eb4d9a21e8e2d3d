// What the player asks about, or says. A topic is named by the plain words of its first phrase.
import { topicsThatMatter } from '../puzzle/conditions.ts';
import { phrasesOf, startsWith, withoutArticles, wordsOf } from '../text/words.ts';
import { topicName } from '../verbs/topics.ts';
import type { Noun, World } from '../world/world.ts';

/** The topic with the longest phrase among the words; failing that, the words themselves. */
export function topicFrom(world: World, words: readonly string[], listener: Noun | undefined): string {
  const own = listener?.kind === 'person' ? Object.keys(listener.habits.topics ?? {}) : [];
  const typed = withoutArticles(words.filter((word) => word !== ','));
  let best = { topic: typed.join(' '), length: 0 };
  for (const phrases of [...topicsThatMatter(world), ...own]) {
    for (const phrase of phrasesOf(phrases).map((text) => withoutArticles(wordsOf(text)))) {
      const mentioned = typed.some((_, at) => startsWith(typed, phrase, at));
      if (mentioned && phrase.length > best.length)
        best = { topic: topicName(phrases), length: phrase.length };
    }
  }
  return best.topic;
}
