import type { Text } from '../schema/common.ts';
import { phrasesOf, topicKey } from '../text/words.ts';
import type { Person } from '../world/world.ts';

const topicNames = (phrases: string): string[] => phrasesOf(phrases).map(topicKey);

export const topicName = (phrases: string): string => topicNames(phrases)[0] ?? '';

/** A puzzle may have named the topic by a later phrase of the person's own, so those count too. */
export function answerOn(person: Person, topic: string): Text | undefined {
  const answers = Object.entries(person.habits.topics ?? {});
  const answer =
    answers.find(([phrases]) => topicName(phrases) === topic) ??
    answers.find(([phrases]) => topicNames(phrases).includes(topic));
  return answer?.[1];
}
